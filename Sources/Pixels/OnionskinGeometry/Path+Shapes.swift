extension Path {
  /// Creates a closed polygon.
  public init(polygon corners: [Point]) {
    self.init(corners.map { .line(to: $0) } + [.close])
  }

  /// Creates a rectangle, clockwise from its top left corner.
  public init(rect: Rect) { self.init(polygon: rect.corners) }

  /// Creates an ellipse of four curves, clockwise from its right end.
  public init(ellipseIn rect: Rect) {
    let radii = Point(x: rect.width / 2, y: rect.height / 2)
    self.init([.move(to: rect.point(at: Point(x: 1, y: 0.5)))])
    for quarter in 0..<4 { addCorner(quarter, of: rect, radii: radii, afterLine: false) }
    close()
  }

  /// Creates a rectangle with circular corners, clockwise from the middle of its right side.
  /// The radius is limited to half the shorter side.
  public init(roundedRect rect: Rect, cornerRadius: Double) {
    let radius = min(cornerRadius, rect.width / 2, rect.height / 2)
    self.init(roundedRect: rect, radii: Point(x: radius, y: radius))
  }

  /// A rectangle with elliptical corners, each radius limited to half its own side.
  /// - Parameter rounds: Whether a corner is rounded, counting clockwise from the bottom right.
  package init(roundedRect rect: Rect, radii: Point, rounds: (Int) -> Bool = { _ in true }) {
    let radii = Point(x: min(radii.x, rect.width / 2), y: min(radii.y, rect.height / 2))
    guard radii.x > 0, radii.y > 0 else {
      self.init(rect: rect)
      return
    }
    self.init([.move(to: rect.point(at: Point(x: 1, y: 0.5)))])
    for quarter in 0..<4 {
      addCorner(quarter, of: rect, radii: rounds(quarter) ? radii : .zero, afterLine: true)
    }
    close()
  }

  private mutating func addCorner(_ quarter: Int, of rect: Rect, radii: Point, afterLine: Bool) {
    let corner = rect.corners[(quarter + 2) % 4]
    let heading = Point(angle: Double(quarter + 1) * .pi / 2)
    let start = corner - Point(x: heading.x * radii.x, y: heading.y * radii.y)
    let end = corner + Point(x: heading.normal.x * radii.x, y: heading.normal.y * radii.y)
    // This is 4/3 tan(θ/4) for a quarter turn, which puts the curve's midpoint on the ellipse.
    let handle = 4.0 / 3 * (2.0.squareRoot() - 1)
    if afterLine { addLine(to: start) }
    addCurve(
      to: end, control1: start.blended(to: corner, by: handle),
      control2: end.blended(to: corner, by: handle))
  }
}
