/// Hears when an animation starts and stops. Calls come from the stage, never from inside `add`.
@preconcurrency public protocol CAAnimationDelegate: AnyObject {
  /// The animation's active time has begun.
  func animationDidStart(_ anim: CAAnimation)
  /// The animation ran out, or, if `flag` is false, was removed first.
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

  /// The pace of the whole animation; linear if nil.
  open var timingFunction: CAMediaTimingFunction?
  /// Hears of the start and stop. It is held strongly.
  open var delegate: (any CAAnimationDelegate)?
  /// Whether the layer drops the animation when it ends.
  open var isRemovedOnCompletion: Bool = true

  /// Creates an animation with default values.
  public override init() {}

  /// Fails, as there are no archives to read.
  public convenience init?(coder: NSCoder) { return nil }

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

  /// How fast its time runs relative to its parent's: 2 is twice as fast, and 0 pauses it.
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
