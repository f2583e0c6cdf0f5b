import OnionskinSupport

/// The state of a property animator.
public enum UIViewAnimatingState: Int, Sendable {
  /// `inactive` before it starts and after it finishes, `active` while running or paused, and
  /// `stopped` while it waits for `finishAnimation(at:)`.
  case inactive, active, stopped
}

/// Where an animator left its views.
public enum UIViewAnimatingPosition: Int, Sendable {
  /// The places.
  case end, start, current
}

/// Animates changes to views, and can be paused, scrubbed, reversed and continued.
open class UIViewPropertyAnimator: _MainActorObject {
  /// How long it takes.
  open private(set) var duration: TimeInterval
  /// Its easing curve or spring.
  open private(set) var timingParameters: (any UITimingCurveProvider)?
  /// The delay that it was last started with, in seconds.
  open private(set) var delay: TimeInterval = 0
  /// Whether it is inactive, active or stopped.
  open private(set) var state: UIViewAnimatingState = .inactive {
    didSet { didChangeValue(forKey: "state") }
  }
  /// Whether the views take touches while it is active.
  open var isUserInteractionEnabled: Bool = true
  /// Whether touches hit the views at their final positions instead of where they are shown.
  open var isManualHitTestingEnabled: Bool = false
  /// Whether it may be paused or stopped. Doing so otherwise is a finding.
  open var isInterruptible: Bool = true
  /// Whether scrubbing a paused animator ignores its curve, so that `fractionComplete` is a
  /// fraction of the distance and not of the time.
  open var scrubsLinearly: Bool = true
  /// Whether it stays active, and paused, at its end.
  open var pausesOnCompletion: Bool = false

  private var blocks: [(start: Double, body: () -> Void)] = []
  private var completions: [(UIViewAnimatingPosition) -> Void] = []
  private var changes: [AnimatedChange] = []
  /// What the completions of blocks inside its closures wait for.
  private var innerCompletions: [Completion] = []
  private var leg: Leg
  /// The share of the leg's time at which it was paused, or last set running.
  private var heldTime = 0.0
  /// When it reaches `heldTime` and runs on from there; nil unless it is running.
  private var startTime: CFTimeInterval? { didSet { didChangeValue(forKey: "running") } }
  /// Whether the leg is a stand-in that is linear, for scrubbing.
  private var isScrubbed = false
  /// Counts the times that its animations were replaced, so that it ignores the ends of old ones.
  private var generation = 0

  /// Creates an animator with no changes yet.
  public init(duration: TimeInterval, timingParameters parameters: any UITimingCurveProvider) {
    leg = Leg(pace: parameters, duration: duration)
    self.duration = parameters.springTimingParameters == nil ? duration : leg.duration
    timingParameters = parameters
    super.init()
  }

  /// Creates an animator that takes no time.
  public override convenience init() { self.init(duration: 0, curve: .easeInOut) }

  /// Creates an animator on a named curve.
  public convenience init(
    duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil
  ) {
    self.init(duration: duration, timingParameters: UICubicTimingParameters(animationCurve: curve))
    animations.map(addAnimations)
  }

  /// Creates an animator on a cubic Bézier.
  public convenience init(
    duration: TimeInterval, controlPoint1 point1: CGPoint, controlPoint2 point2: CGPoint,
    animations: (() -> Void)? = nil
  ) {
    let curve = UICubicTimingParameters(controlPoint1: point1, controlPoint2: point2)
    self.init(duration: duration, timingParameters: curve)
    animations.map(addAnimations)
  }

  /// Creates an animator on a spring that settles in the duration.
  public convenience init(
    duration: TimeInterval, dampingRatio ratio: CGFloat, animations: (() -> Void)? = nil
  ) {
    self.init(duration: duration, timingParameters: UISpringTimingParameters(dampingRatio: ratio))
    animations.map(addAnimations)
  }

  /// Creates an animator, and starts it. As on iOS, only the curve is taken from the options.
  @discardableResult open class func runningPropertyAnimator(
    withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
    animations: @escaping () -> Void, completion: ((UIViewAnimatingPosition) -> Void)? = nil
  ) -> UIViewPropertyAnimator {
    // The low two bits of the curve's number tell the four named curves apart.
    let curve = UIView.AnimationCurve(rawValue: options.curveNumber & 0b11) ?? .easeInOut
    let animator = UIViewPropertyAnimator(duration: duration, curve: curve, animations: animations)
    completion.map(animator.addCompletion)
    animator.startAnimation(afterDelay: delay)
    return animator
  }

