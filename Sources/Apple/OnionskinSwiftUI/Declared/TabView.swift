// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Declared, and not drawn: code that names these compiles, and one that would show is a finding.
// The members are Apple's.

/// Screens with tabs, or pages. It is declared so that code compiles, but not drawn: showing one is
/// a finding.
public nonisolated struct TabView<SelectionValue: Hashable, Content: View>: View {
  public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {}
  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {}

  public var body: some View { Undrawn("TabView", taking: .all) }
}

/// The look of a tab view.
public protocol TabViewStyle {}

public struct DefaultTabViewStyle: TabViewStyle { public init() {} }

extension TabViewStyle where Self == DefaultTabViewStyle {
  public static var automatic: Self { Self() }
}

/// Pages that a finger turns.
public struct PageTabViewStyle: TabViewStyle {
  public struct IndexDisplayMode: Sendable {
    public static let automatic: Self = Self(), always: Self = Self(), never: Self = Self()
  }

  public init(indexDisplayMode: IndexDisplayMode = .automatic) {}
}

extension TabViewStyle where Self == PageTabViewStyle {
  public static var page: Self { Self() }
  public static func page(indexDisplayMode: Self.IndexDisplayMode) -> Self { Self() }
}

/// The look of the dots under pages.
public protocol IndexViewStyle {}

/// A dot for each page.
public struct PageIndexViewStyle: IndexViewStyle {
  public struct BackgroundDisplayMode: Sendable {
    public static let automatic: Self = Self(), interactive: Self = Self(), always: Self = Self(),
      never: Self = Self()
  }

  public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) {}
}

extension IndexViewStyle where Self == PageIndexViewStyle {
  public static var page: Self { Self() }
  public static func page(backgroundDisplayMode: Self.BackgroundDisplayMode) -> Self { Self() }
}

// As on iOS, these do nothing outside a tab view or a list.
nonisolated extension View {
  public func tabViewStyle(_ style: some TabViewStyle) -> some View { self }
  public func indexViewStyle(_ style: some IndexViewStyle) -> some View { self }
  public func tabItem(@ViewBuilder _ label: () -> some View) -> some View { self }
  public func badge(_ count: Int) -> some View { self }
  public func badge(_ label: Text?) -> some View { self }
  public func badge(_ titleKey: LocalizedStringKey) -> some View { self }
  @_disfavoredOverload public func badge(_ title: some StringProtocol) -> some View { self }
}
