/// A view that follows a finger, and tells its targets what happens.
open class UIControl: UIView {
  private struct Listener {
    enum Kind { case method(TargetAction), closure(UIAction) }

    let kind: Kind
    var events: Event

    var method: TargetAction? { if case .method(let method) = kind { method } else { nil } }
    var closure: UIAction? { if case .closure(let action) = kind { action } else { nil } }
  }

  /// A finger that is being followed counts as inside until it is this far past the bounds.
  private static let touchMargin: CGFloat = 70

  /// Whether the control takes touches. Disabling it lets go of a finger that it is following.
  open var isEnabled: Bool = true {
    didSet {
      if !isEnabled, isTracking { stopTracking() }
      stateChanged()
      didChangeValue(forKey: "enabled")
    }
  }
  /// Whether the control is selected.
  open var isSelected: Bool = false {
    didSet {
      if isSelected != oldValue { stateChanged() }
      didChangeValue(forKey: "selected")
    }
  }
  /// Whether a finger is on the control.
  open var isHighlighted: Bool = false {
    didSet {
      if isHighlighted != oldValue { stateChanged() }
      didChangeValue(forKey: "highlighted")
    }
  }
  /// Whether the control is following a finger.
  open var isTracking: Bool { trackedTouch != nil }
  /// Whether that finger is on the control, or near it.
  open private(set) var isTouchInside: Bool = false
  private var trackedTouch: UITouch?
  private var trackingStart = CGPoint.zero
  private var listeners: [Listener] = []

  /// `isEnabled`, `isSelected` and `isHighlighted` as one value.
  open var state: State {
    [isHighlighted ? .highlighted : [], isEnabled ? [] : .disabled, isSelected ? .selected : []]
  }

  /// How the content is aligned horizontally.
  open var contentHorizontalAlignment: ContentHorizontalAlignment = .center {
    didSet { setNeedsLayout() }
  }
  /// How the content is aligned vertically.
  open var contentVerticalAlignment: ContentVerticalAlignment = .center {
    didSet { setNeedsLayout() }
  }

  /// `contentHorizontalAlignment`, with leading and trailing resolved to left or right.
  open var effectiveContentHorizontalAlignment: ContentHorizontalAlignment {
    let isMirrored = effectiveUserInterfaceLayoutDirection == .rightToLeft
    switch contentHorizontalAlignment {
    case .leading: return isMirrored ? .right : .left
    case .trailing: return isMirrored ? .left : .right
    default: return contentHorizontalAlignment
    }
  }

  /// Creates a control with a closure for `primaryActionTriggered`.
  public convenience init(frame: CGRect, primaryAction: UIAction?) {
    self.init(frame: frame)
    primaryAction.map(take(primaryAction:))
  }

  func take(primaryAction: UIAction) { addAction(primaryAction, for: .primaryActionTriggered) }

  /// Lets a built-in subclass show a change of the three flags.
  func stateChanged() {}

  /// Called when a finger lifts inside, before the targets are.
  func lifted(_ touch: UITouch, from start: CGPoint) {}

  // MARK: Targets

