import OnionskinSupport

extension UIView {
  /// How a block of view changes animates.
  public struct AnimationOptions: OptionSet, Sendable {
    /// The bits.
    public let rawValue: UInt
    /// Creates options from their bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// Lays out the changed views inside the block, so that their subviews move with them.
    public static let layoutSubviews: Self = Self(rawValue: 1)
    /// Has no effect on the picture.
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
    /// The curves.
    public static let curveEaseInOut: Self = [], curveEaseIn: Self = Self(rawValue: 1 << 16),
      curveEaseOut: Self = Self(rawValue: 2 << 16), curveLinear: Self = Self(rawValue: 3 << 16)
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
    BlockAnimation(duration: duration, delay: delay, options: options).perform(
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
    let animation = BlockAnimation(duration: duration, delay: delay, options: options)
    animation.spring = (dampingRatio.native.clamped(0.001, 1), velocity.native)
    animation.perform(animations, completion: completion)
  }

  /// Makes changes that do not animate, even inside an animation block.
  public class func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {
    TransactionStack.current.with(actionSource: nil, actionsWithoutAnimation)
  }
}
