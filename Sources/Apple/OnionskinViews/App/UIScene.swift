/// One instance of an application's interface. A stage has one.
open class UIScene: UIResponder {
  /// Whether a scene is on the screen.
  public enum ActivationState: Int, Sendable {
    /// The states.
    case unattached = -1, foregroundActive, foregroundInactive, background
  }

  /// It follows the application's state.
  open var activationState: ActivationState {
    UIApplication.shared.applicationState == .active ? .foregroundActive : .background
  }

  /// Each is posted just before the application's own notification of the same event.
  nonisolated public static let
    willDeactivateNotification: Notification.Name = name(
      "WillDeactivate"),
    didEnterBackgroundNotification: Notification.Name = name("DidEnterBackground"),
    willEnterForegroundNotification: Notification.Name = name("WillEnterForeground"),
    didActivateNotification: Notification.Name = name("DidActivate")

  private nonisolated static func name(_ event: String) -> Notification.Name {
    Notification.Name("UIScene\(event)Notification")
  }
}

/// The scene that has a stage's windows.
open class UIWindowScene: UIScene {
  /// The application's windows.
  open var windows: [UIWindow] { UIApplication.shared.windows }
  /// The application's main window.
  open var keyWindow: UIWindow? { UIApplication.shared.keyWindow }
  /// The one screen.
  open var screen: UIScreen { .main }
  /// The screen's traits.
  open var traitCollection: UITraitCollection { screen.traitCollection }
  /// Always portrait.
  open var interfaceOrientation: UIInterfaceOrientation { .portrait }
  /// Knows where the status bar is.
  open var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
}

/// Knows where the status bar is. The bar itself is not part of a film.
@preconcurrency @MainActor public final class UIStatusBarManager: NSObject {
  /// The top of the screen's safe area.
  public var statusBarFrame: CGRect {
    let size = CGSize(width: UIScreen.main.bounds.width, height: Display.current.safeAreaInsets.top)
    return CGRect(origin: .zero, size: size)
  }

  /// The default style.
  public var statusBarStyle: UIStatusBarStyle { .default }

  /// Whether the screen has no status bar.
  public var isStatusBarHidden: Bool { statusBarFrame.isEmpty }
}

/// The look of the status bar.
public enum UIStatusBarStyle: Int, Sendable {
  /// The styles.
  case `default`, lightContent, darkContent = 3
}

/// How the status bar comes and goes.
public enum UIStatusBarAnimation: Int, Sendable {
  /// The ways.
  case none, fade, slide
}

/// Which way up an interface is.
public enum UIInterfaceOrientation: Int, Sendable {
  /// The ways.
  case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft

  /// Whether it is upright or upside down.
  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  /// Whether it is on its side.
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

/// The ways up that an interface can be.
public struct UIInterfaceOrientationMask: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt
  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// The single ways.
  public static let portrait: Self = Self(rawValue: 2),
    portraitUpsideDown: Self = Self(rawValue: 4),
    landscapeRight: Self = Self(rawValue: 8), landscapeLeft: Self = Self(rawValue: 16)
  /// The usual sets.
  public static let landscape: Self = [landscapeLeft, landscapeRight],
    allButUpsideDown: Self = [portrait, landscape],
    all: Self = [allButUpsideDown, portraitUpsideDown]
}
