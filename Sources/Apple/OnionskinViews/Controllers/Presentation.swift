/// One controller shown over another, and the context of the transitions in and out.
@MainActor final class Presentation: NSObject, UIViewControllerContextTransitioning {
  enum Phase { case presenting, shown, dismissing }

  /// How long the standard dissolve takes.
  private static let dissolveDuration = 0.4

  let presented: UIViewController
  private(set) weak var presenting: UIViewController?
  private(set) var phase = Phase.presenting
  private(set) var isAnimated = false
  let containerView = UIView()
  let isInteractive = false
  let transitionWasCancelled = false
  let presentationStyle: UIModalPresentationStyle
  /// Where the presenting view was, if it leaves while it is covered.
  private weak var formerSuperview: UIView?
  private var animator: (any UIViewControllerAnimatedTransitioning)?
  private var completion: (() -> Void)?
  private var formerIndex = 0
  /// A dismissal that was asked for during the transition in.
  private var pendingEnd: (animated: Bool, completion: (() -> Void)?)?

  /// Nil, with a finding, where iOS would refuse.
  init?(of presented: UIViewController, by source: UIViewController) {
    let presenting = Array(sequence(first: source, next: \.parent)).last ?? source
    guard let window = presenting.viewIfLoaded?.window, presenting.outgoingPresentation == nil,
      presented.incomingPresentation == nil, presented !== presenting
    else {
      reportMistake(
        .invalidValue,
        "A \(type(of: presenting)) cannot present a \(type(of: presented)): its view must be in a window, and neither may be in another presentation."
      )
      return nil
    }
    self.presented = presented
    self.presenting = presenting
    presentationStyle = presented.modalPresentationStyle
    super.init()
    window.fill(with: containerView)
    let sheets: [UIModalPresentationStyle] = [.automatic, .pageSheet, .formSheet, .popover]
    containerView.layer.refuse(
      "modalPresentationStyle", if: sheets.contains(presentationStyle),
      "Sheets and popovers are not drawn. Use a full-screen or custom style.")
    if [.fullScreen, .currentContext].contains(presentationStyle) {
      formerSuperview = presenting.view.superview
      formerIndex = presenting.view.indexInSuperview ?? 0
    }
    containerView.layer.refuse(
      "definesPresentationContext",
      if: [.currentContext, .overCurrentContext].contains(presentationStyle)
        && source.definesPresentationContext && source.view.bounds.size != window.bounds.size,
      "A presented view always fills the window here, whatever defines the presentation context. Use a full-screen or custom style."
    )
  }

  func begin(animated: Bool, then completion: (() -> Void)?) {
    guard let presenting else { return }
    presenting.outgoingPresentation = self
    presented.incomingPresentation = self
    animator = presented.transitioningDelegate?.animationController(
      forPresented: presented, presenting: presenting, source: presenting)
    presented.view.frame = containerView.bounds
    covered?.beginAppearanceTransition(false, animated: animated)
    presented.beginAppearanceTransition(true, animated: animated)
    if let covered { containerView.addSubview(covered.view) }
    run(animated: animated, then: completion)
  }

  func end(animated: Bool, then completion: (() -> Void)?) {
    if phase == .presenting { pendingEnd = (animated, completion) }
    guard phase == .shown else { return }
    presented.outgoingPresentation?.end(animated: false, then: nil)
    phase = .dismissing
    animator = presented.transitioningDelegate?.animationController(forDismissed: presented)
    presented.beginAppearanceTransition(false, animated: animated)
    covered?.beginAppearanceTransition(true, animated: animated)
    if let covered { containerView.insertSubview(covered.view, at: 0) }
    run(animated: animated, then: completion)
  }

  /// The presenting controller, if its view leaves while it is covered.
  private var covered: UIViewController? { formerSuperview == nil ? nil : presenting }

  private func run(animated: Bool, then completion: (() -> Void)?) {
    self.completion = completion
    isAnimated = animated
    if !animated { animator = nil }
    if let animator { return animator.animateTransition(using: self) }
    if animated, presented.modalTransitionStyle != .crossDissolve {
      reportMistake(
        .unsupported, property: "modalTransitionStyle",
        "Of the system's transitions between controllers, only crossDissolve is drawn. Use that or an animator of your own, or pass animated: false."
      )
    }
    let view: UIView = presented.view
    let isComing = phase == .presenting
    if isComing { containerView.fill(with: view) }
    guard animated else { return completeTransition(true) }
    let alpha = view.alpha
    if isComing { view.alpha = 0 }
    UIView.animate(withDuration: Self.dissolveDuration) {
      view.alpha = isComing ? alpha : 0
    } completion: { [self] _ in
      if !isComing { view.alpha = alpha }
      completeTransition(true)
    }
  }

  func completeTransition(_ didComplete: Bool) {
    guard phase != .shown else { return }
    let isShown = (phase == .presenting) == didComplete
    if isShown {
      covered?.view.removeFromSuperview()
    } else {
      if let covered { formerSuperview?.insertSubview(covered.view, at: formerIndex) }
      presented.view.removeFromSuperview()
      containerView.removeFromSuperview()
    }
    // As on iOS, the view is on screen by then, so that changes to it animate.
    if isShown { Stage.current?.flush() }
    presented.endAppearanceTransition()
    covered?.endAppearanceTransition()
    phase = .shown
    if !isShown {
      presented.incomingPresentation = nil
      presenting?.outgoingPresentation = nil
    }
    animator.take()?.animationEnded(didComplete)
    completion.take()?()
    if isShown, let (animated, completion) = pendingEnd.take() {
      end(animated: animated, then: completion)
    }
  }

  func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController? {
    (key == .to) == (phase == .presenting) ? presented : presenting
  }

  func view(forKey key: UITransitionContextViewKey) -> UIView? {
    viewController(forKey: key) === presented ? presented.view : covered?.view
  }

  func initialFrame(for vc: UIViewController) -> CGRect {
    vc === viewController(forKey: .from) ? containerView.bounds : .zero
  }

  func finalFrame(for vc: UIViewController) -> CGRect { containerView.bounds }
}
