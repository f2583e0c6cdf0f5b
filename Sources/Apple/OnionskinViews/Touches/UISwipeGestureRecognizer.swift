/// Recognises a quick stroke in one direction.
open class UISwipeGestureRecognizer: UIGestureRecognizer {
  /// The ways that a stroke may go.
  public struct Direction: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt
    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// The ways.
    public static let right: Self = Self(rawValue: 1), left: Self = Self(rawValue: 2),
      up: Self = Self(rawValue: 4), down: Self = Self(rawValue: 8)
  }

  /// A stroke goes this many points within this many seconds.
  private static let length: CGFloat = 50, longestTime = 0.5

  /// The ways that make the gesture.
  open var direction: Direction = .right
  /// How many fingers make it. A stage drags with one.
  open var numberOfTouchesRequired: Int = 1
  private var start = (point: CGPoint.zero, time: 0.0)

  /// Notes where the finger is.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    start = (location(in: view), event.timestamp)
    if numberOfTouchesRequired != 1 { state = .failed }
  }

  /// Decides once the finger has gone far enough, or has taken too long.
  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard event.timestamp - start.time <= Self.longestTime else { return state = .failed }
    let point = location(in: view)
    let (dx, dy) = (point.x - start.point.x, point.y - start.point.y)
    guard max(abs(dx), abs(dy)) >= Self.length else { return }
    let across: Direction = dx > 0 ? .right : .left
    let way = abs(dx) > abs(dy) ? across : (dy > 0 ? .down : .up)
    state = direction.contains(way) ? .ended : .failed
  }

  /// Fails.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }
}
