import OnionskinSupport

/// A finger that stays down. It ends as soon as it has lasted long enough.
public nonisolated struct LongPressGesture: BuiltInGesture {
  /// It is true from when the finger goes down.
  public typealias Value = Bool

  /// How many seconds the finger must stay.
  public var minimumDuration: Double
  /// How far it may move until then.
  public var maximumDistance: CGFloat

  /// Creates the gesture.
  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
    self.minimumDuration = minimumDuration
    self.maximumDistance = maximumDistance
  }

  func recognizer(reusing old: Recognizer?, in node: Node) -> Recognizer {
    let own = LongPressRecognizer.reusing(old)
    own.gesture = self
    return own
  }
}

private final class LongPressRecognizer: FingerRecognizer {
  var gesture = LongPressGesture()

  override var value: Any? {
    status == .ended || (status == .possible && start?.kind == .down) ? true : nil
  }

  override var hold: Hold { .firm }
  override var isUrgent: Bool { status == .ended }

  override var deadline: Time {
    guard let start, !isOver else { return .forever }
    return start.time + Time(seconds: gesture.minimumDuration)
  }

  override func follow(_ event: TouchEvent, from start: TouchEvent, on element: Element) {
    if event.time >= deadline { return progress = .ended }
    if !event.isDown || event.distance(from: start.location) > gesture.maximumDistance { cancel() }
  }
}

nonisolated extension View {
  /// Runs an action when the view has been pressed for long enough. `onPressingChanged` is called
  /// when the press begins, and when it succeeds or fails.
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10,
    perform action: @escaping () -> Void, onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View {
    let press = LongPressGesture(minimumDuration: minimumDuration, maximumDistance: maximumDistance)
    return gesture(
      PressingGesture(base: press, action: onPressingChanged).onEnded { _ in action() })
  }

  /// Runs an action when the view has been pressed for long enough. This is the deprecated form,
  /// with `pressing`.
  @_disfavoredOverload public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10,
    pressing: ((Bool) -> Void)? = nil, perform action: @escaping () -> Void
  ) -> some View {
    onLongPressGesture(
      minimumDuration: minimumDuration, maximumDistance: maximumDistance, perform: action,
      onPressingChanged: pressing)
  }
}