  // MARK: Changes

  /// Adds changes. On an active animator they take the time that is left.
  open func addAnimations(_ animation: @escaping () -> Void) {
    addAnimations(animation, delayFactor: 0)
  }

  /// Adds changes that start after the fraction `delayFactor` of the remaining time, and end with
  /// the others.
  open func addAnimations(_ animation: @escaping () -> Void, delayFactor: CGFloat) {
    guard require(state != .stopped, "be given changes once it is stopped") else { return }
    let gone = state == .active ? (isRunning && leg.isWhole ? time : progress).clamped(0, 1) : 0
    blocks.append((gone + (1 - gone) * delayFactor.native.clamped(0, 1), animation))
    guard state == .active else { return }
    makeChanges()
    show(at: time, isRunning: isRunning)
  }

  /// Adds a closure to call when it is over.
  open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
    completions.append(completion)
  }

  // MARK: Playing

  /// Whether it is moving, or waiting for its delay.
  open var isRunning: Bool { startTime != nil }

  /// Whether it plays towards the start.
  open var isReversed: Bool {
    get { playsBackwards }
    set {
      guard newValue != playsBackwards else { return }
      let wasRunning = isRunning
      hold(at: time)
      playsBackwards = newValue
      if wasRunning { run() }
    }
  }

  private var playsBackwards = false

  /// How far it has come, in the direction that it plays. Setting it pauses the animator.
  open var fractionComplete: CGFloat {
    get {
      guard state != .inactive else { return 0 }
      let isLinear = !isRunning && scrubsLinearly
      let share = isLinear ? progress.clamped(0, 1) : leg.from + (leg.to - leg.from) * time
      return playsBackwards ? 1 - share : share
    }
    set {
      guard state != .stopped, require(!newValue.isNaN, "be scrubbed to a NaN") else { return }
      activate()
      let share = newValue.native.clamped(0, 1)
      isScrubbed = scrubsLinearly
      leg = Leg(pace: isScrubbed ? nil : timingParameters, duration: duration)
      hold(at: playsBackwards ? 1 - share : share)
    }
  }

  /// Starts it, or goes on from where it was paused.
  open func startAnimation() { startAnimation(afterDelay: 0) }

  /// Starts it after a wait.
  open func startAnimation(afterDelay delay: TimeInterval) {
    guard require(state != .stopped, "be started once it is stopped"), !isRunning,
      require(delay >= 0, "wait for \(delay) seconds")
    else { return }
    self.delay = delay
    activate()
    // One of its closures may have stopped it.
    if state == .active { run(after: delay) }
  }

  /// Holds it where it is.
  open func pauseAnimation() {
    guard require(isInterruptible, "be paused unless it is interruptible"), state != .stopped else {
      return
    }
    activate()
    hold(at: time)
  }

  /// Resumes a paused animator with new timing.
  /// - Parameters:
  ///   - parameters: The new curve or spring; nil to keep its own.
  ///   - durationFactor: How long to take, as a fraction of `duration`; 0 for the time that was
  ///     left.
  open func continueAnimation(
    withTimingParameters parameters: (any UITimingCurveProvider)?, durationFactor: CGFloat
  ) {
    guard state == .active else { return }
    let left = 1 - fractionComplete
    let factor = durationFactor > 0 ? durationFactor : left
    leg = Leg(
      from: progress, to: target, pace: parameters ?? timingParameters, duration: duration * factor)
    isScrubbed = false
    show(at: 0, isRunning: true)
  }

  /// Ends it, and leaves the views as they are shown.
  /// - Parameter withoutFinishing: If false, it waits for `finishAnimation(at:)`. If true, no
  ///   completion is called.
  open func stopAnimation(_ withoutFinishing: Bool) {
    guard require(isInterruptible, "be stopped unless it is interruptible") else { return }
    if state == .active {
      hold(at: time)
      for change in changes { change.freeze(leg, at: heldTime) }
      hideChanges()
    }
    if withoutFinishing { reset(finished: false) } else if state == .active { state = .stopped }
  }

  /// Moves the views of a stopped animator to their start, end or current values, and calls its
  /// completions.
  open func finishAnimation(at finalPosition: UIViewAnimatingPosition) {
    guard state != .inactive, require(state == .stopped, "be finished until it is stopped") else {
      return
    }
    if finalPosition == .end { for change in changes { change.jump(toEnd: true) } }
    finish(at: finalPosition)
  }

  /// Its state, for key-value observing.
  open override func _member(named name: String) -> _Member? {
    switch name {
    case "state": .property { self.state }
    case "running": .property { self.isRunning }
    case "reversed": .property(\.isReversed, of: self)
    case "fractionComplete": .property(\.fractionComplete, of: self)
    default: nil
    }
  }

  // MARK: The leg

  /// The share of the changes that it plays towards.
  private var target: Double { playsBackwards ? 0 : 1 }

  private var retracesLeg: Bool { leg.isWhole && playsBackwards }

  /// The share of the leg's time that it is at.
  private var time: Double {
    guard let startTime else { return heldTime }
    let elapsed = max(0, CACurrentMediaTime() - startTime) / leg.duration
    return (retracesLeg ? heldTime - elapsed : heldTime + elapsed).clamped(0, 1)
  }

  /// The share of the changes that is shown.
  private var progress: Double { leg.progress(at: time) }

  private func activate() {
    guard state == .inactive else { return }
    leg = Leg(pace: timingParameters, duration: duration)
    heldTime = 0
    state = .active
    makeChanges()
  }

  private func makeChanges() {
    for (start, body) in exchange(&blocks, with: []) {
      let block = AnimatorBlock(duration: duration, start: start)
      block.perform(body, completion: nil)
      innerCompletions += block.innerCompletions
      for change in block.changes {
        change.follow(changes)
        changes.append(change)
      }
    }
  }

  private func hold(at time: Double) {
    if state == .active { show(at: time, isRunning: false) }
  }

  /// Runs on from what is shown: along the whole curve where it can, and else on a leg of its own.
  private func run(after delay: Double = 0) {
    var time = time
    let whole = Leg(pace: timingParameters, duration: duration)
    let isAtStart = progress == 0 && !playsBackwards
    if isScrubbed, !whole.isSpring || isAtStart {
      time = whole.time(showing: progress)
      leg = whole
    } else if isScrubbed || (leg.to != target && (leg.isSpring || !leg.isWhole)) {
      let length = duration * abs(target - progress)
      leg = Leg(from: progress, to: target, pace: timingParameters, duration: length)
      time = 0
    }
    isScrubbed = false
    show(at: time, isRunning: true, after: delay)
  }

  private func show(at time: Double, isRunning: Bool, after delay: Double = 0) {
    generation += 1
    heldTime = time
    startTime = isRunning ? CACurrentMediaTime() + delay : nil
    let start = time + (retracesLeg ? delay : -delay) / leg.duration
    let playhead: AnimatedChange.Playhead =
      isRunning ? .running(from: start, isBackwards: retracesLeg) : .held(at: time)
    let end = Completion { [generation] _ in if generation == self.generation { self.arrive() } }
    TransactionStack.current.with(completion: isRunning ? end : nil) {
      for change in changes {
        change.show(leg, playhead) {
          $0.blocksTouches = !isUserInteractionEnabled
          $0.movesHitArea = isInterruptible && !isManualHitTestingEnabled
        }
      }
    }
    guard isRunning else { return }
    // With no changes it ends as soon as it has waited.
    guard changes.isEmpty, delay > 0, let stage = Stage.current else {
      return end.leave(finished: true)
    }
    stage.schedule(after: Time(seconds: delay), rank: .action) { end.leave(finished: true) }
  }

  private func arrive() {
    if pausesOnCompletion { return hold(at: retracesLeg ? 0 : 1) }
    hideChanges()
    finish(at: playsBackwards ? .start : .end)
  }

  private func hideChanges() {
    generation += 1
    for change in changes { change.hide() }
  }

  private func finish(at position: UIViewAnimatingPosition) {
    if position == .start { for change in changes.reversed() { change.jump(toEnd: false) } }
    let waiting = completions
    reset(finished: position == .end)
    for completion in waiting { completion(position) }
  }

  private func reset(finished: Bool) {
    withExtendedLifetime((blocks, completions, changes)) {
      blocks = []
      completions = []
      changes = []
    }
    for completion in exchange(&innerCompletions, with: []) { completion.leave(finished: finished) }
    playsBackwards = false
    isScrubbed = false
    startTime = nil
    state = .inactive
  }

  /// Whether a call is allowed. One that is not is an exception on iOS.
  private func require(_ isAllowed: Bool, _ deed: String) -> Bool {
    if !isAllowed { reportMistake(.invalidValue, "A UIViewPropertyAnimator cannot \(deed).") }
    return isAllowed
  }
}
