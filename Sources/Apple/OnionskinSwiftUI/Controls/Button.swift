/// A control that runs an action when a finger lifts on it.
public struct Button<Label: View> {
  private let role: ButtonRole?
  private let action: @MainActor () -> Void
  private let label: Label

  /// Creates a button.
  @preconcurrency public init(
    action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label
  ) {
    self.init(role: nil, action: action, label: label)
  }

  /// Creates a button that has a role.
  @preconcurrency public init(
    role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label
  ) {
    self.role = role
    self.action = action
    self.label = label()
  }
}

extension Button: View {
  /// The label, in the nearest style.
  public var body: some View {
    // The views of a label lie side by side, and a style takes them as one.
    let own = PrimitiveButtonStyleConfiguration.Label(content: HStack { label })
    let configuration = PrimitiveButtonStyleConfiguration(
      role: role, label: label as? PrimitiveButtonStyleConfiguration.Label ?? own, action: action)
    StyledControl(configuration, usual: ControlStyle(BorderlessButtonStyle()))
  }
}

extension Button where Label == PrimitiveButtonStyleConfiguration.Label {
  /// Creates a button from a style's configuration, and shows it in the next style further out.
  public init(_ configuration: PrimitiveButtonStyleConfiguration) {
    self.init(role: configuration.role, action: configuration.action) { configuration.label }
  }
}

extension Button where Label == Text {
  /// Creates a button with a localised title.
  @preconcurrency public init(
    _ titleKey: LocalizedStringKey, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Text(titleKey) }
  }

  /// Creates a button with a title.
  @preconcurrency @_disfavoredOverload public init(
    _ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Text(title) }
  }
}

extension Button where Label == OnionskinSwiftUI.Label<Text, Image> {
  /// Creates a button with a localised title and a symbol.
  @preconcurrency public init(
    _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(titleKey, systemImage: systemImage) }
  }

  /// Creates a button with a title and a symbol.
  @preconcurrency @_disfavoredOverload public init(
    _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
  }
}

/// What a button is for.
public struct ButtonRole: Equatable, Sendable {
  private let isDestructive: Bool

  /// It destroys something. The system's styles show it in red.
  public static let destructive: ButtonRole = ButtonRole(isDestructive: true)
  /// It gives something up. It looks like any other.
  public static let cancel: ButtonRole = ButtonRole(isDestructive: false)
}
