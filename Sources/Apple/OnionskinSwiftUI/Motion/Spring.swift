import OnionskinGeometry

/// A mass on a damped spring, which converts between the ways to describe one and gives its motion.
public struct Spring: Hashable, Sendable {
  /// The seconds that one swing would take without damping. At 0 the spring arrives at once.
  public let response: Double
  /// The damping relative to critical damping: 1 just avoids overshoot, and 0 swings for ever.
  public let dampingRatio: Double
  /// The mass on the end of the spring.
  public let mass: Double

  /// Creates a spring from its perceptual duration and its bounce, from -1 to 1. A bounce of 0 just
  /// avoids overshoot.
  public init(duration: TimeInterval = 0.5, bounce: Double = 0.0) {
    let ratio = bounce < 0 ? 1 / max(0, 1 + bounce) : max(0, 1 - bounce)
    self.init(response: duration, dampingRatio: bounce.isFinite ? ratio : .nan)
  }

  /// Creates a spring of mass 1 from its response and its damping ratio.
  public init(response: Double, dampingRatio: Double) {
    self.response = response
    self.dampingRatio = dampingRatio
    mass = 1
  }

  /// Creates a spring from its physical constants. Damping past the critical amount counts only
  /// with `allowOverDamping`.
  public init(
    mass: Double = 1.0, stiffness: Double, damping: Double, allowOverDamping: Bool = false
  ) {
    let ratio = damping / (2 * (stiffness * mass).squareRoot())
    response = stiffness.isFinite ? 2 * .pi * (mass / stiffness).squareRoot() : .nan
    dampingRatio = ratio > 1 && ratio.isFinite && !allowOverDamping ? 1 : ratio
    self.mass = mass
  }

  /// Creates a spring that, on a travel of 1, comes within `epsilon` of rest in a given time.
  public init(settlingDuration: TimeInterval, dampingRatio: Double, epsilon: Double = 0.001) {
    guard settlingDuration > 0, settlingDuration.isFinite else {
      self.init(response: settlingDuration, dampingRatio: dampingRatio)
      return
    }
    // The time to settle rises with the response, so bisect the response's logarithm.
    let logRange = 40.0
    var (low, high) = (-logRange, logRange)
    for _ in 0..<Self.bisections {
      let middle = (low + high) / 2
      let spring = Spring(response: Math.exp(middle), dampingRatio: dampingRatio)
      let time = spring.timeToSettle(target: 1.0, initialVelocity: 0, epsilon: epsilon)
      if time > settlingDuration { high = middle } else { low = middle }
    }
    self.init(response: epsilon.isFinite ? Math.exp(low) : .nan, dampingRatio: dampingRatio)
  }

  /// The perceptual duration of the spring, which equals its response.
  public var duration: TimeInterval { response }

  /// How much it overshoots: 1 swings for ever, 0 just avoids overshoot, and below 0 it creeps.
  public var bounce: Double { dampingRatio > 1 ? 1 / dampingRatio - 1 : 1 - dampingRatio }

  /// The force for each unit of distance from the target.
  public var stiffness: Double { mass * frequency * frequency }

  /// The force for each unit of velocity.
  public var damping: Double { 2 * dampingRatio * frequency * mass }

  /// A spring without bounce.
  public static var smooth: Spring { smooth() }

  /// A spring without bounce, unless some is added.
  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0.0) -> Spring {
    Spring(duration: duration, bounce: extraBounce)
  }

  /// A spring with a little bounce.
  public static var snappy: Spring { snappy() }

  /// A spring with a bounce of 0.15, and any that is added.
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0.0) -> Spring {
    Spring(duration: duration, bounce: 0.15 + extraBounce)
  }

  /// A spring with more bounce.
  public static var bouncy: Spring { bouncy() }

  /// A spring with a bounce of 0.3, and any that is added.
  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0.0) -> Spring {
    Spring(duration: duration, bounce: 0.3 + extraBounce)
  }

  /// Enough halvings to exhaust the precision of a `Double`.
  static let bisections = 60

  /// The undamped angular frequency.
  var frequency: Double { 2 * .pi / response }

  /// Whether it arrives at once.
  var isRigid: Bool { response <= 0 || frequency == .infinity }

  /// Whether its numbers are finite, and describe something that does not swing ever wider.
  var isValid: Bool { response.isFinite && dampingRatio.isFinite && dampingRatio >= 0 && mass > 0 }
}
