import OnionskinSupport

/// A sudden change that you intend. Pass it in `cuts:`, and a motion check will not report it as a
/// jump.
public struct Cut: Hashable, Sendable {
  package enum Rule: Hashable {
    case time(Time), layer(String, property: String?), discreteKeyframes, treeChanges, ticks
  }

  package let rule: Rule

  /// Allows any sudden change at one time, in seconds from the start of the film.
  public static func at(_ time: Double) -> Cut { Cut(rule: .time(Time(seconds: time))) }

  /// Allows sudden changes to the layer with this `name`. Give `property` to allow only one
  /// property or a part of one, such as `"opacity"` or `"position.x"`.
  public static func layer(_ name: String, property: String? = nil) -> Cut {
    Cut(rule: .layer(name, property: property))
  }

  /// Allows the steps of keyframe animations that are discrete or have equal key times.
  public static let discreteKeyframes: Cut = Cut(rule: .discreteKeyframes)
  /// Allows layers to be added, removed or reordered.
  public static let treeChanges: Cut = Cut(rule: .treeChanges)
  /// Allows the steps that a display link, a repeating timer, a ``Ticker`` or a drag makes each
  /// time it fires, and any change that follows one in the same instant.
  public static let ticks: Cut = Cut(rule: .ticks)

  package func covers(_ time: Time) -> Bool { rule == .time(time) }
}
