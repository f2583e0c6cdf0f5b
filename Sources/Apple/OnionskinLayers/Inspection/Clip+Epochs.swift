import OnionskinMotion
import OnionskinSupport

extension Clip {
  /// Why an animation's value can leap between two neighbouring ticks.
  enum Boundary { case start, end, seam, step }

  /// Mixes in everything that stays the same while the clip changes continuously. Each part only
  /// rises with time, so equal epochs at two times mean that there is no boundary between them.
  func mixEpoch(at parentTime: Time, into epoch: inout Int) {
    timing.mixEpoch(at: parentTime, into: &epoch)
    guard let phase = timing.phase(at: parentTime) else { return }
    switch body {
    case .track(let track):
      epoch = epoch &* 31 &+ track.step(at: curve.value(at: phase.time / timing.duration))
    case .group(let children):
      for child in children { child.mixEpoch(at: childTime(at: phase), into: &epoch) }
    }
  }

  /// The boundary between two times that affects a property, and the key path that it animates.
  func boundary(from earlier: Time, to later: Time, of root: String) -> (Boundary, keyPath: String)?
  {
    guard let keyPath = tracks.first(where: { $0.property.root == root })?.property.keyPath else {
      return nil
    }
    switch (timing.phase(at: earlier), timing.phase(at: later)) {
    case (nil, nil): return nil
    case (nil, _): return (.start, keyPath)
    case (_, nil): return (.end, keyPath)
    case (let before?, let after?):
      if abs((after.time - before.time) / timing.duration) > 0.5 {
        return (before.cycle == after.cycle ? .end : .seam, keyPath)
      }
      switch body {
      case .track(let track):
        let steps = [before, after].map {
          track.step(at: curve.value(at: $0.time / timing.duration))
        }
        return steps[0] == steps[1] ? nil : (.step, keyPath)
      case .group(let children):
        return children.lazy.compactMap {
          $0.boundary(from: childTime(at: before), to: childTime(at: after), of: root)
        }.first
      }
    }
  }

  /// The clips inside, or this one, whose active time lies wholly outside `window`.
  func unplayed(in window: ClosedRange<Time>) -> [(clip: Clip, window: ClosedRange<Time>)] {
    if timing.begin >= window.upperBound || timing.end <= window.lowerBound {
      return [(self, window)]
    }
    guard case .group(let children) = body else { return [] }
    let reach =
      timing.offset == .zero && timing.speed > 0
      ? min(timing.duration, timing.span) : timing.duration
    return children.flatMap { $0.unplayed(in: .zero...max(.zero, reach)) }
  }
}

extension MediaTiming {
  func mixEpoch(at parentTime: Time, into epoch: inout Int) {
    let side = parentTime < begin ? 0 : (parentTime < end ? 1 : 2)
    let halves =
      side == 1 && duration < .forever ? (localTime(at: parentTime) / duration).rounded(.down) : 0
    epoch = (epoch &* 31 &+ side) &* 1_000_003 &+ (Int(exactly: halves) ?? 0)
  }
}

extension Track {
  /// How many sudden steps lie before `progress`.
  fileprivate func step(at progress: Double) -> Int {
    let (schedule, isDiscrete): (Schedule, Bool)
    switch source {
    case .between: return 0
    case .path(let path, _): (schedule, isDiscrete) = (path.schedule, path.isDiscrete)
    case .keyframes(let keyframes):
      (schedule, isDiscrete) = (keyframes.schedule, keyframes.isDiscrete)
    }
    let segment = schedule.locate(progress).segment
    return isDiscrete
      ? segment : (0..<segment).count { schedule.times[$0] == schedule.times[$0 + 1] }
  }
}
