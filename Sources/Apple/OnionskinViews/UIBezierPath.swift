import OnionskinGeometry

/// The corners of a rectangle.
public struct UIRectCorner: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt
  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// The upper corners.
  public static let topLeft: Self = Self(rawValue: 1), topRight: Self = Self(rawValue: 2)
  /// The lower corners.
  public static let bottomLeft: Self = Self(rawValue: 4), bottomRight: Self = Self(rawValue: 8)
  /// All four.
  public static let allCorners: Self = Self(rawValue: ~0)
}

/// A path, with the style in which to draw it into the current context.
open class UIBezierPath: ObjCObject, NSCopying {
  private var path = CGMutablePath()
  private var dashes: (lengths: [CGFloat], phase: CGFloat) = ([], 0)

  /// The thickness of the stroke.
  open var lineWidth: CGFloat = 1
  /// The shape of the stroke's ends.
  open var lineCapStyle: CGLineCap = .butt
  /// The shape of the stroke's corners.
  open var lineJoinStyle: CGLineJoin = .miter
  /// The greatest ratio of a miter's length to the stroke's width.
  open var miterLimit: CGFloat = 10
  /// Whether fills and clips use the even-odd rule.
  open var usesEvenOddFillRule: Bool = false

  /// Creates an empty path.
  public override init() {}

  /// Fails, as there are no archives to read.
  public convenience init?(coder: NSCoder) { return nil }

  /// Creates a copy of a Core Graphics path.
  public convenience init(cgPath: CGPath) {
    self.init()
    self.cgPath = cgPath
  }

  /// Creates a rectangle.
  public convenience init(rect: CGRect) { self.init(cgPath: CGPath(rect: rect, transform: nil)) }

  /// Creates an ellipse.
  public convenience init(ovalIn rect: CGRect) {
    self.init(cgPath: CGPath(ellipseIn: rect, transform: nil))
  }

  /// Creates a rectangle with continuous corners.
  public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
    self.init(
      roundedRect: rect, byRoundingCorners: .allCorners,
      cornerRadii: CGSize(width: cornerRadius, height: cornerRadius))
  }

  /// Creates a rectangle with some continuous corners. As in UIKit, only the radii's width counts,
  /// and one that is over about a third of the shorter side jumps to half of it.
  public convenience init(
    roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize
  ) {
    let order: [UIRectCorner] = [.bottomRight, .bottomLeft, .topLeft, .topRight]
    let half = min(rect.width, rect.height) / 2
    let isCrowded = cornerRadii.width * Path.continuousCornerReach > half
    let path = Path(rect) {
      Path(continuouslyRoundedRect: $0, cornerRadius: isCrowded ? half : cornerRadii.width) {
        corners.contains(order[$0])
      }
    }
    self.init(cgPath: CGPath(path))
  }

  /// Creates an arc.
  public convenience init(
    arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat,
    clockwise: Bool
  ) {
    self.init()
    addArc(
      withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle,
      clockwise: clockwise)
  }

  /// An unchanging copy of the outline.
  open var cgPath: CGPath {
    get { CGPath(path.path) }
    set { path = CGMutablePath(newValue.path) }
  }

  /// Whether the path has no elements.
  open var isEmpty: Bool { path.isEmpty }

  /// The box around every point, control points too.
  open var bounds: CGRect { path.boundingBox }

  /// Where the last element ended.
  open var currentPoint: CGPoint { path.currentPoint }

  /// Whether a fill of the path covers a point.
  open func contains(_ point: CGPoint) -> Bool {
    path.contains(point, using: usesEvenOddFillRule ? .evenOdd : .winding)
  }

  /// Starts a subpath.
  open func move(to point: CGPoint) { path.move(to: point) }

  /// Adds a straight line.
  open func addLine(to point: CGPoint) { path.addLine(to: point) }

  /// Adds a quadratic curve.
  open func addQuadCurve(to endPoint: CGPoint, controlPoint: CGPoint) {
    path.addQuadCurve(to: endPoint, control: controlPoint)
  }

  /// Adds a cubic curve.
  open func addCurve(to endPoint: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    path.addCurve(to: endPoint, control1: controlPoint1, control2: controlPoint2)
  }

  /// Adds a line to the start of an arc, and the arc. Here `clockwise` means as seen on screen.
  open func addArc(
    withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat,
    clockwise: Bool
  ) {
    path.addArc(
      center: center, radius: radius, startAngle: startAngle, endAngle: endAngle,
      clockwise: !clockwise)
  }

  /// Closes the subpath.
  open func close() { path.closeSubpath() }

  /// Empties the path.
  open func removeAllPoints() { path = CGMutablePath() }

  /// Adds the elements of another path.
  open func append(_ bezierPath: UIBezierPath) { path.addPath(bezierPath.path) }

  /// Moves every point.
  open func apply(_ transform: CGAffineTransform) {
    path = CGMutablePath(path.path.applying(transform.plane))
  }

  /// The same outline with each subpath run backwards.
  open func reversing() -> UIBezierPath {
    UIBezierPath(cgPath: CGPath(Path(path.path.contours.map(\.reversed))))
  }

  /// Sets the lengths of the stroke's dashes and gaps, and how far into them it begins.
  open func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
    dashes = (
      pattern.map { Array(UnsafeBufferPointer(start: $0, count: max(0, count))) } ?? [], phase
    )
  }

  /// Fills the path in the current context.
  open func fill() {
    UIGraphicsGetCurrentContext()?.draw(path, using: usesEvenOddFillRule ? .eoFill : .fill)
  }

  /// Strokes the path in the current context.
  open func stroke() {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    context.withSavedState {
      context.setLineWidth(lineWidth)
      context.setLineCap(lineCapStyle)
      context.setLineJoin(lineJoinStyle)
      context.setMiterLimit(miterLimit)
      context.setLineDash(phase: dashes.phase, lengths: dashes.lengths)
      context.draw(path, using: .stroke)
    }
  }

  /// Fills the path in the current context, with a blend mode and an opacity of its own.
  open func fill(with blendMode: CGBlendMode, alpha: CGFloat) {
    UIGraphicsGetCurrentContext()?.with(blendMode, alpha: alpha, fill)
  }

  /// Strokes the path in the current context, with a blend mode and an opacity of its own.
  open func stroke(with blendMode: CGBlendMode, alpha: CGFloat) {
    UIGraphicsGetCurrentContext()?.with(blendMode, alpha: alpha, stroke)
  }

  /// Narrows the current context's clip to the path.
  open func addClip() {
    let context = UIGraphicsGetCurrentContext()
    context?.beginPath()
    context?.addPath(path)
    context?.clip(using: usesEvenOddFillRule ? .evenOdd : .winding)
  }

  /// A copy with the same outline and style.
  open func copy(with zone: NSZone? = nil) -> Any {
    let copy = UIBezierPath(cgPath: path)
    copy.lineWidth = lineWidth
    copy.lineCapStyle = lineCapStyle
    copy.lineJoinStyle = lineJoinStyle
    copy.miterLimit = miterLimit
    copy.usesEvenOddFillRule = usesEvenOddFillRule
    copy.dashes = dashes
    return copy
  }
}

extension UIBezierPath: ManagedObject {
  package static var unset: AnyObject { UIBezierPath() }
}
