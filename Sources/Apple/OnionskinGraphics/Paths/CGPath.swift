import OnionskinGeometry

/// An outline of lines and curves.
public class CGPath: Hashable {
  package internal(set) var path: Path

  /// Creates a path from the geometry module's own type, which Apple's systems lack.
  public init(_ path: Path) { self.path = path }

  /// Creates a rectangle.
  public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(Path(rect, Path.init(rect:)).applying(transform))
  }

  /// Creates an ellipse.
  public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(Path(rect, Path.init(ellipseIn:)).applying(transform))
  }

  /// Creates a rectangle with elliptical corners.
  public convenience init(
    roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat,
    transform: UnsafePointer<CGAffineTransform>?
  ) {
    let radii = Point(x: cornerWidth, y: cornerHeight)
    self.init(Path(rect) { Path(roundedRect: $0, radii: radii) }.applying(transform))
  }

  /// Whether the path has no elements.
  public var isEmpty: Bool { path.elements.isEmpty }

  /// Where the last element ended.
  public var currentPoint: CGPoint { path.currentPoint?.cgPoint ?? .zero }

  /// The box around every point, control points too.
  public var boundingBox: CGRect { path.controlBounds?.cgRect ?? .null }

  /// The box around the outline itself.
  public var boundingBoxOfPath: CGRect { path.bounds?.cgRect ?? .null }

  /// Whether a fill of the path covers a point. It is the point that `transform` applies to.
  public func contains(
    _ point: CGPoint, using rule: CGPathFillRule = .winding,
    transform: CGAffineTransform = .identity
  ) -> Bool {
    path.contains(Point(point.applying(transform)), rule: rule.rule)
  }

  /// An unchanging copy.
  public func copy() -> CGPath? { CGPath(path) }

  /// An unchanging copy under a transform.
  public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? {
    CGPath(path.applying(transform))
  }

  /// A copy that can be added to.
  public func mutableCopy() -> CGMutablePath? { CGMutablePath(path) }

  /// A copy under a transform that can be added to.
  public func mutableCopy(using transform: UnsafePointer<CGAffineTransform>?) -> CGMutablePath? {
    CGMutablePath(path.applying(transform))
  }

  /// The outline of the path's stroke, to be filled by the winding rule. It is all straight lines.
  public func copy(
    strokingWithWidth lineWidth: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin,
    miterLimit: CGFloat, transform: CGAffineTransform = .identity
  ) -> CGPath {
    let style = StrokeStyle(
      width: lineWidth, cap: lineCap.cap, join: lineJoin.join, miterLimit: miterLimit)
    return CGPath(stroked(style).path.applying(transform.plane))
  }

  /// The dashes that a dash pattern would make of the path.
  public func copy(
    dashingWithPhase phase: CGFloat, lengths: [CGFloat], transform: CGAffineTransform = .identity
  )
    -> CGPath
  {
    let dashes = path.isFinite ? try? Path(path.dashes(lengths.map(\.native), phase: phase)) : nil
    return CGPath((dashes ?? .invalid).applying(transform.plane))
  }

  /// Creates the outline of a stroke, by the name that Core Graphics' C function has in Swift.
  public convenience init?(
    __byStroking path: CGPath, transform: UnsafePointer<CGAffineTransform>?, lineWidth: CGFloat,
    lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat
  ) {
    let outline = path.copy(
      strokingWithWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit)
    self.init(outline.path.applying(transform))
  }

  /// Creates the dashes of a path, by the name that Core Graphics' C function has in Swift.
  public convenience init?(
    __byDashing path: CGPath, transform: UnsafePointer<CGAffineTransform>?, phase: CGFloat,
    lengths: UnsafePointer<CGFloat>?, count: Int
  ) {
    let pattern = lengths.map { Array(UnsafeBufferPointer(start: $0, count: max(0, count))) }
    self.init(path.copy(dashingWithPhase: phase, lengths: pattern ?? []).path.applying(transform))
  }

  func stroked(_ style: StrokeStyle) -> CGPath {
    guard path.isFinite, style.isFinite else { return CGPath(.invalid) }
    // The outline may be drawn at any scale, so the tolerance is a fraction of its size.
    let size = path.controlBounds.map { max($0.width, $0.height) } ?? 0
    let tolerance = min(0.01, (size + abs(style.width)) / 10_000)
    return CGPath((try? path.outline(of: style, tolerance: tolerance)) ?? .invalid)
  }

  /// Whether the path is one upright rectangle, which is then written to `rect`.
  public func isRect(_ rect: UnsafeMutablePointer<CGRect>?) -> Bool {
    let contours = path.contours
    guard contours.count == 1, contours[0].isClosed, let box = path.controlBounds else {
      return false
    }
    let sides = contours[0].segments
    let isUpright = sides.allSatisfy {
      $0.isLine && ($0.curve.p0.x == $0.curve.p3.x || $0.curve.p0.y == $0.curve.p3.y)
    }
    guard sides.count == 4, isUpright, Set(sides.map(\.curve.p3)).count == 4 else { return false }
    rect?.pointee = box.cgRect
    return true
  }

  /// Calls `function` with `info` and each element in turn.
  public func apply(info: UnsafeMutableRawPointer?, function: CGPathApplierFunction) {
    applyWithBlock { function(info, $0) }
  }

  /// Calls `block` with each element in turn.
  public func applyWithBlock(_ block: (UnsafePointer<CGPathElement>) -> Void) {
    for element in path.elements {
      var points = element.points.map(\.cgPoint) + [.zero]
      points.withUnsafeMutableBufferPointer { buffer in
        guard let base = buffer.baseAddress else { return }
        withUnsafePointer(to: CGPathElement(type: CGPathElementType(element), points: base), block)
      }
    }
  }

  /// Whether the elements are equal.
  public static func == (a: CGPath, b: CGPath) -> Bool { a.path == b.path }

  /// Hashes the elements.
  public func hash(into hasher: inout Hasher) { hasher.combine(path) }
}

