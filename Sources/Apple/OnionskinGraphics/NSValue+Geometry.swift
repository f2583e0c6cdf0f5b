extension NSValue {
  /// Wraps a point.
  public convenience init(cgPoint: CGPoint) { self.init(point: cgPoint) }

  /// Wraps a size.
  public convenience init(cgSize: CGSize) { self.init(size: cgSize) }

  /// Wraps a rectangle.
  public convenience init(cgRect: CGRect) { self.init(rect: cgRect) }

  /// Wraps a transform.
  public convenience init(caTransform3D: CATransform3D) {
    // Foundation on Linux traps on the struct's own encoding, but takes an array of doubles.
    var transform = caTransform3D
    self.init(bytes: &transform, objCType: Self.transformEncoding)
  }

  /// The point inside; zero if it holds something else.
  public var cgPointValue: CGPoint { geometry as? CGPoint ?? .zero }

  /// The size inside; zero if it holds something else.
  public var cgSizeValue: CGSize { geometry as? CGSize ?? .zero }

  /// The rectangle inside; zero if it holds something else.
  public var cgRectValue: CGRect { geometry as? CGRect ?? .zero }

  /// The transform inside; the identity if it holds something else.
  public var caTransform3DValue: CATransform3D {
    geometry as? CATransform3D ?? CATransform3DIdentity
  }

  /// The wrapped struct, if it is one of the four above.
  package var geometry: Any? {
    let encoding = String(cString: objCType)
    if encoding.hasPrefix("{CGPoint") { return pointValue }
    if encoding.hasPrefix("{CGSize") { return sizeValue }
    if encoding.hasPrefix("{CGRect") { return rectValue }
    guard encoding == Self.transformEncoding else { return nil }
    var transform = CATransform3D()
    getValue(&transform)
    return transform
  }

  private static let transformEncoding = "[16d]"
}
