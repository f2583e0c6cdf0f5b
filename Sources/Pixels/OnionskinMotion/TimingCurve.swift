import OnionskinGeometry
import OnionskinSupport

/// An easing curve: a cubic Bézier from (0, 0) to (1, 1) that maps elapsed time to progress.
public struct TimingCurve: Hashable, Sendable {
  package let control1: Point
  package let control2: Point

  /// Creates a curve from its two control points. Each x is limited to 0...1; y may overshoot.
  public init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) {
    control1 = Point(x: x1.clamped(0, 1), y: y1)
    control2 = Point(x: x2.clamped(0, 1), y: y2)
  }

  /// Constant speed.
  public static let linear: TimingCurve = TimingCurve(0, 0, 1, 1)
  /// Starts slowly.
  public static let easeIn: TimingCurve = TimingCurve(0.42, 0, 1, 1)
  /// Ends slowly.
  public static let easeOut: TimingCurve = TimingCurve(0, 0, 0.58, 1)
  /// Starts and ends slowly.
  public static let easeInOut: TimingCurve = TimingCurve(0.42, 0, 0.58, 1)
  /// The curve of Core Animation's implicit animations.
  public static let standard: TimingCurve = TimingCurve(0.25, 0.1, 0.25, 1)

  /// How far the value has moved when the fraction `progress` of the duration has passed. Outside
  /// 0...1 it returns `progress` unchanged.
  public func value(at progress: Double) -> Double {
    guard progress > 0, progress < 1, control1.x != control1.y || control2.x != control2.y
    else { return progress }
    func bezier(_ a: Double, _ b: Double, _ s: Double) -> Double {
      s * (3 * (1 - s) * ((1 - s) * a + s * b) + s * s)
    }
    // x only rises, so bisection cannot fail, even where the curve is vertical.
    var s = 0.5
    var step = 0.25
    let halvings = 48
    for _ in 0..<halvings {
      let x = bezier(control1.x, control2.x, s)
      if x == progress { break }
      s += x < progress ? step : -step
      step /= 2
    }
    return bezier(control1.y, control2.y, s)
  }
}
