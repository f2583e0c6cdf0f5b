/// Takes one touch to its gesture recognisers, and to its view unless they hold it back.
@MainActor final class Finger {
  let touch: UITouch
  let recognizers: [UIGestureRecognizer]
  private unowned let screen: TouchScreen
  /// Held, as a touch stays with its view even if that leaves the tree.
  private var view: UIView?
  private var undelivered: [UITouch.Phase] = []
  private var hasReachedView = false

  /// - Parameter view: Nil if the view is not to hear of the touch.
  init(
    _ touch: UITouch, view: UIView?, recognizers: [UIGestureRecognizer], on screen: TouchScreen
  ) {
    self.touch = touch
    self.view = view
    self.recognizers = recognizers
    self.screen = screen
  }

  var isDown: Bool { touch.phase != .ended }

  var isDone: Bool { !isDown && undelivered.isEmpty }

  /// Whether a view has this touch, and so takes no other.
  func occupies(_ other: UIView) -> Bool { isDown && view === other }

  /// Whether this touch keeps another view from being touched.
  func excludes(_ other: UIView) -> Bool {
    guard isDown, let view, view !== other else { return false }
    return view.isExclusiveTouch || other.isExclusiveTouch
  }

  func move(to point: CGPoint) {
    touch.previousPoint = touch.point
    touch.point = point
    enter(.moved)
  }

  func lift() { enter(.ended) }

  func enter(_ phase: UITouch.Phase) {
    touch.phase = phase
    touch.timestamp = CACurrentMediaTime()
    let event = screen.makeEvent()
    for recognizer in recognizers { recognizer.receive(touch, with: event) }
    if view != nil { undelivered.append(phase) }
    // A view hears that a touch began even if a recogniser takes it at once.
    if phase == .began { deliver() }
    screen.settle()
  }

  /// Tells the view all that no undecided recogniser is holding back.
  func deliver() {
    while let phase = undelivered.first, !isHeldBack(phase) {
      undelivered.removeFirst()
      hasReachedView = true
      tellView(of: phase)
    }
  }

  /// Takes the touch away from the view.
  func cancelInView() {
    undelivered = []
    if hasReachedView { tellView(of: .cancelled) }
    view = nil
  }

  private func isHeldBack(_ phase: UITouch.Phase) -> Bool {
    recognizers.contains {
      $0.isUndecided && ($0.delaysTouchesBegan || (phase == .ended && $0.delaysTouchesEnded))
    }
  }

  private func tellView(of phase: UITouch.Phase) {
    let actual = touch.phase
    let event = screen.makeEvent()
    touch.phase = phase
    switch phase {
    case .began: view?.touchesBegan([touch], with: event)
    case .moved, .stationary: view?.touchesMoved([touch], with: event)
    case .ended: view?.touchesEnded([touch], with: event)
    case .cancelled: view?.touchesCancelled([touch], with: event)
    }
    touch.phase = actual
    if phase == .ended { view = nil }
  }
}
