/// How a keyframe animation gets from one value to the next.
public struct CAAnimationCalculationMode: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a mode from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Interpolates linearly from each value to the next.
  public static let linear: Self = Self(rawValue: "linear")
  /// Shows each value in turn, with no interpolation.
  public static let discrete: Self = Self(rawValue: "discrete")
  /// Interpolates linearly at a constant speed, ignoring `keyTimes` and `timingFunctions`.
  public static let paced: Self = Self(rawValue: "paced")
  /// Follows a smooth spline through the values.
  public static let cubic: Self = Self(rawValue: "cubic")
  /// Follows a smooth spline at a constant speed, ignoring `keyTimes` and `timingFunctions`.
  public static let cubicPaced: Self = Self(rawValue: "cubicPaced")
}

/// How a layer turns as it follows a path.
public struct CAAnimationRotationMode: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a mode from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// The layer turns to face the way that it is travelling.
  public static let rotateAuto: Self = Self(rawValue: "auto")
  /// The layer turns to face backwards along the path.
  public static let rotateAutoReverse: Self = Self(rawValue: "autoReverse")
}

/// An animation through a list of values, or along a path.
open class CAKeyframeAnimation: CAPropertyAnimation {
  /// The values, in order.
  open var values: [Any]? { didSet { values = values?.map { bridged($0) ?? $0 } } }
  /// A path for a point to follow, in place of `values`.
  open var path: CGPath?
  /// When each value is reached, as a fraction of the duration from 0 to 1.
  open var keyTimes: [NSNumber]?
  /// The easing curve from each value to the next.
  open var timingFunctions: [CAMediaTimingFunction]?
  /// How to get from one value to the next.
  open var calculationMode: CAAnimationCalculationMode = .linear
  /// Whether the layer turns to follow `path`.
  open var rotationMode: CAAnimationRotationMode?
  /// How tightly a cubic spline bends at each value: 1 makes a corner, and -1 a wide curve.
  open var tensionValues: [NSNumber]?
  /// How sharply a cubic spline changes direction at each value; 0 is smooth.
  open var continuityValues: [NSNumber]?
  /// Whether a cubic spline bulges before each value (below 0) or after it (above 0).
  open var biasValues: [NSNumber]?

  override func builtInProperty(named key: String) -> _Member? {
    switch key {
    case "values": .property(\.values, of: self)
    case "path": .property(\.path, of: self)
    case "keyTimes": .property(\.keyTimes, of: self)
    case "timingFunctions": .property(\.timingFunctions, of: self)
    case "calculationMode": .property(\.calculationMode, of: self)
    case "rotationMode": .property(\.rotationMode, of: self)
    case "tensionValues": .property(\.tensionValues, of: self)
    case "continuityValues": .property(\.continuityValues, of: self)
    case "biasValues": .property(\.biasValues, of: self)
    default: super.builtInProperty(named: key)
    }
  }

  override func makeBlank() -> CAAnimation { CAKeyframeAnimation() }

  override func adopt(_ other: CAAnimation) {
    super.adopt(other)
    guard let other = other as? CAKeyframeAnimation else { return }
    values = other.values
    path = other.path?.copy()
    keyTimes = other.keyTimes
    timingFunctions = other.timingFunctions
    calculationMode = other.calculationMode
    rotationMode = other.rotationMode
    tensionValues = other.tensionValues
    continuityValues = other.continuityValues
    biasValues = other.biasValues
  }
}
