import OnionskinAnimation
import OnionskinSupport

/// Knows when each layer next passes a boundary. Most are no events to the stage: repeats, the
/// children of groups, discrete keyframes, and the delayed copies of all those.
struct BoundaryFinder {
  private struct Entry {
    weak var layer: CALayer?
    /// False if the alarm only marks how far the search has looked.
    let isBoundary: Bool
  }

  /// How far to look at a time where an epoch may change and change back.
  private static let shortStride = Time(seconds: 1.0 / 120)

  private let stage: Stage
  private var alarms = Alarms()
  /// By the layers' serials.
  private var entries: [Int: Entry] = [:]

  init(_ stage: Stage) { self.stage = stage }

  /// No layer passes a boundary before this.
  var next: Time { alarms.next }

  /// The layers that need another look by `time`, and whether any of them is at a boundary.
  mutating func take(dueBy time: Time) -> (layers: [CALayer], hasBoundary: Bool) {
    let due = alarms.take(dueBy: time).compactMap { entries.removeValue(forKey: $0) }
    return (due.compactMap(\.layer), due.contains(where: \.isBoundary))
  }

  mutating func lookAheadOfAll() throws {
    alarms = Alarms()
    entries = [:]
    var layers: [CALayer] = []
    stage.root.forEachInTree { layers.append($0) }
    for layer in layers { try lookAhead(of: layer, from: stage.now) }
  }

  /// Looks only as far as the layer's next event, at which it is looked at anyway.
  mutating func lookAhead(of layer: CALayer, from start: Time) throws {
    let timelines = layer.committed?.animations.map(\.timeline) ?? []
    var horizon = stage.endTime + .tick
    // On a clock that leaps, an event can be overdue until the stage next stops.
    let event = layer.nextAnimationChange(from: start)
    if event > start { horizon = min(horizon, event) }
    if timelines.contains(where: \.mayTurnBack) {
      // On one grid, so that many such layers share their instants.
      let strides = (start / Self.shortStride).rounded(.down) + 1
      horizon = min(horizon, Self.shortStride * strides)
    }
    horizon = max(horizon, start + .tick)
    let boundary = try firstBoundary(of: layer, after: start, upTo: horizon - .tick)
    entries[layer.serial] = Entry(layer: layer, isBoundary: boundary != nil)
    alarms.set(layer.serial, to: boundary ?? horizon)
  }

  /// Finds by bisection the first tick at which the layer's epoch is not that of `start`.
  func firstBoundary(of layer: CALayer, after start: Time, upTo end: Time) throws -> Time? {
    guard start < end else { return nil }
    let first = try epoch(of: layer, at: start)
    guard try epoch(of: layer, at: end) != first else { return nil }
    var (low, high) = (start, end)
    while high - low > .tick {
      let middle = low + (high - low) * 0.5
      if try epoch(of: layer, at: middle) == first { low = middle } else { high = middle }
    }
    return high
  }

  private func epoch(of layer: CALayer, at stageTime: Time) throws -> Epoch {
    var epoch = Epoch()
    let parentTimes = try Evaluator().parentTimes(of: layer, at: stageTime) { holder, time in
      epoch.mix(holder.clock, at: time)
    }
    for parentTime in parentTimes {
      epoch.mix(layer.clock, at: parentTime)
      guard let time = layer.clock.time(at: parentTime) else { continue }
      for animation in layer.committed?.animations ?? [] { epoch.mix(animation.timeline, at: time) }
    }
    return epoch
  }
}
