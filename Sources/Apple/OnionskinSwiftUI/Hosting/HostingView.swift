/// The UIKit view that shows a tree of SwiftUI views.
final class HostingView: UIView {
  /// Takes the tree down when the view goes, on whatever thread that is.
  private final class Lease {
    let host = ViewHost()

    deinit { host.shutDown() }
  }

  private let lease = Lease()
  private var scenePhase = ScenePhase.active
  private var preferredScheme: ColorScheme?
  private var subscriptions: [AnyCancellable] = []
  private var environment = EnvironmentValues()
  private var lastIdealSize: CGSize?
  private var router: TouchRouter?

  var host: ViewHost { lease.host }

  var rootView: any View { didSet { passInput() } }
  var respectsSafeArea = true { didSet { setNeedsLayout() } }
  /// Whether Auto Layout hears of each change of the ideal size.
  var announcesIdealSize = false

  init(rootView: any View) {
    self.rootView = rootView
    super.init(frame: .zero)
    isOpaque = false
    host.view = self
    host.root = RootNode(host: host, parent: nil)
    host.layer.name = "host"
    layer.addSublayer(host.layer)
    router = TouchRouter(view: self)
    observe(UIAccessibility.reduceMotionStatusDidChangeNotification)
    observe(UIApplication.willResignActiveNotification, entering: .inactive)
    observe(UIApplication.didEnterBackgroundNotification, entering: .background)
    observe(UIApplication.willEnterForegroundNotification, entering: .inactive)
    observe(UIApplication.didBecomeActiveNotification, entering: .active)
    takeEnvironment()
  }

  required init?(coder: NSCoder) { return nil }

  // MARK: Input

  private func observe(_ name: Notification.Name, entering phase: ScenePhase? = nil) {
    let subscription = NotificationCenter.default.publisher(for: name).sink { [weak self] _ in
      guard let self else { return }
      scenePhase = phase ?? scenePhase
      takeEnvironment()
    }
    subscriptions.append(subscription)
  }

  private func takeEnvironment() {
    environment = EnvironmentValues()
    environment.adopt(traitsOf: self)
    environment.scenePhase = scenePhase
    environment.dismiss = DismissAction(hostingView: self)
    if let preferredScheme { environment.colorScheme = preferredScheme }
    passInput()
  }

  private func passInput() {
    guard let root = host.root else { return }
    UpdateContext.current.prepareForChange()
    root.nextInput = (rootView, environment)
    root.invalidate()
  }

  override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
    takeEnvironment()
  }

  override var semanticContentAttribute: UISemanticContentAttribute {
    didSet { takeEnvironment() }
  }

  override func safeAreaInsetsDidChange() { setNeedsLayout() }

  override func didMoveToWindow() {
    host.isInWindow = window != nil
    host.root?.windowDidChange()
    // Nothing lays out a view that has left the stage.
    if window == nil { host.settle() } else { setNeedsLayout() }
  }

  // MARK: Touches

  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    super.hitTest(point, with: event) == nil ? nil : router?.view(at: point, with: event)
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    if router?.takes(touches) != true { super.touchesBegan(touches, with: event) }
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    if router?.takes(touches) != true { super.touchesMoved(touches, with: event) }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    if router?.takes(touches) != true { super.touchesEnded(touches, with: event) }
  }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    if router?.takes(touches) != true { super.touchesCancelled(touches, with: event) }
  }

  // MARK: Layout

  override func layoutSubviews() {
    super.layoutSubviews()
    takeSpace()
    host.settle()
    let scheme = host.root?.preference(PreferredColorSchemeKey.self) ?? nil
    if scheme != exchange(&preferredScheme, with: scheme) {
      takeEnvironment()
      host.settle()
    }
    guard announcesIdealSize else { return }
    let size = intrinsicContentSize
    if size != exchange(&lastIdealSize, with: size) { invalidateIntrinsicContentSize() }
  }

  private func takeSpace() {
    let whole = CGRect(origin: .zero, size: bounds.size)
    let safeArea = respectsSafeArea ? whole.inset(by: safeAreaInsets) : whole
    guard let root = host.root, root.space?.bounds != whole || root.space?.safeArea != safeArea
    else { return }
    // Changes that wait keep their transaction, as they would if the size had changed before them.
    host.requestUpdate()
    root.space = (whole, safeArea)
    root.element?.forEachInTree { $0.invalidatePlacement() }
  }

  func size(for proposal: ProposedViewSize) -> CGSize {
    host.update()
    return host.root?.element?.size(for: proposal) ?? .zero
  }

  override func sizeThatFits(_ size: CGSize) -> CGSize {
    // UIKit says "no limit" by zero, or by the greatest number.
    func offer(_ length: CGFloat) -> CGFloat? {
      length > 0 && length < .greatestFiniteMagnitude ? length : nil
    }
    return self.size(for: ProposedViewSize(width: offer(size.width), height: offer(size.height)))
  }

  override var intrinsicContentSize: CGSize { size(for: .unspecified) }
}

extension Stage {
  /// Shows a SwiftUI view on the stage. It is offered the stage's whole size, and the background is
  /// transparent.
  ///
  /// A second call replaces the root view, and keeps the state of the views whose identity is
  /// unchanged.
  @preconcurrency @MainActor public func host(_ view: some View) {
    if let hosting = self[attachment: HostingView.self] { return hosting.rootView = view }
    let hosting = HostingView(rootView: view)
    self[attachment: HostingView.self] = hosting
    hosting.frame = window.bounds
    hosting.layer.name = "SwiftUI"
    window.addSubview(hosting)
  }
}
