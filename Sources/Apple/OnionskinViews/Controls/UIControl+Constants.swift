extension UIControl {
  /// Whether a control is highlighted, disabled or selected, in any combination.
  public struct State: OptionSet, Hashable, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt
    /// Creates a state from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// The states.
    public static let normal: Self = [], highlighted: Self = Self(rawValue: 1),
      disabled: Self = Self(rawValue: 2),
      selected: Self = Self(rawValue: 4), focused: Self = Self(rawValue: 8)
  }

  /// How content is aligned horizontally in a control.
  public enum ContentHorizontalAlignment: Int, Sendable {
    /// The places.
    case center, left, right, fill, leading, trailing
  }

  /// How content is aligned vertically in a control.
  public enum ContentVerticalAlignment: Int, Sendable {
    /// The places.
    case center, top, bottom, fill
  }

  /// Things that can happen to a control.
  public struct Event: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt
    /// Creates events from their bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// A finger goes down. `touchDownRepeat` is sent too for the second and later of quick taps.
    public static let touchDown: Self = Self(rawValue: 1), touchDownRepeat: Self = Self(rawValue: 2)
    /// The finger moves near the control, or away from it.
    public static let touchDragInside: Self = Self(rawValue: 1 << 2),
      touchDragOutside: Self = Self(rawValue: 1 << 3)
    /// The finger comes near, or goes away.
    public static let touchDragEnter: Self = Self(rawValue: 1 << 4),
      touchDragExit: Self = Self(rawValue: 1 << 5)
    /// The finger lifts near the control, or away from it.
    public static let touchUpInside: Self = Self(rawValue: 1 << 6),
      touchUpOutside: Self = Self(rawValue: 1 << 7)
    /// A gesture recogniser takes the touch away.
    public static let touchCancel: Self = Self(rawValue: 1 << 8)
    /// Events that a subclass sends. A button sends `primaryActionTriggered` with `touchUpInside`.
    public static let valueChanged: Self = Self(rawValue: 1 << 12),
      primaryActionTriggered: Self = Self(rawValue: 1 << 13)
    /// The events of a text field, which is only declared.
    public static let editingDidBegin: Self = Self(rawValue: 1 << 16),
      editingChanged: Self = Self(rawValue: 1 << 17), editingDidEnd: Self = Self(rawValue: 1 << 18),
      editingDidEndOnExit: Self = Self(rawValue: 1 << 19),
      allEditingEvents: Self = Self(rawValue: 0xF << 16)
    /// Every event of a finger; and every event.
    public static let allTouchEvents: Self = Self(rawValue: 0xFFF),
      allEvents: Self = Self(rawValue: 0xFFFF_FFFF)
  }
}

/// A value for each state of a control.
struct StateValues<Value> {
  private var values: [UIControl.State: Value] = [:]

  /// The value for just that state, or else the normal one.
  subscript(state: UIControl.State) -> Value? { values[state] ?? values[.normal] }

  subscript(exactly state: UIControl.State) -> Value? {
    get { values[state] }
    set { values[state] = newValue }
  }
}
