import OnionskinEffects
import OnionskinLayers

extension Catalog {
  static let goalBurst: [Scenario] = [
    burst("complete", duration: 5, fps: 12),
    burst("partial", duration: 1.2, fps: 7.5, Assignment("count", "7000")),
    burst("confetti", duration: 3.6, fps: 8, Assignment("celebration", "confetti")),
    // The fade begins 1.9 s into a group of 1.6 s, so it never plays and the disc pops out at 2 s.
    burst("as-published", duration: 3.5, fps: 12, Assignment("fade-delay", "1.9")),
  ]

  private static func burst(
    _ name: String, duration: Double, fps: Double, _ settings: Assignment...
  ) -> Scenario {
    Scenario(
      name: "goal-burst/" + name, subject: burstSubject, size: CGSize(width: 320, height: 320),
      scale: 1, duration: duration, fps: fps,
      settings: settings, events: [Event(0, "start")], cuts: [.layer("stars")])
  }

  private static let burstSubject = Subject(
    style: GoalBurstStyle(), settings: burstSettings, events: [Trigger("start", { $0.start() })]
  ) {
    stage, style -> GoalBurstLayer in stage.addCentered(GoalBurstLayer(style: style))
  }

  private static let burstSettings: [Setting<GoalBurstStyle>] = [
    Setting("count", whole: \.count, in: 0...999_999_999),
    Setting("goal", whole: \.goal, in: 1...999_999_999),
    Setting("background", \.background),
    Setting("color", \.color),
    Setting("track-color", \.trackColor),
    Setting("caption-color", \.captionColor),
    Setting("font-size", \.fontSize),
    Setting("ring-radius", \.ringRadius),
    Setting("ring-width", \.ringWidth),
    Setting("fill-duration", seconds: \.fillDuration),
    Setting("disc-radius", \.discRadius),
    Setting("pulse-duration", seconds: \.pulseDuration),
    Setting("pulse-scale", \.pulseScale),
    Setting("group-duration", seconds: \.groupDuration),
    Setting("fade-delay", \.fadeDelay),
    Setting("fade-duration", seconds: \.fadeDuration),
    Setting("celebration", \.celebration),
    Setting("burst-time", \.burstTime),
    Setting("burst-duration", seconds: \.burstDuration),
    Setting("star-count", whole: \.starCount, in: 0...1000),
    Setting("star-size", \.starSize),
    Setting("star-inner-radius", \.starInnerRadius, in: 0...1),
    Setting("star-start-radius", \.starStartRadius),
    Setting("star-end-radius", \.starEndRadius),
    Setting("star-end-scale", \.starEndScale),
    Setting("star-spin", \.starSpin, in: -1000...1000),
    Setting("seed", whole: \.seed, in: 0...Int(UInt32.max)),
    Setting("reveal-time", \.revealTime),
    Setting("reveal-duration", seconds: \.revealDuration),
    Setting("cleanup-time", \.cleanupTime),
  ]
}
