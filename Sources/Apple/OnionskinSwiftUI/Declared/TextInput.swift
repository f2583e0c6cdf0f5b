// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

// Declared, and not drawn: code that names these compiles, and one that would show is a finding.
// The members are Apple's.

/// A line of text to edit. It is declared so that code compiles, but not drawn: showing one is a
/// finding.
public nonisolated struct TextField<Label: View>: View {
  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil,
    axis: Axis = .horizontal
  ) where Label == Text {}
  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil,
    axis: Axis = .horizontal
  ) where Label == Text {}
  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>,
    onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
  ) where Label == Text {}
  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: @escaping () -> Void = {}
  ) where Label == Text {}
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void)
  where Label == Text {}
  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void
  ) where Label == Text {}
  public init<Value>(_ titleKey: LocalizedStringKey, value: Binding<Value>, formatter: Formatter)
  where Label == Text {}
  @_disfavoredOverload public init<Value>(
    _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter
  ) where Label == Text {}
  public init<Format: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<Format.FormatInput>, format: Format,
    prompt: Text? = nil
  ) where Label == Text, Format.FormatOutput == String {}
  @_disfavoredOverload public init<Format: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Format.FormatInput>, format: Format,
    prompt: Text? = nil
  ) where Label == Text, Format.FormatOutput == String {}
  public init(
    text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal,
    @ViewBuilder label: () -> Label
  ) {}

  public var body: some View { Undrawn("TextField", taking: .row) }
}

/// A password to edit. It is declared so that code compiles, but not drawn: showing one is a
/// finding.
public nonisolated struct SecureField<Label: View>: View {
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil)
  where Label == Text {}
  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil
  ) where Label == Text {}
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void)
  where Label == Text {}
  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void
  ) where Label == Text {}
  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {}

  public var body: some View { Undrawn("SecureField", taking: .row) }
}

/// Lines of text to edit. It is declared so that code compiles, but not drawn: showing one is a
/// finding.
public nonisolated struct TextEditor: View {
  public init(text: Binding<String>) {}

  public var body: some View { Undrawn("TextEditor", taking: .all) }
}

/// The look of a text field.
public protocol TextFieldStyle {}

public struct DefaultTextFieldStyle: TextFieldStyle { public init() {} }
public struct PlainTextFieldStyle: TextFieldStyle { public init() {} }
public struct RoundedBorderTextFieldStyle: TextFieldStyle { public init() {} }

extension TextFieldStyle where Self == DefaultTextFieldStyle {
  public static var automatic: Self { Self() }
}
extension TextFieldStyle where Self == PlainTextFieldStyle {
  public static var plain: Self { Self() }
}
extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
  public static var roundedBorder: Self { Self() }
}

extension TextFieldStyle {
  /// A style of your own names this in its `_body(configuration:)`.
  public typealias _Label = EmptyView
}

/// What the return key says.
public struct SubmitLabel: Sendable {
  public static let done: Self = Self(), go: Self = Self(), send: Self = Self(),
    join: Self = Self(), route: Self = Self(), search: Self = Self(), `return`: Self = Self(),
    next: Self = Self(), `continue`: Self = Self()
}

/// Which letters the keyboard makes capitals.
public struct TextInputAutocapitalization: Sendable {
  public static let never: Self = Self(), words: Self = Self(), sentences: Self = Self(),
    characters: Self = Self()
}

/// What a text field is for.
public struct UITextContentType: Sendable {
  public static let name: Self = Self(), givenName: Self = Self(), familyName: Self = Self(),
    nickname: Self = Self(), username: Self = Self(), password: Self = Self(),
    newPassword: Self = Self(), oneTimeCode: Self = Self(), emailAddress: Self = Self(),
    telephoneNumber: Self = Self(), URL: Self = Self(), postalCode: Self = Self(),
    fullStreetAddress: Self = Self(), creditCardNumber: Self = Self()
}

/// What can be submitted.
public struct SubmitTriggers: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let text: Self = Self(rawValue: 1 << 0), search: Self = Self(rawValue: 1 << 1)
}

// As on iOS, these do nothing without a text field.
nonisolated extension View {
  public func textFieldStyle(_ style: some TextFieldStyle) -> some View { self }
  public func keyboardType(_ type: UIKeyboardType) -> some View { self }
  public func textContentType(_ textContentType: UITextContentType?) -> some View { self }
  public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View { self }
  public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?)
    -> some View
  { self }
  public func disableAutocorrection(_ disable: Bool?) -> some View { self }
  public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }
  public func submitLabel(_ submitLabel: SubmitLabel) -> some View { self }
  public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void)
    -> some View
  { self }
}
