import OnionskinSupport

/// How an animation or a layer derives its own time from its parent's.
package struct MediaTiming: Hashable, Sendable {
  /// Where in its repeats a timed object is.
  package struct Phase: Equatable, Sendable {
    /// From zero to the duration.
    package var time: Time
    /// Whole cycles already played.
    package var cycle: Double
  }

  package var begin = Time.zero
  /// Greater than zero.
  package var duration = Time.forever
  package var speed = 1.0
  package var offset = Time.zero
  package var repeatCount = 0.0
  package var repeatDuration = Time.zero
  package var autoreverses = false
  package var fillsBackwards = false
  package var fillsForwards = false

  package init() {}

  /// There and, if it reverses, back.
  package var cycle: Time { autoreverses ? duration * 2 : duration }

  /// The local time that all repeats take.
  package var span: Time {
    repeatDuration > .zero ? repeatDuration : cycle * (repeatCount > 0 ? repeatCount : 1)
  }

  /// The parent time at which the active window closes.
  package var end: Time { speed == 0 ? .forever : begin + Time(ticks: span.ticks / abs(speed)) }

  /// The linear stage alone, before repeats and fills.
  package func localTime(at parent: Time) -> Time { (parent - begin) * speed + offset }

  /// The time of the phase, found quickly for the usual layer, whose clock is its parent's.
  package func time(at parent: Time) -> Time? {
    let isPlain =
      begin == .zero && duration == .forever && speed == 1 && offset == .zero
      && repeatDuration == .zero
    return isPlain && parent >= .zero ? parent : phase(at: parent)?.time
  }

  /// The phase at a parent time; nil outside the active window unless a fill covers that side.
  package func phase(at parent: Time) -> Phase? {
    let hasEnded = parent >= end
    guard parent >= begin || fillsBackwards, !hasEnded || fillsForwards else { return nil }
    let played = hasEnded ? span : max(.zero, parent - begin) * abs(speed)
    guard duration < .forever else {
      return Phase(time: (speed < 0 ? .zero - played : played) + offset, cycle: 0)
    }
    // A negative speed plays the span from its end.
    let local = (speed < 0 ? (span < .forever ? span : .zero) - played : played) + offset
    var count = (local / cycle).rounded(.down)
    var time = local - cycle * count
    // A boundary belongs to the cycle after it, unless time has stopped there or runs backwards.
    let holdsEnd = speed < 0 ? !hasEnded : (hasEnded || (speed == 0 && local > .zero))
    if time == .zero && holdsEnd {
      time = cycle
      count -= 1
    }
    return Phase(time: time > duration ? cycle - time : time, cycle: max(0, count))
  }
}
