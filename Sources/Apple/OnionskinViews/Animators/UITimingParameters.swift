/// The kind of an animator's timing.
public enum UITimingCurveType: Int, Sendable {
  /// The kinds.
  case builtin, cubic, spring, composed
}

/// The timing of an animator: an easing curve or a spring.
@preconcurrency @MainActor public protocol UITimingCurveProvider {
  /// Whether the timing is a named curve, a cubic Bézier or a spring.
  var timingCurveType: UITimingCurveType { get }
  /// The curve.
  var cubicTimingParameters: UICubicTimingParameters? { get }
  /// The spring.
  var springTimingParameters: UISpringTimingParameters? { get }
}

/// Timing that follows a cubic Bézier from (0, 0) to (1, 1).
open class UICubicTimingParameters: _MainActorObject, UITimingCurveProvider {
  /// The named curve, if it was made from one.
  open private(set) var animationCurve: UIView.AnimationCurve = .easeInOut
  /// The control points.
  open private(set) var controlPoint1: CGPoint = CGPoint(x: 0.25, y: 0.1),
    controlPoint2: CGPoint = CGPoint(x: 0.25, y: 1)
  /// Built-in, unless it was made from control points.
  open private(set) var timingCurveType: UITimingCurveType = .builtin
  /// This object itself.
  open var cubicTimingParameters: UICubicTimingParameters? { self }
  /// Always nil.
  open var springTimingParameters: UISpringTimingParameters? { nil }

  /// Creates a named curve.
  public convenience init(animationCurve curve: UIView.AnimationCurve) {
    self.init()
    let reach: CGFloat = 0.42
    animationCurve = curve
    controlPoint1 = CGPoint(x: curve == .easeIn || curve == .easeInOut ? reach : 0, y: 0)
    controlPoint2 = CGPoint(x: curve == .easeOut || curve == .easeInOut ? 1 - reach : 1, y: 1)
  }

  /// Creates a curve from its control points.
  public convenience init(controlPoint1 point1: CGPoint, controlPoint2 point2: CGPoint) {
    self.init()
    controlPoint1 = point1
    controlPoint2 = point2
    timingCurveType = .cubic
  }

  var function: CAMediaTimingFunction {
    CAMediaTimingFunction(
      controlPoints: Float(controlPoint1.x), Float(controlPoint1.y), Float(controlPoint2.x),
      Float(controlPoint2.y))
  }
}

/// Timing that follows a spring.
open class UISpringTimingParameters: _MainActorObject, UITimingCurveProvider {
  /// The starting speed, where 1 covers the whole distance in a second. A position or a size uses
  /// both components, and other properties use `dx`.
  open private(set) var initialVelocity: CGVector = .zero
  /// A spring.
  open var timingCurveType: UITimingCurveType { .spring }
  /// Always nil.
  open var cubicTimingParameters: UICubicTimingParameters? { nil }
  /// This object itself.
  open var springTimingParameters: UISpringTimingParameters? { self }

  /// The spring for a velocity. At first it is the system's own.
  private(set) var spring: (Double) -> ViewSpring = physical(mass: 3, stiffness: 1000, damping: 500)

  /// Creates a spring that settles in the animator's duration.
  public convenience init(dampingRatio ratio: CGFloat, initialVelocity velocity: CGVector = .zero) {
    self.init()
    initialVelocity = velocity
    spring = { ViewSpring(dampingRatio: ratio, velocity: $0) }
  }

  /// Creates a spring from physical constants. It runs until it settles, whatever the animator's
  /// duration.
  public convenience init(
    mass: CGFloat, stiffness: CGFloat, damping: CGFloat, initialVelocity velocity: CGVector
  ) {
    self.init()
    initialVelocity = velocity
    spring = Self.physical(mass: mass, stiffness: stiffness, damping: damping)
  }

  /// Creates a spring from the period that it would have with no damping, and its bounce.
  public convenience init(
    duration: TimeInterval, bounce: CGFloat, initialVelocity velocity: CGVector = .zero
  ) {
    self.init()
    initialVelocity = velocity
    spring = { ViewSpring(perceptualDuration: duration, bounce: bounce, velocity: $0) }
  }

  private static func physical(mass: CGFloat, stiffness: CGFloat, damping: CGFloat)
    -> (Double) -> ViewSpring
  {
    { velocity in
      let model = CASpringAnimation()
      model.mass = mass
      model.stiffness = stiffness
      model.damping = damping
      model.initialVelocity = velocity
      return .physical(model)
    }
  }
}