  /// Adds a method to call. The target is not retained, and nil means the responder chain.
  open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
    let new = TargetAction(target: target, action: action)
    let index = listeners.firstIndex {
      $0.method?.hasTarget == new.hasTarget
        && $0.method?.matches(target: target, action: action) == true
    }
    if let index { return listeners[index].events.formUnion(controlEvents) }
    listeners.append(Listener(kind: .method(new), events: controlEvents))
  }

  /// Stops calling methods for some events. Nil stands for any target, or any action.
  open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
    remove(controlEvents) { $0.method?.matches(target: target, action: action) ?? false }
  }

  /// Adds a closure to call.
  open func addAction(_ action: UIAction, for controlEvents: Event) {
    removeAction(action, for: controlEvents)
    if action.identifier != .unnamed {
      removeAction(identifiedBy: action.identifier, for: controlEvents)
    }
    listeners.append(Listener(kind: .closure(action), events: controlEvents))
  }

  /// Stops calling a closure for some events.
  open func removeAction(_ action: UIAction, for controlEvents: Event) {
    remove(controlEvents) { $0.closure === action }
  }

  /// Stops calling the closures with a name for some events.
  open func removeAction(identifiedBy identifier: UIAction.Identifier, for controlEvents: Event) {
    remove(controlEvents) { $0.closure?.identifier == identifier }
  }

  /// The targets that are still alive.
  open var allTargets: Set<AnyHashable> {
    Set(listeners.compactMap { $0.method?.target as? AnyHashable })
  }

  /// The names of the methods of a target that are called for some events; nil if there are none.
  open func actions(forTarget target: Any?, forControlEvent controlEvent: Event) -> [String]? {
    let methods = listeners.filter { !$0.events.isDisjoint(with: controlEvent) }.compactMap(
      \.method)
    let names = methods.filter { $0.matches(target: target, action: nil) }.map(\.action.description)
    return names.isEmpty ? nil : names
  }

  /// The events that something is called for.
  open var allControlEvents: Event { listeners.reduce([]) { $0.union($1.events) } }

  /// Calls every target and closure that was added for any of these events.
  open func sendActions(for controlEvents: Event) { send(controlEvents, with: nil) }

  /// Calls one method, with the control and the event.
  open func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
    let chain = sequence(first: self as UIResponder, next: \.next)
    guard let target = target ?? chain.first(where: { $0.responds(to: action) }) else { return }
    action.send(to: target, with: [self, event])
  }

  private func remove(_ events: Event, from isMeant: (Listener) -> Bool) {
    for index in listeners.indices where isMeant(listeners[index]) {
      listeners[index].events.subtract(events)
    }
    withExtendedLifetime(listeners) { listeners.removeAll(where: \.events.isEmpty) }
  }

  /// Tells the targets that a finger has changed the value.
  func announceValue() { send([.valueChanged, .primaryActionTriggered], with: nil) }

  private func send(_ events: Event, with event: UIEvent?) {
    for listener in listeners where !listener.events.isDisjoint(with: events) {
      listener.closure?.run(from: self)
      guard let method = listener.method, method.target != nil || !method.hasTarget else {
        continue
      }
      sendAction(method.action, to: method.target, for: event)
    }
  }

  // MARK: Tracking

  /// Whether to follow a finger that has gone down.
  open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }

  /// Whether to go on following a finger that has moved.
  open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }

  /// Called when the finger lifts.
  open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}

  /// Called when the touch is taken away.
  open func cancelTracking(with event: UIEvent?) {}

  /// Starts to follow the finger. A control passes no touch on.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard trackedTouch == nil, let touch = touches.first, beginTracking(touch, with: event) else {
      return
    }
    trackedTouch = touch
    trackingStart = touch.location(in: self)
    isTouchInside = true
    isHighlighted = true
    send(.touchDown, with: event)
    if touch.tapCount > 1 { send(.touchDownRepeat, with: event) }
  }

  /// Follows the finger in and out.
  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = trackedTouch, touches.contains(touch) else { return }
    let wasInside = isTouchInside
    let reach = bounds.insetBy(dx: -Self.touchMargin, dy: -Self.touchMargin)
    isTouchInside = reach.contains(touch.location(in: self))
    guard continueTracking(touch, with: event) else { return stopTracking() }
    guard isTracking else { return }
    if isTouchInside == wasInside {
      return send(isTouchInside ? .touchDragInside : .touchDragOutside, with: event)
    }
    isHighlighted = isTouchInside
    send(isTouchInside ? .touchDragEnter : .touchDragExit, with: event)
  }

  /// Sends `touchUpInside` or `touchUpOutside`.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = trackedTouch, touches.contains(touch) else { return }
    let isInside = isTouchInside
    endTracking(touch, with: event)
    if isInside { lifted(touch, from: trackingStart) }
    send(isInside ? .touchUpInside : .touchUpOutside, with: event)
    if isInside, self is UIButton { send(.primaryActionTriggered, with: event) }
    stopTracking()
  }

  /// Sends `touchCancel`.
  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = trackedTouch, touches.contains(touch) else { return }
    cancelTracking(with: event)
    send(.touchCancel, with: event)
    stopTracking()
  }

  private func stopTracking() {
    trackedTouch = nil
    isTouchInside = false
    if isHighlighted { isHighlighted = false }
  }

  override var takesTouches: Bool { super.takesTouches && isEnabled }

  /// The control's flags, and the view's properties.
  open override func _member(named name: String) -> _Member? {
    switch name {
    case "enabled": .property(\.isEnabled, of: self)
    case "selected": .property(\.isSelected, of: self)
    case "highlighted": .property(\.isHighlighted, of: self)
    default: super._member(named: name)
    }
  }
}
