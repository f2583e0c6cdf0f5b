import OnionskinDrawing
import OnionskinSupport

@_exported import struct OnionskinSupport.Finding

/// A root layer and a virtual clock.
///
/// Things happen at their own times, whichever frames are sampled. At one instant the order is:
/// animation callbacks, actions in the order given, display ticks, layout and commit, the frame.
public final class Stage {
  /// The layer that fills the frame. Add what you test to it.
  public let root: CALayer = CALayer()
  /// The size of the frame in points.
  public let size: CGSize
  /// Pixels to a point.
  public let scale: CGFloat

  /// Seconds since the film began.
  public var time: Double { (now - Self.origin).seconds }

  /// The clock does not start at 0, because a `beginTime` of 0 means "now".
  static let origin = Time(seconds: 1000)
  private static let active = ThreadLocal<Stage>()
  static var current: Stage? { active.value }
  static var currentTime: Time { current?.now ?? origin }

  static var currentScale: CGFloat { current?.scale ?? 2 }

  private(set) var now = Stage.origin
  var window: UIView?
  /// The real time, in nanoseconds, that `DispatchTime.now()` gives for the start of the film.
  var dispatchEpoch: UInt64?
  /// Whether an animation or a ticker has run.
  package private(set) var wasAnimated = false
  /// When a ticker last fired.
  var lastTick: Time? { didSet { wasAnimated = true } }
  /// Whether animations that never play are findings.
  var checksTiming = false
  private var kept: [AnyObject] = []
  let transactions = TransactionStack()
  let tenure: Tenure
  package private(set) var findings: [Finding] = []
  private let duration: Time
  private var failure: Problem?
  private var agenda = Agenda()
  private var realClock = RealClockWatch()
  private var callbacks: [() -> Void] = []
  /// Layers with animations that have yet to start or stop, in the order they got them.
  private var watched: [CALayer] = []
  private var watchedIdentities: Set<ObjectIdentifier> = []
  private var isCommitting = false
  private var isSettled = false
  private var busy = (since: Stage.origin, instants: 0)

  /// - Parameter onStrayChange: Hears, from any thread and at any later time, that a layer was
  ///   changed from outside the stage's clock.
  package init(
    size: CGSize, scale: Double, duration: Time,
    onStrayChange: @escaping @Sendable (String) -> Void = { _ in }
  ) {
    (self.size, self.scale, self.duration) = (size, scale, duration)
    tenure = Tenure(onStrayChange: onStrayChange)
    root.frame = CGRect(origin: .zero, size: size)
    root.name = "root"
  }

  deinit { tenure.end() }

  /// Runs `action` at `time` seconds from the start. It shows in the frame at that time.
  public func at(_ time: Double, _ action: @escaping () -> Void) {
    let offset = Time(seconds: time)
    guard time.isFinite, Self.origin + offset >= now else {
      return fail(
        "An action at \(time.inSeconds) is in the past: the time is \(self.time.inSeconds).")
    }
    guard offset <= duration else {
      return fail(
        "An action at \(time.inSeconds) comes after the film ends at \(duration.seconds.inSeconds). Lengthen the duration."
      )
    }
    agenda.add(at: Self.origin + offset, rank: .action, action)
  }

  /// Runs the code that sets the scene, and commits it, so that actions at time 0 animate.
  package func setUp(_ body: (Stage) throws -> Void) throws {
    try perform {
      try body(self)
      commit()
      isSettled = false
    }
  }

  /// Plays up to and including `time` from the start. Times must not fall.
  package func advance(to time: Time) throws {
    let target = Self.origin + time
    try perform {
      if !isSettled { settle() }
      isSettled = true
      while now < target, failure == nil {
        // Rounding on a layer's clock may put its next change at the present tick.
        let next = max(now + .tick, nextEventTime)
        now = min(target, next)
        if now == next { settle() }
      }
    }
  }

  /// What is on screen now.
  package func drawing() throws -> Drawing {
    let drawing = try perform { try LayerSnapshot.of(root, at: now).drawing() }
    if !drawing.isFinite { record(.invalidValue, Finding.notFinite) }
    return drawing
  }

  /// Once the film has played, makes a finding of any task that it has missed.
  package func checkForTasks() {
    guard realClock.hasTask() || tenure.hasStrayChange else { return }
    record(
      .realClock,
      "A Task or another thread does work that the film cannot show. Use DispatchQueue.main.asyncAfter, or allow .realClock if the work changes no layer."
    )
  }

  /// Gives the layers up and drops pending work, which may hold the stage.
  package func end() {
    whileCurrent { (agenda, callbacks, watched) = (Agenda(), [], []) }
    tenure.end()
  }

