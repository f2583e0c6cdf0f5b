// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Declared, and not drawn: code that names these compiles, and one that would show is a finding.
// The members are Apple's.

/// A button that shows a menu. It is declared so that code compiles, but not drawn: showing one is
/// a finding.
public nonisolated struct Menu<Label: View, Content: View>: View {
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {}
  public init(
    @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label,
    primaryAction: @escaping () -> Void
  ) {}
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content)
  where Label == Text {}
  @_disfavoredOverload public init(
    _ title: some StringProtocol, @ViewBuilder content: () -> Content
  ) where Label == Text {}
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content
  ) where Label == OnionskinSwiftUI.Label<Text, Image> {}
  @_disfavoredOverload public init(
    _ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content
  ) where Label == OnionskinSwiftUI.Label<Text, Image> {}

  public var body: some View { Undrawn("Menu", taking: .button) }
}

/// A button that opens an address. It is declared so that code compiles, but not drawn: showing one
/// is a finding.
public nonisolated struct Link<Label: View>: View {
  public init(destination: URL, @ViewBuilder label: () -> Label) {}
  public init(_ titleKey: LocalizedStringKey, destination: URL) where Label == Text {}
  @_disfavoredOverload public init(_ title: some StringProtocol, destination: URL)
  where Label == Text {}

  public var body: some View { Undrawn("Link", taking: .button) }
}

/// A value within a range. It is declared so that code compiles, but not drawn: showing one is a
/// finding.
public nonisolated struct Gauge<
  Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View
>: View {
  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label
  ) where CurrentValueLabel == EmptyView, BoundsLabel == EmptyView, MarkedValueLabels == EmptyView {
  }
  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) where BoundsLabel == EmptyView, MarkedValueLabels == EmptyView {}
  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel,
    @ViewBuilder minimumValueLabel: () -> BoundsLabel,
    @ViewBuilder maximumValueLabel: () -> BoundsLabel
  ) where MarkedValueLabels == EmptyView {}

  public var body: some View { Undrawn("Gauge", taking: .row) }
}

/// The look of a gauge.
public protocol GaugeStyle {}

public struct DefaultGaugeStyle: GaugeStyle { public init() {} }
public struct LinearCapacityGaugeStyle: GaugeStyle { public init() {} }
public struct AccessoryLinearGaugeStyle: GaugeStyle { public init() {} }
public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle { public init() {} }
public struct AccessoryCircularGaugeStyle: GaugeStyle { public init() {} }
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle { public init() {} }

extension GaugeStyle where Self == DefaultGaugeStyle {
  public static var automatic: Self { Self() }
}
extension GaugeStyle where Self == LinearCapacityGaugeStyle {
  public static var linearCapacity: Self { Self() }
}
extension GaugeStyle where Self == AccessoryLinearGaugeStyle {
  public static var accessoryLinear: Self { Self() }
}
extension GaugeStyle where Self == AccessoryLinearCapacityGaugeStyle {
  public static var accessoryLinearCapacity: Self { Self() }
}
extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
  public static var accessoryCircular: Self { Self() }
}
extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
  public static var accessoryCircularCapacity: Self { Self() }
}

// As on iOS, this does nothing without a gauge.
nonisolated extension View {
  public func gaugeStyle(_ style: some GaugeStyle) -> some View { self }
}

/// Views on a card. It is declared so that code compiles, but not drawn: showing one is a finding.
public nonisolated struct GroupBox<Label: View, Content: View>: View {
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {}
  public init(label: Label, @ViewBuilder content: () -> Content) {}
  public init(@ViewBuilder content: () -> Content) where Label == EmptyView {}
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content)
  where Label == Text {}
  @_disfavoredOverload public init(
    _ title: some StringProtocol, @ViewBuilder content: () -> Content
  ) where Label == Text {}

  public var body: some View { Undrawn("GroupBox", taking: .row) }
}

/// Views that fold away. It is declared so that code compiles, but not drawn: showing one is a
/// finding.
public nonisolated struct DisclosureGroup<Label: View, Content: View>: View {
  public init(@ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label) {}
  public init(
    isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content,
    @ViewBuilder label: () -> Label
  ) {}
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: @escaping () -> Content)
  where Label == Text {}
  @_disfavoredOverload public init(
    _ title: some StringProtocol, @ViewBuilder content: @escaping () -> Content
  ) where Label == Text {}
  public init(
    _ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>,
    @ViewBuilder content: @escaping () -> Content
  ) where Label == Text {}
  @_disfavoredOverload public init(
    _ title: some StringProtocol, isExpanded: Binding<Bool>,
    @ViewBuilder content: @escaping () -> Content
  ) where Label == Text {}

  public var body: some View { Undrawn("DisclosureGroup", taking: .row) }
}

/// A label beside a value. It is declared so that code compiles, but not drawn: showing one is a
/// finding.
public nonisolated struct LabeledContent<Label: View, Content: View>: View {
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {}
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
  where Label == Text {}
  public init(_ title: some StringProtocol, value: some StringProtocol)
  where Label == Text, Content == Text {}

  public var body: some View { Undrawn("LabeledContent", taking: .row) }
}

/// An image from the network. It is declared so that code compiles, but not drawn: showing one is a
/// finding.
public nonisolated struct AsyncImage<Content: View>: View {
  public init(url: URL?, scale: CGFloat = 1) where Content == Image {}
  public init<Loaded: View, Placeholder: View>(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Loaded,
    @ViewBuilder placeholder: @escaping () -> Placeholder
  ) where Content == _ConditionalContent<Loaded, Placeholder> {}
  public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
  ) {}

  public var body: some View { Undrawn("AsyncImage", taking: .all) }
}

/// How far the loading of an image has come.
public enum AsyncImagePhase {
  case empty
  case success(Image)
  case failure(any Error)

  public var image: Image? { if case .success(let image) = self { image } else { nil } }
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}
