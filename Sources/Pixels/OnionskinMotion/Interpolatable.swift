import OnionskinGeometry

/// A value that can be animated.
public protocol Interpolatable: Sendable {
  /// The value `fraction` of the way to `other`. Fractions outside 0...1 overshoot.
  func blended(to other: Self, by fraction: Double) -> Self
}

extension Double: Interpolatable {
  /// The number `fraction` of the way to `other`.
  public func blended(to other: Double, by fraction: Double) -> Double {
    fraction == 1 ? other : self + (other - self) * fraction
  }
}

extension Point: Interpolatable {}
