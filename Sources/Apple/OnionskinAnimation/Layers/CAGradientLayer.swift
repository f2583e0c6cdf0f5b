import OnionskinDrawing
import OnionskinSupport

/// The shape of a gradient.
public struct CAGradientLayerType: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Colours blend along the line from `startPoint` to `endPoint`.
  public static let axial: Self = Self(rawValue: "axial")
  /// Colours blend outwards from `startPoint`, to an ellipse whose radii reach the x and the y of
  /// `endPoint`.
  public static let radial: Self = Self(rawValue: "radial")
  /// Colours blend clockwise around `startPoint`, beginning in the direction of `endPoint`.
  public static let conic: Self = Self(rawValue: "conic")
}

extension CAGradientLayerType {
  var kind: Gradient.Kind { self == .radial ? .radial : (self == .conic ? .conic : .axial) }
}

let gradientProperties = GradientProperties()

struct GradientProperties {
  let colors = Property("colors", .colors, initially: [], .animatesImplicitly)
  let locations = Property("locations", .stops, initially: [], .animatesImplicitly)
  let startPoint = Property(
    "startPoint", .point, initially: Point(x: 0.5, y: 0), .animatesImplicitly)
  let endPoint = Property("endPoint", .point, initially: Point(x: 0.5, y: 1), .animatesImplicitly)
  let type = Property("type", .discrete, initially: CAGradientLayerType.axial)
}

/// A layer that covers its background with a gradient.
open class CAGradientLayer: CALayer {
  /// The colours, as `CGColor`s. Fewer than two draw nothing.
  open var colors: [Any]? {
    get {
      let colors = self[gradientProperties.colors]
      return colors.isEmpty ? nil : colors.map { cgColor($0, of: gradientProperties.colors) }
    }
    set { write(newValue ?? [], to: "colors") }
  }

  /// The position of each colour, rising from 0 to 1; evenly spread if nil.
  open var locations: [NSNumber]? {
    get {
      let locations = self[gradientProperties.locations]
      return locations.isEmpty ? nil : locations.map { NSNumber(value: $0) }
    }
    set { self[gradientProperties.locations] = newValue?.map(\.doubleValue) ?? [] }
  }

  /// Where the gradient starts, in unit coordinates: (0, 0) is the top left, and (1, 1) the bottom
  /// right.
  open var startPoint: CGPoint {
    get { self[gradientProperties.startPoint].cgPoint }
    set { self[gradientProperties.startPoint] = Point(newValue) }
  }

  /// Where the gradient ends, in unit coordinates.
  open var endPoint: CGPoint {
    get { self[gradientProperties.endPoint].cgPoint }
    set { self[gradientProperties.endPoint] = Point(newValue) }
  }

  /// The shape of the gradient.
  open var type: CAGradientLayerType {
    get { self[gradientProperties.type] }
    set { self[gradientProperties.type] = newValue }
  }

  /// A copy of the layer with the values now on screen, animations included.
  open override func presentation() -> CAGradientLayer? { snapshot(as: CAGradientLayer()) }

  private static let table = PropertyTable(
    of: "CAGradientLayer", gradientProperties, inheriting: CALayer.propertyTable)

  override class var propertyTable: PropertyTable { table }

  override var flawsOfValues: [Flaw] {
    let (colors, locations) = (
      values[gradientProperties.colors], values[gradientProperties.locations]
    )
    guard !locations.isEmpty, locations.count < colors.count else { return super.flawsOfValues }
    let message =
      "The gradient has fewer locations than colours, which Apple leaves undefined. Give one for each."
    return super.flawsOfValues + [Flaw(kind: .invalidValue, keyPath: "locations", message: message)]
  }

  override func content(at time: Time) -> RenderNode.Content { .gradient }
}
