import OnionskinDrawing
import OnionskinSupport

/// A root layer and a virtual clock.
///
/// Things happen at their own times, whichever frames are sampled. At one instant the order is:
/// animation callbacks; actions, timers and queued work in the order given; tickers and display
/// links; layout and commit; the frame.
public final class Stage {
  /// The layer that fills the frame. Add what you test to it.
  public private(set) var root: CALayer = CALayer()
  /// The size of the frame in points.
  public let size: CGSize
  /// Pixels to a point.
  public let scale: CGFloat

  /// Seconds since the film began.
  public var time: Double { (now - Self.origin).seconds }

  /// Where unseeded random numbers come from, such as `Double.random(in:)`. Setting it starts their
  /// sequence again, so set it before you make the component.
  public var seed: UInt64 = 0 { didSet { dice = Dice(seed: seed) } }

  /// How many times a second the display refreshes, which paces display links and moving touches.
  public var displayRate: Int = Stage.usualDisplayRate {
    didSet {
      guard !(1...Limits.displayRate).contains(displayRate) else { return }
      fail("The display rate must be from 1 to \(Limits.displayRate), not \(displayRate).")
      displayRate = oldValue
    }
  }

  /// The clock does not start at 0, because a `beginTime` of 0 means "now".
  package static let origin = Time(seconds: 1000)
  package static var currentTime: Time { current?.now ?? origin }
  package static let usualScale: CGFloat = 2
  package static var currentScale: CGFloat { current?.scale ?? usualScale }

  package private(set) var now = Stage.origin
  /// The time on the clock at which the film ends.
  package let endTime: Time
  package let ownership: Ownership
  package weak var observer: (any StageObserver)?
  /// Whether an animation or a ticker has run.
  package internal(set) var wasAnimated = false
  /// When a ticker, a display link or a repeating timer last fired, or a touch last moved.
  package var lastTickerTime: Time?
  /// The layer that is drawing its contents for a frame.
  var presentingLayer: CALayer?
  /// Nil until something passes a limit.
  private(set) var failure: Problem?
  let log = FindingLog()
  /// How many more animations are to note the code that adds them.
  var codeSitesLeft = 0
  var dice = Dice(seed: 0)
  let systemClock = SystemClock()

  // These hold the user's objects, whose `deinit`s may call back into the stage. So none is ever
  // released while the collection that held it is being changed.
  let transactions = TransactionStack()
  private(set) var schedule = AnimationSchedule()
  var agenda = Agenda()
  var callbacks: [() -> Void] = []
  var committer = Committer()
  private(set) lazy var dispatcher = Dispatcher(stage: self)
  var timers = Timers()
  var observations: [Observation] = []
  var samplers: [any Sampler] = []
  private var attachments: [ObjectIdentifier: AnyObject] = [:]
  private var kept: [AnyObject] = []

  /// Whether all that is due at the present time has been done.
  private var hasRunInstant = false
  private var wasSetUp = false
  var pace = (since: Stage.origin, instants: 0)

  /// - Parameters:
  ///   - size: The size of the frame in points.
  ///   - scale: Pixels to a point.
  ///   - duration: The length of the film.
  ///   - onStrayChange: Hears, from any thread and at any later time, that a layer was changed
  ///     from outside the stage's clock.
  package init(
    size: CGSize, scale: Double, duration: Time,
    onStrayChange: @escaping @Sendable (String) -> Void = { _ in }
  ) {
    self.size = size
    self.scale = scale
    endTime = Self.origin + duration
    ownership = Ownership(onStrayChange: onStrayChange)
    root.frame = CGRect(origin: .zero, size: size)
    root.name = "root"
  }

  /// The layers go on a stage that never plays. What their `deinit`s change or put off is then no
  /// stray change, and never reaches a real queue.
  deinit {
    ownership.end()
    guard wasSetUp else { return }
    let heir = Stage(size: size, scale: scale, duration: .zero)
    heir.whileCurrent { withExtendedLifetime(takeBelongings(leaving: heir.root)) {} }
    heir.end()
  }

  private func takeBelongings(leaving blank: CALayer) -> Any {
    (exchange(&root, with: blank), exchange(&attachments, with: [:]), exchange(&kept, with: []))
  }

  /// Runs `action` at `time` seconds from the start. It shows in the frame at that time.
  public func at(_ time: Double, _ action: @escaping () -> Void) {
    let instant = Self.origin + Time(seconds: time)
    guard time.isFinite, instant >= now else {
      return fail(
        "An action at \(time.inSeconds) is in the past: the time is \(self.time.inSeconds).")
    }
    guard instant <= endTime else {
      let end = (endTime - Self.origin).seconds.inSeconds
      return fail(
        "An action at \(time.inSeconds) comes after the film ends at \(end). Lengthen the duration."
      )
    }
    schedule(after: instant - now, rank: .action, action)
  }

  // MARK: Playing

  /// Runs the code that sets the scene, and commits it, so that actions at time 0 animate.
  package func setUp(_ body: (Stage) throws -> Void) throws {
    wasSetUp = true
    hasRunInstant = false
    try perform {
      checkHooks()
      for flaw in Self.lastingFindings.withLock({ $0 }) { record(flaw) }
      try body(self)
      checkObservations()
      commit()
      // A task must not be left awake between turns, and here it should keep its place in the order.
      if dispatcher.hasAwakeTask { runInstant() }
    }
  }

