/// Recognises a finger that moves, and follows it until it lifts.
open class UIPanGestureRecognizer: UIGestureRecognizer {
  /// How far a finger moves before the gesture begins.
  private static let threshold: CGFloat = 10

  /// The fewest fingers that make the gesture. A stage drags with one.
  open var minimumNumberOfTouches: Int = 1
  /// The most fingers that make it.
  open var maximumNumberOfTouches: Int = .max
  /// These are in the window's coordinates. The translation is measured from `origin`.
  private var start = CGPoint.zero, origin = CGPoint.zero, speed = CGPoint.zero
  private var lastMoveTime: TimeInterval = 0

  /// How far the finger has moved since it went down, or since `setTranslation`.
  open func translation(in view: UIView?) -> CGPoint {
    let point = location(in: nil)
    return convert(CGPoint(x: point.x - origin.x, y: point.y - origin.y), from: window, to: view)
  }

  /// Makes the translation this from here on.
  open func setTranslation(_ translation: CGPoint, in view: UIView?) {
    let offset = convert(translation, from: view, to: window)
    let point = location(in: nil)
    origin = CGPoint(x: point.x - offset.x, y: point.y - offset.y)
  }

  /// The velocity of the finger's last move, in points per second.
  open func velocity(in view: UIView?) -> CGPoint { convert(speed, from: window, to: view) }

  /// Notes where the finger is.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    start = location(in: nil)
    origin = start
    lastMoveTime = event.timestamp
    if minimumNumberOfTouches > 1 || maximumNumberOfTouches < 1 { state = .failed }
  }

  /// Begins the gesture once the finger has gone far enough.
  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard let touch = touches.first else { return }
    let elapsed = event.timestamp - lastMoveTime
    lastMoveTime = event.timestamp
    if elapsed > 0 {
      let (from, to) = (touch.previousPoint, touch.point)
      speed = CGPoint(x: (to.x - from.x) / elapsed, y: (to.y - from.y) / elapsed)
    }
    if state == .possible, start.distance(to: touch.point) >= Self.threshold { state = .began }
  }

  /// Ends the gesture, or fails if it has not begun.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    state = state.isOngoing ? .ended : .failed
  }

  /// Forgets the movement.
  open override func reset() {
    origin = .zero
    speed = .zero
  }

  private var window: UIView? { touches.last?.window }

  /// Converts a displacement. Nil stands for the window.
  private func convert(_ offset: CGPoint, from source: UIView?, to target: UIView?) -> CGPoint {
    guard let source = source ?? window, let target = target ?? window else { return offset }
    let (tail, head) = (
      source.convert(CGPoint.zero, to: target), source.convert(offset, to: target)
    )
    return CGPoint(x: head.x - tail.x, y: head.y - tail.y)
  }
}
