import OnionskinDrawing
import OnionskinMotion

/// Which points a shape layer's path encloses.
public struct CAShapeLayerFillRule: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a rule from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Those that the outline winds round.
  public static let nonZero: Self = Self(rawValue: "non-zero")
  /// Those that it winds round an odd number of times.
  public static let evenOdd: Self = Self(rawValue: "even-odd")
}

struct ShapeValues {
  var path: Path?
  var fillColor: Color? = .black
  var fillRule = CAShapeLayerFillRule.nonZero
}

/// A layer that draws a path. Its bounds do not clip it.
open class CAShapeLayer: CALayer {
  /// The outline. Changing it never animates implicitly.
  open var path: CGPath? {
    get { values.shape.path.map(CGPath.init) }
    set { set("path", \.shape.path, newValue?.path) }
  }

  /// The colour inside; opaque black unless set.
  open var fillColor: CGColor? {
    get { values.shape.fillColor.map(CGColor.init) }
    set { set("fillColor", \.shape.fillColor, newValue?.color) }
  }

  /// Which points are inside.
  open var fillRule: CAShapeLayerFillRule {
    get { values.shape.fillRule }
    set { store("fillRule", \.shape.fillRule, newValue) }
  }

  /// A snapshot of the values on screen now.
  open override func presentation() -> CAShapeLayer? { snapshot(as: CAShapeLayer()) }

  override var builtInClass: CALayer.Type { CAShapeLayer.self }

  override func drawContent(_ values: LayerValues, at time: Time, in drawing: inout Drawing) {
    let shape = values.shape
    guard let path = shape.path else { return }
    if let color = shape.fillColor {
      drawing.fill(path, with: color, rule: shape.fillRule == .evenOdd ? .evenOdd : .nonZero)
    }
  }
}
