import OnionskinGeometry

/// A 2D transform that takes (x, y) to (ax + cy + tx, bx + dy + ty).
public struct CGAffineTransform: Hashable, Sendable {
  /// The entries of the matrix.
  public var a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat

  /// Creates a transform from its entries.
  public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.tx = tx
    self.ty = ty
  }

  /// Creates a matrix of zeros, which is not the identity.
  public init() { self.init(a: 0, b: 0, c: 0, d: 0, tx: 0, ty: 0) }

  /// Creates a translation.
  public init(translationX tx: CGFloat, y ty: CGFloat) {
    self.init(.translation(Point(x: tx, y: ty)))
  }

  /// Creates a scale.
  public init(scaleX sx: CGFloat, y sy: CGFloat) { self.init(.scale(x: sx, y: sy)) }

  /// Creates a rotation in radians, which is clockwise on screen.
  public init(rotationAngle angle: CGFloat) { self.init(.rotation(angle)) }

  /// The transform that changes nothing.
  public static let identity: CGAffineTransform = CGAffineTransform(scaleX: 1, y: 1)

  /// Whether the transform changes nothing.
  public var isIdentity: Bool { self == .identity }

  /// The transform that applies this one first, and then `other`.
  public func concatenating(_ other: CGAffineTransform) -> CGAffineTransform {
    CGAffineTransform(plane.then(other.plane))
  }

  /// The transform that translates first, and then applies this one.
  public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(translationX: x, y: y).concatenating(self)
  }

  /// The transform that scales first, and then applies this one.
  public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(scaleX: x, y: y).concatenating(self)
  }

  /// The transform that rotates first, and then applies this one.
  public func rotated(by angle: CGFloat) -> CGAffineTransform {
    CGAffineTransform(rotationAngle: angle).concatenating(self)
  }

  /// The inverse, or this transform if it has none.
  public func inverted() -> CGAffineTransform { plane.inverse.map(CGAffineTransform.init) ?? self }

  package init(_ m: Transform) { self.init(a: m.a, b: m.b, c: m.c, d: m.d, tx: m.tx, ty: m.ty) }

  package var plane: Transform { Transform(a: a, b: b, c: c, d: d, tx: tx, ty: ty) }
}

extension CGPoint {
  /// The transformed point.
  public func applying(_ transform: CGAffineTransform) -> CGPoint {
    transform.plane.apply(to: Point(self)).cgPoint
  }
}

extension CGSize {
  /// The size under `transform`, leaving out its translation.
  public func applying(_ transform: CGAffineTransform) -> CGSize {
    (transform.plane.apply(to: Point(self)) - transform.plane.apply(to: .zero)).cgSize
  }
}

extension CGRect {
  /// The smallest rectangle that encloses the transformed rectangle.
  public func applying(_ transform: CGAffineTransform) -> CGRect {
    applying(plane: transform.plane)
  }

  package func applying(plane: Transform) -> CGRect {
    guard !isNull else { return self }
    // A plain translation is applied directly. Mapping the corners would round the size.
    if plane == .translation(Point(x: plane.tx, y: plane.ty)) {
      return offsetBy(dx: plane.tx, dy: plane.ty)
    }
    return Rect(around: Rect(self).corners.map(plane.apply))?.cgRect ?? self
  }
}
