/// A title with an icon.
public struct Label<Title: View, Icon: View> {
  private let title: Title
  private let icon: Icon

  /// Creates a label from two views.
  public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
    self.title = title()
    self.icon = icon()
  }
}

extension Label: View {
  /// The title and the icon, as the environment's style shows them.
  public var body: some View {
    StyledLabel(
      configuration: LabelStyleConfiguration(
        title: .init(content: title), icon: .init(content: icon)))
  }
}

extension Label where Title == Text, Icon == Image {
  /// Creates a label from a literal and the name of an image.
  public nonisolated init(_ titleKey: LocalizedStringKey, image name: String) {
    self.init(title: { Text(titleKey) }, icon: { Image(name) })
  }

  /// Creates a label from a literal and the name of a symbol.
  public nonisolated init(_ titleKey: LocalizedStringKey, systemImage name: String) {
    self.init(title: { Text(titleKey) }, icon: { Image(systemName: name) })
  }

  /// Creates a label from a stored string and the name of an image.
  @_disfavoredOverload public nonisolated init<S: StringProtocol>(_ title: S, image name: String) {
    self.init(title: { Text(title) }, icon: { Image(name) })
  }

  /// Creates a label from a stored string and the name of a symbol.
  @_disfavoredOverload
  public nonisolated init<S: StringProtocol>(_ title: S, systemImage name: String) {
    self.init(title: { Text(title) }, icon: { Image(systemName: name) })
  }
}

extension Label where Title == LabelStyleConfiguration.Title, Icon == LabelStyleConfiguration.Icon {
  /// Creates a label from a style's configuration, and shows it in the next style further out.
  public nonisolated init(_ configuration: LabelStyleConfiguration) {
    self.init(title: { configuration.title }, icon: { configuration.icon })
  }
}

/// Arranges the title and the icon of a label.
@preconcurrency @MainActor public protocol LabelStyle {
  /// The type of the view that it makes.
  associatedtype Body: View
  /// The parts of the label.
  typealias Configuration = LabelStyleConfiguration

  /// The view of a label.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The parts of a label.
public struct LabelStyleConfiguration {
  /// Stands for the title of a label.
  public nonisolated struct Title: HandedView {
    fileprivate let content: any View

    var items: [ListItem] { [ListItem(content)] }
  }

  /// Stands for the icon of a label.
  public nonisolated struct Icon: HandedView {
    fileprivate let content: any View

    var items: [ListItem] { [ListItem(content)] }
  }

  /// The title.
  public let title: Title
  /// The icon.
  public let icon: Icon
}

/// The usual style, which shows the icon and then the title.
public struct DefaultLabelStyle: LabelStyle {
  /// Creates the style.
  public nonisolated init() {}

  /// The icon and the title.
  public func makeBody(configuration: Configuration) -> some View {
    TitleAndIconLabelStyle().makeBody(configuration: configuration)
  }
}

/// Shows the icon and then the title.
public struct TitleAndIconLabelStyle: LabelStyle {
  private enum MiddleOfFirstLine: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat {
      (context[.firstTextBaseline] + context.height - context[.lastTextBaseline]) / 2
    }
  }

  /// Creates the style.
  public nonisolated init() {}

  /// The icon, level with the middle of the title's first line.
  public func makeBody(configuration: Configuration) -> some View {
    HStack(alignment: VerticalAlignment(MiddleOfFirstLine.self)) {
      configuration.icon
      VStack(alignment: .leading) { configuration.title }
    }
  }
}

/// Shows only the title.
public struct TitleOnlyLabelStyle: LabelStyle {
  /// Creates the style.
  public nonisolated init() {}

  /// The title.
  public func makeBody(configuration: Configuration) -> some View { configuration.title }
}

/// Shows only the icon.
public struct IconOnlyLabelStyle: LabelStyle {
  /// Creates the style.
  public nonisolated init() {}

  /// The icon.
  public func makeBody(configuration: Configuration) -> some View { configuration.icon }
}

extension LabelStyle where Self == DefaultLabelStyle {
  /// The usual style, which shows the icon and then the title.
  public static var automatic: DefaultLabelStyle { DefaultLabelStyle() }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {
  /// Shows the icon and then the title.
  public static var titleAndIcon: TitleAndIconLabelStyle { TitleAndIconLabelStyle() }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
  /// Shows only the title.
  public static var titleOnly: TitleOnlyLabelStyle { TitleOnlyLabelStyle() }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
  /// Shows only the icon.
  public static var iconOnly: IconOnlyLabelStyle { IconOnlyLabelStyle() }
}

nonisolated extension View {
  /// Sets the style of the labels inside.
  public func labelStyle<S: LabelStyle>(_ style: S) -> some View {
    modifier(LabelStyleModifier(style: style))
  }
}

private nonisolated struct LabelStyleModifier: EnvironmentModifier {
  let style: any LabelStyle

  func change(_ environment: inout EnvironmentValues) { environment.labelStyles.append(style) }
}

extension EnvironmentValues {
  private enum LabelStylesKey: EnvironmentKey { static var defaultValue: [any LabelStyle] { [] } }

  /// The innermost is the last.
  fileprivate var labelStyles: [any LabelStyle] {
    get { self[LabelStylesKey.self] }
    set { self[LabelStylesKey.self] = newValue }
  }
}

/// Shows a label in the innermost style. A label inside that style's body gets the next one.
private struct StyledLabel: View {
  @Environment(\.labelStyles) private var styles
  let configuration: LabelStyleConfiguration

  var body: some View {
    let style: any LabelStyle = styles.last ?? DefaultLabelStyle()
    let styled: AnyView = view(in: style)
    return styled.environment(\.labelStyles, styles.dropLast())
  }

  private func view(in style: some LabelStyle) -> AnyView {
    AnyView(LabelStyleBody(subject: style, configuration: configuration))
  }
}

private nonisolated struct LabelStyleBody<Style: LabelStyle>: ComposedView {
  let subject: Style
  let configuration: LabelStyleConfiguration

  @MainActor func body(of subject: Style) -> any View {
    subject.makeBody(configuration: configuration)
  }
}
