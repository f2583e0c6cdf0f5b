// swift-format-ignore-file: NeverUseImplicitlyUnwrappedOptionals

import OnionskinSupport

/// Owns a view, and is told when that view loads, appears and lays out.
@preconcurrency @MainActor
open class UIViewController: UIResponder, UITraitChangeObservable {
  /// The nib that the controller was made with. Loading one is a finding.
  public let nibName: String?
  /// The bundle of that nib.
  public let nibBundle: Bundle?

  /// Creates a controller.
  public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    nibName = nibNameOrNil
    nibBundle = nibBundleOrNil
    super.init()
  }

  /// Creates a controller with no nib.
  public override convenience init() { self.init(nibName: nil, bundle: nil) }

  /// Fails, as there are no archives to read.
  public required init?(coder: NSCoder) { return nil }

  /// The view's superview.
  open override var next: UIResponder? { viewIfLoaded?.superview }

  // MARK: The view

  /// The view, if it has been loaded.
  open private(set) var viewIfLoaded: UIView?
  private var isLoadingView = false

  /// The view, which is loaded when it is first read.
  open var view: UIView! {
    get {
      loadViewIfNeeded()
      return viewIfLoaded
    }
    set {
      viewIfLoaded?.controller = nil
      viewIfLoaded = newValue
      newValue?.controller = self
      newValue?.updateTraits()
      setNeedsUpdateProperties()
    }
  }

  /// Whether the view has been loaded.
  open var isViewLoaded: Bool { viewIfLoaded != nil }

  /// Makes the view: by default an empty one of the screen's size.
  open func loadView() {
    let view = UIView(frame: UIScreen.main.bounds)
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    view.layer.refuse("nibName", if: nibName != nil, "Nibs are not read. Build the view in code.")
    self.view = view
  }

  /// Loads the view, unless that has been done.
  open func loadViewIfNeeded() {
    guard viewIfLoaded == nil else { return }
    let isReentered = exchange(&isLoadingView, with: true)
    if !isReentered { loadView() }
    if viewIfLoaded == nil {
      reportMistake(.invalidValue, "\(Self.self).loadView() must set 'view' before it reads it.")
      view = UIView()
    }
    isLoadingView = isReentered
    if !isReentered { viewDidLoad() }
  }

  /// Called after the view has been loaded.
  open func viewDidLoad() {}

  /// Never called.
  open func didReceiveMemoryWarning() {}

  // MARK: Layout

  /// What is added to the view's safe area.
  open var additionalSafeAreaInsets: UIEdgeInsets = .zero {
    didSet { viewIfLoaded?.setNeedsLayout() }
  }

  final let propertyUpdates = PropertyUpdates()

  /// Brings the content up to date, before the view does. It is called again when the traits change,
  /// or an `@Observable` property that it read.
  open func updateProperties() {}

  /// Called before the view lays out.
  open func viewWillLayoutSubviews() {}

  /// Called after the view has laid out.
  open func viewDidLayoutSubviews() {}

  /// Called when the view's constraints are to be brought up to date.
  open func updateViewConstraints() {}

  /// Called after the view's safe area changes.
  open func viewSafeAreaInsetsDidChange() {}

  /// Called after the view's margins change.
  open func viewLayoutMarginsDidChange() {}

  /// Never called, as the screen does not turn.
  open func viewWillTransition(
    to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator
  ) {}

  // MARK: Appearing

  /// The change of appearance that has begun, and has yet to end.
  var appearanceChange: (isAppearing: Bool, isAnimated: Bool)?

  /// Called before the view joins a window.
  open func viewWillAppear(_ animated: Bool) {}

  /// Called once the view has joined it, and before it is seen.
  open func viewIsAppearing(_ animated: Bool) {}

  /// Called once the view is seen.
  open func viewDidAppear(_ animated: Bool) {}

  /// Called before the view leaves its window.
  open func viewWillDisappear(_ animated: Bool) {}

  /// Called after the view has left it.
  open func viewDidDisappear(_ animated: Bool) {}

  /// Calls `viewWillAppear(_:)` or `viewWillDisappear(_:)`. Balance it with
  /// `endAppearanceTransition()`.
  open func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
    endAppearanceTransition()
    loadViewIfNeeded()
    appearanceChange = (isAppearing, animated)
    if isAppearing { viewWillAppear(animated) } else { viewWillDisappear(animated) }
  }

  /// Calls `viewDidAppear(_:)` or `viewDidDisappear(_:)`, to end what
  /// `beginAppearanceTransition(_:animated:)` began.
  open func endAppearanceTransition() {
    isFollowingWindow = false
    guard let (isAppearing, isAnimated) = appearanceChange.take() else { return }
    if isAppearing { viewDidAppear(isAnimated) } else { viewDidDisappear(isAnimated) }
  }

  /// Whether the present change of appearance came of a move, and so ends by itself.
  private var isFollowingWindow = false

  func viewWillMove(to window: UIWindow?) {
    guard appearanceChange == nil || isFollowingWindow else { return }
    beginAppearanceTransition(window != nil, animated: false)
    isFollowingWindow = true
  }

  func viewDidMoveToWindow() {
    if let change = appearanceChange, change.isAppearing { viewIsAppearing(change.isAnimated) }
    guard isFollowingWindow else { return }
    // As on iOS, the view has been laid out and shown by then, so that changes animate.
    Stage.current?.enqueue { [self] in
      Stage.current?.flush()
      if isFollowingWindow { endAppearanceTransition() }
    }
  }

  // MARK: Traits

  private var inheritedTraits = Display.current.traits

  /// The traits of the view's superview, or else the screen's, under the overrides.
  open var traitCollection: UITraitCollection { inheritedTraits.overridden(by: traitOverrides) }

  /// Called after the traits change.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  /// The traits that the controller sets for itself and its view.
  public var traitOverrides: UITraitOverrides = UITraitOverrides() {
    didSet {
      announceTraits(replacing: inheritedTraits.overridden(by: oldValue))
      viewIfLoaded?.updateTraits()
    }
  }

  /// The appearance of the controller and its view; unspecified to inherit it.
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
    get { traitOverrides.overriddenStyle }
    set { traitOverrides.overriddenStyle = newValue }
  }

  func inheritTraits(_ traits: UITraitCollection) {
    let old = traitCollection
    inheritedTraits = traits
    announceTraits(replacing: old)
  }

  // MARK: Children

  /// The controller that contains this one.
  open private(set) weak var parent: UIViewController?
  /// The controllers that this one contains.
  open private(set) var children: [UIViewController] = []

  /// Adds a child controller. Add its view yourself.
  open func addChild(_ childController: UIViewController) {
    guard !sequence(first: self, next: \.parent).contains(childController) else {
      return reportMistake(
        .invalidValue, "A \(Self.self) cannot be its own descendant. Check the calls of addChild.")
    }
    if childController.parent != nil { childController.removeFromParent() }
    childController.willMove(toParent: self)
    children.append(childController)
    childController.parent = self
  }

  /// Removes the controller from its parent.
  open func removeFromParent() {
    guard let parent else { return }
    self.parent = nil
    parent.children = parent.children.filter { $0 !== self }
    didMove(toParent: nil)
  }

  /// Called before the parent changes.
  open func willMove(toParent parent: UIViewController?) {}

  /// Called after the parent changes.
  open func didMove(toParent parent: UIViewController?) {}

  // MARK: Presenting

  /// How the controller covers the one that presents it. A sheet or a popover is a finding.
  open var modalPresentationStyle: UIModalPresentationStyle = .automatic
  /// The transition that presents and dismisses it. Only `crossDissolve` is drawn, and the rest are
  /// findings.
  open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
  /// Supplies custom animators for its presentation and dismissal, in place of
  /// `modalTransitionStyle`.
  open weak var transitioningDelegate: (any UIViewControllerTransitioningDelegate)?
  /// Whether a presentation in the current context covers only this controller, which is a finding.
  open var definesPresentationContext: Bool = false
  /// Nil, as changes cannot be animated along with a transition.
  open var transitionCoordinator: (any UIViewControllerTransitionCoordinator)? { nil }
  /// The presentation that this controller has made, and the one that shows it.
  var outgoingPresentation: Presentation?
  weak var incomingPresentation: Presentation?

  /// The controller that this one has presented.
  open var presentedViewController: UIViewController? {
    outgoingPresentation?.presented ?? parent?.presentedViewController
  }

  /// The controller that has presented this one.
  open var presentingViewController: UIViewController? {
    incomingPresentation?.presenting ?? parent?.presentingViewController
  }

  /// Whether the controller is on its way in.
  open var isBeingPresented: Bool { incomingPresentation?.phase == .presenting }

  /// Whether the controller is on its way out.
  open var isBeingDismissed: Bool { incomingPresentation?.phase == .dismissing }

  /// Shows another controller's view over the window.
  open func present(
    _ viewControllerToPresent: UIViewController, animated flag: Bool,
    completion: (() -> Void)? = nil
  ) {
    Presentation(of: viewControllerToPresent, by: self)?.begin(animated: flag, then: completion)
  }

  /// Dismisses the controller that this one has presented or, if there is none, this one.
  open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
    if let parent { return parent.dismiss(animated: flag, completion: completion) }
    (outgoingPresentation ?? incomingPresentation)?.end(animated: flag, then: completion)
  }

  // MARK: What no film shows: the status bar, turning, and bars that are only declared

  /// Stored, but has no effect on the picture.
  open var title: String?
  /// Stored, but has no effect on the picture.
  open var preferredContentSize: CGSize = .zero
  /// Stored, but has no effect on the picture.
  open var isModalInPresentation: Bool = false, hidesBottomBarWhenPushed: Bool = false,
    modalPresentationCapturesStatusBarAppearance: Bool = false,
    extendedLayoutIncludesOpaqueBars: Bool = false
  /// Stored, but has no effect on the picture.
  open var edgesForExtendedLayout: UIRectEdge = .all
  /// Never read, as a film has no status bar and does not rotate.
  open var preferredStatusBarStyle: UIStatusBarStyle { .default }
  /// Never read, as a film has no status bar and does not rotate.
  open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }
  /// Never read, as a film has no status bar and does not rotate.
  open var prefersStatusBarHidden: Bool { false }
  /// Never read, as a film has no status bar and does not rotate.
  open var prefersHomeIndicatorAutoHidden: Bool { false }
  /// Never read, as a film has no status bar and does not rotate.
  open var childForStatusBarStyle: UIViewController? { nil }
  /// Never read, as a film has no status bar and does not rotate.
  open var childForStatusBarHidden: UIViewController? { nil }
  /// Never read, as a film has no status bar and does not rotate.
  open var shouldAutorotate: Bool { true }
  /// Never read, as a film has no status bar and does not rotate.
  open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .allButUpsideDown }
  /// Never read, as a film has no status bar and does not rotate.
  open var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation { .portrait }

  /// Does nothing.
  open func setNeedsStatusBarAppearanceUpdate() {}

  /// Never called, as there are no storyboards.
  open func prepare(for segue: UIStoryboardSegue, sender: Any?) {}
}
