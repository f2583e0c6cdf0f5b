// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Declared, and not drawn: code that names these compiles, and one that would show is a finding.
// So the members, which are Apple's, only hold their values.

public enum UIBarStyle: Int, Sendable { case `default`, black }

/// A button in a bar.
open class UIBarItem: _MainActorObject {
  open var title: String?
  open var image: UIImage?
  open var imageInsets: UIEdgeInsets = .zero
  open var isEnabled: Bool = true
  open var tag: Int = 0
}

/// A button in a navigation bar or a toolbar.
open class UIBarButtonItem: UIBarItem {
  public enum Style: Int, Sendable { case plain, done = 2 }
  public enum SystemItem: Int, Sendable {
    case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize,
      bookmarks, search, refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo,
      close = 24
  }

  public class func appearance() -> UIBarButtonItem { UIBarButtonItem() }

  open var style: Style = .plain
  open var width: CGFloat = 0
  open var tintColor: UIColor?
  open var customView: UIView?
  open weak var target: AnyObject?
  open var action: Selector?

  public convenience init(customView: UIView) {
    self.init()
    self.customView = customView
  }

  public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
    self.init()
    self.title = title
    self.style = style
    self.target = target as? NSObject
    self.action = action
  }

  public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
    self.init(title: nil, style: style, target: target, action: action)
    self.image = image
  }

  public convenience init(
    barButtonSystemItem systemItem: SystemItem, target: Any?, action: Selector?
  ) {
    self.init(title: nil, style: .plain, target: target, action: action)
  }
}

/// A button in a tab bar.
open class UITabBarItem: UIBarItem {
  public class func appearance() -> UITabBarItem { UITabBarItem() }

  open var selectedImage: UIImage?
  open var badgeValue: String?

  public convenience init(title: String?, image: UIImage?, tag: Int) {
    self.init()
    self.title = title
    self.image = image
    self.tag = tag
  }

  open func setTitleTextAttributes(
    _ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State
  ) {}
}

/// What a controller shows in a navigation bar.
open class UINavigationItem: _MainActorObject {
  open var title: String?
  open var titleView: UIView?
  open var leftBarButtonItem: UIBarButtonItem?, rightBarButtonItem: UIBarButtonItem?,
    backBarButtonItem: UIBarButtonItem?
  open var hidesBackButton: Bool = false
}

/// The bar at the top of a navigation controller. It is declared so that code compiles, but not
/// drawn: showing one is a finding.
open class UINavigationBar: UIView {
  open var barStyle: UIBarStyle = .default
  open var barTintColor: UIColor?
  public class func appearance() -> UINavigationBar { UINavigationBar() }

  open var shadowImage: UIImage?
  open var isTranslucent: Bool = true, prefersLargeTitles: Bool = false
  open var titleTextAttributes: [NSAttributedString.Key: Any]?

  public override init(frame: CGRect) {
    super.init(frame: frame)
    declare("UINavigationBar")
  }

  public required init?(coder: NSCoder) { return nil }
}

/// The bar at the bottom of a tab bar controller. It is declared so that code compiles, but not
/// drawn: showing one is a finding.
open class UITabBar: UIView {
  public class func appearance() -> UITabBar { UITabBar() }

  open var items: [UITabBarItem]?
  open weak var selectedItem: UITabBarItem?
  open var barStyle: UIBarStyle = .default
  open var barTintColor: UIColor?, unselectedItemTintColor: UIColor?
  open var backgroundImage: UIImage?, shadowImage: UIImage?
  open var isTranslucent: Bool = true

  public override init(frame: CGRect) {
    super.init(frame: frame)
    declare("UITabBar")
  }

  public required init?(coder: NSCoder) { return nil }
}

/// A stack of controllers. It is declared so that code compiles, but not drawn: showing one is a
/// finding.
open class UINavigationController: UIViewController {
  open var viewControllers: [UIViewController] = [] { didSet { setChildren(viewControllers) } }
  open private(set) lazy var navigationBar: UINavigationBar = UINavigationBar()
  open var isNavigationBarHidden: Bool = false
  open var topViewController: UIViewController? { viewControllers.last }
  open var visibleViewController: UIViewController? { presentedViewController ?? topViewController }

  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
  }

  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    pushViewController(rootViewController, animated: false)
  }

  public required init?(coder: NSCoder) { return nil }

  open override func loadView() {
    super.loadView()
    view.declare("UINavigationController")
  }

  open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) {
    isNavigationBarHidden = hidden
  }

  open func pushViewController(_ viewController: UIViewController, animated: Bool) {
    viewControllers.append(viewController)
  }

  @discardableResult open func popViewController(animated: Bool) -> UIViewController? {
    viewControllers.count > 1 ? viewControllers.removeLast() : nil
  }
}

/// Controllers behind a row of tabs. It is declared so that code compiles, but not drawn: showing
/// one is a finding.
open class UITabBarController: UIViewController {
  open var viewControllers: [UIViewController]? { didSet { setChildren(viewControllers ?? []) } }
  open var selectedIndex: Int = 0
  open private(set) lazy var tabBar: UITabBar = UITabBar()
  open var selectedViewController: UIViewController? {
    viewControllers?.dropFirst(max(0, selectedIndex)).first
  }

  open override func loadView() {
    super.loadView()
    view.declare("UITabBarController")
  }
}

extension UIViewController {
  public var navigationController: UINavigationController? { ancestor() }
  public var tabBarController: UITabBarController? { ancestor() }
  public var navigationItem: UINavigationItem { association(orMake: UINavigationItem.init) }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  public var tabBarItem: UITabBarItem! {
    get { association(orMake: UITabBarItem.init) }
    set { associations[ObjectIdentifier(UITabBarItem.self)] = newValue }
  }

  private func ancestor<Controller: UIViewController>() -> Controller? {
    parent.flatMap { $0 as? Controller ?? $0.ancestor() }
  }

  fileprivate func setChildren(_ new: [UIViewController]) {
    for child in children where !new.contains(child) { child.removeFromParent() }
    for child in new where child.parent !== self { addChild(child) }
  }
}

/// An archive of views. Loading one is a finding, and gives an empty view.
open class UINib: _MainActorObject {
  public struct OptionsKey: Hashable, Sendable {}

  private let name: String

  public init(nibName name: String, bundle bundleOrNil: Bundle?) { self.name = name }

  open func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [OptionsKey: Any]? = nil)
    -> [Any]
  {
    reportMistake(
      .unsupported, property: "UINib", "The nib '\(name)' is not read. Build its views in code.")
    // Callers often force-unwrap the first object, so there must be one.
    return [UIView()]
  }
}

extension Bundle {
  @preconcurrency @MainActor @discardableResult public func loadNibNamed(
    _ name: String, owner: Any?, options: [UINib.OptionsKey: Any]? = nil
  ) -> [Any]? { UINib(nibName: name, bundle: self).instantiate(withOwner: owner, options: options) }
}
