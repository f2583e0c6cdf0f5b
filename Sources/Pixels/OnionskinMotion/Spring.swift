import OnionskinGeometry

/// A mass on a damped spring, as Core Animation has it.
package struct Spring: Hashable, Sendable {
  /// The undamped angular frequency.
  private let omega: Double
  /// The damping ratio.
  private let zeta: Double
  /// The starting speed towards the target. At 1, it would cover the distance in a second.
  private let velocity: Double

  /// The fraction of the distance within which the spring counts as at rest.
  private static var restTolerance: Double { 0.001 }
  /// The search for that moment gives up after this many tenths of a second.
  private static var mostTenths: Int { 100_000 }

  /// Fails unless mass and stiffness are positive and damping is not negative.
  package init?(
    mass: Double, stiffness: Double, damping: Double, initialVelocity: Double,
    allowsOverdamping: Bool = false
  ) {
    let ratio = damping / (2 * (stiffness * mass).squareRoot())
    omega = (stiffness / mass).squareRoot()
    velocity = initialVelocity
    zeta = allowsOverdamping ? ratio : min(1, ratio)
    guard mass > 0, omega > 0, damping >= 0, (omega + ratio + velocity).isFinite else { return nil }
  }

  /// The fraction of the distance travelled after `t` seconds.
  ///
  /// The distance left, y, obeys y″ + 2ζω y′ + ω² y = 0, with y(0) = 1 and y′(0) = −velocity. With
  /// `decay` d = ζω, `swing` s = ω √|1 − ζ²| and `lead` l = d − velocity, its solutions are
  ///
  ///     ζ < 1:  exp(−dt) (cos st + l/s sin st)
  ///     ζ = 1:  exp(−dt) (1 + lt)
  ///     ζ > 1:  exp(−dt) (cosh st + l/s sinh st)
  package func travel(after t: Double) -> Double {
    let decay = zeta * omega
    let lead = zeta * omega - velocity
    let swing = omega * abs(1 - zeta * zeta).squareRoot()
    if zeta == 1 { return 1 - Math.exp(-decay * t) * (1 + lead * t) }
    if zeta > 1 {
      let (slow, fast) = (Math.exp((swing - decay) * t), Math.exp((-swing - decay) * t))
      return 1 - (slow + fast + lead / swing * (slow - fast)) / 2
    }
    let (sin, cos) = Math.sinCos(swing * t)
    return 1 - Math.exp(-decay * t) * (cos + lead / swing * sin)
  }

  /// When the motion has come within a thousandth of rest.
  package var settlingDuration: Double {
    guard zeta >= 1 else {
      // The swings stay inside the envelope (1 + |l|/s) exp(−dt).
      let amplitude = 1 + abs(zeta * omega - velocity) / (omega * (1 - zeta * zeta).squareRoot())
      return Math.log(amplitude / Self.restTolerance) / (zeta * omega)
    }
    // Apple's measured values fit a search in tenths of a second.
    let tenths = (1...Self.mostTenths).first { tenth in
      [tenth, tenth + 1].allSatisfy { abs(1 - travel(after: Double($0) / 10)) < Self.restTolerance }
    }
    return Double(tenths ?? Self.mostTenths) / 10
  }
}
