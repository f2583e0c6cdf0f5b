import OnionskinMotion
import OnionskinSupport

/// An animation compiled to typed values: a pure function from time to changes in a layer.
struct Clip {
  enum Body {
    case track(Track)
    case group([Clip])
  }

  var timing: MediaTiming
  var curve: TimingCurve
  var body: Body

  /// Every track inside, with groups opened.
  var tracks: [Track] {
    switch body {
    case .track(let track): [track]
    case .group(let children): children.flatMap(\.tracks)
    }
  }

  /// The time that a group's children see, which its curve warps.
  func childTime(at phase: MediaTiming.Phase) -> Time {
    curve == .linear ? phase.time : timing.duration * curve.value(at: phase.time / timing.duration)
  }

  /// - Parameter parentTime: The time on the layer's clock, or the enclosing group's.
  func apply(at parentTime: Time, to values: inout LayerValues) {
    guard let phase = timing.phase(at: parentTime) else { return }
    let progress = timing.duration > .zero ? curve.value(at: phase.time / timing.duration) : 1
    switch body {
    case .track(let track):
      track.apply(progress: progress, duration: timing.duration, cycle: phase.cycle, to: &values)
    case .group(let children):
      let time = childTime(at: phase)
      for child in children {
        // A group that holds its last instant also holds the children that end with it.
        var child = child
        if time >= timing.duration && child.timing.end >= timing.duration {
          child.timing.fillsForwards = true
        }
        child.apply(at: time, to: &values)
      }
    }
  }
}

/// The course of one property.
struct Track {
  enum Source {
    case between(from: Value?, to: Value?, by: Value?)
    case keyframes(Keyframes<Value>)
    /// `turn` is added to the path's direction to give the layer's; nil if the layer does not turn.
    case path(MotionPath, turn: Double?)
  }

  var property: Property
  var source: Source
  var spring: Spring?
  var isAdditive = false
  var isCumulative = false

  /// The values that the track passes through, given the value beneath it.
  func stops(over beneath: Value) -> [Value] {
    switch source {
    case .between(let from, let to, let by):
      // An additive animation starts or ends at "add nothing".
      let own = isAdditive ? beneath.zero : beneath
      let start = from ?? by.flatMap { to?.adding($0, times: -1) } ?? own
      return [start, to ?? by.map { start.adding($0) } ?? own]
    case .keyframes(let keyframes): return keyframes.values
    case .path(let path, _): return [0, 1].map { path.pose(at: $0).point.value }
    }
  }

  func apply(progress: Double, duration: Time, cycle: Double, to values: inout LayerValues) {
    let beneath = property.get(values)
    let stops = stops(over: beneath)
    var value: Value
    switch source {
    case .between:
      value = stops[0].blended(
        to: stops[1], by: spring?.travel(after: progress * duration.seconds) ?? progress)
    case .path(let path, let turn):
      let (point, direction) = path.pose(at: progress)
      value = point.value
      if let turn { values.heading = direction.angle + turn }
    case .keyframes(let keyframes): value = keyframes.value(at: progress)
    }
    if isCumulative, cycle > 0, let end = stops.last { value = value.adding(end, times: cycle) }
    property.set(&values, isAdditive ? beneath.adding(value) : value)
  }
}
