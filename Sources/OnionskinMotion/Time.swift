/// An instant or a span, in whole ticks of 1/705,600,000 s.
///
/// Every usual frame rate, and every whole number of tenths of a millisecond, is a whole number of
/// ticks, so sums of durations land exactly on frames. The count is kept in a `Double`, which is
/// exact for 147 days, has a value for "for ever", and cannot overflow into a trap.
package struct Time: Hashable, Comparable, Sendable {
  package static let ticksPerSecond = 705_600_000.0
  package static let zero = Time(ticks: 0)
  package static let tick = Time(ticks: 1)
  package static let forever = Time(ticks: .infinity)

  package let ticks: Double

  package init(ticks: Double) { self.ticks = ticks.isNaN ? 0 : ticks.rounded() }

  package init(seconds: Double) { self.init(ticks: seconds * Self.ticksPerSecond) }

  package var seconds: Double { ticks / Self.ticksPerSecond }

  package static func < (a: Time, b: Time) -> Bool { a.ticks < b.ticks }
  package static func + (a: Time, b: Time) -> Time { Time(ticks: a.ticks + b.ticks) }
  package static func - (a: Time, b: Time) -> Time { Time(ticks: a.ticks - b.ticks) }
  package static func * (a: Time, k: Double) -> Time { Time(ticks: a.ticks * k) }
  package static func / (a: Time, b: Time) -> Double { a.ticks / b.ticks }
}
