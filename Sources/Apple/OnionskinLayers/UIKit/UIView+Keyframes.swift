import OnionskinSupport

extension UIView {
  /// How a block of keyframes animates.
  public struct KeyframeAnimationOptions: OptionSet, Sendable {
    /// The bits, which are those of `AnimationOptions` where both have them.
    public let rawValue: UInt
    /// Creates options from their bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// As in `AnimationOptions`.
    public static let layoutSubviews: Self = Self(rawValue: 1),
      allowUserInteraction: Self = Self(rawValue: 2),
      beginFromCurrentState: Self = Self(rawValue: 4), `repeat`: Self = Self(rawValue: 8),
      autoreverse: Self = Self(rawValue: 16)
    /// How to get from one keyframe to the next.
    public static let calculationModeLinear: Self = [],
      calculationModeDiscrete: Self = Self(rawValue: 1 << 10),
      calculationModePaced: Self = Self(rawValue: 2 << 10),
      calculationModeCubic: Self = Self(rawValue: 3 << 10),
      calculationModeCubicPaced: Self = Self(rawValue: 4 << 10)
  }

  /// Animates the keyframes that a block adds. The run as a whole eases in and out.
  public class func animateKeyframes(
    withDuration duration: TimeInterval, delay: TimeInterval,
    options: KeyframeAnimationOptions = [], animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    let block = KeyframeBlock()
    TransactionStack.current.with(viewAnimation: block, animations)
    let waiter = completion.map(Completion.init)
    block.start(
      duration: duration, delay: delay, options: AnimationOptions(rawValue: options.rawValue),
      completion: waiter)
    waiter?.leave(finished: true)
  }

  /// Inside `animateKeyframes`, makes a block's changes over a share of the duration.
  public class func addKeyframe(
    withRelativeStartTime frameStartTime: Double, relativeDuration frameDuration: Double,
    animations: @escaping () -> Void
  ) {
    let block = TransactionStack.current.top.viewAnimation as? KeyframeBlock
    block?.window = (frameStartTime.clamped(0, 1), (frameStartTime + frameDuration).clamped(0, 1))
    animations()
    block?.window = (0, 1)
  }
}

/// One call of `UIView.animateKeyframes`.
private final class KeyframeBlock: ViewAnimation {
  private struct Course {
    let layer: CALayer
    let property: Property
    let first: Value
    let shown: Value?
    var legs: [(start: Double, end: Double, value: Value)] = []
  }

  var window = (start: 0.0, end: 1.0)
  private var courses: [Course] = []

  func action(for layer: CALayer, key: String) -> (any CAAction)? {
    guard BlockAnimation.keys.contains(key), let property = Property.named(key, on: layer) else {
      return nil
    }
    let index =
      courses.firstIndex { $0.layer === layer && $0.property === property } ?? courses.count
    if index == courses.count {
      courses.append(
        Course(
          layer: layer, property: property, first: property.get(layer.values),
          shown: layer.shownValues.map(property.get)))
    }
    return ChangeAction { [self] in
      courses[index].legs.removeAll { $0.start == window.start && $0.end == window.end }
      courses[index].legs.append((window.start, window.end, property.get(layer.values)))
    }
  }

  func start(
    duration: Double, delay: Double, options: UIView.AnimationOptions, completion: Completion?
  ) {
    let modes: [CAAnimationCalculationMode] = [.linear, .discrete, .paced, .cubic, .cubicPaced]
    for course in courses where !(duration <= 0) || delay > 0 {
      var stops = [
        (
          time: 0.0,
          value: (options.contains(.beginFromCurrentState) ? course.shown : nil) ?? course.first
        )
      ]
      // A value holds between its keyframes, and one that overlaps the last starts when that ends.
      for leg in course.legs.sorted(by: { $0.start < $1.start }) {
        let last = stops[stops.count - 1]
        if leg.start > last.time { stops.append((leg.start, last.value)) }
        stops.append((max(leg.end, leg.start, last.time), leg.value))
      }
      if let last = stops.last, last.time < 1 { stops.append((1, last.value)) }
      let animation = CAKeyframeAnimation(keyPath: course.property.keyPath)
      let solid = stops.first { $0.value.object != nil }?.value ?? course.first
      animation.values = stops.map { $0.value.visible(like: solid).object ?? CGColor.clear }
      animation.keyTimes = stops.map { NSNumber(value: $0.time) }
      animation.calculationMode = modes[min(4, Int(options.rawValue >> 10 & 7))]
      animation.timingFunction = options.timingFunction
      animation.setViewTiming(on: course.layer, duration: duration, delay: delay, options: options)
      TransactionStack.current.with(completion: completion) {
        course.layer.add(animation, forKey: course.property.keyPath)
      }
    }
  }
}