/// Receives the elements of a path.
public typealias CGPathApplierFunction = (UnsafeMutableRawPointer?, UnsafePointer<CGPathElement>) ->
  Void

/// One element of a path, valid only inside `applyWithBlock`.
public struct CGPathElement {
  /// What the element does.
  public var type: CGPathElementType
  /// Its control points and then its end.
  public var points: UnsafeMutablePointer<CGPoint>
}

/// What a path element does.
public enum CGPathElementType: Int32, Sendable {
  /// The kinds of element, with 1, 1, 2, 3 and no points.
  case moveToPoint, addLineToPoint, addQuadCurveToPoint, addCurveToPoint, closeSubpath

  fileprivate init(_ element: Path.Element) {
    self =
      switch element {
      case .move: .moveToPoint
      case .line: .addLineToPoint
      case .quadCurve: .addQuadCurveToPoint
      case .curve: .addCurveToPoint
      case .close: .closeSubpath
      }
  }
}

extension Path {
  /// Creates the geometry module's own type from a Core Graphics path.
  public init(_ path: CGPath) { self = path.path }

  /// A shape in a rectangle. The null rectangle, which insetting an empty one gives, has none.
  package init(_ rect: CGRect, _ shape: (Rect) -> Path) {
    self =
      rect.origin == CGRect.null.origin ? Path() : shape(Rect(rect == .infinite ? .vast : rect))
  }

  /// Stands for a path that could not be made. It is a finding if it is shown.
  fileprivate static let invalid = Path([.move(to: Point(x: .nan, y: .nan))])

  fileprivate func applying(_ transform: UnsafePointer<CGAffineTransform>?) -> Path {
    transform.map { applying($0.pointee.plane) } ?? self
  }
}
