/// A side of a rectangle.
public enum Edge: Int8, CaseIterable, Sendable {
  /// The sides.
  case top, leading, bottom, trailing

  /// Any number of the edges.
  public struct Set: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: Int8

    /// Creates a set from its bits.
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// Creates a set of one edge.
    public init(_ edge: Edge) { rawValue = 1 << edge.rawValue }

    /// The top edge alone.
    public static let top: Edge.Set = Self(rawValue: 1)
    /// The leading edge alone.
    public static let leading: Edge.Set = Self(rawValue: 2)
    /// The bottom edge alone.
    public static let bottom: Edge.Set = Self(rawValue: 4)
    /// The trailing edge alone.
    public static let trailing: Edge.Set = Self(rawValue: 8)
    /// The leading and trailing edges.
    public static let horizontal: Edge.Set = [.leading, .trailing]
    /// The top and bottom edges.
    public static let vertical: Edge.Set = [.top, .bottom]
    /// All four edges.
    public static let all: Edge.Set = [.horizontal, .vertical]
  }
}

/// A side at one end of the horizontal axis.
public enum HorizontalEdge: Int8, CaseIterable, Codable, Sendable {
  /// The sides.
  case leading, trailing

  /// Any number of the edges.
  public struct Set: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: Int8

    /// Creates a set from its bits.
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// Creates a set of one edge.
    public init(_ edge: HorizontalEdge) { rawValue = 1 << edge.rawValue }

    /// The leading edge alone.
    public static let leading: HorizontalEdge.Set = Self(rawValue: 1)
    /// The trailing edge alone.
    public static let trailing: HorizontalEdge.Set = Self(rawValue: 2)
    /// Both edges.
    public static let all: HorizontalEdge.Set = [.leading, .trailing]
  }
}

/// A side at one end of the vertical axis.
public enum VerticalEdge: Int8, CaseIterable, Codable, Sendable {
  /// The sides.
  case top, bottom

  /// Any number of the edges.
  public struct Set: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: Int8

    /// Creates a set from its bits.
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// Creates a set of one edge.
    public init(_ edge: VerticalEdge) { rawValue = 1 << edge.rawValue }

    /// The top edge alone.
    public static let top: VerticalEdge.Set = Self(rawValue: 1)
    /// The bottom edge alone.
    public static let bottom: VerticalEdge.Set = Self(rawValue: 2)
    /// Both edges.
    public static let all: VerticalEdge.Set = [.top, .bottom]
  }
}
