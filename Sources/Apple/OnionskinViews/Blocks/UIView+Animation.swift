import OnionskinSupport

extension UIView {
  /// How a block of view changes animates.
  public struct AnimationOptions: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt
    /// Creates options from their bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// Lays out the changed views inside the block, so that their subviews move with them.
    public static let layoutSubviews: Self = Self(rawValue: 1)
    /// The views still receive touches while they animate, at their final positions.
    public static let allowUserInteraction: Self = Self(rawValue: 2)
    /// Starts opacity and colours from what is shown, and not from the old model value.
    public static let beginFromCurrentState: Self = Self(rawValue: 4)
    /// Repeats for ever.
    public static let `repeat`: Self = Self(rawValue: 8)
    /// Plays backwards after each play.
    public static let autoreverse: Self = Self(rawValue: 16)
    /// A nested block keeps its own duration, or its own curve.
    public static let overrideInheritedDuration: Self = Self(rawValue: 32),
      overrideInheritedCurve: Self = Self(rawValue: 64)
    /// A nested block inherits neither the repetition nor the spring of the block around it.
    public static let overrideInheritedOptions: Self = Self(rawValue: 1 << 9)
    /// Hints at a frame rate. They have no effect on a film.
    public static let preferredFramesPerSecond60: Self = Self(rawValue: 3 << 24),
      preferredFramesPerSecond30: Self = Self(rawValue: 7 << 24)
    /// The curves.
    public static let curveEaseInOut: Self = [], curveEaseIn: Self = Self(rawValue: 1 << 16),
      curveEaseOut: Self = Self(rawValue: 2 << 16), curveLinear: Self = Self(rawValue: 3 << 16)
  }

  /// A curve. Its raw value, shifted left by 16, is that of the option for it.
  public enum AnimationCurve: Int, Sendable {
    /// The curves.
    case easeInOut, easeIn, easeOut, linear
  }

  /// Whether animation blocks animate. Each stage starts with this on.
  public class var areAnimationsEnabled: Bool { TransactionStack.current.animatesViews }

  /// Turns animation blocks on or off. When off, they make their changes at once.
  public class func setAnimationsEnabled(_ enabled: Bool) {
    TransactionStack.current.animatesViews = enabled
  }

  /// The duration of the animation block that is running; 0 outside one.
  public class var inheritedAnimationDuration: TimeInterval {
    ViewBlock.current?.timing.duration ?? 0
  }

  /// Animates the changes that a block makes to views, easing in and out.
  public class func animate(withDuration duration: TimeInterval, animations: @escaping () -> Void) {
    animate(withDuration: duration, delay: 0, animations: animations)
  }

  /// Animates the changes that a block makes to views, and then calls `completion`.
  public class func animate(
    withDuration duration: TimeInterval, animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    animate(withDuration: duration, delay: 0, animations: animations, completion: completion)
  }

  /// Animates the changes that a block makes to views.
  ///
  /// Position, bounds, transform and corner radius animate additively, so overlapping runs stack.
  public class func animate(
    withDuration duration: TimeInterval, delay: TimeInterval, options: AnimationOptions = [],
    animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    BlockAnimation(BlockTiming(duration: duration, delay: delay, options: options)).perform(
      animations, completion: completion)
  }

  /// Animates the changes that a block makes to views, on a spring that settles in `duration`.
  public class func animate(
    withDuration duration: TimeInterval, delay: TimeInterval,
    usingSpringWithDamping dampingRatio: CGFloat,
    initialSpringVelocity velocity: CGFloat, options: AnimationOptions = [],
    animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    let spring = ViewSpring(dampingRatio: dampingRatio, velocity: velocity)
    BlockAnimation(BlockTiming(duration: duration, delay: delay, options: options, spring: spring))
      .perform(animations, completion: completion)
  }

  /// Animates the changes that a block makes to views, on a spring, until that settles.
  /// - Parameters:
  ///   - duration: The period that the spring would have with no damping.
  ///   - bounce: From -1 to 1. Above 0 the spring overshoots.
  ///   - initialSpringVelocity: At 1, it would cover the whole distance in a second.
  ///   - delay: The seconds before it starts.
  ///   - options: How it repeats, and whether it takes touches.
  ///   - animations: Makes the changes.
  ///   - completion: Is told whether it ran to its end.
  public class func animate(
    springDuration duration: TimeInterval = 0.5, bounce: CGFloat = 0,
    initialSpringVelocity: CGFloat = 0, delay: TimeInterval = 0, options: AnimationOptions = [],
    animations: () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    let spring = ViewSpring(
      perceptualDuration: duration, bounce: bounce, velocity: initialSpringVelocity)
    let length = duration <= 0 ? 0 : spring.settlingDuration ?? 0
    BlockAnimation(BlockTiming(duration: length, delay: delay, options: options, spring: spring))
      .perform(animations, completion: completion)
  }

  /// Inside an animation block, makes changes that repeat.
  public class func modifyAnimations(
    withRepeatCount count: CGFloat, autoreverses: Bool, animations: () -> Void
  ) {
    let block = ViewBlock.current
    let outer = block?.timing
    setAnimationRepeatCount(Float(count))
    setAnimationRepeatAutoreverses(autoreverses)
    animations()
    if let outer { block?.timing = outer }
  }

  /// Makes changes that do not animate, even inside an animation block.
  public class func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {
    let wereEnabled = exchange(&TransactionStack.current.animatesViews, with: false)
    TransactionStack.current.with(actionSource: nil, actionsWithoutAnimation)
    TransactionStack.current.animatesViews = wereEnabled
  }
}
