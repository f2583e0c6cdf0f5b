import OnionskinSupport

extension Stage {
  /// How long after the film's end a run loop that is run by hand still has work done.
  private static let overrun = Time(seconds: 60)

  /// Stands for a run loop that is run by hand. Its caller may loop until some work is done or a date
  /// has come, so the stage plays on, and draws no frame of that time.
  func runLoop(nanoseconds: Int64) {
    record(
      .realClock,
      "A run loop was run by hand, and the film cannot show the time that this takes. Schedule later steps with stage.at, or allow .realClock if it changes no layer."
    )
    guard dispatcher.worker == nil, presentingLayer == nil else {
      return dispatcher.sleep(nanoseconds: nanoseconds)
    }
    let start = now
    runInstant()
    play(until: min(now + max(.tick, Time(nanoseconds: nanoseconds)), endTime + Self.overrun))
    dispatcher.sleep(nanoseconds: nanoseconds - (now - start).nanoseconds)
  }
}
