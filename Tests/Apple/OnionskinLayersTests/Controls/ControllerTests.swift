import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

@MainActor @Suite struct ControllerTests {
  @Test func aControllerHearsOfItsViewInOrder() throws {
    let trace = try Trace { stage, trace in
      let controller = Teller("a", .red, trace)
      stage.window.rootViewController = controller
      #expect(controller.view.frame == stage.view.bounds && controller.view.next === controller)
      stage.at(1) { controller.overrideUserInterfaceStyle = .dark }
      stage.at(2) { stage.window.rootViewController = nil }
    }
    #expect(
      trace.lines == [
        "a load 0", "a will appear 0", "a layout 0", "a did appear 0", "a traits 1", "a layout 1",
        "a will go 2", "a did go 2",
      ])
  }

  @Test func childrenKnowTheirParents() {
    let (outer, inner) = (UIViewController(), UIViewController())
    let navigation = UINavigationController(rootViewController: outer)
    outer.addChild(inner)
    #expect(
      inner.parent === outer && outer.children == [inner]
        && inner.navigationController === navigation)
    inner.removeFromParent()
    #expect(inner.parent == nil && outer.children.isEmpty && !inner.isViewLoaded)
  }

  private func present(
    _ style: UIModalPresentationStyle, trace: Trace? = nil, _ adjust: (UIViewController) -> Void
  ) throws -> Rehearsal {
    try Rehearsal { stage in
      let (first, second) = (Teller("a", .red, nil), Teller("b", .blue, nil))
      stage.window.rootViewController = first
      second.modalPresentationStyle = style
      adjust(second)
      stage.at(1) { first.present(second, animated: true) }
      stage.at(2) {
        #expect(
          first.presentedViewController === second && second.presentingViewController === first)
        #expect((first.view.window == nil) == (style == .fullScreen))
        second.dismiss(animated: false) { #expect(first.presentedViewController == nil) }
      }
    }
  }

  @Test(arguments: [UIModalPresentationStyle.fullScreen, .overFullScreen]) func aDissolve(
    style: UIModalPresentationStyle
  ) throws {
    let rehearsal = try present(style) { $0.modalTransitionStyle = .crossDissolve }
    #expect(
      try rehearsal.pixels(x: 50, y: 50, at: 0.5, 1.2, 1.5, 2) == [
        .red, [127, 0, 128, 255], .blue, .red,
      ])
    #expect(try rehearsal.findings(at: 3).isEmpty)
  }

  @Test(arguments: [false, true]) func aDismissalMayFollowAtOnce(isAnimated: Bool) throws {
    let trace = try Trace { stage, trace in
      let (first, second) = (UIViewController(), UIViewController())
      stage.window.rootViewController = first
      let toast = addView(.zero, to: stage)
      second.modalPresentationStyle = .fullScreen
      second.modalTransitionStyle = .crossDissolve
      second.view.alpha = 0.5
      first.present(second, animated: isAnimated) { trace(second.view.alpha) }
      second.dismiss(animated: false) { trace(stage.view.subviews == [first.view, toast]) }
    }
    #expect(trace.lines == (isAnimated ? ["0.5 0.4", "true 0.4"] : ["0.5 0", "true 0"]))
  }

  @Test func aHiddenWindowLoadsNoView() throws {
    try Trace { _, _ in
      let (window, controller) = (UIWindow(), UIViewController())
      window.rootViewController = controller
      #expect(!controller.isViewLoaded)
      window.isHidden = false
      #expect(controller.view.window === window)
      window.windowScene = nil
      #expect(!UIApplication.shared.windows.contains(window))
    }
  }

  @Test func aTransitionOfOnesOwn() throws {
    let slide = Slide()
    let rehearsal = try present(.custom) { $0.transitioningDelegate = slide }
    let half = try rehearsal.bitmap(at: 1.25)
    #expect(half[49, 50] == .red && half[50, 50] == .blue)
    #expect(try rehearsal.findings(at: 3).isEmpty && slide.ends == [true])
  }

  @Test func theSystemsOwnLooksAreFindings() throws {
    let found = try present(.automatic) { _ in }.findings(at: 3).compactMap(\.property)
    #expect(found.sorted() == ["modalPresentationStyle", "modalTransitionStyle"])
  }

  @Test func windowsStackByLevelAndTakeTouches() throws {
    var taps = 0
    let rehearsal = try Rehearsal { stage in
      stage.view.backgroundColor = .red
      let (high, low) = (UIWindow(frame: rect(50, 0, 50, 100)), UIWindow())
      high.backgroundColor = .blue
      high.windowLevel = .alert + 1
      low.backgroundColor = .green
      let control = UIControl(frame: rect(0, 0, 10, 10))
      control.addAction(UIAction { _ in taps += 1 }, for: .touchUpInside)
      high.addSubview(control)
      let application = UIApplication.shared
      #expect(
        application.keyWindow === stage.view && application.delegate?.window ?? nil === stage.view)
      stage.at(1) {
        high.isHidden = false
        low.makeKeyAndVisible()
        let scene = application.connectedScenes.first as? UIWindowScene
        #expect(scene?.windows == [stage.window, low, high] && scene?.keyWindow === low)
        stage.tap(at: CGPoint(x: 55, y: 5))
        application.beginIgnoringInteractionEvents()
        stage.tap(at: CGPoint(x: 55, y: 5))
      }
      stage.at(2) {
        low.isHidden = true
        #expect(stage.window.isKeyWindow)
      }
    }
    let frames = try [0, 1, 2].map(rehearsal.bitmap)
    #expect(
      frames.map { [$0[10, 50], $0[90, 50]] } == [[.red, .red], [.green, .blue], [.red, .blue]])
    #expect(taps == 1)
  }

  @Test(arguments: [100.0, 50]) func aWindowThatIsKeptServesTheNextFilm(width: Double) throws {
    var kept: UIWindow?
    try Trace { _, _ in kept = UIApplication.shared.keyWindow }
    let rehearsal = try Rehearsal(width: width) { _ in
      let view = UIView(frame: rect(0, 0, 9, 9))
      view.backgroundColor = .red
      kept?.addSubview(view)
    }
    #expect(try rehearsal.bitmap().ink == rect(0, 0, 9, 9))
    #expect(try rehearsal.findings().isEmpty == (width == 100))
  }

  @Test func aButtonIsCopiedThroughAnArchive() throws {
    func copy(of view: UIView) throws -> UIView? {
      let data = try NSKeyedArchiver.archivedData(
        withRootObject: view, requiringSecureCoding: false)
      return try NSKeyedUnarchiver.unarchiveTopLevelObjectWithData(data) as? UIView
    }
    let trace = try Trace { stage, _ in
      let button = addView(rect(1, 2, 30, 40), to: stage, as: UIButton())
      button.setTitle("Go", for: .normal)
      button.backgroundColor = .blue
      let twin = try #require(try copy(of: button) as? UIButton)
      #expect(twin.frame == button.frame && twin.backgroundColor == .blue)
      #expect(twin.titleLabel?.text == "Go")
      stage.at(1) { stage.view.addSubview(twin) }
      stage.at(2) {
        _ = try? NSKeyedArchiver.archivedData(
          withRootObject: UILabel(), requiringSecureCoding: false)
      }
    }
    #expect(
      trace.findings.map(\.time) == [1, 2] && trace.findings.allSatisfy { $0.property == "encode" })
  }

  @Test func aViewsOwnLayoutSizesItAndDoesNotMoveIt() throws {
    let (first, second) = (UIView(), UIView())
    try Trace { stage, _ in
      for view in [first, second] {
        view.translatesAutoresizingMaskIntoConstraints = false
        stage.view.addSubview(view)
        view.widthAnchor.constraint(equalToConstant: 20).isActive = true
        view.centerXAnchor.constraint(equalTo: stage.view.centerXAnchor).isActive = true
      }
      first.layoutIfNeeded()
      #expect(first.bounds.width == 20 && first.center.x == 0 && second.frame == .zero)
    }
    #expect(first.frame.minX == 40 && second.frame.minX == 40)
  }

  @Test func theApplicationsStateFollowsTheStage() throws {
    try Trace { stage, _ in
      #expect(UIApplication.shared.applicationState == .active)
      stage.enterBackground()
      #expect(UIApplication.shared.applicationState == .background)
      #expect(stage.window.windowScene?.activationState == .background)
      stage.enterForeground()
      #expect(UIApplication.shared.applicationState == .active)
    }
  }

  @Test func oneResponderIsFirst() throws {
    try Trace { stage, _ in
      let fields = [UITextField(), UITextField()]
      for field in fields { stage.view.addSubview(field) }
      #expect(!stage.view.becomeFirstResponder())
      for field in fields { field.becomeFirstResponder() }
      #expect(fields.map(\.isEditing) == [false, true])
      #expect(stage.view.endEditing(true) && !fields[1].isFirstResponder)
    }
  }

  @Test func anExclusiveTouchKeepsOthersOut() throws {
    let trace = try Trace { stage, trace in
      for x in [0.0, 50] {
        let control = addView(rect(x, 0, 50, 50), to: stage, as: UIControl())
        control.isExclusiveTouch = x == 0
        control.addAction(UIAction { _ in trace(x) }, for: .touchDown)
      }
      stage.press(at: CGPoint(x: 5, y: 5), duration: 1)
      for time in [0.5, 2] { stage.at(time) { stage.tap(at: CGPoint(x: 55, y: 5)) } }
    }
    #expect(trace.lines == ["0.0 0", "50.0 2"])
  }

  @Test func whatIsOnlyDeclaredIsAFindingWhereItShows() throws {
    let trace = try Trace { stage, _ in
      let views: [UIView] = [
        UITableView(), UITableViewCell(), UITableViewHeaderFooterView(reuseIdentifier: nil),
        UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout()),
        UITextField(), UITextView(),
        UINavigationBar(), UITabBar(), UINavigationController().view, UITabBarController().view,
        UIViewController(nibName: "Card", bundle: nil).view, UISegmentedControl(items: ["a"]),
        UIStepper(),
        UIAlertController(title: nil, message: nil, preferredStyle: .alert).view,
      ]
      for view in views {
        view.isHidden = true
        stage.view.addSubview(view)
        stage.at(1) { view.isHidden = false }
      }
      stage.at(1) { Bundle.main.loadNibNamed("Card", owner: nil) }
    }
    #expect(trace.findings.allSatisfy { $0.time == 1 })
    #expect(
      trace.findings.compactMap(\.property) == [
        "UINib", "UITableView", "UITableViewCell", "UITableViewHeaderFooterView",
        "UICollectionView", "UITextField", "UITextView",
        "UINavigationBar", "UITabBar", "UINavigationController", "UITabBarController", "nibName",
        "UISegmentedControl", "UIStepper", "UIAlertController",
      ])
  }

  @Test func aCollectionsCellIsDrawnByItself() throws {
    let rehearsal = try Rehearsal { stage in
      let cell = addView(rect(0, 0, 50, 50), to: stage, as: UICollectionViewCell())
      cell.backgroundView = UIView()
      cell.selectedBackgroundView = UIView()
      cell.backgroundView?.backgroundColor = .red
      cell.selectedBackgroundView?.backgroundColor = .green
      stage.at(1) { cell.isSelected = true }
      stage.at(2) { cell.contentView.backgroundColor = .blue }
    }
    #expect(try rehearsal.pixels(x: 49, y: 49, at: 0, 1, 2) == [.red, .green, .blue])
  }

  @Test(arguments: [(-10.0, true), (0, false)]) func aMotionEffectMustRestAtZero(
    least: Double, rests: Bool
  ) throws {
    let trace = try Trace { stage, _ in
      let tilt = UIInterpolatingMotionEffect(keyPath: "center.x", type: .tiltAlongHorizontalAxis)
      tilt.minimumRelativeValue = least
      tilt.maximumRelativeValue = 10
      let group = UIMotionEffectGroup()
      group.motionEffects = [tilt]
      addView(rect(0, 0, 9, 9), to: stage).addMotionEffect(group)
    }
    #expect(trace.findings.isEmpty == rests)
  }
}

