internal import CClock
import OnionskinSupport

/// What the system's clocks read on a stage, and the ways in which code can leave its clock.
final class SystemClock {
  /// Nanoseconds from 1970 to the start of every film: 9:41 UTC on 1 January 2001. A `Date` is a
  /// `Double` that counts from that day, so only near it can one tell ticks apart.
  private static let startDate: Int64 = (978_307_200 + 9 * 3600 + 41 * 60) * 1_000_000_000
  /// A century. It keeps the sum of any sleeps from overflowing.
  private static let longestLead: Int64 = 100 * 365 * 86_400 * 1_000_000_000
  private static let spinStep: Int64 = 1_000_000

  /// How far the clocks are ahead of the film. Code that waits for a time must see it come, or it
  /// would never return. There is a finding whenever this is not 0.
  private var lead: Int64 = 0
  private var readings = (count: 0, time: Time.zero)
  private(set) var hasStartedThread = false

  /// In nanoseconds. It agrees with `CACurrentMediaTime`, as on a device.
  func uptime(on stage: Stage) -> Int64 {
    readings = (readings.time == stage.now ? readings.count + 1 : 1, stage.now)
    if readings.count > Limits.clockReadings { holdUp(stage, for: Self.spinStep) }
    return stage.now.nanoseconds + lead
  }

  /// In nanoseconds since 1970.
  func date(on stage: Stage) -> Int64 {
    Self.startDate + (uptime(on: stage) - Stage.origin.nanoseconds)
  }

  /// Notes that the main thread waits for time to pass, which it cannot until the thread returns.
  func holdUp(_ stage: Stage, for delay: Int64) {
    lead += min(max(0, delay), Self.longestLead - lead)
    stage.record(
      .realClock,
      "The main thread, or a task, sleeps or waits, and the film cannot show the time that this takes. Use asyncAfter or Task.sleep, or wait on a background queue."
    )
  }

  func note(_ escape: ClockEscape, on stage: Stage) {
    let cause: String
    switch escape {
    case .thread:
      hasStartedThread = true
      cause = "A thread was started, and runs on the real clock. Use a queue or a task"
    case .source:
      cause =
        "A dispatch source runs on the real clock, as it is not a timer or was made outside the stage. Give the component its data directly, and make it inside the stage's closure"
    }
    stage.record(.realClock, cause + ", or allow .realClock if it changes no layer.")
  }
}

extension Time {
  var nanoseconds: Int64 { Int64((ticks * (1e9 / Self.ticksPerSecond)).rounded()) }

  /// Dispatch cuts a delay to whole nanoseconds. Half of one more rounds it back to its tick.
  init(nanoseconds: Int64) {
    if nanoseconds == ClockForever {
      self = .forever
    } else {
      self.init(seconds: nanoseconds > 0 ? (Double(nanoseconds) + 0.5) / 1e9 : 0)
    }
  }
}
