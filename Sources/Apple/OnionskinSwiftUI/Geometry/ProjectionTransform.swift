import OnionskinGeometry

/// A transform of the plane that may have perspective. It multiplies the row vector (x, y, 1).
public struct ProjectionTransform: Equatable, Sendable {
  /// The first row, which x multiplies.
  public var m11: CGFloat = 1, m12: CGFloat = 0, m13: CGFloat = 0
  /// The second row, which y multiplies.
  public var m21: CGFloat = 0, m22: CGFloat = 1, m23: CGFloat = 0
  /// The third row, which is added.
  public var m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 1

  /// Creates the transform that changes nothing.
  public init() {}

  /// Creates a transform from an affine one.
  public init(_ m: CGAffineTransform) { self.init(m.plane) }

  /// Creates the transform that a transform of space makes of the plane z = 0.
  public init(_ m: CATransform3D) { self.init(m.matrix.flattened) }

  @_disfavoredOverload init(_ plane: Transform) {
    (m11, m12, m13) = (plane.a, plane.b, plane.p)
    (m21, m22, m23) = (plane.c, plane.d, plane.q)
    (m31, m32, m33) = (plane.tx, plane.ty, plane.w)
  }

  var plane: Transform {
    var plane = Transform(a: m11, b: m12, c: m21, d: m22, tx: m31, ty: m32)
    (plane.p, plane.q, plane.w) = (m13, m23, m33)
    return plane
  }

  /// Whether it changes nothing.
  public var isIdentity: Bool { self == ProjectionTransform() }

  /// Whether it has no perspective.
  public var isAffine: Bool { plane.isAffine }

  /// Becomes the transform that undoes this one, and says whether there is one.
  public mutating func invert() -> Bool {
    guard let inverse = plane.inverse else { return false }
    self = ProjectionTransform(inverse)
    return true
  }

  /// The transform that undoes this one, or this one if there is none.
  public func inverted() -> ProjectionTransform { ProjectionTransform(plane.inverse ?? plane) }

  /// This transform followed by another.
  public func concatenating(_ rhs: ProjectionTransform) -> ProjectionTransform {
    ProjectionTransform(plane.then(rhs.plane))
  }
}

extension CGPoint {
  /// Where a transform takes the point.
  @_disfavoredOverload public func applying(_ m: ProjectionTransform) -> CGPoint {
    m.plane.apply(to: Point(self)).cgPoint
  }
}
