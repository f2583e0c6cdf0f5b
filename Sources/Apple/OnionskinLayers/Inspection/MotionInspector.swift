import OnionskinDrawing
import OnionskinSupport

/// Plays a stage, and looks at the picture on both sides of every instant at which it could leap.
///
/// Between two such instants every value is a continuous function of time, so there is nothing
/// else to look at, and speed is never mistaken for a jump.
package final class MotionInspector {
  private let stage: Stage
  private let cuts: [Cut]
  private let looksDifferent: (Drawing, Drawing) throws -> Bool
  private var own: [Finding] = []
  /// Every instant that was examined, from the start of the film.
  package private(set) var boundaries: [Time] = []

  /// Create it before the stage is set up.
  package init(
    _ stage: Stage, cuts: [Cut], looksDifferent: @escaping (Drawing, Drawing) throws -> Bool
  ) {
    (self.stage, self.cuts, self.looksDifferent) = (stage, cuts, looksDifferent)
    stage.checksTiming = true
  }

  package var findings: [Finding] { (stage.findings + own).sorted { $0.time < $1.time } }

  package func advance(to time: Time) throws {
    let target = Stage.origin + time
    // What happens at time 0 comes before the first frame, so it has no earlier side.
    if stage.now == Stage.origin { try stage.advance(to: .zero) }
    while stage.now < target {
      let stop = min(target, max(stage.now + .tick, stage.nextEventTime))
      try examineBoundaries(from: stage.now, to: stop - .tick)
      let before = try LayerSnapshot.of(stage.root, at: stop - .tick)
      try stage.advance(to: stop - Stage.origin)
      try examine(before, at: stop)
    }
  }

  /// Looks ahead to the next seam of each loop, which the film may have ended before.
  package func examineLoops() throws {
    var seams: Set<Time> = []
    stage.root.forEachInTree { layer in
      for running in layer.animations where layer.rate > 0 {
        let (timing, local) = (running.clip.timing, layer.localTime(at: stage.now))
        let cycles =
          (timing.localTime(at: max(local, timing.begin)) / timing.cycle).rounded(.down) + 1
        let seam = timing.begin + (timing.cycle * cycles - timing.offset) * (1 / timing.speed)
        if timing.speed > 0, seam < timing.end {
          seams.insert(layer.stageTime(at: seam, now: stage.now))
        }
      }
    }
    for seam in seams.sorted() {
      try examineBoundaries(from: seam - .tick * 64, to: seam + .tick * 64, seamsOnly: true)
    }
  }

  /// Finds by bisection the boundaries that are no events to the stage: repeats, the children of
  /// groups, discrete keyframes, and the delayed copies of all those.
  private func examineBoundaries(from start: Time, to end: Time, seamsOnly: Bool = false) throws {
    guard start < end else { return }
    let last = try epoch(of: stage.root, at: end)
    var low = start
    while case let first = try epoch(of: stage.root, at: low), first != last {
      var high = end
      while high - low > .tick {
        let middle = low + (high - low) * 0.5
        if try epoch(of: stage.root, at: middle) == first { low = middle } else { high = middle }
      }
      try examine(LayerSnapshot.of(stage.root, at: low), at: high, seamsOnly: seamsOnly)
      low = high
    }
  }

  private func epoch(of layer: CALayer, at parentTime: Time) throws -> Int {
    var epoch = 0
    layer.clock.mixEpoch(at: parentTime, into: &epoch)
    guard let time = layer.clock.time(at: parentTime), let committed = layer.status.committed else {
      return epoch
    }
    for running in committed.animations { running.clip.mixEpoch(at: time, into: &epoch) }
    for replica in layer.dependents.isEmpty ? [] : try layer.replicas(committed.values.wrappedValue)
    {
      for child in layer.dependents {
        epoch = try epoch &* 1_000_003 &+ self.epoch(of: child, at: time - replica.delay)
      }
    }
    return epoch
  }

  private func examine(_ before: [LayerSnapshot], at instant: Time, seamsOnly: Bool = false) throws
  {
    let time = instant - Stage.origin
    boundaries.append(time)
    guard boundaries.count <= 4 * Limits.frames else {
      throw Problem(
        "The motion has more than \(4 * Limits.frames) boundaries. Shorten the film or slow its loops."
      )
    }
    guard !cuts.contains(where: { $0.covers(time) }) else { return }
    let after = try LayerSnapshot.of(stage.root, at: instant)
    let changes = Discontinuity.all(from: before, to: after, at: instant)
    func isExcused(_ change: Discontinuity) -> Bool {
      (seamsOnly && change.cause != .boundary(.seam))
        || change.isDeclared(by: cuts, isTick: stage.lastTick == instant)
    }
    let suspects = changes.filter { !isExcused($0) }
    guard !suspects.isEmpty else { return }
    let base = before.applying(changes.filter(isExcused), from: after)
    let picture = try base.drawing()
    guard try looksDifferent(picture, after.drawing()) else { return }
    // Blame the changes that show by themselves, or else the first of those that show together.
    let culprits = try suspects.prefix(32).filter {
      try looksDifferent(picture, base.applying([$0], from: after).drawing())
    }
    for change in culprits.isEmpty ? [suspects[0]] : culprits {
      let finding = Finding(
        change.cause == .boundary(.seam) ? .loopSeam : .jump, time: time.seconds,
        layer: change.layer.treePath, property: change.keyPath,
        message: change.advice)
      // A loop or a ticker repeats its mistake, and once is enough to say it.
      let repeats =
        change.cause == .boundary(.seam) || change.cause == .boundary(.step)
        || change.cause == .assignment
      let isKnown = own.contains {
        ($0.layer, $0.property, $0.message) == (finding.layer, finding.property, finding.message)
          && (repeats || $0.time == finding.time)
      }
      if !isKnown && own.count < 1000 { own.append(finding) }
    }
  }
}

extension CALayer {
  /// Reports the parts of newly committed animations that lie outside the time they are given.
  func checkTiming(of added: [RunningAnimation], at time: Time) {
    for (clip, window) in added.flatMap({
      $0.clip.unplayed(in: min(time, clock.duration)...clock.duration)
    }) {
      let begin = clip.timing.begin.seconds.inSeconds
      let cause =
        clip.timing.begin >= window.upperBound
        ? "It begins at \(begin), and its group or layer lasts \(window.upperBound.seconds.inSeconds). A child's beginTime counts from the group's start: lower it, or lengthen the group."
        : "It was over before it was added, as its beginTime is \(begin). A delay on a layer is CACurrentMediaTime() + delay."
      report(
        .neverPlays, property: clip.tracks.first?.property.keyPath,
        "The animation never plays. " + cause)
    }
  }
}
