// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, NeverUseImplicitlyUnwrappedOptionals

// Declared, and not drawn: code that names these compiles, and one that would show is a finding.
// So the members, which are Apple's, only hold their values.

public enum UIKeyboardType: Int, Sendable {
  case `default`, asciiCapable, numbersAndPunctuation, url, numberPad, phonePad, namePhonePad,
    emailAddress, decimalPad, twitter, webSearch, asciiCapableNumberPad
}

public enum UIReturnKeyType: Int, Sendable {
  case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall,
    `continue`
}

public enum UIKeyboardAppearance: Int, Sendable { case `default`, dark, light }
public enum UITextAutocorrectionType: Int, Sendable { case `default`, no, yes }
public enum UITextAutocapitalizationType: Int, Sendable {
  case none, words, sentences, allCharacters
}

/// The delegate of a text field.
@preconcurrency @MainActor public protocol UITextFieldDelegate: NSObjectProtocol {
  func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool
  func textFieldDidBeginEditing(_ textField: UITextField)
  func textFieldShouldEndEditing(_ textField: UITextField) -> Bool
  func textFieldDidEndEditing(_ textField: UITextField)
  func textFieldShouldClear(_ textField: UITextField) -> Bool
  func textFieldShouldReturn(_ textField: UITextField) -> Bool
  func textField(
    _ textField: UITextField, shouldChangeCharactersIn range: NSRange,
    replacementString string: String
  ) -> Bool
}

extension UITextFieldDelegate {
  public func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool { true }
  public func textFieldDidBeginEditing(_ textField: UITextField) {}
  public func textFieldShouldEndEditing(_ textField: UITextField) -> Bool { true }
  public func textFieldDidEndEditing(_ textField: UITextField) {}
  public func textFieldShouldClear(_ textField: UITextField) -> Bool { true }
  public func textFieldShouldReturn(_ textField: UITextField) -> Bool { true }
  public func textField(
    _ textField: UITextField, shouldChangeCharactersIn range: NSRange,
    replacementString string: String
  ) -> Bool { true }
}

/// The delegate of a text view.
@preconcurrency @MainActor public protocol UITextViewDelegate: UIScrollViewDelegate {
  func textViewDidBeginEditing(_ textView: UITextView)
  func textViewDidEndEditing(_ textView: UITextView)
  func textViewDidChange(_ textView: UITextView)
}

extension UITextViewDelegate {
  public func textViewDidBeginEditing(_ textView: UITextView) {}
  public func textViewDidEndEditing(_ textView: UITextView) {}
  public func textViewDidChange(_ textView: UITextView) {}
}

/// A line of text to type in. It is declared so that code compiles, but not drawn: showing one is a
/// finding.
open class UITextField: UIControl {
  public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }
  public enum ViewMode: Int, Sendable { case never, whileEditing, unlessEditing, always }

  nonisolated public static let
    textDidBeginEditingNotification: Notification.Name = Notification.Name(
      "UITextFieldTextDidBeginEditingNotification"),
    textDidChangeNotification: Notification.Name = Notification.Name(
      "UITextFieldTextDidChangeNotification"),
    textDidEndEditingNotification: Notification.Name = Notification.Name(
      "UITextFieldTextDidEndEditingNotification")

  open weak var delegate: (any UITextFieldDelegate)?
  open var text: String? = "", placeholder: String?
  open var attributedText: NSAttributedString?, attributedPlaceholder: NSAttributedString?
  open var font: UIFont? = .systemFont(ofSize: 17)
  open var textColor: UIColor? = .label
  open var textAlignment: NSTextAlignment = .natural
  open var borderStyle: BorderStyle = .none
  open var clearButtonMode: ViewMode = .never, leftViewMode: ViewMode = .never,
    rightViewMode: ViewMode = .never
  open var leftView: UIView?, rightView: UIView?, inputView: UIView?, inputAccessoryView: UIView?
  open var isSecureTextEntry: Bool = false, adjustsFontSizeToFitWidth: Bool = false
  open var keyboardType: UIKeyboardType = .default
  open var keyboardAppearance: UIKeyboardAppearance = .default
  open var returnKeyType: UIReturnKeyType = .default
  open var autocorrectionType: UITextAutocorrectionType = .default
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences

  public override init(frame: CGRect) {
    super.init(frame: frame)
    declare("UITextField")
  }

  public required init?(coder: NSCoder) { return nil }

  open override var canBecomeFirstResponder: Bool { isEnabled }
  open var isEditing: Bool { isFirstResponder }
  open var hasText: Bool { text?.isEmpty == false }

  open func borderRect(forBounds bounds: CGRect) -> CGRect { bounds }
  open func textRect(forBounds bounds: CGRect) -> CGRect { bounds }
  open func editingRect(forBounds bounds: CGRect) -> CGRect { bounds }
  open func placeholderRect(forBounds bounds: CGRect) -> CGRect { bounds }
  open func clearButtonRect(forBounds bounds: CGRect) -> CGRect { .zero }
  open func leftViewRect(forBounds bounds: CGRect) -> CGRect { .zero }
  open func rightViewRect(forBounds bounds: CGRect) -> CGRect { .zero }
  open func drawText(in rect: CGRect) {}
  open func drawPlaceholder(in rect: CGRect) {}
}

/// The area that a text view sets its text in.
open class NSTextContainer: _MainActorObject {
  open var lineFragmentPadding: CGFloat = 5
  open var maximumNumberOfLines: Int = 0
  open var lineBreakMode: NSLineBreakMode = .byWordWrapping
}

/// Lines of text to type in or scroll. It is declared so that code compiles, but not drawn: showing
/// one is a finding.
open class UITextView: UIScrollView {
  nonisolated public static let textDidChangeNotification: Notification.Name = Notification.Name(
    "UITextViewTextDidChangeNotification")

  public let textContainer: NSTextContainer
  open var text: String! = ""
  open var attributedText: NSAttributedString! = NSAttributedString(string: "")
  open var font: UIFont?
  open var textColor: UIColor?
  open var textAlignment: NSTextAlignment = .natural
  open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, bottom: 8)
  open var isEditable: Bool = true, isSelectable: Bool = true
  open var keyboardType: UIKeyboardType = .default
  open var returnKeyType: UIReturnKeyType = .default

  public init(frame: CGRect, textContainer: NSTextContainer?) {
    self.textContainer = textContainer ?? NSTextContainer()
    super.init(frame: frame)
    declare("UITextView")
  }

  public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
  public convenience init() { self.init(frame: .zero) }
  public required init?(coder: NSCoder) { return nil }

  open override var canBecomeFirstResponder: Bool { isEditable }
}

extension UIView {
  /// Makes the first responder resign, if it is inside this view.
  @discardableResult public func endEditing(_ force: Bool) -> Bool {
    let responder = Stage.current?.windows.firstResponder as? UIView
    return responder?.isDescendant(of: self) == true && responder?.resignFirstResponder() == true
  }
}
