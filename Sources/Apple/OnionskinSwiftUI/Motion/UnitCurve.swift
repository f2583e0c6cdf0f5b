import OnionskinMotion
import OnionskinSupport

/// An easing curve from (0, 0) to (1, 1) that maps elapsed time to progress.
public struct UnitCurve: Hashable, Sendable {
  private enum Form: Hashable {
    case bezier(TimingCurve)
    case circularIn, circularOut, circularInOut, circularOutIn
  }

  private let form: Form
  /// Whether it was made from finite numbers.
  let isFinite: Bool

  private init(_ form: Form) {
    self.form = form
    isFinite = true
  }

  /// A cubic Bézier with two control points, each x limited to 0...1.
  init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) {
    form = .bezier(TimingCurve(x1, y1, x2, y2))
    isFinite = x1.isFinite && y1.isFinite && x2.isFinite && y2.isFinite
  }

  /// A straight line.
  public static let linear: UnitCurve = UnitCurve(.bezier(.linear))
  /// A curve that starts slowly.
  public static let easeIn: UnitCurve = UnitCurve(.bezier(.easeIn))
  /// A curve that ends slowly.
  public static let easeOut: UnitCurve = UnitCurve(.bezier(.easeOut))
  /// A curve that starts and ends slowly.
  public static let easeInOut: UnitCurve = UnitCurve(.bezier(.easeInOut))
  /// The older name of `easeInOut`.
  public static let easeInEaseOut: UnitCurve = easeInOut
  /// A quarter of a circle that starts slowly.
  public static let circularEaseIn: UnitCurve = UnitCurve(.circularIn)
  /// A quarter of a circle that ends slowly.
  public static let circularEaseOut: UnitCurve = UnitCurve(.circularOut)
  /// Two quarters of a circle, so that it starts and ends slowly.
  public static let circularEaseInOut: UnitCurve = UnitCurve(.circularInOut)

  /// How far the value has moved when the fraction `progress` of the time has passed. `progress` is
  /// limited to 0...1.
  public func value(at progress: Double) -> Double {
    let x = progress.clamped(0, 1)
    switch form {
    case .bezier(let curve): return curve.value(at: x)
    case .circularIn: return Self.arc(x)
    case .circularOut: return 1 - Self.arc(1 - x)
    case .circularInOut: return x < 0.5 ? Self.arc(2 * x) / 2 : 1 - Self.arc(2 - 2 * x) / 2
    case .circularOutIn: return (1 + (x < 0.5 ? -1 : 1) * Self.arc(abs(2 * x - 1))) / 2
    }
  }

  /// The slope of the curve at a progress, which is limited to 0...1.
  public func velocity(at progress: Double) -> Double {
    let x = progress.clamped(0, 1)
    switch form {
    case .bezier(let curve): return Self.slope(of: curve, at: x)
    case .circularIn: return Self.slopeOfArc(x)
    case .circularOut: return Self.slopeOfArc(1 - x)
    case .circularInOut: return Self.slopeOfArc(2 * min(x, 1 - x))
    case .circularOutIn: return Self.slopeOfArc(abs(2 * x - 1))
    }
  }

  /// The curve with its two axes exchanged.
  public var inverse: UnitCurve {
    switch form {
    case .bezier(let curve):
      let (first, second) = (curve.control1, curve.control2)
      return isFinite ? UnitCurve(first.y, first.x, second.y, second.x) : self
    case .circularIn: return .circularEaseOut
    case .circularOut: return .circularEaseIn
    case .circularInOut: return UnitCurve(.circularOutIn)
    case .circularOutIn: return .circularEaseInOut
    }
  }

  /// The code that makes an animation of this curve, given the text of its duration.
  func animationCode(duration: String) -> String {
    switch form {
    case .bezier(.linear): return "linear(duration: \(duration))"
    case .bezier(.easeIn): return "easeIn(duration: \(duration))"
    case .bezier(.easeOut): return "easeOut(duration: \(duration))"
    case .bezier(.easeInOut): return "easeInOut(duration: \(duration))"
    case .bezier(let curve):
      let numbers = [curve.control1.x, curve.control1.y, curve.control2.x, curve.control2.y]
      return "timingCurve(\(numbers.map(\.word).joined(separator: ", ")), duration: \(duration))"
    case .circularIn: return "timingCurve(.circularEaseIn, duration: \(duration))"
    case .circularOut: return "timingCurve(.circularEaseOut, duration: \(duration))"
    case .circularInOut: return "timingCurve(.circularEaseInOut, duration: \(duration))"
    case .circularOutIn: return "timingCurve(.circularEaseInOut.inverse, duration: \(duration))"
    }
  }

  /// The unit circle about (0, 1), from (0, 0) to (1, 1).
  private static func arc(_ x: Double) -> Double { 1 - (1 - x * x).squareRoot() }

  private static func slopeOfArc(_ x: Double) -> Double { x / (1 - x * x).squareRoot() }

  /// dy/dx = y'(s) / x'(s), at the parameter s where the curve has that x.
  private static func slope(of curve: TimingCurve, at x: Double) -> Double {
    let (first, second) = (curve.control1, curve.control2)
    if first.x == first.y && second.x == second.y { return 1 }
    // With controls at a third and two thirds, y is the parameter itself.
    let s = TimingCurve(first.x, 1.0 / 3, second.x, 2.0 / 3).value(at: x)
    func derivative(_ a: Double, _ b: Double) -> Double {
      let middle = 2 * (1 - s) * s * (b - a)
      return (1 - s) * (1 - s) * a + middle + s * s * (1 - b)
    }
    let (dx, dy) = (derivative(first.x, second.x), derivative(first.y, second.y))
    if dx != 0 || dy != 0 { return dy / dx }
    // A control point lies on this end, so the curve heads for the other control point.
    return x < 0.5 ? second.y / second.x : (1 - first.y) / (1 - first.x)
  }
}
