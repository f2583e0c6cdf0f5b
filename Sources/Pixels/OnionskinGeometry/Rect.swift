/// A rectangle whose sides are parallel to the axes.
public struct Rect: Hashable, Sendable {
  /// The left side.
  public var x: Double
  /// The top side.
  public var y: Double
  /// The extent to the right.
  public var width: Double
  /// The extent downwards.
  public var height: Double

  /// Creates a rectangle.
  public init(x: Double = 0, y: Double = 0, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// The smallest rectangle that holds `points`, if there are any.
  package init?(around points: [Point]) {
    guard var low = points.first else { return nil }
    var high = low
    for point in points {
      low = Point(x: min(low.x, point.x), y: min(low.y, point.y))
      high = Point(x: max(high.x, point.x), y: max(high.y, point.y))
    }
    self.init(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }

  /// The middle.
  public var center: Point { point(at: Point(x: 0.5, y: 0.5)) }

  /// The corners, clockwise from the top left.
  package var corners: [Point] {
    [(0, 0), (1, 0), (1, 1), (0, 1)].map { point(at: Point(x: $0, y: $1)) }
  }

  /// The point that `unit` names when the rectangle is taken as the unit square.
  package func point(at unit: Point) -> Point {
    Point(x: x + unit.x * width, y: y + unit.y * height)
  }

  /// The mirror that swaps its top and bottom.
  package var verticalFlip: Transform {
    Transform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: 2 * y + height)
  }

  package func inset(by margin: Double) -> Rect {
    Rect(x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin)
  }
}