  func schedule(after delay: Time, rank: Agenda.Rank, _ work: @escaping () -> Void) {
    agenda.add(at: now + max(.zero, delay), rank: rank, work)
  }

  /// Runs a callback later in this instant.
  func enqueue(_ callback: @escaping () -> Void) { callbacks.append(callback) }

  /// Holds an object for as long as the stage lives.
  func keep(_ object: AnyObject) { kept.append(object) }

  func watch(_ layer: CALayer) {
    wasAnimated = true
    if watchedIdentities.insert(ObjectIdentifier(layer)).inserted { watched.append(layer) }
  }

  func flush() {
    if !transactions.isNested && !isCommitting { commit() }
  }

  /// Ends the film with an error.
  func fail(_ message: String) { failure = failure ?? Problem(message) }

  func record(
    _ kind: Finding.Kind, _ message: String, layer: CALayer? = nil, property: String? = nil
  ) {
    guard kind != .limit else { return fail(message) }
    // A mistake in a loop or a ticker would otherwise be listed without end.
    guard findings.count < 100 || !findings.contains(where: { $0.kind == kind }) else { return }
    let finding = Finding(
      kind, time: time, layer: layer?.treePath, property: property, message: message)
    if !findings.contains(where: { ($0.message, $0.layer) == (message, finding.layer) }) {
      findings.append(finding)
    }
  }

  /// Runs `body` with this as the stage whose clock and transactions the thread sees.
  package func whileCurrent<Value>(_ body: () throws -> Value) rethrows -> Value {
    let outer = Self.active.value
    Self.active.value = self
    defer { Self.active.value = outer }
    let realClock = realClock
    return try realClock.watching(body)
  }

  private func perform<Value>(_ body: () throws -> Value) throws -> Value {
    let value = try whileCurrent(body)
    if let failure { throw failure }
    return value
  }

  var nextEventTime: Time {
    watched.reduce(agenda.nextTime) { min($0, $1.nextAnimationChange(after: now)) }
  }

  /// Does all that is due now, and all that this leads to.
  private func settle() {
    if now - busy.since > Time(seconds: 1) { busy = (now, 0) }
    busy.instants += 1
    guard busy.instants <= Limits.instantsPerSecond else {
      return fail(
        "Things happened at more than \(Limits.instantsPerSecond) instants in the second before \(time.inSeconds). Look for work that repeats with almost no delay."
      )
    }
    var rounds = 0
    repeat {
      for layer in watched { layer.updateAnimations(at: now) }
      while !callbacks.isEmpty || agenda.nextTime <= now, failure == nil {
        let batch = callbacks.isEmpty ? [agenda.next(dueBy: now)].compactMap { $0 } : callbacks
        callbacks = []
        for work in batch { work() }
        rounds += batch.count
        guard rounds <= Limits.callbacksPerInstant else {
          return fail(
            "More than \(Limits.callbacksPerInstant) callbacks ran at \(time.inSeconds). Look for a completion "
              + "that starts an animation of no length, or work that schedules itself with no delay."
          )
        }
      }
      commit()
    } while failure == nil && (!callbacks.isEmpty || isDue)
  }

  /// Whether something is due at this very tick, rather than rounded down to it.
  private var isDue: Bool {
    agenda.nextTime <= now
      || watched.contains { layer in
        layer.rate > 0 && layer.animations.contains { $0.nextChange <= layer.localTime(at: now) }
      }
  }

  private func commit() {
    isCommitting = true
    defer { isCommitting = false }
    if transactions.isNested {
      record(
        .invalidValue,
        "A CATransaction was begun and never committed, so a device would show nothing more.")
    }
    layOut()
    transactions.endAll()
    if realClock.hasTimer {
      record(
        .realClock,
        "A Timer runs on the real clock, so the film cannot show what it does. Use a Ticker, or allow .realClock if it changes no layer."
      )
    }
    root.forEachInTree { layer in
      if layer.status.needsDisplay { layer.displayIfNeeded() }
      layer.commit(on: self)
    }
    watched.removeAll { layer in
      layer.commitAnimations(at: now)
      guard layer.animations.allSatisfy({ $0.state == .stopped }) else { return false }
      watchedIdentities.remove(ObjectIdentifier(layer))
      return true
    }
  }

  /// Laying out one layer may unsettle another that was visited before it.
  private func layOut() {
    for _ in 0..<100 {
      var isPending = false
      root.forEachInTree { isPending = isPending || $0.status.needsLayout }
      guard isPending else { return }
      root.layOutTree()
    }
    fail("Layout does not settle at \(time.inSeconds): each pass asks for another.")
  }
}
