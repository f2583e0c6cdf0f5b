// A debug build inlines a point's arithmetic only if it comes from another module.
@_exported import OnionskinPoint

extension Point {
  /// Creates the point at `radius` from the origin, `angle` radians clockwise from the x axis.
  public init(angle: Double, radius: Double = 1) {
    let (sin, cos) = Math.sinCos(angle)
    self.init(x: radius * cos, y: radius * sin)
  }

  package var angle: Double { Math.atan2(y, x) }
}
