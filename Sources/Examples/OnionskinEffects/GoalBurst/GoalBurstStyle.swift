import OnionskinLayers

/// The look of a goal burst, in its 320 x 320 frame. Times are in seconds from the start.
public struct GoalBurstStyle: Sendable {
  /// What is thrown when the goal is reached.
  public enum Celebration: String, CaseIterable, Sendable {
    /// A ring of stars.
    case stars
    /// Confetti and stars from a particle emitter.
    case confetti
  }

  /// The number reached.
  public var count: Int = 10_000
  /// The number aimed for. Reaching it starts the celebration.
  public var goal: Int = 10_000
  /// The colour of the backdrop, and of the cover over the numbers.
  public var background: CGColor = .white
  /// The colour of the ring, the disc, the stars and the count.
  public var color: CGColor = .rgb(47, 168, 79)
  /// The colour of the unfilled part of the ring.
  public var trackColor: CGColor = .rgb(222, 241, 227)
  /// The colour of the goal's text.
  public var captionColor: CGColor = .rgb(120, 120, 128)
  /// The size of the count. The goal is half as large.
  public var fontSize: CGFloat = 30
  /// The radius of the middle of the ring.
  public var ringRadius: CGFloat = 70
  /// The thickness of the ring.
  public var ringWidth: CGFloat = 12
  /// The time for the ring to fill.
  public var fillDuration: CFTimeInterval = 1
  /// The radius of the disc and the cover.
  public var discRadius: CGFloat = 62
  /// The time of the disc's two pulses, which begin when the ring is full.
  public var pulseDuration: CFTimeInterval = 1
  /// The scale at the top of a pulse.
  public var pulseScale: CGFloat = 1.1
  /// The length of the group that holds the pulses and the fade, and cuts them off.
  public var groupDuration: CFTimeInterval = 1.6
  /// When the disc starts to fade, from the start of that group.
  public var fadeDelay: CFTimeInterval = 0.9
  /// The time of the fade.
  public var fadeDuration: CFTimeInterval = 0.1
  /// What is thrown.
  public var celebration: Celebration = .stars
  /// When the stars or confetti are thrown.
  public var burstTime: CFTimeInterval = 1.7
  /// How long they fly.
  public var burstDuration: CFTimeInterval = 1.25
  /// The number of stars.
  public var starCount: Int = 28
  /// The width of a star, across its points.
  public var starSize: CGFloat = 32
  /// A star's inner radius as a fraction of its outer.
  public var starInnerRadius: CGFloat = 0.382
  /// How far from the centre the stars start.
  public var starStartRadius: CGFloat = 25
  /// How far from the centre the stars end.
  public var starEndRadius: CGFloat = 150
  /// The scale of a star at the end.
  public var starEndScale: CGFloat = 0.1
  /// How far a star turns in its flight, in radians.
  public var starSpin: CGFloat = 2 * .pi
  /// Seeds the confetti's random variation.
  public var seed: Int = 1
  /// When the cover starts to fade.
  public var revealTime: CFTimeInterval = 3
  /// The time of the cover's fade.
  public var revealDuration: CFTimeInterval = 0.5
  /// When the spent overlay is removed.
  public var cleanupTime: CFTimeInterval = 5

  /// Creates the standard style.
  public init() {}
}
