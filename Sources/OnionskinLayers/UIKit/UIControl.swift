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

/// A base class that holds a button's state. It draws neither title nor image.
open class UIButton: UIControl {
  private var titles: [State: String] = [:]
  private var titleColors: [State: UIColor] = [:]
  private var images: [State: UIImage] = [:]

  /// State that is only held: it has no effect on the picture.
  open var contentEdgeInsets: UIEdgeInsets = .zero

  /// The title for the present state.
  open var currentTitle: String? { title(for: state) }

  /// Holds a title. As it is not drawn, one that is not empty is a finding.
  open func setTitle(_ title: String?, for state: State) {
    titles[state] = title
    layer.refuse(
      "title", if: title?.isEmpty == false,
      "A UIButton only holds its title: allow .unsupported to film the rest.")
  }

  /// The title for a state, or else the normal one.
  open func title(for state: State) -> String? { titles[state] ?? titles[.normal] }

  /// Holds a colour for the title.
  open func setTitleColor(_ color: UIColor?, for state: State) { titleColors[state] = color }

  /// The title's colour for a state, or else the normal one.
  open func titleColor(for state: State) -> UIColor? { titleColors[state] ?? titleColors[.normal] }

  /// Holds an image. As it is not drawn, any is a finding.
  open func setImage(_ image: UIImage?, for state: State) {
    images[state] = image
    layer.refuse(
      "image", if: image != nil,
      "A UIButton only holds its image: allow .unsupported to film the rest.")
  }

  /// The image for a state, or else the normal one.
  open func image(for state: State) -> UIImage? { images[state] ?? images[.normal] }
}
