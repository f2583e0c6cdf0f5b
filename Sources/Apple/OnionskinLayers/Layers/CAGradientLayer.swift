import OnionskinDrawing
import OnionskinSupport

/// The shape of a gradient.
public struct CAGradientLayerType: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Along the line from start to end.
  public static let axial: Self = Self(rawValue: "axial")
  /// Outwards from the start, to an ellipse whose half axes reach the end.
  public static let radial: Self = Self(rawValue: "radial")
  /// Clockwise about the start, from the direction of the end.
  public static let conic: Self = Self(rawValue: "conic")
}

struct GradientValues {
  var colors: [Color] = []
  var locations: [Double] = []
  var startPoint = Point(x: 0.5, y: 0), endPoint = Point(x: 0.5, y: 1)
  var type = CAGradientLayerType.axial
}

/// A layer that covers its background with a gradient.
open class CAGradientLayer: CALayer {
  /// The colours, as `CGColor`s. Fewer than two draw nothing.
  open var colors: [Any]? {
    get { values.gradient.colors.isEmpty ? nil : values.gradient.colors.map(CGColor.init) }
    set { write(newValue ?? [], to: "colors") }
  }

  /// The rising place of each colour, from 0 to 1; evenly spread if nil.
  open var locations: [NSNumber]? {
    get {
      values.gradient.locations.isEmpty
        ? nil : values.gradient.locations.map { NSNumber(value: $0) }
    }
    set { set("locations", .stops(newValue?.map(\.doubleValue) ?? [])) }
  }

  /// Where the gradient starts, with the bounds as a unit square.
  open var startPoint: CGPoint {
    get { values.gradient.startPoint.cgPoint }
    set { set("startPoint", Point(newValue).value) }
  }

  /// Where the gradient ends, with the bounds as a unit square.
  open var endPoint: CGPoint {
    get { values.gradient.endPoint.cgPoint }
    set { set("endPoint", Point(newValue).value) }
  }

  /// The shape of the gradient.
  open var type: CAGradientLayerType {
    get { values.gradient.type }
    set { store("type", \.gradient.type, newValue) }
  }

  /// A snapshot of the values on screen now.
  open override func presentation() -> CAGradientLayer? { snapshot(as: CAGradientLayer()) }

  override var builtInClass: CALayer.Type { CAGradientLayer.self }

  override func drawContent(_ values: LayerValues, at time: Time, in drawing: inout Drawing) throws
  {
    let (own, bounds) = (values.gradient, values.bounds)
    let places =
      own.locations.isEmpty
      ? own.colors.indices.map { Double($0) / Double(own.colors.count - 1) } : own.locations
    let stretch = Transform.scale(x: bounds.width, y: bounds.height).then(
      .translation(bounds.origin))
    let isFlat =
      own.type == .radial
      && (own.startPoint.x == own.endPoint.x || own.startPoint.y == own.endPoint.y)
    if own.colors.count > 1, places.count >= own.colors.count, !isFlat, let toUnit = stretch.inverse
    {
      let gradient = Gradient(
        own.type == .radial ? .radial : (own.type == .conic ? .conic : .axial),
        stops: zip(own.colors, places).map { Gradient.Stop($0, at: $1) }, start: own.startPoint,
        end: own.endPoint)
      drawing.draw(
        Drawing { $0.fill(values.backdrop.applying(toUnit), with: gradient) }, transform: stretch)
    }
    try super.drawContent(values, at: time, in: &drawing)
  }
}
