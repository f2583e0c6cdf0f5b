/// The look of progress views.
@preconcurrency @MainActor public protocol ProgressViewStyle {
  /// The type of the view that it makes.
  associatedtype Body: View
  /// What it is told of a progress view.
  typealias Configuration = ProgressViewStyleConfiguration

  /// The view for one progress view.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a style is told of a progress view.
public struct ProgressViewStyleConfiguration {
  /// Stands for the label of the task.
  public nonisolated struct Label: HandedView {
    let content: any View

    var items: [ListItem] { [ListItem(content)] }
  }

  /// Stands for the label of the value.
  public nonisolated struct CurrentValueLabel: HandedView {
    let content: any View

    var items: [ListItem] { [ListItem(content)] }
  }

  /// How much is done, from 0 to 1; nil if that is not known.
  public let fractionCompleted: Double?
  /// The label of the task, if there is one.
  public var label: Label?
  /// The label of the value, if there is one.
  public var currentValueLabel: CurrentValueLabel?
  /// Whether the view was made with a value, though that may be nil for now.
  let isMeasured: Bool
}

nonisolated extension View {
  /// Sets the style of the progress views inside.
  public func progressViewStyle<Style: ProgressViewStyle>(_ style: Style) -> some View {
    controlStyle(ControlStyle(style))
  }
}

extension ControlStyle where Configuration == ProgressViewStyleConfiguration {
  init(_ style: some ProgressViewStyle) { self.init(style) { $0.makeBody(configuration: $1) } }
}

/// A bar for a progress view that was made with a value, and a wheel for any other.
public struct DefaultProgressViewStyle: ProgressViewStyle {
  /// Creates the style.
  public nonisolated init() {}

  /// The view for one progress view.
  public func makeBody(configuration: Configuration) -> some View {
    if configuration.isMeasured {
      LabelledBar(progress: configuration)
    } else {
      LabelledWheel(progress: configuration)
    }
  }
}

/// A bar, with the label of the task above and that of the value below.
public struct LinearProgressViewStyle: ProgressViewStyle {
  private let tint: Color?

  /// Creates the style.
  public nonisolated init() { tint = nil }

  /// Creates the style, with the colour of the bar.
  public nonisolated init(tint: Color) { self.tint = tint }

  /// The view for one progress view.
  public func makeBody(configuration: Configuration) -> some View {
    LabelledBar(progress: configuration).tint(ifAny: tint)
  }
}

/// A turning wheel, with the labels below. As on iOS, it does not show the value.
public struct CircularProgressViewStyle: ProgressViewStyle {
  private let tint: Color?

  /// Creates the style.
  public nonisolated init() { tint = nil }

  /// Creates the style, with the colour of the wheel.
  public nonisolated init(tint: Color) { self.tint = tint }

  /// The view for one progress view.
  public func makeBody(configuration: Configuration) -> some View {
    LabelledWheel(progress: configuration).tint(ifAny: tint)
  }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
  /// A bar if there is a value, and otherwise a wheel.
  public static var automatic: DefaultProgressViewStyle { DefaultProgressViewStyle() }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
  /// A bar.
  public static var linear: LinearProgressViewStyle { LinearProgressViewStyle() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
  /// A turning wheel.
  public static var circular: CircularProgressViewStyle { CircularProgressViewStyle() }
}

private struct LabelledBar: View {
  let progress: ProgressViewStyleConfiguration
  @Environment(\.hidesLabels) private var hidesLabels

  var body: some View {
    VStack(alignment: .leading, spacing: 4) {
      if !hidesLabels { progress.label }
      SystemProgressBar(share: progress.fractionCompleted ?? 0)
      if !hidesLabels { progress.currentValueLabel.labelDefaults(Color.secondary, font: .caption) }
    }
  }
}

private struct LabelledWheel: View {
  let progress: ProgressViewStyleConfiguration
  @Environment(\.hidesLabels) private var hidesLabels

  var body: some View {
    VStack {
      SystemWheel()
      if !hidesLabels {
        progress.label.labelDefaults(Color.secondary)
        progress.currentValueLabel.labelDefaults(Color.secondary, font: .caption)
      }
    }
  }
}
