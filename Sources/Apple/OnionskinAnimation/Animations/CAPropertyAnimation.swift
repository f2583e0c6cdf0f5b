import OnionskinMotion

/// An animation of one property.
open class CAPropertyAnimation: CAAnimation {
  /// The property, such as `"opacity"` or `"transform.rotation.z"`.
  open var keyPath: String?
  /// Whether the animated value is added to the property's value instead of replacing it.
  open var isAdditive: Bool = false
  /// Whether each repetition starts from the value at which the one before it ended.
  open var isCumulative: Bool = false
  /// Converts each animated number to a transform, such as a rotation by that angle.
  open var valueFunction: CAValueFunction?

  /// Creates an animation of the property at `path`.
  public convenience init(keyPath path: String?) {
    self.init()
    keyPath = path
  }

  override func builtInProperty(named key: String) -> _Member? {
    switch key {
    case "keyPath": .property(\.keyPath, of: self)
    case "additive": .property(\.isAdditive, of: self)
    case "cumulative": .property(\.isCumulative, of: self)
    case "valueFunction": .property(\.valueFunction, of: self)
    default: super.builtInProperty(named: key)
    }
  }

  override func makeBlank() -> CAAnimation { CAPropertyAnimation() }

  override func adopt(_ other: CAAnimation) {
    super.adopt(other)
    guard let other = other as? CAPropertyAnimation else { return }
    keyPath = other.keyPath
    isAdditive = other.isAdditive
    isCumulative = other.isCumulative
    valueFunction = other.valueFunction
  }
}

/// An animation between two values. Where one is nil, the property's own value is used.
open class CABasicAnimation: CAPropertyAnimation {
  /// The value at the start.
  open var fromValue: Any? { didSet { fromValue = bridged(fromValue) } }
  /// The value at the end.
  open var toValue: Any? { didSet { toValue = bridged(toValue) } }
  /// The change from start to end.
  open var byValue: Any? { didSet { byValue = bridged(byValue) } }
  /// Whether a flag passes through the shares between off and on, as in its implicit animation.
  var fadesFlag = false
  /// The spring of the block of view changes that the animation was borrowed from.
  package var borrowedSpring: Spring?

  override func builtInProperty(named key: String) -> _Member? {
    switch key {
    case "fromValue": .property(\.fromValue, of: self)
    case "toValue": .property(\.toValue, of: self)
    case "byValue": .property(\.byValue, of: self)
    default: super.builtInProperty(named: key)
    }
  }

  override func makeBlank() -> CAAnimation { CABasicAnimation() }

  override func adopt(_ other: CAAnimation) {
    super.adopt(other)
    guard let other = other as? CABasicAnimation else { return }
    fromValue = other.fromValue
    toValue = other.toValue
    byValue = other.byValue
    fadesFlag = other.fadesFlag
    borrowedSpring = other.borrowedSpring
  }
}
