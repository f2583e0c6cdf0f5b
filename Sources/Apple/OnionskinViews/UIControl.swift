/// A base class that holds a control's state. Nothing sends it events: a test sets the state.
open class UIControl: UIView {
  /// A combination of a control's flags.
  public struct State: OptionSet, Hashable, Sendable {
    /// The bits.
    public let rawValue: UInt
    /// Creates a state from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// The states.
    public static let normal: Self = [], highlighted: Self = Self(rawValue: 1),
      disabled: Self = Self(rawValue: 2),
      selected: Self = Self(rawValue: 4), focused: Self = Self(rawValue: 8)
  }

  /// Things that can happen to a control.
  public struct Event: OptionSet, Sendable {
    /// The bits.
    public let rawValue: UInt
    /// Creates events from their bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// The events that components usually send.
    public static let touchDown: Self = Self(rawValue: 1),
      touchUpInside: Self = Self(rawValue: 1 << 6),
      valueChanged: Self = Self(rawValue: 1 << 12),
      primaryActionTriggered: Self = Self(rawValue: 1 << 13)
  }

  /// Whether the control can be used.
  open var isEnabled: Bool = true
  /// Whether the control is selected.
  open var isSelected: Bool = false
  /// Whether a finger is on the control.
  open var isHighlighted: Bool = false

  /// The three flags together.
  open var state: State {
    [isHighlighted ? .highlighted : [], isEnabled ? [] : .disabled, isSelected ? .selected : []]
  }

  /// Does nothing, as a control has no targets without selectors.
  open func sendActions(for controlEvents: Event) {}
}
