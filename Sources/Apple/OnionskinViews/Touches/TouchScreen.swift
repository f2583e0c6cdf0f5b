import OnionskinSupport

/// The fingers on one stage, and the contest between the gesture recognisers that they reach.
@MainActor final class TouchScreen {
  /// Taps count as one series within this many seconds and points of each other.
  static let tapInterval = 0.35, tapRadius: CGFloat = 45

  private weak var window: UIWindow?
  private var fingers: [Finger] = []
  /// The recognisers that are in the middle of a gesture. In a tie, the earlier wins.
  private var engaged: [UIGestureRecognizer] = []
  private var lastTouch: UITouch?
  private var isSettling = false

  init(window: UIWindow?) { self.window = window }

  func makeEvent() -> UIEvent {
    let event = UIEvent()
    event.allTouches = Set(fingers.map(\.touch))
    return event
  }

  /// Nil if nothing takes the touch.
  func putDownFinger(at point: CGPoint) -> Finger? {
    guard let view = view(at: point), !fingers.contains(where: { $0.excludes(view) }) else {
      return nil
    }
    let lineage = Array(sequence(first: view, next: \.superview))
    guard !lineage.contains(where: \.layer.isAnimatingWithoutInteraction) else { return nil }
    let touch = makeTouch(at: point, on: view)
    let recognizers = lineage.flatMap { $0.gestureRecognizers?.reversed() ?? [] }.filter {
      $0.accepts(touch)
    }
    engaged += recognizers.filter { !engaged.contains($0) }
    for recognizer in recognizers { recognizer.engage(with: touch, on: self) }
    let isFree = view.isMultipleTouchEnabled || !fingers.contains { $0.occupies(view) }
    let finger = Finger(touch, view: isFree ? view : nil, recognizers: recognizers, on: self)
    fingers.append(finger)
    finger.enter(.began)
    return finger
  }

  private func view(at point: CGPoint) -> UIView? {
    guard let windows = Stage.current?.windows, windows.ignoreCount == 0 else { return nil }
    for candidate in windows.all.reversed() {
      let local = candidate.convert(point, from: window)
      if let view = candidate.hitTest(local, with: makeEvent()) { return view }
    }
    return nil
  }

  private func makeTouch(at point: CGPoint, on view: UIView) -> UITouch {
    let touch = UITouch()
    touch.view = view
    touch.window = window
    touch.point = point
    touch.previousPoint = point
    if let last = lastTouch, last.phase == .ended, last.point.distance(to: point) <= Self.tapRadius,
      touch.timestamp - last.timestamp <= Self.tapInterval
    {
      touch.tapCount = last.tapCount + 1
    }
    lastTouch = touch
    return touch
  }

  /// Acts on the states that recognisers have taken, and lets through what they no longer hold back.
  func settle() {
    guard !isSettling else { return }
    isSettling = true
    defer { isSettling = false }
    var budget = Limits.callbacksPerInstant
    repeat {
      while let recognizer = engaged.first(where: canAct) {
        budget -= 1
        guard budget > 0 else { return failForEndlessActions(of: recognizer) }
        act(for: recognizer)
      }
      letThrough()
      // A view may have disabled a recogniser.
    } while engaged.contains(where: canAct)
  }

  private func letThrough() {
    for finger in fingers { finger.deliver() }
    let finished = engaged.filter(\.isFinished)
    engaged.removeAll(where: finished.contains)
    for recognizer in finished { recognizer.disengage() }
    fingers = fingers.filter { !$0.isDone }
  }

  private func failForEndlessActions(of recognizer: UIGestureRecognizer) {
    Stage.current?.record(
      .limit,
      "A \(type(of: recognizer)) calls its action without end. Look for an action that sets its state."
    )
  }

  private func canAct(_ recognizer: UIGestureRecognizer) -> Bool {
    recognizer.hasNews
      && (recognizer.hasWon || !engaged.contains { $0.isUndecided && recognizer.waits(for: $0) })
  }

  private func act(for recognizer: UIGestureRecognizer) {
    if !recognizer.hasWon {
      let rivals = engaged.filter { $0 !== recognizer && $0.sharesTouch(with: recognizer) }
      let isBeaten = rivals.contains {
        $0.hasWon && (recognizer.waits(for: $0) || $0.excludes(recognizer))
      }
      guard !isBeaten, recognizer.mayBegin else { return recognizer.lose() }
      recognizer.hasWon = true
      for rival in rivals where rival.isUndecided && recognizer.excludes(rival) { rival.lose() }
      if recognizer.cancelsTouchesInView {
        for finger in fingers where recognizer.has(finger.touch) { finger.cancelInView() }
      }
    }
    recognizer.announce()
  }
}

extension Stage {
  @MainActor var touchScreen: TouchScreen { attachment { TouchScreen(window: window) } }
}
