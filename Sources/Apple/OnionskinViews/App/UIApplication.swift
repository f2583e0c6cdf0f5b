/// The application, which is that of the current stage.
open class UIApplication: UIResponder {
  /// Whether the application is on the screen.
  public enum State: Int, Sendable {
    /// The states.
    case active, inactive, background
  }

  /// The one application.
  public static let shared: UIApplication = UIApplication()

  /// `background` from `Stage.enterBackground()` until `enterForeground()`, and otherwise `active`.
  open var applicationState: State { state?.applicationState ?? .active }

  /// The stage's own window and those that have been shown, back to front.
  open var windows: [UIWindow] { Stage.current?.allWindows ?? [] }

  /// The window that was last made key, if it is still shown; otherwise the stage's own.
  open var keyWindow: UIWindow? { windows.first(where: \.isKeyWindow) }

  /// The one scene.
  open var connectedScenes: Set<UIScene> { state.map { [$0.scene] } ?? [] }

  /// At first, a delegate whose window is the stage's.
  open var delegate: (any UIApplicationDelegate)? {
    get { state?.delegate }
    set { state?.delegate = newValue }
  }

  /// The direction of the stage's language.
  open var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    Display.current.traits.direction
  }

  /// The stage's size of text.
  open var preferredContentSizeCategory: UIContentSizeCategory {
    Display.current.traits.preferredContentSizeCategory
  }

  /// The top of the screen's safe area. The bar itself is not part of a film.
  open var statusBarFrame: CGRect { UIStatusBarManager().statusBarFrame }

  /// Whether the screen has no status bar.
  open var isStatusBarHidden: Bool { UIStatusBarManager().isStatusBarHidden }

  /// The default style.
  open var statusBarStyle: UIStatusBarStyle { .default }

  /// Always portrait.
  open var statusBarOrientation: UIInterfaceOrientation { .portrait }

  /// Stored, but has no effect on the picture.
  open var isIdleTimerDisabled: Bool {
    get { state?.isIdleTimerDisabled ?? false }
    set { state?.isIdleTimerDisabled = newValue }
  }

  /// Whether touches are being ignored.
  open var isIgnoringInteractionEvents: Bool { state?.ignoreCount ?? 0 > 0 }

  /// Ignores touches until a matching call of `endIgnoringInteractionEvents`.
  open func beginIgnoringInteractionEvents() { state?.ignoreCount += 1 }

  /// Undoes one call of `beginIgnoringInteractionEvents`.
  open func endIgnoringInteractionEvents() {
    if isIgnoringInteractionEvents { state?.ignoreCount -= 1 }
  }

  /// False, as a stage has no other applications.
  open func canOpenURL(_ url: URL) -> Bool { false }

  /// Calls a method of a target, or else of the first responder in the chain that has it.
  /// - Returns: Whether there was one.
  @discardableResult open func sendAction(
    _ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?
  ) -> Bool {
    let chain = state?.firstResponder.map { sequence(first: $0, next: \.next) }
    guard let target = target ?? chain?.first(where: { $0.responds(to: action) }) else {
      return false
    }
    action.send(to: target, with: [sender, event])
    return true
  }

  private var state: Windows? { Stage.current?.windows }
}

extension UIApplication {
  /// Posted first on leaving the foreground.
  nonisolated public static let willResignActiveNotification: Notification.Name = name(
    "WillResignActive")
  /// Posted once animations have been removed.
  nonisolated public static let didEnterBackgroundNotification: Notification.Name = name(
    "DidEnterBackground")
  /// Posted first on returning.
  nonisolated public static let willEnterForegroundNotification: Notification.Name = name(
    "WillEnterForeground")
  /// Posted last on returning.
  nonisolated public static let didBecomeActiveNotification: Notification.Name = name(
    "DidBecomeActive")
  /// Never posted by Onionskin, though a test may post it.
  nonisolated public static let
    didFinishLaunchingNotification: Notification.Name = name(
      "DidFinishLaunching"),
    willTerminateNotification: Notification.Name = name("WillTerminate"),
    didReceiveMemoryWarningNotification: Notification.Name = name("DidReceiveMemoryWarning"),
    significantTimeChangeNotification: Notification.Name = name("SignificantTimeChange"),
    willChangeStatusBarOrientationNotification: Notification.Name = name(
      "WillChangeStatusBarOrientation"),
    didChangeStatusBarOrientationNotification: Notification.Name = name(
      "DidChangeStatusBarOrientation"),
    didChangeStatusBarFrameNotification: Notification.Name = name("DidChangeStatusBarFrame")

  private nonisolated static func name(_ event: String) -> Notification.Name {
    Notification.Name("UIApplication\(event)Notification")
  }
}

/// The object that has the application's window.
@preconcurrency @MainActor public protocol UIApplicationDelegate: NSObjectProtocol {
  /// The application's window. It is doubly optional, as it is an optional requirement on iOS.
  var window: UIWindow?? { get }
}

extension UIApplicationDelegate {
  /// The stage's window.
  public var window: UIWindow?? { Stage.current?.window }
}

final class StageDelegate: NSObject, UIApplicationDelegate {}

extension Stage {
  /// Does what iOS does when the app leaves the screen: it removes every animation whose
  /// `isRemovedOnCompletion` is true, and posts the notifications.
  public func enterBackground() {
    post(
      UIApplication.willResignActiveNotification, UIScene.willDeactivateNotification, as: .active)
    root.forEachInTree { $0.removeAnimations(where: \.animation.isRemovedOnCompletion) }
    post(
      UIApplication.didEnterBackgroundNotification, UIScene.didEnterBackgroundNotification,
      as: .background)
  }

  /// Posts the notifications of an app that returns to the screen.
  public func enterForeground() {
    post(
      UIApplication.willEnterForegroundNotification, UIScene.willEnterForegroundNotification,
      as: .background)
    post(UIApplication.didBecomeActiveNotification, UIScene.didActivateNotification, as: .active)
  }

  private func post(
    _ name: Notification.Name, _ sceneName: Notification.Name, as state: UIApplication.State
  ) {
    nonisolated(unsafe) let stage = self
    asMainActor {
      stage.windows.applicationState = state
      NotificationCenter.default.post(name: sceneName, object: stage.windows.scene)
      NotificationCenter.default.post(name: name, object: UIApplication.shared)
    }
  }
}
