/// A position or a displacement in the plane, with y pointing down.
public struct Point: Hashable, Sendable, BitwiseCopyable {
  /// The distance to the right.
  public var x: Double
  /// The distance down.
  public var y: Double

  /// Creates a point.
  @inlinable public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  /// The origin.
  @inlinable public static var zero: Point { Point(x: 0, y: 0) }

  /// The distance from the origin.
  @inlinable public var length: Double { (x * x + y * y).squareRoot() }

  /// The sum of two displacements.
  @inlinable public static func + (a: Point, b: Point) -> Point {
    Point(x: a.x + b.x, y: a.y + b.y)
  }

  /// The displacement from `b` to `a`.
  @inlinable public static func - (a: Point, b: Point) -> Point {
    Point(x: a.x - b.x, y: a.y - b.y)
  }

  /// A displacement scaled by `k`.
  @inlinable public static func * (a: Point, k: Double) -> Point { Point(x: a.x * k, y: a.y * k) }

  /// The point `fraction` of the way to `other`.
  @inlinable public func blended(to other: Point, by fraction: Double) -> Point {
    fraction == 1 ? other : self + (other - self) * fraction
  }

  @inlinable package func dot(_ other: Point) -> Double { x * other.x + y * other.y }
  @inlinable package func cross(_ other: Point) -> Double { x * other.y - y * other.x }
  @inlinable package var isFinite: Bool { x.isFinite && y.isFinite }
  /// The displacement turned a quarter clockwise.
  @inlinable package var normal: Point { Point(x: -y, y: x) }

  /// The displacement scaled to length 1, if it has a direction.
  @inlinable package var direction: Point? {
    let length = length
    return length > 1e-12 && length.isFinite ? Point(x: x / length, y: y / length) : nil
  }
}