private final class Teller: UIViewController {
  let tell: (String) -> Void
  let color: UIColor

  init(_ name: String, _ color: UIColor, _ trace: Trace?) {
    tell = { trace?("\(name) \($0)") }
    self.color = color
    super.init(nibName: nil, bundle: nil)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    view.backgroundColor = color
    tell("load")
  }

  override func viewWillAppear(_ animated: Bool) { tell("will appear") }
  override func viewDidLayoutSubviews() { tell("layout") }
  override func viewDidAppear(_ animated: Bool) { tell("did appear") }
  override func viewWillDisappear(_ animated: Bool) { tell("will go") }
  override func viewDidDisappear(_ animated: Bool) { tell("did go") }
  override func traitCollectionDidChange(_ previous: UITraitCollection?) { tell("traits") }
}

private final class Slide: NSObject, UIViewControllerTransitioningDelegate,
  UIViewControllerAnimatedTransitioning
{
  var ends: [Bool] = []

  func animationController(
    forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
  ) -> (any UIViewControllerAnimatedTransitioning)? { self }

  func transitionDuration(using context: (any UIViewControllerContextTransitioning)?)
    -> TimeInterval
  { 0.5 }

  func animateTransition(using context: any UIViewControllerContextTransitioning) {
    guard let view = context.view(forKey: .to), let controller = context.viewController(forKey: .to)
    else { return }
    context.containerView.addSubview(view)
    view.frame.origin.x = 100
    UIView.animate(withDuration: 0.5) {
      view.frame = context.finalFrame(for: controller)
    } completion: {
      context.completeTransition($0)
    }
  }

  func animationEnded(_ transitionCompleted: Bool) { ends.append(transitionCompleted) }
}
