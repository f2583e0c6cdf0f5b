// No keyboard ever shows, so only a test posts these.
extension UIResponder {
  /// The notifications of the keyboard.
  nonisolated public static let
    keyboardWillShowNotification: Notification.Name = keyboard(
      "WillShow"),
    keyboardDidShowNotification: Notification.Name = keyboard("DidShow"),
    keyboardWillHideNotification: Notification.Name = keyboard("WillHide"),
    keyboardDidHideNotification: Notification.Name = keyboard("DidHide"),
    keyboardWillChangeFrameNotification: Notification.Name = keyboard("WillChangeFrame"),
    keyboardDidChangeFrameNotification: Notification.Name = keyboard("DidChangeFrame")
  /// The keys of their `userInfo`.
  nonisolated public static let
    keyboardFrameBeginUserInfoKey: String =
      "UIKeyboardFrameBeginUserInfoKey",
    keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEndUserInfoKey",
    keyboardAnimationDurationUserInfoKey: String = "UIKeyboardAnimationDurationUserInfoKey",
    keyboardAnimationCurveUserInfoKey: String = "UIKeyboardAnimationCurveUserInfoKey"

  private nonisolated static func keyboard(_ event: String) -> Notification.Name {
    Notification.Name("UIKeyboard\(event)Notification")
  }
}
