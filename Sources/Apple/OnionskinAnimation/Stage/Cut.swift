import OnionskinSupport

/// A sudden change that is meant, and that a motion check should not report as a jump.
public struct Cut: Hashable, Sendable {
  package enum Rule: Hashable {
    case time(Time), layer(String, property: String?), discreteKeyframes, treeChanges, ticks
  }

  package let rule: Rule

  /// Anything at one instant, in seconds from the start.
  public static func at(_ time: Double) -> Cut { Cut(rule: .time(Time(seconds: time))) }

  /// Any change to a layer with this `name`, or to one of its properties or a part of one, such as
  /// `"opacity"` or `"position.x"`.
  public static func layer(_ name: String, property: String? = nil) -> Cut {
    Cut(rule: .layer(name, property: property))
  }

  /// The steps of keyframe animations that are discrete or have equal key times.
  public static let discreteKeyframes: Cut = Cut(rule: .discreteKeyframes)
  /// Layers being added, removed or reordered.
  public static let treeChanges: Cut = Cut(rule: .treeChanges)
  /// Values that are set by a ticker, or after it in the same instant.
  public static let ticks: Cut = Cut(rule: .ticks)

  package func covers(_ time: Time) -> Bool { rule == .time(time) }
}
