// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Declared, and not drawn: code that names these compiles, and one that would show is a finding.
// The members are Apple's.

/// Screens under a navigation bar. It is declared so that code compiles, but not drawn: showing one
/// is a finding.
public nonisolated struct NavigationView<Content: View>: View {
  public init(@ViewBuilder content: () -> Content) {}

  public var body: some View { Undrawn("NavigationView", taking: .all) }
}

/// Screens under a navigation bar. It is declared so that code compiles, but not drawn: showing one
/// is a finding.
public nonisolated struct NavigationStack<Data, Root: View>: View {
  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {}
  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root)
  where Data == NavigationPath {}
  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where
    Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection,
    Data.Element: Hashable
  {}

  public var body: some View { Undrawn("NavigationStack", taking: .all) }
}

/// A button that shows another screen. It is declared so that code compiles, but not drawn: showing
/// one is a finding.
public nonisolated struct NavigationLink<Label: View, Destination: View>: View {
  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {}
  public init(destination: Destination, @ViewBuilder label: () -> Label) {}
  public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {}
  public init<Tag: Hashable>(
    destination: Destination, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Label
  ) {}
  public init<Value: Hashable>(value: Value?, @ViewBuilder label: () -> Label)
  where Destination == Never {}
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination)
  where Label == Text {}
  @_disfavoredOverload public init(
    _ title: some StringProtocol, @ViewBuilder destination: () -> Destination
  ) where Label == Text {}
  public init(_ titleKey: LocalizedStringKey, destination: Destination) where Label == Text {}
  @_disfavoredOverload public init(_ title: some StringProtocol, destination: Destination)
  where Label == Text {}
  public init<Value: Hashable>(_ titleKey: LocalizedStringKey, value: Value?)
  where Label == Text, Destination == Never {}
  @_disfavoredOverload public init<Value: Hashable>(_ title: some StringProtocol, value: Value?)
  where Label == Text, Destination == Never {}

  public var body: some View { Undrawn("NavigationLink", taking: .button) }
}

/// The values that stand for the screens of a navigation stack.
public struct NavigationPath: Equatable {
  private var values: [AnyHashable] = []

  public init() {}
  public init(_ elements: some Sequence<some Hashable>) {
    values = elements.map { AnyHashable($0) }
  }

  public var count: Int { values.count }
  public var isEmpty: Bool { values.isEmpty }

  public mutating func append(_ value: some Hashable) { values.append(value) }

  public mutating func removeLast(_ k: Int = 1) {
    guard (0...count).contains(k) else {
      Stage.current?.record(
        .invalidValue,
        "A NavigationPath of \(count) cannot lose \(k) values, and iOS stops the app. Check its count first."
      )
      return
    }
    values.removeLast(k)
  }
}

/// Holds the kinds of navigation title.
public struct NavigationBarItem: Sendable {
  public enum TitleDisplayMode: Sendable { case automatic, inline, large }
}

/// The look of a navigation view.
public protocol NavigationViewStyle {}

public struct DefaultNavigationViewStyle: NavigationViewStyle { public init() {} }
public struct StackNavigationViewStyle: NavigationViewStyle { public init() {} }

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
  public static var automatic: Self { Self() }
}
extension NavigationViewStyle where Self == StackNavigationViewStyle {
  public static var stack: Self { Self() }
}

/// Where a search field goes.
public struct SearchFieldPlacement: Sendable {
  public static let automatic: Self = Self(), toolbar: Self = Self(), sidebar: Self = Self(),
    navigationBarDrawer: Self = Self()
}

// As on iOS, these do nothing outside a navigation view.
nonisolated extension View {
  public func navigationTitle(_ title: Text) -> some View { self }
  public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { self }
  @_disfavoredOverload public func navigationTitle(_ title: some StringProtocol) -> some View {
    self
  }
  public func navigationBarTitle(
    _ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View { self }
  public func navigationBarTitle(
    _ titleKey: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View { self }
  @_disfavoredOverload public func navigationBarTitle(
    _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View { self }
  public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode)
    -> some View
  { self }
  public func navigationBarHidden(_ hidden: Bool) -> some View { self }
  public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View { self }
  public func navigationBarItems(leading: some View) -> some View { self }
  public func navigationBarItems(trailing: some View) -> some View { self }
  public func navigationBarItems(leading: some View, trailing: some View) -> some View { self }
  public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View { self }
  public func navigationDestination<Value: Hashable>(
    for data: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View { self }
  public func navigationDestination(
    isPresented: Binding<Bool>, @ViewBuilder destination: () -> some View
  ) -> some View { self }
  public func navigationDestination<Value: Hashable>(
    item: Binding<Value?>, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View { self }
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil
  ) -> some View { self }
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
  ) -> some View { self }
  @_disfavoredOverload public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol
  ) -> some View { self }
}
