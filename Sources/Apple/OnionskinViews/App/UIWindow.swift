/// A view at the top of the screen. It starts hidden, and joins the stage when it is shown.
open class UIWindow: UIView {
  /// Which windows lie in front of which.
  public struct Level: RawRepresentable, Hashable, Comparable, Sendable {
    /// The height. A greater one is in front.
    public let rawValue: CGFloat
    /// Creates a level.
    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    /// Creates a level.
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }
    /// The levels.
    public static let normal: Self = Self(0), statusBar: Self = Self(1000), alert: Self = Self(2000)

    /// Whether the first is behind.
    public static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }
    /// A level further in front.
    public static func + (a: Self, b: CGFloat) -> Self { Self(a.rawValue + b) }
    /// Moves a level further in front.
    public static func += (a: inout Self, b: CGFloat) { a = a + b }
    /// A level further behind.
    public static func - (a: Self, b: CGFloat) -> Self { Self(a.rawValue - b) }
  }

  /// Creates a hidden window.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    layer.isHidden = true
  }

  /// Creates a hidden window that fills the screen.
  public convenience init() { self.init(frame: UIScreen.main.bounds) }

  /// Creates a hidden window that fills the screen.
  public convenience init(windowScene: UIWindowScene) { self.init() }

  /// Fails, as there are no archives to read.
  public required init?(coder: NSCoder) { return nil }

  /// The one screen.
  open var screen: UIScreen { .main }

  /// The one scene. Setting it to nil takes the window off the screen until it is shown again.
  open var windowScene: UIWindowScene? {
    get { Stage.current?.windows.scene }
    set {
      guard newValue == nil else { return }
      isHidden = true
      Stage.current?.windows.all.removeAll { $0 === self }
    }
  }

  /// Which windows it lies in front of.
  open var windowLevel: Level = .normal { didSet { if !isHidden { Stage.current?.show(self) } } }

  /// Whether the window is left out.
  open override var isHidden: Bool {
    didSet { if oldValue, !isHidden { Stage.current?.show(self) } }
  }

  /// The controller whose view fills the window.
  open var rootViewController: UIViewController? {
    didSet {
      guard rootViewController !== oldValue else { return }
      oldValue?.viewIfLoaded?.removeFromSuperview()
      showRootView()
    }
  }

  /// As on iOS, that view is not loaded until the window is shown.
  fileprivate func showRootView() {
    guard !isHidden, let root = rootViewController, root.viewIfLoaded?.superview == nil,
      root.presentedViewController == nil
    else { return }
    fill(with: root.view)
  }

  /// Whether this is the application's main window.
  open var isKeyWindow: Bool { Stage.current?.windows.key === self }

  /// Makes this the application's main window.
  open func makeKey() {
    guard let windows = Stage.current?.windows, canBecomeKey, windows.chosenKey !== self else {
      return
    }
    let old = windows.key
    windows.chosenKey = self
    guard old !== self else { return }
    old?.resignKey()
    becomeKey()
  }

  /// Whether the window may become the key window.
  open var canBecomeKey: Bool { true }

  /// Called after the window becomes the key window.
  open func becomeKey() {}

  /// Called after another window becomes the key window.
  open func resignKey() {}

  /// Makes this the main window, and shows it in front of the others of its level.
  open func makeKeyAndVisible() {
    makeKey()
    isHidden = false
    Stage.current?.show(self)
  }

  /// Adds a view in front of the others. A singleton may keep the window of an earlier film, as it
  /// could an application's. Such a window passes the view on to that of the present film.
  open override func addSubview(_ view: UIView) {
    guard ownership?.hasEnded == true, let heir = Stage.current?.window else {
      return super.addSubview(view)
    }
    if heir.bounds != bounds {
      reportMistake(
        .invalidValue,
        "A view was added to the window of an earlier film, which had another size. Give one size to all films of a singleton."
      )
    }
    heir.addSubview(view)
  }

  /// That of the stage whose first window this is.
  fileprivate var ownership: Ownership?

  func screenDidChange() {
    updateTraits()
    setNeedsLayout()
  }
}

extension UIView {
  /// Adds a subview that has this view's size, and keeps it.
  func fill(with view: UIView) {
    view.frame = bounds
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    addSubview(view)
  }
}

/// The windows of a stage, and what its application holds.
@MainActor final class Windows {
  /// Those that have been shown, back to front.
  fileprivate(set) var all: [UIWindow] = []
  fileprivate var main: UIWindow?
  fileprivate weak var chosenKey: UIWindow?
  weak var firstResponder: UIResponder?
  let scene = UIWindowScene()
  /// How many callers have asked for touches to be ignored.
  var ignoreCount = 0
  var applicationState = UIApplication.State.active
  var isIdleTimerDisabled = false
  lazy var delegate: (any UIApplicationDelegate)? = StageDelegate()

  var key: UIWindow? { chosenKey?.isHidden == false ? chosenKey : main }
}

extension Stage {
  /// A view that fills the frame. Add the views that you test to it. It is `window`.
  @preconcurrency @MainActor public var view: UIView { window }

  /// The application's first window, which fills the frame.
  @preconcurrency @MainActor public var window: UIWindow {
    if let window = windows.main { return window }
    let window = UIWindow(frame: root.bounds)
    window.layer.name = "view"
    window.layer.isHidden = false
    window.ownership = ownership
    windows.main = window
    show(window)
    return window
  }

  @MainActor var windows: Windows { attachment(orMake: Windows.init) }

  /// The stage's own window, which is always there, and those that have been shown.
  @MainActor var allWindows: [UIWindow] {
    _ = window
    return windows.all
  }

  @MainActor fileprivate func show(_ shown: UIWindow) {
    guard shown.superview == nil else { return }
    let others = allWindows.filter { $0 !== shown }
    let place = others.count { $0.windowLevel <= shown.windowLevel }
    windows.all = others[..<place] + [shown] + others[place...]
    if place < others.count {
      root.insertSublayer(shown.layer, below: others[place].layer)
    } else {
      root.addSublayer(shown.layer)
    }
    shown.screenDidChange()
    shown.showRootView()
  }
}
