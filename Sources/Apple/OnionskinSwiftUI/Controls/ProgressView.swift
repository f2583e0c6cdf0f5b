/// Shows how much of a task is done, or only that it is under way.
public struct ProgressView<Label: View, CurrentValueLabel: View> {
  private let configuration: ProgressViewStyleConfiguration

  fileprivate init(
    fraction: Double?, isMeasured: Bool = true, label: Label?,
    currentValueLabel: CurrentValueLabel? = nil
  ) {
    configuration = ProgressViewStyleConfiguration(
      fractionCompleted: fraction, label: label.map { .init(content: $0) },
      currentValueLabel: currentValueLabel.map { .init(content: $0) }, isMeasured: isMeasured)
  }

  /// Creates a view of `value` out of `total`, with a label for the task and one for the value.
  public init<V: BinaryFloatingPoint>(
    value: V?, total: V = 1.0, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    self.init(
      fraction: fraction(value, of: total), label: label(), currentValueLabel: currentValueLabel())
  }

  /// Creates a progress view from a style's configuration, and shows it in the next style further
  /// out.
  public init(_ configuration: ProgressViewStyleConfiguration)
  where
    Label == ProgressViewStyleConfiguration.Label,
    CurrentValueLabel == ProgressViewStyleConfiguration.CurrentValueLabel
  {
    self.configuration = configuration
  }
}

extension ProgressView: View {
  /// The view, in the nearest style.
  public var body: some View {
    StyledControl(configuration, usual: ControlStyle(DefaultProgressViewStyle()))
  }
}

extension ProgressView where CurrentValueLabel == EmptyView {
  /// Creates a view of a task of unknown length.
  public init() where Label == EmptyView { self.init(fraction: nil, isMeasured: false, label: nil) }

  /// Creates a view of a task of unknown length, with a label.
  public init(@ViewBuilder label: () -> Label) {
    self.init(fraction: nil, isMeasured: false, label: label())
  }

  /// Creates a view of a task of unknown length, with a localised title.
  public init(_ titleKey: LocalizedStringKey) where Label == Text { self.init { Text(titleKey) } }

  /// Creates a view of a task of unknown length, with a title.
  @_disfavoredOverload public init(_ title: some StringProtocol) where Label == Text {
    self.init { Text(title) }
  }

  /// Creates a view of `value` out of `total`. Nil means that the value is not known.
  public init<V: BinaryFloatingPoint>(value: V?, total: V = 1.0) where Label == EmptyView {
    self.init(fraction: fraction(value, of: total), label: nil)
  }

  /// Creates a view of `value` out of `total`, with a label.
  public init<V: BinaryFloatingPoint>(value: V?, total: V = 1.0, @ViewBuilder label: () -> Label) {
    self.init(fraction: fraction(value, of: total), label: label())
  }

  /// Creates a view of `value` out of `total`, with a localised title.
  public init<V: BinaryFloatingPoint>(_ titleKey: LocalizedStringKey, value: V?, total: V = 1.0)
  where Label == Text {
    self.init(value: value, total: total) { Text(titleKey) }
  }

  /// Creates a view of `value` out of `total`, with a title.
  @_disfavoredOverload
  public init<V: BinaryFloatingPoint>(_ title: some StringProtocol, value: V?, total: V = 1.0)
  where Label == Text {
    self.init(value: value, total: total) { Text(title) }
  }
}

/// The share of a total, kept from 0 to 1; nil if it is no number.
private func fraction<V: BinaryFloatingPoint>(_ value: V?, of total: V) -> Double? {
  guard let share = value.map({ Double($0) / Double(total) }), !share.isNaN else { return nil }
  return share.clamped(0, 1)
}