  /// Plays up to and including `time` from the start. Times must not fall.
  package func advance(to time: Time) throws {
    let target = Self.origin + time
    try perform {
      if !exchange(&hasRunInstant, with: true) { runInstant() }
      play(until: target)
    }
    try sample(at: now)
  }

  func play(until target: Time) {
    while now < target, failure == nil {
      let next = nextEventTime
      now = min(target, next)
      if now == next { runInstant() }
    }
  }

  /// The next instant at which anything happens.
  package var nextEventTime: Time {
    max(now + .tick, min(agenda.nextTime, schedule.nextChange(from: now)))
  }

  /// What is on screen now.
  package func drawing() throws -> Drawing { try drawing(of: tree()) }

  /// The render tree of the present time.
  package func tree() throws -> [RenderNode] {
    var evaluator = Evaluator()
    return try evaluator.tree(of: self, at: now)
  }

  /// The picture of the present render tree.
  package func drawing(of tree: [RenderNode]) throws -> Drawing {
    let drawing = try tree.drawing()
    if !drawing.isFinite { record(.invalidValue, Finding.notFinite) }
    return drawing
  }

  /// Gives the layers up and drops pending work, which may hold the stage.
  package func end() {
    whileCurrent {
      // Dropping work may run a `deinit` that leaves more.
      for _ in 0..<Committer.mostPasses {
        dispatcher.runAwakeTasks()
        for timer in timers.allRunLoopTimers { timer.invalidate() }
        guard let work = takePendingWork() else { return }
        withExtendedLifetime(work) {}
      }
    }
    ownership.end()
  }

  private func takePendingWork() -> Any? {
    transactions.endAll()
    let isIdle =
      agenda.isEmpty && callbacks.isEmpty && schedule.isEmpty && !committer.holdsLayers
      && dispatcher.isIdle && timers.isEmpty && observations.isEmpty && samplers.isEmpty
    guard !isIdle else { return nil }
    return (
      exchange(&agenda, with: Agenda()), exchange(&callbacks, with: []),
      exchange(&schedule, with: AnimationSchedule()), exchange(&committer, with: Committer()),
      dispatcher.takeWork(), exchange(&timers, with: Timers()), exchange(&observations, with: []),
      exchange(&samplers, with: [])
    )
  }

  /// Runs `body` on the stage, and throws if anything has passed a limit.
  func perform<Output>(_ body: () throws -> Output) throws -> Output {
    let output = try whileCurrent(body)
    if let failure { throw failure }
    return output
  }

  // MARK: For layers and their owners

  package func schedule(after delay: Time, rank: Agenda.Rank, _ work: @escaping () -> Void) {
    if mayPutOffWork() { agenda.add(at: now + max(.zero, delay), rank: rank, work) }
  }

  /// Runs a callback later in this instant.
  package func enqueue(_ callback: @escaping () -> Void) {
    if mayPutOffWork() { callbacks.append(callback) }
  }

  func mayPutOffWork() -> Bool {
    presentingLayer?.reportEffectOfDrawing("put off some work")
    return presentingLayer == nil
  }

  func watch(_ layer: CALayer) {
    wasAnimated = true
    schedule.add(layer)
    if !layer.isInTree(of: root) { committer.strays.append(layer) }
  }

  /// Holds an object for as long as the stage lives.
  func keep(_ object: AnyObject) { kept.append(object) }

  /// The stage's one object of a type, which a higher module keeps here.
  package subscript<Object: AnyObject>(attachment type: Object.Type) -> Object? {
    get { attachments[ObjectIdentifier(type)] as? Object }
    set { attachments[ObjectIdentifier(type)] = newValue }
  }

  package func attachment<Object: AnyObject>(orMake make: () -> Object) -> Object {
    if let object = self[attachment: Object.self] { return object }
    let object = make()
    self[attachment: Object.self] = object
    return object
  }

  // MARK: Findings

  package var findings: [Finding] { log.findings }

  /// Ends the film with an error.
  func fail(_ message: String) { failure = failure ?? Problem(message) }

  package func record(
    _ kind: Finding.Kind, _ message: String, layer: CALayer? = nil, property: String? = nil
  ) {
    guard kind != .limit else { return fail(message) }
    guard log.hasRoom(for: kind, property: property) else { return }
    var message = message
    if kind == .unsupported, let property {
      message += " To film the rest, allow .unsupported(\(property.debugDescription))."
    }
    log.add(Finding(kind, time: time, layer: layer?.treePath, property: property, message: message))
  }

  func record(_ flaw: Flaw, layer: CALayer? = nil) {
    record(flaw.kind, flaw.message, layer: layer, property: flaw.keyPath)
  }

  /// What has been done to the whole process, and so is a finding of every later film.
  private static let lastingFindings = Locked<[Flaw]>([])

  /// Makes a finding on this stage, if there is one, and on every later one.
  package static func recordFromNowOn(_ flaw: Flaw) {
    lastingFindings.withLock { $0.append(flaw) }
    current?.record(flaw)
  }

  /// Makes a finding of a change that has come from outside the stage's clock.
  package func checkForStrayChanges() {
    guard ownership.hasStrayChange, !systemClock.hasStartedThread else { return }
    record(.realClock, "Another thread changed a layer, which the film cannot show.")
  }
}
