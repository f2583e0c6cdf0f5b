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
      autoreverse: Self = Self(rawValue: 16), overrideInheritedDuration: Self = Self(rawValue: 32),
      overrideInheritedOptions: Self = Self(rawValue: 1 << 9)
    /// How to get from one keyframe to the next.
    public static let calculationModeLinear: Self = [],
      calculationModeDiscrete: Self = Self(rawValue: 1 << 10),
      calculationModePaced: Self = Self(rawValue: 2 << 10),
      calculationModeCubic: Self = Self(rawValue: 3 << 10),
      calculationModeCubicPaced: Self = Self(rawValue: 4 << 10)
  }

  /// Animates the keyframes that a block adds. The run as a whole eases in and out, unless it
  /// inherits another curve from a block around it.
  public class func animateKeyframes(
    withDuration duration: TimeInterval, delay: TimeInterval,
    options: KeyframeAnimationOptions = [], animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    let options = AnimationOptions(rawValue: options.rawValue)
    KeyframeBlock(BlockTiming(duration: duration, delay: delay, options: options))
      .perform(animations, completion: completion)
  }

  /// Inside `animateKeyframes`, animates a block's changes over part of the whole. The start and
  /// the duration are fractions from 0 to 1.
  public class func addKeyframe(
    withRelativeStartTime frameStartTime: Double, relativeDuration frameDuration: Double,
    animations: @escaping () -> Void
  ) {
    let block = TransactionStack.current.actionSource as? KeyframeBlock
    block?.window = (frameStartTime.clamped(0, 1), (frameStartTime + frameDuration).clamped(0, 1))
    animations()
    block?.layOutChangedLayers()
    block?.window = (0, 1)
  }
}

/// One call of `UIView.animateKeyframes`.
private final class KeyframeBlock: ViewBlock {
  /// What the block does to one property of one layer.
  private struct Course {
    let layer: CALayer
    let property: AnyProperty
    let first: Value
    let shown: Value?
    var legs: [(start: Double, end: Double, value: Value)] = []

    /// A value holds between its keyframes, and one that overlaps the last starts when that ends.
    func stops(from start: Value) -> [(time: Double, value: Value)] {
      var stops = [(time: 0.0, value: start)]
      for leg in legs.sorted(by: { $0.start < $1.start }) {
        let last = stops[stops.count - 1]
        if leg.start > last.time { stops.append((leg.start, last.value)) }
        stops.append((max(leg.end, leg.start, last.time), leg.value))
      }
      if let last = stops.last, last.time < 1 { stops.append((1, last.value)) }
      return stops
    }
  }

  /// The share of the duration that the running keyframe takes.
  var window = (start: 0.0, end: 1.0)
  private var courses: [Course] = []
  private var indices: [LayerKey: Int] = [:]

  override func action(for layer: CALayer, key: String) -> (any CAAction)? {
    guard let property = layer.viewBlockProperty(key) else { return nil }
    noteChange(of: layer)
    let index = indices[LayerKey(layer, key)] ?? courses.count
    if index == courses.count {
      indices[LayerKey(layer, key)] = index
      courses.append(
        Course(
          layer: layer, property: property, first: layer.values[any: property],
          shown: layer.shownValues?[any: property]))
    }
    return ChangeAction(for: key) { [self] in
      courses[index].legs.removeAll { $0.start == window.start && $0.end == window.end }
      courses[index].legs.append((window.start, window.end, layer.values[any: property]))
    }
  }

  override func didChangeAll() {
    guard timing.takesTime || animatorBlock != nil else { return }
    let options = timing.options
    for course in courses {
      let shown = options.contains(.beginFromCurrentState) ? course.shown : nil
      let stops = course.stops(from: shown ?? course.first)
      let animation = CAKeyframeAnimation(keyPath: course.property.key)
      let solid = stops.first { $0.value.object != nil }?.value ?? course.first
      animation.values = stops.map { $0.value.visible(like: solid).object ?? CGColor.clear }
      animation.keyTimes = stops.map { NSNumber(value: $0.time) }
      animation.calculationMode = options.calculationMode
      if let animatorBlock {
        animatorBlock.adopt(animation, of: course.property, from: course.first, on: course.layer)
        continue
      }
      timing.apply(to: animation, on: course.layer)
      TransactionStack.current.with(completion: completion) {
        course.layer.add(animation, forKey: course.property.key)
      }
    }
  }
}

extension UIView.AnimationOptions {
  /// The mode that `KeyframeAnimationOptions` keeps in bits 10 to 12.
  fileprivate var calculationMode: CAAnimationCalculationMode {
    let modes: [CAAnimationCalculationMode] = [.linear, .discrete, .paced, .cubic, .cubicPaced]
    return modes[min(modes.count - 1, Int((rawValue >> 10) & 0b111))]
  }
}
