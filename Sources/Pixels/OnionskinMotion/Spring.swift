import OnionskinGeometry

/// A mass on a damped spring, as Core Animation has it.
package struct Spring: Hashable, Sendable {
  /// The undamped angular frequency.
  private let omega: Double
  /// The damping ratio.
  private let zeta: Double
  /// In whole distances a second, towards the target.
  private let velocity: Double

  /// Fails unless mass and stiffness are positive and damping is not negative.
  package init?(
    mass: Double, stiffness: Double, damping: Double, initialVelocity: Double,
    allowsOverdamping: Bool = false
  ) {
    let ratio = damping / (2 * (stiffness * mass).squareRoot())
    (omega, velocity) = ((stiffness / mass).squareRoot(), initialVelocity)
    zeta = allowsOverdamping ? ratio : min(1, ratio)
    guard mass > 0, omega > 0, damping >= 0, (omega + ratio + velocity).isFinite else { return nil }
  }

  /// The share of the distance travelled after `t` seconds.
  package func travel(after t: Double) -> Double {
    let (decay, lead) = (zeta * omega, zeta * omega - velocity)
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
      let amplitude = 1 + abs(zeta * omega - velocity) / (omega * (1 - zeta * zeta).squareRoot())
      return Math.log(amplitude / 0.001) / (zeta * omega)
    }
    // Apple's measured values fit a search in tenths of a second.
    let tenths = (1...100_000).first { tenth in
      [tenth, tenth + 1].allSatisfy { abs(1 - travel(after: Double($0) / 10)) < 0.001 }
    }
    return Double(tenths ?? 100_000) / 10
  }
}
