import OnionskinSupport

/// The motions of one tree that are running. The stage samples it before each frame.
final class MotionSchedule: Sampler {
  private weak var host: ViewHost?
  /// In the order that they started. It may hold some that have since stopped.
  private var running: [AnyMotion] = []
  private var sampleTime = Time.zero
  private var isWaitingForRefresh = false
  /// When user code last ran for a refresh, and so need not run for a frame.
  private var lastRefresh: Time?
  /// When bodies last ran ahead of other work, and so need not run for a refresh.
  private var lastPreparation: Time?
  private var hasBodies = false

  init(host: ViewHost) { self.host = host }

  /// The time whose values are shown. It is ahead of the stage's only while the motion checks look
  /// past the end of the film.
  var now: Time { max(sampleTime, Stage.currentTime) }

  var isMoving: Bool { !running.isEmpty }

  /// Follows a motion that has started, or whose end has changed.
  func watch(_ motion: AnyMotion) {
    guard let stage = Stage.current else { return }
    if !exchange(&motion.isListed, with: true) { running.append(motion) }
    stage.add(self)
    if motion.owner?.nodeToRun != nil { hasBodies = true }
    if motion.owner?.runsUserCode == true { waitForRefresh(on: stage) }
    let event = motion.nextEvent
    guard event < .forever, exchange(&motion.alarm, with: event) != event else { return }
    stage.schedule(after: event - stage.now, rank: .sampler) { [weak self, weak motion] in
      if let motion, motion.alarm == event { self?.passEvent(of: motion) }
    }
  }

  func sample(at time: Time) {
    sampleTime = time
    let isInspected = Stage.current?.observer != nil
    var ownersWithCode: [any MotionOwner] = []
    var seen: Set<ObjectIdentifier> = []
    // One pass does all that it can, since a crowd of views does not fit in the processor's cache.
    for motion in exchange(&running, with: []) {
      guard motion.isRunning, let owner = motion.owner else {
        motion.isListed = false
        continue
      }
      running.append(motion)
      if isInspected { explainBoundary(of: motion) }
      guard seen.insert(ObjectIdentifier(owner)).inserted else { continue }
      if owner.runsUserCode {
        ownersWithCode.append(owner)
      } else {
        owner.layer?.committing(owner.show)
      }
    }
    show(time == lastRefresh ? [] : ownersWithCode)
  }

  /// An update animates from the values that bodies last gave, so those must be for the current
  /// time.
  func prepareForWork() {
    guard hasBodies, exchange(&lastPreparation, with: now) != now else { return }
    let owners = runningOwners.filter { $0.nodeToRun != nil }
    hasBodies = !owners.isEmpty
    if hasBodies { show(owners) }
  }

  /// Lets go of the motions, each of which holds the schedule.
  func removeAll() { withExtendedLifetime(exchange(&running, with: [])) {} }

  private var runningOwners: [any MotionOwner] { running.filter(\.isRunning).compactMap(\.owner) }

  func nextSeams(after time: Time) -> [Time] {
    running.map { $0.nextSeam(after: time) }.filter { $0 < .forever }
  }

  private func show(_ owners: [any MotionOwner]) {
    guard let host, !host.hasStopped else { return }
    host.resample(owners.compactMap(\.nodeToRun))
    for owner in owners { owner.show() }
    host.layersDidChange()
  }

  private func passEvent(of motion: AnyMotion) {
    guard let owner = motion.owner else { return }
    motion.alarm = .forever
    explainBoundary(of: motion)
    motion.advance(to: now)
    show([owner])
    if owner.runsUserCode { host?.requestSettling() }
    if motion.isRunning { watch(motion) }
  }

  private func explainBoundary(of motion: AnyMotion) {
    switch motion.boundary(at: now) {
    case .seam: motion.owner?.expectLeap(.seam)
    case .end: motion.owner?.expectLeap(.end)
    case nil: break
    }
  }

  /// User code may act on the values that it is given. So it runs at each refresh, as on a device,
  /// and what it does then does not depend on which frames are taken.
  private func waitForRefresh(on stage: Stage) {
    guard !exchange(&isWaitingForRefresh, with: true) else { return }
    stage.schedule(after: stage.timeOfRefresh() - stage.now, rank: .ticker) { [weak self] in
      guard let self, let stage = Stage.current else { return }
      isWaitingForRefresh = false
      lastRefresh = stage.now
      let owners = runningOwners.filter(\.runsUserCode)
      guard !owners.isEmpty else { return }
      show(lastPreparation == now ? owners.filter { $0.nodeToRun == nil } : owners)
      host?.requestSettling()
      waitForRefresh(on: stage)
    }
  }
}

extension LeapCause {
  static let seam = LeapCause(
    isSeam: true,
    advice:
      "The repeating animation does not end where it starts. Make the two look the same, or let it autoreverse."
  )

  static let end = LeapCause(
    advice:
      "The picture snaps when the animation ends. One that reverses must repeat an odd number of times to end at its new value."
  )

  static func unanimatable(_ name: String) -> LeapCause {
    LeapCause(
      advice:
        "\(name) changed during an animation, and snapped. Put the values that its path depends on in its animatableData."
    )
  }
}
