/// The screen, which is the current stage.
public final class UIScreen: Sendable {
  /// The one screen.
  public static let main: UIScreen = UIScreen()

  /// The stage's pixels per point; 2 with no stage.
  public var scale: CGFloat { Stage.currentScale }

  /// The same as `scale`.
  public var nativeScale: CGFloat { scale }

  /// The stage's frame; empty with no stage.
  public var bounds: CGRect { CGRect(origin: .zero, size: Stage.current?.size ?? .zero) }

  /// That frame in pixels.
  public var nativeBounds: CGRect { bounds.applying(CGAffineTransform(scaleX: scale, y: scale)) }

  /// The stage's `displayRate`.
  public var maximumFramesPerSecond: Int { Stage.current?.displayRate ?? Stage.usualDisplayRate }

  /// The stage's traits.
  public var traitCollection: UITraitCollection { Display.current.traits }
}

/// Which way up a device is held.
public enum UIDeviceOrientation: Int, Sendable {
  /// The ways.
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

  /// Whether it is upright or upside down.
  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  /// Whether it is on its side.
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
  /// Whether it is lying down.
  public var isFlat: Bool { self == .faceUp || self == .faceDown }
}

/// The device, which is held upright and runs iOS 18.
public final class UIDevice: NSObject, Sendable {
  /// The one device.
  public static let current: UIDevice = UIDevice()
  /// Never posted by Onionskin, though a test may post it.
  public static let orientationDidChangeNotification: Notification.Name = Notification.Name(
    "UIDeviceOrientationDidChangeNotification")

  /// A phone, unless the stage stands for another device.
  public var userInterfaceIdiom: UIUserInterfaceIdiom { Display.current.traits.userInterfaceIdiom }
  /// "iPhone" or "iPad".
  public var model: String { userInterfaceIdiom == .pad ? "iPad" : "iPhone" }
  /// The system.
  public let systemName: String = "iOS", systemVersion: String = "18.0"
  /// Always portrait.
  public let orientation: UIDeviceOrientation = .portrait

  /// Does nothing, as the device never turns.
  public func beginGeneratingDeviceOrientationNotifications() {}

  /// Does nothing.
  public func endGeneratingDeviceOrientationNotifications() {}
}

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
