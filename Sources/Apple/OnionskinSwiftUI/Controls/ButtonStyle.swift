/// The look of buttons, which take touches in the usual way.
@preconcurrency @MainActor public protocol ButtonStyle {
  /// The type of the view that it makes.
  associatedtype Body: View
  /// What it is told of a button.
  typealias Configuration = ButtonStyleConfiguration

  /// The view for one button.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a style is told of a button.
public struct ButtonStyleConfiguration {
  /// Stands for the button's label.
  public nonisolated struct Label: HandedView {
    fileprivate let content: PrimitiveButtonStyleConfiguration.Label

    var items: [ListItem] { content.items }
  }

  /// What the button is for.
  public let role: ButtonRole?
  /// The label.
  public let label: Label
  /// Whether a finger is down on the button.
  public let isPressed: Bool
}

/// The look of buttons, and the way that they take touches.
@preconcurrency @MainActor public protocol PrimitiveButtonStyle {
  /// The type of the view that it makes.
  associatedtype Body: View
  /// What it is told of a button.
  typealias Configuration = PrimitiveButtonStyleConfiguration

  /// The view for one button.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a primitive style is told of a button.
public struct PrimitiveButtonStyleConfiguration {
  /// Stands for the button's label.
  public nonisolated struct Label: HandedView {
    let content: any View

    var items: [ListItem] { [ListItem(content)] }
  }

  /// What the button is for.
  public let role: ButtonRole?
  /// The label.
  public let label: Label
  let action: @MainActor () -> Void

  /// Runs the button's action.
  public func trigger() { asMainActor(action) { $0() } }
}

nonisolated extension View {
  /// Sets the look of the buttons inside, and the way that they take touches.
  public func buttonStyle<Style: PrimitiveButtonStyle>(_ style: Style) -> some View {
    controlStyle(ControlStyle(style))
  }

  /// Sets the look of the buttons inside.
  public func buttonStyle<Style: ButtonStyle>(_ style: Style) -> some View {
    controlStyle(ControlStyle(PressableStyle(look: style)))
  }
}

extension ControlStyle where Configuration == PrimitiveButtonStyleConfiguration {
  init(_ style: some PrimitiveButtonStyle) { self.init(style) { $0.makeBody(configuration: $1) } }
}

private nonisolated struct PressableStyle<Look: ButtonStyle>: PrimitiveButtonStyle {
  let look: Look

  @MainActor func makeBody(configuration: Configuration) -> some View {
    PressableButton(button: configuration, look: look)
  }
}

/// A button that takes touches in the usual way.
struct PressableButton<Look: ButtonStyle>: View {
  let button: PrimitiveButtonStyleConfiguration
  let look: Look
  @State private var isPressed = false

  var body: some View {
    let configuration = ButtonStyleConfiguration(
      role: button.role, label: .init(content: button.label), isPressed: isPressed)
    HStack { LookBody(subject: look, configuration: configuration) }
      ._onButtonGesture(pressing: { isPressed = $0 }, perform: button.trigger)
  }
}

private nonisolated struct LookBody<Look: ButtonStyle>: ComposedView {
  let subject: Look
  let configuration: ButtonStyleConfiguration

  @MainActor func body(of subject: Look) -> any View {
    subject.makeBody(configuration: configuration)
  }
}
