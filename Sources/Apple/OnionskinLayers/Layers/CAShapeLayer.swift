import OnionskinDrawing
import OnionskinSupport

/// Which points a shape layer's path encloses.
public struct CAShapeLayerFillRule: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Those that the outline winds round.
  public static let nonZero: Self = Self(rawValue: "non-zero")
  /// Those that it winds round an odd number of times.
  public static let evenOdd: Self = Self(rawValue: "even-odd")
}

/// The shape of a stroke's open ends.
public struct CAShapeLayerLineCap: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Flat, at the end.
  public static let butt: Self = Self(rawValue: "butt")
  /// A half disc.
  public static let round: Self = Self(rawValue: "round")
  /// Flat, half the width past the end.
  public static let square: Self = Self(rawValue: "square")
}

/// The shape of a stroke's corners.
public struct CAShapeLayerLineJoin: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Sharp, or bevelled past the miter limit.
  public static let miter: Self = Self(rawValue: "miter")
  /// Part of a disc.
  public static let round: Self = Self(rawValue: "round")
  /// Cut straight across.
  public static let bevel: Self = Self(rawValue: "bevel")
}

struct ShapeValues {
  var path: Path?
  var fillColor: Color? = .black
  var fillRule = CAShapeLayerFillRule.nonZero
  var strokeColor: Color?
  var strokeStart = 0.0, strokeEnd = 1.0
  var lineWidth = 1.0, miterLimit = 10.0, lineDashPhase = 0.0
  var lineCap = CAShapeLayerLineCap.butt
  var lineJoin = CAShapeLayerLineJoin.miter
  var lineDashPattern: [NSNumber]?
}

/// A layer that draws a path. Its bounds do not clip it.
open class CAShapeLayer: CALayer {
  /// The outline. Changing it never animates implicitly.
  open var path: CGPath? {
    get { values.shape.path.map(CGPath.init) }
    set { set("path", .path(newValue?.path)) }
  }

  /// The colour inside; opaque black unless set.
  open var fillColor: CGColor? {
    get { values.shape.fillColor.map(CGColor.init) }
    set { set("fillColor", .color(newValue?.color)) }
  }

  /// Which points are inside.
  open var fillRule: CAShapeLayerFillRule {
    get { values.shape.fillRule }
    set { store("fillRule", \.shape.fillRule, newValue) }
  }

  /// The colour of the line along the path.
  open var strokeColor: CGColor? {
    get { values.shape.strokeColor.map(CGColor.init) }
    set { set("strokeColor", .color(newValue?.color)) }
  }

  /// The share of the path's length at which the line starts.
  open var strokeStart: CGFloat {
    get { values.shape.strokeStart }
    set { set("strokeStart", newValue.native.value) }
  }

  /// The share of the path's length at which the line ends.
  open var strokeEnd: CGFloat {
    get { values.shape.strokeEnd }
    set { set("strokeEnd", newValue.native.value) }
  }

  /// The thickness of the line.
  open var lineWidth: CGFloat {
    get { values.shape.lineWidth }
    set { set("lineWidth", newValue.native.value) }
  }

  /// The greatest ratio of a miter's length to the line's width.
  open var miterLimit: CGFloat {
    get { values.shape.miterLimit }
    set { set("miterLimit", newValue.native.value) }
  }

  /// The shape of the line's ends.
  open var lineCap: CAShapeLayerLineCap {
    get { values.shape.lineCap }
    set { store("lineCap", \.shape.lineCap, newValue) }
  }

  /// The shape of the line's corners.
  open var lineJoin: CAShapeLayerLineJoin {
    get { values.shape.lineJoin }
    set { store("lineJoin", \.shape.lineJoin, newValue) }
  }

  /// Painted and empty lengths in turn, counted from `strokeStart`.
  open var lineDashPattern: [NSNumber]? {
    get { values.shape.lineDashPattern }
    set { store("lineDashPattern", \.shape.lineDashPattern, newValue) }
  }

  /// How far into the dash pattern the line begins.
  open var lineDashPhase: CGFloat {
    get { values.shape.lineDashPhase }
    set { set("lineDashPhase", newValue.native.value) }
  }

  /// A snapshot of the values on screen now.
  open override func presentation() -> CAShapeLayer? { snapshot(as: CAShapeLayer()) }

  override var builtInClass: CALayer.Type { CAShapeLayer.self }

  override func drawContent(_ values: LayerValues, at time: Time, in drawing: inout Drawing) throws
  {
    try super.drawContent(values, at: time, in: &drawing)
    let shape = values.shape
    guard let path = shape.path else { return }
    if let color = shape.fillColor {
      drawing.fill(path, with: color, rule: shape.fillRule == .evenOdd ? .evenOdd : .nonZero)
    }
    guard let color = shape.strokeColor else { return }
    let style = StrokeStyle(
      width: shape.lineWidth,
      cap: shape.lineCap == .round ? .round : (shape.lineCap == .square ? .square : .butt),
      join: shape.lineJoin == .round ? .round : (shape.lineJoin == .bevel ? .bevel : .miter),
      miterLimit: shape.miterLimit,
      dashes: shape.lineDashPattern?.map(\.doubleValue) ?? [], dashPhase: shape.lineDashPhase)
    drawing.stroke(
      path.trimmed(from: shape.strokeStart, to: shape.strokeEnd), with: color, style: style)
  }
}
