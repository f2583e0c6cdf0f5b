import OnionskinGeometry
import OnionskinMotion

/// The name of a standard timing curve.
public struct CAMediaTimingFunctionName: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Constant speed.
  public static let linear: Self = Self(rawValue: "linear")
  /// Starts slowly.
  public static let easeIn: Self = Self(rawValue: "easeIn")
  /// Ends slowly.
  public static let easeOut: Self = Self(rawValue: "easeOut")
  /// Starts and ends slowly.
  public static let easeInEaseOut: Self = Self(rawValue: "easeInEaseOut")
  /// The curve of implicit animations.
  public static let `default`: Self = Self(rawValue: "default")
}

/// An easing curve: a cubic Bézier from (0, 0) to (1, 1) that maps elapsed time to progress.
open class CAMediaTimingFunction: NSObject, @unchecked Sendable {
  package let curve: TimingCurve
  /// What is wrong with it. It may be made far from any stage, so its animation reports this.
  let mistake: String?

  /// Creates a standard curve.
  public init(name: CAMediaTimingFunctionName) {
    curve =
      switch name {
      case .easeIn: .easeIn
      case .easeOut: .easeOut
      case .easeInEaseOut: .easeInOut
      case .default: .standard
      default: .linear
      }
    mistake =
      curve == .linear && name != .linear
      ? "There is no timing function named '\(name.rawValue)'. Use a standard one, such as .easeInEaseOut."
      : nil
  }

  /// Creates a curve from its two control points.
  public init(controlPoints c1x: Float, _ c1y: Float, _ c2x: Float, _ c2y: Float) {
    curve = TimingCurve(Double(c1x), Double(c1y), Double(c2x), Double(c2y))
    mistake =
      (c1x + c1y + c2x + c2y).isFinite
      ? nil
      : "A timing function has a control point that is not finite. Look for a division by zero."
  }

  /// Writes the x and y of a control point to `values`. Index 0 is the start, and 3 is the end.
  open func getControlPoint(at index: Int, values: UnsafeMutablePointer<Float>) {
    let point = [.zero, curve.control1, curve.control2, Point(x: 1, y: 1)][min(max(index, 0), 3)]
    (values[0], values[1]) = (Float(point.x), Float(point.y))
  }
}
