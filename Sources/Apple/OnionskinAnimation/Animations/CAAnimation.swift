/// An object that is told when an animation starts and stops. The calls come later from the stage,
/// never from inside `add(_:forKey:)`.
@preconcurrency public protocol CAAnimationDelegate: AnyObject {
  /// Called when the animation starts to play, after any delay.
  func animationDidStart(_ anim: CAAnimation)
  /// Called when the animation ends. `flag` is false if it was removed before it finished.
  func animationDidStop(_ anim: CAAnimation, finished flag: Bool)
}

extension CAAnimationDelegate {
  /// Does nothing, unless a subclass has the method.
  public func animationDidStart(_ anim: CAAnimation) {
    sendIfPresent("animationDidStart:", to: self, with: [anim])
  }

  /// Does nothing, unless a subclass has the method.
  public func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {
    sendIfPresent("animationDidStop:finished:", to: self, with: [anim, flag])
  }
}

/// The base class of animations.
open class CAAnimation: ObjCObject, NSCopying, CAMediaTiming, CAAction {
  var timing = TimingValues()
  private var storage: [String: Any] = [:]
  /// Whether the view that it moves takes no touches meanwhile.
  package var blocksTouches = false
  /// Whether that view is touched where it is shown, and not where it will end.
  package var movesHitArea = false

  /// The easing curve of the whole animation; linear if nil.
  open var timingFunction: CAMediaTimingFunction?
  /// The object that is told when the animation starts and stops. As on iOS, it is retained.
  open var delegate: (any CAAnimationDelegate)?
  /// Whether the layer removes the animation when it ends.
  open var isRemovedOnCompletion: Bool = true

  /// Creates an animation with default values.
  public override init() {}

  /// Fails, as there are no archives to read.
  public convenience init?(coder: NSCoder) { return nil }

  /// When it starts, on its layer's clock or within its group. At 0 it starts as soon as it is
  /// committed.
  open var beginTime: CFTimeInterval {
    get { timing.beginTime }
    set { timing.beginTime = newValue }
  }

  /// How many seconds one repetition lasts, going forwards.
  open var duration: CFTimeInterval {
    get { timing.duration }
    set { timing.duration = newValue }
  }

  /// How fast its time runs relative to its parent's: 2 is twice as fast, and 0 pauses it.
  open var speed: Float {
    get { timing.speed }
    set { timing.speed = newValue }
  }

  /// How many seconds into its own timeline it starts. With a `speed` of 0, this picks the moment
  /// that is shown.
  open var timeOffset: CFTimeInterval {
    get { timing.timeOffset }
    set { timing.timeOffset = newValue }
  }

  /// How many times it plays; 0 means once.
  open var repeatCount: Float {
    get { timing.repeatCount }
    set { timing.repeatCount = newValue }
  }

  /// How many seconds the repetitions last in all, in place of `repeatCount`.
  open var repeatDuration: CFTimeInterval {
    get { timing.repeatDuration }
    set { timing.repeatDuration = newValue }
  }

  /// Whether each repetition plays forwards and then backwards.
  open var autoreverses: Bool {
    get { timing.autoreverses }
    set { timing.autoreverses = newValue }
  }

  /// What it shows before it begins and after it ends.
  open var fillMode: CAMediaTimingFillMode {
    get { timing.fillMode }
    set { timing.fillMode = newValue }
  }

  /// Sets a property, or stores a value of your own on the animation. Copies keep it.
  open override func setValue(_ value: Any?, forKey key: String) {
    if member(forKey: key)?.set(value, named: key) == true { return }
    // The old value's `deinit` may use the storage.
    withExtendedLifetime(storage[key]) { storage[key] = value }
  }

  /// The value of a property, or one that you stored.
  open override func value(forKey key: String) -> Any? {
    guard let member = member(forKey: key) else {
      return bridged(storage[key])
    }
    return bridged(member.call(with: [], named: key))
  }

  override func builtInProperty(named key: String) -> _Member? {
    switch key {
    case "timingFunction": .property(\.timingFunction, of: self)
    case "delegate": .property(\.delegate, of: self)
    case "removedOnCompletion": .property(\.isRemovedOnCompletion, of: self)
    default: timingProperty(named: key)
    }
  }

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
    timing = other.timing
    storage = other.storage
    blocksTouches = other.blocksTouches
    movesHitArea = other.movesHitArea
    timingFunction = other.timingFunction
    delegate = other.delegate
    isRemovedOnCompletion = other.isRemovedOnCompletion
  }
}
