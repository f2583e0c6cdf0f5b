/// The corners that `cornerRadius` rounds.
public struct CACornerMask: OptionSet, Sendable {
  /// The bits.
  public let rawValue: UInt
  /// Creates a mask from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// Top left.
  public static let layerMinXMinYCorner: Self = Self(rawValue: 1)
  /// Top right.
  public static let layerMaxXMinYCorner: Self = Self(rawValue: 2)
  /// Bottom left.
  public static let layerMinXMaxYCorner: Self = Self(rawValue: 4)
  /// Bottom right.
  public static let layerMaxXMaxYCorner: Self = Self(rawValue: 8)

  static let all = Self(rawValue: 15)
}

/// The shape of a layer's rounded corners.
public struct CALayerCornerCurve: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// A quarter of a circle.
  public static let circular: Self = Self(rawValue: "circular")
  /// A curve that eases into the sides.
  public static let continuous: Self = Self(rawValue: "continuous")
}
