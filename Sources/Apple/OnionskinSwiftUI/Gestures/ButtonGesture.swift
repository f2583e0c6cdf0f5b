nonisolated extension View {
  /// Makes the view take touches as a button does. `pressing` is told when it should look pressed.
  public func _onButtonGesture(
    pressing: ((Bool) -> Void)? = nil, perform action: @escaping () -> Void
  ) -> some View {
    gesture(PressingGesture(base: ButtonGesture(), action: pressing).onEnded { _ in action() })
  }
}

/// A finger that lifts on or near the view. Until then, its value says whether it is near.
private nonisolated struct ButtonGesture: BuiltInGesture {
  typealias Value = Bool

  func recognizer(reusing old: Recognizer?, in node: Node) -> Recognizer {
    ButtonRecognizer.reusing(old)
  }
}

private final class ButtonRecognizer: FingerRecognizer {
  /// How far outside the view a finger still counts as on it, as for a control of UIKit's.
  private static let margin: CGFloat = 70

  private var isNear = true

  override var value: Any? { isNear }
  override var hold: Hold { .firm }

  override func follow(_ event: TouchEvent, from start: TouchEvent, on element: Element) {
    let reach = CGRect(origin: .zero, size: element.frame.size)
      .insetBy(dx: -Self.margin, dy: -Self.margin)
    // A button that is on its way somewhere may be far from its frame in the layout.
    isNear =
      event.distance(from: start.location) <= Self.margin
      || reach.contains(element.convert(global: event.location, to: .local))
    if event.kind == .up { progress = isNear ? .ended : .failed }
  }
}

/// Tells an action each time that a gesture starts or stops waiting with the value true.
nonisolated struct PressingGesture: BuiltInGesture {
  typealias Value = Bool

  let base: any Gesture
  let action: ((Bool) -> Void)?

  func recognizer(reusing old: Recognizer?, in node: Node) -> Recognizer {
    let own = PressingRecognizer.reusing(old, round: base, in: node)
    own.action = action
    return own
  }
}

private final class PressingRecognizer: ForwardingRecognizer {
  var action: ((Bool) -> Void)?
  private var wasPressing = false

  override func report(mayAct: Bool) {
    super.report(mayAct: mayAct)
    let isPressing = mayAct && !isOver && value as? Bool == true
    if isPressing != exchange(&wasPressing, with: isPressing) { action?(isPressing) }
  }
}
