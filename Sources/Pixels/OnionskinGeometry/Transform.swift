/// A 2D transform: affine, or the projection of a flat layer in perspective.
///
/// Points are row vectors: (x, y, 1) times the matrix with rows (a, b, p), (c, d, q), (tx, ty, w).
public struct Transform: Hashable, Sendable {
  @usableFromInline package var a, b, c, d, tx, ty: Double
  @usableFromInline package var p = 0.0, q = 0.0, w = 1.0

  /// Creates the affine transform that takes (x, y) to (ax + cy + tx, bx + dy + ty).
  public init(a: Double, b: Double, c: Double, d: Double, tx: Double, ty: Double) {
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.tx = tx
    self.ty = ty
  }

  /// The transform that changes nothing.
  public static var identity: Transform { scale(1) }

  /// A translation by `offset`.
  public static func translation(_ offset: Point) -> Transform {
    Transform(a: 1, b: 0, c: 0, d: 1, tx: offset.x, ty: offset.y)
  }

  /// A uniform scale about the origin.
  public static func scale(_ factor: Double) -> Transform { scale(x: factor, y: factor) }

  /// A scale of each axis about the origin.
  public static func scale(x: Double, y: Double) -> Transform {
    Transform(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0)
  }

  /// A clockwise rotation about the origin, in radians.
  public static func rotation(_ angle: Double) -> Transform {
    let (sin, cos) = Math.sinCos(angle)
    return Transform(a: cos, b: sin, c: -sin, d: cos, tx: 0, ty: 0)
  }

  /// The transform that applies this one first, and then `next`.
  public func then(_ next: Transform) -> Transform {
    var result = self
    (result.a, result.b, result.p) = next.multiply(a, b, p)
    (result.c, result.d, result.q) = next.multiply(c, d, q)
    (result.tx, result.ty, result.w) = next.multiply(tx, ty, w)
    return result
  }

  /// The transformed point.
  @inlinable public func apply(to point: Point) -> Point {
    let flat = applyAffinePart(to: point)
    if isAffine { return flat }
    let depth = depth(at: point)
    return Point(x: flat.x / depth, y: flat.y / depth)
  }

  /// The transform that undoes this one; nil if there is none, as for a scale of 0.
  public var inverse: Transform? {
    let scale = 1 / determinant
    guard scale.isFinite else { return nil }
    var result = Transform(
      a: (d * w - q * ty) * scale, b: (p * ty - b * w) * scale, c: (q * tx - c * w) * scale,
      d: (a * w - p * tx) * scale, tx: (c * ty - d * tx) * scale, ty: (b * tx - a * ty) * scale)
    if !isAffine {
      (result.p, result.q) = ((b * q - p * d) * scale, (p * c - a * q) * scale)
      result.w = (a * d - b * c) * scale
    }
    return result
  }

  @inlinable package var isAffine: Bool { p == 0 && q == 0 && w == 1 }

  package var isFinite: Bool { (a + b + c + d + tx + ty + p + q + w).isFinite }

  /// Negative if the map shows the plane's back.
  package var determinant: Double {
    a * (d * w - q * ty) - b * (c * w - q * tx) + p * (c * ty - d * tx)
  }

  @inlinable package func applyAffinePart(to point: Point) -> Point {
    Point(x: a * point.x + c * point.y + tx, y: b * point.x + d * point.y + ty)
  }

  /// The perspective divisor at `point`: positive in front of the eye.
  @inlinable package func depth(at point: Point) -> Double { p * point.x + q * point.y + w }

  /// How far the image's x and y can each move for a unit step from `point`.
  package func magnification(at point: Point) -> Point {
    // Magnification grows without bound towards the eye, so nearer points count as this deep.
    let leastDepth = 1.0 / 64
    let depth = max(depth(at: point), leastDepth)
    let image = applyAffinePart(to: point) * (1 / depth)
    return Point(
      x: Point(x: a - p * image.x, y: c - q * image.x).length / depth,
      y: Point(x: b - p * image.y, y: d - q * image.y).length / depth)
  }

  private func multiply(_ x: Double, _ y: Double, _ z: Double) -> (Double, Double, Double) {
    (x * a + y * c + z * tx, x * b + y * d + z * ty, x * p + y * q + z * w)
  }
}
