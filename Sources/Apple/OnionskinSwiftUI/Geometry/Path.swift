import OnionskinGeometry

/// An outline of lines and curves. As a view, it is neither scaled nor clipped to its frame.
public struct Path: Equatable, Sendable {
  /// One step of a path, from wherever the step before it ended.
  public enum Element: Equatable, Sendable {
    /// Starts a subpath.
    case move(to: CGPoint)
    /// A straight line.
    case line(to: CGPoint)
    /// A quadratic Bézier curve.
    case quadCurve(to: CGPoint, control: CGPoint)
    /// A cubic Bézier curve.
    case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
    /// A line back to the start of the subpath, joined to it.
    case closeSubpath
  }

  /// Stands for a path that could not be made. It is a finding if it is shown.
  static let invalid = Path(OnionskinGeometry.Path([.move(to: Point(x: .nan, y: .nan))]))
  /// A piece of a trimmed path that is shorter than this is only rounding error.
  private static let sliver = 1e-10

  var outline: OnionskinGeometry.Path

  init(_ outline: OnionskinGeometry.Path) { self.outline = outline }

  /// Creates an empty path.
  public init() { outline = OnionskinGeometry.Path() }

  /// Creates a path from one of Core Graphics.
  public init(_ path: CGPath) { outline = path.path }

  /// Creates a path from what one of Core Graphics holds now.
  public init(_ path: CGMutablePath) { outline = path.path }

  /// Creates the path that a closure makes from an empty one.
  public init(_ callback: (inout Path) -> Void) {
    self.init()
    callback(&self)
  }

  /// Creates a rectangle, clockwise from its top left corner.
  public init(_ rect: CGRect) { outline = .init(rect) { .init(rect: $0) } }

  /// Creates an ellipse, clockwise from its right end.
  public init(ellipseIn rect: CGRect) { outline = .init(rect) { .init(ellipseIn: $0) } }

  /// Creates a rectangle whose corners have one radius.
  public init(
    roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous
  ) {
    let size = CGSize(width: cornerRadius, height: cornerRadius)
    self.init(roundedRect: rect, cornerSize: size, style: style)
  }

  /// Creates a rectangle whose corners have one width and height.
  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous)
  {
    let radii = Array(repeating: Point(cornerSize), count: 4)
    outline = .init(rect) { RoundedOutline.path(in: $0, radii: radii, style: style) }
  }

  /// Creates a rectangle with a radius for each corner. Its leading side is the left.
  public init(
    roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii,
    style: RoundedCornerStyle = .continuous
  ) {
    let radii = [
      cornerRadii.bottomTrailing, cornerRadii.bottomLeading, cornerRadii.topLeading,
      cornerRadii.topTrailing,
    ].map { Point(x: $0.native, y: $0.native) }
    outline = .init(rect) { RoundedOutline.path(in: $0, radii: radii, style: style) }
  }

  /// The same path for Core Graphics.
  public var cgPath: CGPath { CGPath(outline) }

  /// Whether the path has no elements.
  public var isEmpty: Bool { outline.elements.isEmpty }

  /// The box around the outline, without its control points. It is null if the path is empty.
  public var boundingRect: CGRect { outline.bounds?.cgRect ?? .null }

  /// Where the last element ended, if there is one.
  public var currentPoint: CGPoint? { outline.currentPoint?.cgPoint }

  /// Whether a fill of the path covers a point.
  public func contains(_ p: CGPoint, eoFill: Bool = false) -> Bool {
    outline.contains(Point(p), rule: eoFill ? .evenOdd : .nonZero)
  }

  /// Calls a closure with each element in turn.
  public func forEach(_ body: (Element) -> Void) {
    for element in outline.elements {
      switch element {
      case .move(let end): body(.move(to: end.cgPoint))
      case .line(let end): body(.line(to: end.cgPoint))
      case .quadCurve(let end, let control):
        body(.quadCurve(to: end.cgPoint, control: control.cgPoint))
      case .curve(let end, let first, let second):
        body(.curve(to: end.cgPoint, control1: first.cgPoint, control2: second.cgPoint))
      case .close: body(.closeSubpath)
      }
    }
  }

  /// The outline of a stroke along the path. It is all straight lines.
  public func strokedPath(_ style: StrokeStyle) -> Path {
    let pen = style.pen
    guard outline.isFinite, pen.isFinite else { return .invalid }
    // The outline may be drawn at any size, so the tolerance is a fraction of its size.
    let size = outline.controlBounds.map { max($0.width, $0.height) } ?? 0
    let tolerance = min(0.01, (size + abs(pen.width)) / 10_000)
    return (try? Path(outline.outline(of: pen, tolerance: tolerance))) ?? .invalid
  }

  /// The part of the path between two fractions of its length. It is empty unless `from` is less
  /// than `to`.
  public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
    guard outline.isFinite else { return self }
    let part = outline.trimmed(from: from, to: to)
    if part == outline { return self }
    // Rounding leaves a sliver where a cut falls on a joint, and a round cap would make it a dot.
    let contours = part.contours.compactMap { contour -> Contour? in
      var contour = contour
      contour.segments.removeAll { segment in
        let curve = segment.curve
        return [curve.p1, curve.p2, curve.p3].allSatisfy { ($0 - curve.p0).length < Self.sliver }
      }
      return contour.segments.isEmpty ? nil : contour
    }
    return Path(OnionskinGeometry.Path(contours))
  }

  /// The path with every point moved by a transform.
  public func applying(_ transform: CGAffineTransform) -> Path {
    transform.isIdentity ? self : Path(outline.applying(transform.plane))
  }

  /// The path moved horizontally and vertically.
  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path {
    applying(CGAffineTransform(translationX: dx, y: dy))
  }
}
