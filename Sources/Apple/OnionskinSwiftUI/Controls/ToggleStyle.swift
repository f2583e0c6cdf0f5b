/// The look of toggles, and the way that they take touches.
@preconcurrency @MainActor public protocol ToggleStyle {
  /// The type of the view that it makes.
  associatedtype Body: View
  /// What it is told of a toggle.
  typealias Configuration = ToggleStyleConfiguration

  /// The view for one toggle.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a style is told of a toggle.
public struct ToggleStyleConfiguration {
  /// Stands for the toggle's label.
  public nonisolated struct Label: HandedView {
    let content: any View

    var items: [ListItem] { [ListItem(content)] }
  }

  /// The label.
  public let label: Label
  /// Whether the toggle is on. Setting it sets the toggle's binding.
  @Binding public var isOn: Bool
  /// Whether it stands for several values, of which only some are on.
  public var isMixed: Bool
}

nonisolated extension View {
  /// Sets the style of the toggles inside.
  public func toggleStyle<Style: ToggleStyle>(_ style: Style) -> some View {
    controlStyle(ControlStyle(style))
  }
}

extension ControlStyle where Configuration == ToggleStyleConfiguration {
  init(_ style: some ToggleStyle) { self.init(style) { $0.makeBody(configuration: $1) } }
}

/// The style of a toggle that is given none. It is the switch.
public struct DefaultToggleStyle: ToggleStyle {
  /// Creates the style.
  public nonisolated init() {}

  /// The view for one toggle.
  public func makeBody(configuration: Configuration) -> some View {
    SwitchRow(toggle: configuration)
  }
}

/// A label at the leading side, and a switch at the trailing side.
public struct SwitchToggleStyle: ToggleStyle {
  private let tint: Color?

  /// Creates the style.
  public nonisolated init() { tint = nil }

  /// Creates the style, with the colour of a switch that is on.
  public nonisolated init(tint: Color) { self.tint = tint }

  /// The view for one toggle.
  public func makeBody(configuration: Configuration) -> some View {
    SwitchRow(toggle: configuration).tint(ifAny: tint)
  }
}

/// A button that lies on a faint tint while it is on.
public struct ButtonToggleStyle: ToggleStyle {
  /// Creates the style.
  public nonisolated init() {}

  /// The view for one toggle.
  public func makeBody(configuration: Configuration) -> some View {
    let button = PrimitiveButtonStyleConfiguration(
      role: nil, label: .init(content: HStack { configuration.label })
    ) { configuration.isOn.toggle() }
    PressableButton(button: button, look: BorderedLook(fill: configuration.isOn ? .faint : .clear))
      .animation(.easeInOut(duration: standInDuration), value: configuration.isOn)
  }
}

extension ToggleStyle where Self == DefaultToggleStyle {
  /// The switch.
  public static var automatic: DefaultToggleStyle { DefaultToggleStyle() }
}

extension ToggleStyle where Self == SwitchToggleStyle {
  /// A label and a switch.
  public static var `switch`: SwitchToggleStyle { SwitchToggleStyle() }
}

extension ToggleStyle where Self == ButtonToggleStyle {
  /// A button that shows whether it is on.
  public static var button: ButtonToggleStyle { ButtonToggleStyle() }
}

private struct SwitchRow: View {
  /// As for a `UISwitch`, a finger that moves this far sets the switch by its direction.
  private static let leastDrag: CGFloat = 10

  let toggle: ToggleStyleConfiguration
  @Environment(\.hidesLabels) private var hidesLabel
  @Environment(\.layoutDirection) private var direction

  var body: some View {
    HStack {
      if !hidesLabel {
        VStack(alignment: .leading) { toggle.label }.frame(maxWidth: .infinity, alignment: .leading)
      }
      SystemSwitch(isOn: toggle.isOn).allowsHitTesting(false).contentShape(Rectangle())
        .gesture(DragGesture(minimumDistance: 0).onEnded(turn))
    }
  }

  private func turn(after drag: DragGesture.Value) {
    let travel = drag.translation.width * (direction == .rightToLeft ? -1 : 1)
    let new = abs(travel) < Self.leastDrag ? !toggle.isOn : travel > 0
    if new != toggle.isOn { toggle.isOn = new }
  }
}
