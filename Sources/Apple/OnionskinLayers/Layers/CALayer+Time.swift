import OnionskinSupport

extension CALayer {
  /// Converts a time from another layer's clock, or from the stage's if nil.
  public func convertTime(_ time: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval {
    localTime(at: layer?.stageTime(at: Time(seconds: time)) ?? Time(seconds: time)).seconds
  }

  /// Converts a time to another layer's clock, or to the stage's if nil.
  public func convertTime(_ time: CFTimeInterval, to layer: CALayer?) -> CFTimeInterval {
    let outer = stageTime(at: Time(seconds: time))
    return (layer?.localTime(at: outer) ?? outer).seconds
  }

  func localTime(at stageTime: Time) -> Time {
    let outer = parent?.localTime(at: stageTime) ?? stageTime
    return clock.time(at: outer) ?? clock.localTime(at: outer)
  }

  /// The layer's seconds to one of the stage's.
  var rate: Double { clock.speed * (parent?.rate ?? 1) }

  /// The stage time at which the layer's clock reads `time`; now, if it is paused.
  func stageTime(at time: Time, now: Time = Stage.currentTime) -> Time {
    let rate = rate
    return rate == 0
      ? now : now + Time(ticks: ((time - localTime(at: now)).ticks / rate).rounded(.up))
  }
}
