/// An amount of turning, which is clockwise on screen if positive.
public struct Angle: Hashable, Comparable, Codable, Sendable, _VectorMath {
  /// The angle in radians.
  public var radians: Double

  /// The angle in degrees.
  public var degrees: Double {
    get { radians * (180 / .pi) }
    set { radians = newValue * (.pi / 180) }
  }

  /// Creates an angle of zero.
  public init() { radians = 0 }

  /// Creates an angle from radians.
  public init(radians: Double) { self.radians = radians }

  /// Creates an angle from degrees.
  public init(degrees: Double) { radians = degrees * (.pi / 180) }

  /// An angle of some radians.
  public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }

  /// An angle of some degrees.
  public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

  /// The angle of no turn.
  public static var zero: Angle { Angle() }

  /// Whether the first angle is the smaller.
  public static func < (lhs: Angle, rhs: Angle) -> Bool { lhs.radians < rhs.radians }

  /// The angle in radians, scaled by 128. It does not wrap, so 0° to 360° animates as a whole turn.
  public var animatableData: Double {
    get { radians * unitScale }
    set { radians = newValue / unitScale }
  }
}
