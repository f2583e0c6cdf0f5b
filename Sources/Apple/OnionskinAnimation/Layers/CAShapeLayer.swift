import OnionskinDrawing
import OnionskinSupport

/// Which points a shape layer's path encloses.
public struct CAShapeLayerFillRule: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Every point that the outline winds around is inside.
  public static let nonZero: Self = Self(rawValue: "non-zero")
  /// A point is inside if the outline winds around it an odd number of times, so overlaps make
  /// holes.
  public static let evenOdd: Self = Self(rawValue: "even-odd")
}

/// The shape of a stroke's open ends.
public struct CAShapeLayerLineCap: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// The stroke stops flat at the end point.
  public static let butt: Self = Self(rawValue: "butt")
  /// The stroke ends in a half circle.
  public static let round: Self = Self(rawValue: "round")
  /// The stroke stops flat, half its width past the end point.
  public static let square: Self = Self(rawValue: "square")
}

/// The shape of a stroke's corners.
public struct CAShapeLayerLineJoin: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// A sharp corner, or a bevel if that would pass the miter limit.
  public static let miter: Self = Self(rawValue: "miter")
  /// A rounded corner.
  public static let round: Self = Self(rawValue: "round")
  /// A corner that is cut off straight.
  public static let bevel: Self = Self(rawValue: "bevel")
}

extension CAShapeLayerFillRule {
  var rule: FillRule { self == .evenOdd ? .evenOdd : .nonZero }
}

extension CAShapeLayerLineCap {
  var cap: StrokeStyle.Cap { self == .round ? .round : (self == .square ? .square : .butt) }
}

extension CAShapeLayerLineJoin {
  var join: StrokeStyle.Join { self == .round ? .round : (self == .bevel ? .bevel : .miter) }
}

let shapeProperties = ShapeProperties()

struct ShapeProperties {
  let path = Property("path", .path, initially: nil)
  let fillColor = Property("fillColor", .color, initially: .black, .animatesImplicitly)
  let fillRule = Property("fillRule", .discrete, initially: CAShapeLayerFillRule.nonZero)
  let strokeColor = Property("strokeColor", .color, initially: nil, .animatesImplicitly)
  let strokeStart = Property("strokeStart", .number, initially: 0, .animatesImplicitly)
  let strokeEnd = Property("strokeEnd", .number, initially: 1, .animatesImplicitly)
  let lineWidth = Property("lineWidth", .number, initially: 1, .animatesImplicitly)
  let miterLimit = Property("miterLimit", .number, initially: 10, .animatesImplicitly)
  let lineCap = Property("lineCap", .discrete, initially: CAShapeLayerLineCap.butt)
  let lineJoin = Property("lineJoin", .discrete, initially: CAShapeLayerLineJoin.miter)
  let lineDashPattern = Property("lineDashPattern", .optional(DashPattern.self), initially: nil)
  let lineDashPhase = Property("lineDashPhase", .number, initially: 0, .animatesImplicitly)
}

/// A layer that draws a path. Its bounds do not clip it.
open class CAShapeLayer: CALayer {
  /// The outline. Changing it never animates implicitly.
  open var path: CGPath? {
    get { self[shapeProperties.path].map(CGPath.init) }
    set { self[shapeProperties.path] = newValue?.path }
  }

  /// The colour inside; opaque black unless set.
  open var fillColor: CGColor? {
    get { self[color: shapeProperties.fillColor] }
    set { self[color: shapeProperties.fillColor] = newValue }
  }

  /// How to decide which points are inside the path.
  open var fillRule: CAShapeLayerFillRule {
    get { self[shapeProperties.fillRule] }
    set { self[shapeProperties.fillRule] = newValue }
  }

  /// The colour of the line along the path.
  open var strokeColor: CGColor? {
    get { self[color: shapeProperties.strokeColor] }
    set { self[color: shapeProperties.strokeColor] = newValue }
  }

  /// Where the stroke starts, as a fraction of the path's length from 0 to 1.
  open var strokeStart: CGFloat {
    get { self[shapeProperties.strokeStart] }
    set { self[shapeProperties.strokeStart] = newValue }
  }

  /// Where the stroke ends, as a fraction of the path's length from 0 to 1.
  open var strokeEnd: CGFloat {
    get { self[shapeProperties.strokeEnd] }
    set { self[shapeProperties.strokeEnd] = newValue }
  }

  /// The thickness of the line.
  open var lineWidth: CGFloat {
    get { self[shapeProperties.lineWidth] }
    set { self[shapeProperties.lineWidth] = newValue }
  }

  /// The greatest ratio of a miter's length to the line's width.
  open var miterLimit: CGFloat {
    get { self[shapeProperties.miterLimit] }
    set { self[shapeProperties.miterLimit] = newValue }
  }

  /// The shape of the line's ends.
  open var lineCap: CAShapeLayerLineCap {
    get { self[shapeProperties.lineCap] }
    set { self[shapeProperties.lineCap] = newValue }
  }

  /// The shape of the line's corners.
  open var lineJoin: CAShapeLayerLineJoin {
    get { self[shapeProperties.lineJoin] }
    set { self[shapeProperties.lineJoin] = newValue }
  }

  /// The lengths of dashes and gaps in turn, counted from `strokeStart`; nil for a solid line.
  open var lineDashPattern: [NSNumber]? {
    get { self[shapeProperties.lineDashPattern]?.numbers }
    set {
      self[shapeProperties.lineDashPattern] = newValue.map {
        DashPattern(lengths: $0.map(\.doubleValue))
      }
    }
  }

  /// How far into the dash pattern the line begins.
  open var lineDashPhase: CGFloat {
    get { self[shapeProperties.lineDashPhase] }
    set { self[shapeProperties.lineDashPhase] = newValue }
  }

  /// A copy of the layer with the values now on screen, animations included.
  open override func presentation() -> CAShapeLayer? { snapshot(as: CAShapeLayer()) }

  private static let table = PropertyTable(
    of: "CAShapeLayer", shapeProperties, inheriting: CALayer.propertyTable)

  override class var propertyTable: PropertyTable { table }

  override func content(at time: Time) -> RenderNode.Content { .shape }
}
