import OnionskinSupport

/// Watches the touches on a view and its subviews, and calls its targets when they make a gesture.
@preconcurrency @MainActor
open class UIGestureRecognizer: _MainActorObject {
  /// How far a gesture has come.
  public enum State: Int, Sendable {
    /// The states.
    case possible, began, changed, ended, cancelled, failed

    /// The state of a discrete gesture, such as a tap, once it has been recognised.
    public static var recognized: State { .ended }

    var isOngoing: Bool { self == .began || self == .changed }
    var isFinal: Bool { self != .possible && !isOngoing }
  }

  /// The view that the recogniser was added to.
  open internal(set) weak var view: UIView?
  /// Decides how the recogniser interacts with others.
  open weak var delegate: (any UIGestureRecognizerDelegate)?
  /// A name for your own use.
  open var name: String?
  /// Whether the view's touches are cancelled when the gesture is recognised.
  open var cancelsTouchesInView: Bool = true
  /// Whether the view is told of a touch only once the recogniser has failed.
  open var delaysTouchesBegan: Bool = false
  /// Whether the view is told that a touch has ended only once the recogniser has failed.
  open var delaysTouchesEnded: Bool = true
  /// Whether it takes touches. Turning this off cancels a gesture.
  open var isEnabled: Bool = true { didSet { if !isEnabled { abandon() } } }

  private var targets: [TargetAction] = []
  private(set) var requiredFailures = WeakList()
  private(set) var currentState = State.possible
  /// The states that the targets have not been told of yet.
  private var news: [State] = []
  /// The touches of the present gesture; the last may still be down.
  private(set) var touches: [UITouch] = []
  private weak var screen: TouchScreen?
  /// Whether the contest with other recognisers has let the gesture through.
  var hasWon = false

  /// Creates a recogniser that calls an action.
  public init(target: Any?, action: Selector?) {
    super.init()
    if let target, let action { addTarget(target, action: action) }
  }

  /// Creates a recogniser with no target.
  public override convenience init() { self.init(target: nil, action: nil) }

  /// Adds a method to call. The target is not retained.
  open func addTarget(_ target: Any, action: Selector) {
    removeTarget(target, action: action)
    targets.append(TargetAction(target: target, action: action))
  }

  /// Removes methods to call. Nil stands for any.
  open func removeTarget(_ target: Any?, action: Selector?) {
    targets.removeAll { $0.matches(target: target, action: action) }
  }

  /// Holds this recogniser's gesture back until another has failed.
  open func require(toFail otherGestureRecognizer: UIGestureRecognizer) {
    requiredFailures.append(otherGestureRecognizer)
  }

  /// How many fingers are making the gesture.
  open var numberOfTouches: Int {
    touches.last.map { $0.phase == .ended && self is UIPanGestureRecognizer ? 0 : 1 } ?? 0
  }

  /// Where the finger is, in a view's coordinates or else the window's.
  open func location(in view: UIView?) -> CGPoint { touches.last?.location(in: view) ?? .zero }

  /// The same as `location(in:)`, since a gesture has one finger.
  open func location(ofTouch touchIndex: Int, in view: UIView?) -> CGPoint { location(in: view) }

  // MARK: For subclasses

  /// How far the gesture has come. A subclass sets it.
  open var state: State {
    get { currentState }
    set {
      guard !touches.isEmpty, !currentState.isFinal, newValue != .possible else { return }
      let hasGivenUp = newValue == .failed || newValue == .cancelled
      if hasGivenUp, !hasWon { return lose() }
      let new = hasGivenUp ? .cancelled : newValue
      currentState = new == .changed && currentState == .possible ? .began : new
      if news.last != currentState { news.append(currentState) }
      // Outside a touch, as from a timer, nothing else would act on the change.
      if !isReceiving { screen?.settle() }
    }
  }

  /// Called when a finger goes down.
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}

  /// Called when the finger moves.
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}

  /// Called when the finger lifts.
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}

  /// Never called, as nothing interrupts a touch on a stage.
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}

  /// Called when a gesture is over, before the state goes back to possible.
  open func reset() {}

  /// Whether this recogniser's gesture makes another fail.
  open func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool { true }

  /// Whether another recogniser's gesture makes this one fail.
  open func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { true }

  // MARK: For the screen

  private var isReceiving = false

  var hasNews: Bool { !news.isEmpty }

  func engage(with touch: UITouch, on screen: TouchScreen) {
    touches.append(touch)
    self.screen = screen
  }

  func receive(_ touch: UITouch, with event: UIEvent) {
    guard touch === touches.last, !currentState.isFinal else { return }
    isReceiving = true
    defer { isReceiving = false }
    switch touch.phase {
    case .began: touchesBegan([touch], with: event)
    case .ended: touchesEnded([touch], with: event)
    default:
      touchesMoved([touch], with: event)
      if currentState.isOngoing, !hasNews { state = .changed }
    }
  }

  /// Calls the targets for the oldest state that they have not heard of.
  func announce() {
    let latest = exchange(&currentState, with: news.removeFirst())
    let isBehind = hasNews
    for entry in targets {
      if let target = entry.target { entry.action.send(to: target, with: [self]) }
    }
    if isBehind { currentState = news.last ?? latest }
  }

  func lose() {
    currentState = .failed
    news = []
    if !isReceiving { screen?.settle() }
  }

  /// Gives up the present gesture, if there is one.
  func abandon() { state = .cancelled }

  func disengage() {
    reset()
    currentState = .possible
    touches = []
    hasWon = false
  }

  /// Runs `work` after a delay, unless the gesture has moved on to another touch or been decided.
  func whileUndecided(after delay: TimeInterval, _ work: @escaping () -> Void) {
    Stage.current?.schedule(after: Time(seconds: delay), rank: .action) {
      [weak self, touch = touches.last] in
      if let self, touch === touches.last, currentState == .possible { work() }
    }
  }
}

/// Recognisers that are not held.
struct WeakList {
  private struct Entry { weak var recognizer: UIGestureRecognizer? }

  private var entries: [Entry] = []

  mutating func append(_ recognizer: UIGestureRecognizer) {
    entries.append(Entry(recognizer: recognizer))
  }

  func contains(_ recognizer: UIGestureRecognizer) -> Bool {
    entries.contains { $0.recognizer === recognizer }
  }
}
