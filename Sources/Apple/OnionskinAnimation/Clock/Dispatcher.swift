internal import CClock
import OnionskinSupport

/// Runs the work of every dispatch queue, and the steps of tasks, on a stage's clock.
///
/// Work takes no time. What is due at one instant runs in the order that it was asked for.
final class Dispatcher {
  /// Something on the agenda that a blocked main thread may be waiting for, and can run early.
  struct Turn {
    enum Kind: Comparable { case background, task, main }

    let time: Time
    let kind: Kind
    let run: () -> Void
  }

  private struct Condition {
    let isMet: () -> Bool
    let action: () -> Void
  }

  unowned let stage: Stage
  /// By rising number.
  private(set) var turns: [Int: Turn] = [:]
  private var turnCount = 0
  /// The numbers of the turns of tasks that are awake.
  private var awakeTasks: Set<Int> = []
  private var conditions: [Condition] = []
  private var backlogs: [Queue: Backlog] = [:]
  /// The worker that is running; nil while the stage's own thread is.
  private(set) var worker: Worker?

  init(stage: Stage) { self.stage = stage }

  var currentQueue: Queue { worker?.queue ?? .main }

  /// - Parameter delay: Nil for as soon as can be, which on the main queue is after a commit.
  func submit(_ job: Job, after delay: Time? = nil) {
    // A task's step that was dropped would leave its actor closed for good.
    guard stage.mayPutOffWork() || job.kind == .task else { return }
    if job.isBackground { return submitToBackground(job, after: delay) }
    addTurn(job.kind == .task ? .task : .main, after: delay ?? .zero) { [stage] in
      if delay == nil, job.queue == .main { stage.flush() }
      job.run()
    }
  }

  func submit(_ job: Job, when isDue: @escaping () -> Bool) {
    when(isDue) { self.submit(job) }
  }

  /// Runs `action` once, as soon as a condition is met. It must only put work on the agenda.
  func when(_ isMet: @escaping () -> Bool, _ action: @escaping () -> Void) {
    conditions.append(Condition(isMet: isMet, action: action))
    reconsider()
  }

  func reconsider() {
    guard !conditions.isEmpty else { return }
    var met: [Condition] = []
    conditions.removeAll { condition in
      guard condition.isMet() else { return false }
      met.append(condition)
      return true
    }
    for condition in met { condition.action() }
  }

  func addTurn(_ kind: Turn.Kind, after delay: Time, _ run: @escaping () -> Void) {
    guard delay < .forever else { return }
    turnCount += 1
    turns[turnCount] = Turn(time: stage.now + delay, kind: kind, run: run)
    if kind == .task, delay == .zero { awakeTasks.insert(turnCount) }
    stage.agenda.add(at: stage.now + delay, rank: .action) { [turnCount] in self.take(turnCount) }
  }

  /// Runs a turn, unless it has been run.
  func take(_ number: Int) {
    awakeTasks.remove(number)
    turns.removeValue(forKey: number)?.run()
  }

  // MARK: Background queues

  private func submitToBackground(_ job: Job, after delay: Time?) {
    if delay == nil { backlog(of: job.queue).add(job) }
    addTurn(.background, after: delay ?? .zero) {
      if delay != nil { self.backlog(of: job.queue).add(job) }
      self.startNext(on: job.queue)
    }
  }

  func backlog(of queue: Queue) -> Backlog {
    let backlog = backlogs[queue] ?? Backlog(of: queue)
    backlogs[queue] = backlog
    return backlog
  }

  /// - Returns: Whether there was a job that could start.
  @discardableResult private func startNext(on queue: Queue) -> Bool {
    guard let job = backlogs[queue]?.takeNext() else { return false }
    if let worker = Worker(job, on: stage) {
      run(worker)
    } else {
      stage.fail(
        "Too many background jobs are asleep at once: the system has no more threads. Start fewer, or use asyncAfter in place of sleeping."
      )
    }
    return true
  }

  private func startAll(on queue: Queue) {
    while stage.failure == nil, startNext(on: queue) {}
  }

  private func run(_ worker: Worker) {
    self.worker = worker
    worker.resume()
    self.worker = nil
    guard worker.isFinished else { return }
    backlogs[worker.job.queue]?.finish(worker.job)
    forgetIfIdle(worker.job.queue)
  }

  /// Lets a paused worker go on, and then the jobs that it held up.
  func resume(_ worker: Worker) {
    run(worker)
    startAll(on: worker.job.queue)
  }

  /// A queue's address may be used again once its last job is done.
  private func forgetIfIdle(_ queue: Queue) {
    if backlogs[queue]?.isIdle == true { backlogs[queue] = nil }
  }

  /// - Parameter queue: For a release it may be any object of Dispatch's.
  func apply(_ event: ClockObjectEvent, to queue: Queue) {
    switch event {
    case .createInactive: backlog(of: queue).isActive = false
    case .suspend: backlog(of: queue).suspensionCount += 1
    case .activate, .resume:
      guard let backlog = backlogs[queue] else { return }
      if event == .resume, backlog.suspensionCount > 0 {
        backlog.suspensionCount -= 1
      } else {
        backlog.isActive = true
      }
      release(queue)
    case .cancel, .release: break
    }
  }

  /// Lets the jobs go on that have been held up on a queue.
  func release(_ queue: Queue) {
    forgetIfIdle(queue)
    if backlogs[queue] != nil { addTurn(.background, after: .zero) { self.startAll(on: queue) } }
  }

  // MARK: Leaving the stage

  var isIdle: Bool { turns.isEmpty && conditions.isEmpty && backlogs.isEmpty }

  var hasAwakeTask: Bool { !awakeTasks.isEmpty }

  /// Lets tasks that are awake, such as those just cancelled, run until they sleep or end.
  func runAwakeTasks() {
    var budget = Limits.callbacksPerInstant
    while budget > 0, hasAwakeTask {
      budget -= awakeTasks.count
      for number in awakeTasks.ordered(by: <) { take(number) }
    }
  }

  /// Gives up all that is waiting.
  func takeWork() -> Any {
    awakeTasks = []
    return (
      exchange(&turns, with: [:]), exchange(&conditions, with: []), exchange(&backlogs, with: [:])
    )
  }
}
