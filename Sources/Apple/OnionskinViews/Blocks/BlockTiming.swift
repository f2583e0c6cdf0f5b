/// The pace of a block of view changes.
struct BlockTiming {
  var duration: Double
  var delay: Double
  var options: UIView.AnimationOptions
  var spring: ViewSpring?
  /// How often it plays, unless the options say for ever; 0 means once.
  var repeatCount: Float = 0

  /// The curve that the keyboard's notifications name, which UIKit does not publish.
  private static let keyboardCurve = UIView.AnimationOptions(rawValue: 7 << 16)
  private static let keyboardDuration = 0.5

  private var curve: UIView.AnimationOptions { options.intersection(.curveBits) }
  private var followsKeyboard: Bool { spring == nil && curve == Self.keyboardCurve }

  /// Whether the block animates at all. A duration of NaN counts as animating, so that it is
  /// reported.
  var takesTime: Bool { duration.isNaN || duration > 0 || delay > 0 }

  /// Takes what a nested block does not override.
  mutating func inherit(from outer: BlockTiming) {
    if !options.contains(.overrideInheritedDuration) { duration = outer.duration }
    if !options.contains(.overrideInheritedCurve) {
      options = options.subtracting(.curveBits).union(outer.curve)
    }
    if !options.contains(.overrideInheritedOptions) {
      let passedOn: UIView.AnimationOptions = [
        .repeat, .autoreverse, .allowUserInteraction, .beginFromCurrentState,
      ]
      options.formUnion(outer.options.intersection(passedOn))
      spring = spring ?? outer.spring
      if repeatCount == 0 { repeatCount = outer.repeatCount }
    }
    delay += outer.delay
  }

  /// An animation that has this timing, and no values yet.
  func makeAnimation(_ keyPath: String, for layer: CALayer) -> CABasicAnimation {
    if let animation = makeSpringAnimation(keyPath, for: layer) { return animation }
    let animation = CABasicAnimation(keyPath: keyPath)
    apply(to: animation, on: layer)
    return animation
  }

  /// The same, if this timing is a spring's.
  func makeSpringAnimation(_ keyPath: String, for layer: CALayer) -> CASpringAnimation? {
    guard spring != nil || followsKeyboard else { return nil }
    let animation = CASpringAnimation(keyPath: keyPath)
    apply(to: animation, on: layer)
    animation.timingFunction = CAMediaTimingFunction(name: .linear)
    if let spring {
      spring.apply(to: animation)
    } else {
      animation.duration = Self.keyboardDuration
      animation.mass = 3
      animation.stiffness = 1000
      animation.damping = 500
    }
    return animation
  }

  /// Gives an animation all of this timing but the spring.
  func apply(to animation: CAAnimation, on layer: CALayer) {
    animation.duration = duration <= 0 ? Leg.instant : duration
    animation.beginTime = delay > 0 ? layer.convertTime(CACurrentMediaTime(), from: nil) + delay : 0
    animation.fillMode = .both
    animation.repeatCount = options.contains(.repeat) ? .infinity : repeatCount
    animation.autoreverses = options.contains(.autoreverse)
    animation.blocksTouches = !options.contains(.allowUserInteraction)
    animation.timingFunction = CAMediaTimingFunction(name: timingFunctionName)
  }

  mutating func setCurve(_ curve: UIView.AnimationCurve) {
    options = options.subtracting(.curveBits).union(
      .init(rawValue: UInt(curve.rawValue) << UIView.AnimationOptions.curveShift))
  }

  mutating func set(_ option: UIView.AnimationOptions, to isOn: Bool) {
    options = isOn ? options.union(option) : options.subtracting(option)
  }

  private var timingFunctionName: CAMediaTimingFunctionName {
    switch curve {
    case .curveEaseInOut, Self.keyboardCurve: .easeInEaseOut
    case .curveEaseIn: .easeIn
    case .curveEaseOut: .easeOut
    case .curveLinear: .linear
    // No timing function has such a name, so it is a finding.
    default: CAMediaTimingFunctionName(rawValue: "UIView curve \(curve.curveNumber)")
    }
  }
}

extension UIView.AnimationOptions {
  /// The four bits from this one up hold the number of the curve.
  fileprivate static let curveShift: UInt = 16
  fileprivate static let curveBits = Self(rawValue: 0xF << curveShift)

  var curveNumber: Int { Int(intersection(.curveBits).rawValue >> Self.curveShift) }
}
