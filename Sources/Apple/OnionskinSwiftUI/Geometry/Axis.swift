/// One of the two directions of the plane.
public enum Axis: Int8, CaseIterable, CustomStringConvertible, Sendable {
  /// The directions horizontally and vertically.
  case horizontal, vertical

  /// The name of the direction.
  public var description: String { self == .horizontal ? "horizontal" : "vertical" }

  /// Any number of the axes.
  public struct Set: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: Int8

    /// Creates a set from its bits.
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// The horizontal axis alone.
    public static let horizontal: Axis.Set = Self(rawValue: 1)
    /// The vertical axis alone.
    public static let vertical: Axis.Set = Self(rawValue: 2)
  }
}

/// How content of a fixed proportion is sized to a space.
public enum ContentMode: CaseIterable, Sendable {
  /// It is as large as fits inside the space.
  case fit
  /// It is as small as covers the space.
  case fill
}
