/// Something that a layer runs when one of its properties changes.
public protocol CAAction {
  /// Responds to the change of `event` on a layer.
  func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?)
}

extension NSNull: CAAction {
  /// Does nothing, which is how an implicit animation is turned off.
  public func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
  }
}

/// Hears when an animation starts and stops. Calls come from the stage, never from inside `add`.
@preconcurrency public protocol CAAnimationDelegate: AnyObject {
  /// The animation's active time has begun.
  func animationDidStart(_ anim: CAAnimation)
  /// The animation ran out, or, if `flag` is false, was removed first.
  func animationDidStop(_ anim: CAAnimation, finished flag: Bool)
}

extension CAAnimationDelegate {
  /// Does nothing.
  public func animationDidStart(_ anim: CAAnimation) {}
  /// Does nothing.
  public func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {}
}

/// The base class of animations.
open class CAAnimation: NSObject, NSCopying, CAMediaTiming, CAAction {
  var timing = TimingValues()
  private var storage: [String: Any] = [:]

  /// The pace of the whole animation; linear if nil.
  open var timingFunction: CAMediaTimingFunction?
  /// Hears of the start and stop. It is held strongly.
  open var delegate: (any CAAnimationDelegate)?
  /// Whether the layer drops the animation when it ends.
  open var isRemovedOnCompletion: Bool = true

  /// Creates an animation with default values.
  public override init() {}

  /// When it starts, in its parent's time.
  open var beginTime: CFTimeInterval {
    get { timing.beginTime }
    set { timing.beginTime = newValue }
  }

  /// The length of one play.
  open var duration: CFTimeInterval {
    get { timing.duration }
    set { timing.duration = newValue }
  }

  /// Its seconds to one of its parent's.
  open var speed: Float {
    get { timing.speed }
    set { timing.speed = newValue }
  }

  /// Added to its local time.
  open var timeOffset: CFTimeInterval {
    get { timing.timeOffset }
    set { timing.timeOffset = newValue }
  }

  /// How many times it plays; 0 means once.
  open var repeatCount: Float {
    get { timing.repeatCount }
    set { timing.repeatCount = newValue }
  }

  /// How long it repeats for.
  open var repeatDuration: CFTimeInterval {
    get { timing.repeatDuration }
    set { timing.repeatDuration = newValue }
  }

  /// Whether each play is followed by one backwards.
  open var autoreverses: Bool {
    get { timing.autoreverses }
    set { timing.autoreverses = newValue }
  }

  /// What it shows outside its active time.
  open var fillMode: CAMediaTimingFillMode {
    get { timing.fillMode }
    set { timing.fillMode = newValue }
  }

  /// Stores a value of your own on the animation. Copies keep it.
  open func setValue(_ value: Any?, forKey key: String) {
    let own = [
      "keyPath", "fromValue", "toValue", "byValue", "values", "keyTimes", "duration", "beginTime",
      "speed", "repeatCount", "timingFunction",
    ]
    if own.contains(key) {
      Stage.current?.record(
        .unsupported, "An animation's '\(key)' cannot be set by key. Set the property itself.")
    }
    storage[key] = value
  }

  /// A value stored with `setValue(_:forKey:)`.
  open func value(forKey key: String) -> Any? { storage[key] }

  /// Adds the animation to the layer, under the key `event`.
  open func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
    let animation = duplicate()
    if let animation = animation as? CAPropertyAnimation {
      animation.keyPath = animation.keyPath ?? event
    }
    (anObject as? CALayer)?.add(animation, forKey: event)
  }

  /// A copy, as an instance of the nearest built-in class.
  open func copy(with zone: NSZone? = nil) -> Any { duplicate() }

  func duplicate() -> CAAnimation {
    let copy = makeBlank()
    copy.adopt(self)
    return copy
  }

  func makeBlank() -> CAAnimation { CAAnimation() }

  /// Takes every property of an animation of the same class.
  func adopt(_ other: CAAnimation) {
    (timing, storage, timingFunction) = (other.timing, other.storage, other.timingFunction)
    (delegate, isRemovedOnCompletion) = (other.delegate, other.isRemovedOnCompletion)
  }
}

/// An animation of one property.
open class CAPropertyAnimation: CAAnimation {
  /// The property, such as `"opacity"` or `"transform.rotation.z"`.
  open var keyPath: String?
  /// Whether the animated value is added to the one beneath it.
  open var isAdditive: Bool = false
  /// Whether each repeat carries on from the end of the last.
  open var isCumulative: Bool = false

  /// Creates an animation of the property at `path`.
  public convenience init(keyPath path: String?) {
    self.init()
    keyPath = path
  }

  override func makeBlank() -> CAAnimation { CAPropertyAnimation() }

  override func adopt(_ other: CAAnimation) {
    super.adopt(other)
    guard let other = other as? CAPropertyAnimation else { return }
    (keyPath, isAdditive, isCumulative) = (other.keyPath, other.isAdditive, other.isCumulative)
  }
}

/// An animation between two values. An end that is not given is the property's own value.
open class CABasicAnimation: CAPropertyAnimation {
  /// The value at the start.
  open var fromValue: Any?
  /// The value at the end.
  open var toValue: Any?
  /// The change from start to end.
  open var byValue: Any?

  override func makeBlank() -> CAAnimation { CABasicAnimation() }

  override func adopt(_ other: CAAnimation) {
    super.adopt(other)
    guard let other = other as? CABasicAnimation else { return }
    (fromValue, toValue, byValue) = (other.fromValue, other.toValue, other.byValue)
  }
}

/// Animations that run on one shared clock, and are cut off at its duration.
open class CAAnimationGroup: CAAnimation {
  /// The children. Their delegates and `isRemovedOnCompletion` are ignored.
  open var animations: [CAAnimation]?

  override func makeBlank() -> CAAnimation { CAAnimationGroup() }

  override func adopt(_ other: CAAnimation) {
    super.adopt(other)
    guard let other = other as? CAAnimationGroup else { return }
    // A group that contains itself would be copied for ever.
    guard !other.isBeingCopied else {
      Stage.current?.fail("An animation group contains itself.")
      return
    }
    other.isBeingCopied = true
    defer { other.isBeingCopied = false }
    animations = other.animations?.map { $0.duplicate() }
  }

  private var isBeingCopied = false
}
