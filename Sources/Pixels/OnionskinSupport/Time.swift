/// An instant or a span, in whole ticks of 1/705,600,000 s. This unit has nothing to do with the
/// firing of a `Ticker`, which `Cut.ticks` is named for.
///
/// Every usual frame rate, and every whole number of tenths of a millisecond, is a whole number of
/// ticks, so sums of durations land exactly on frames. The count is kept in a `Double`, which is
/// exact for 147 days, has a value for "for ever", and cannot overflow into a trap.
@usableFromInline
package struct Time: Hashable, Comparable, Sendable {
  @inlinable package static var ticksPerSecond: Double { 705_600_000 }
  @inlinable package static var zero: Time { Time(ticks: 0) }
  @inlinable package static var tick: Time { Time(ticks: 1) }
  @inlinable package static var forever: Time { Time(ticks: .infinity) }

  @usableFromInline package let ticks: Double

  @inlinable package init(ticks: Double) { self.ticks = ticks.isNaN ? 0 : ticks.rounded() }

  @inlinable package init(seconds: Double) { self.init(ticks: seconds * Self.ticksPerSecond) }

  @inlinable package var seconds: Double { ticks / Self.ticksPerSecond }

  @inlinable package static func == (a: Time, b: Time) -> Bool { a.ticks == b.ticks }
  @inlinable package static func < (a: Time, b: Time) -> Bool { a.ticks < b.ticks }
  @inlinable package static func <= (a: Time, b: Time) -> Bool { a.ticks <= b.ticks }
  @inlinable package static func > (a: Time, b: Time) -> Bool { a.ticks > b.ticks }
  @inlinable package static func >= (a: Time, b: Time) -> Bool { a.ticks >= b.ticks }
  @inlinable package static func + (a: Time, b: Time) -> Time { Time(ticks: a.ticks + b.ticks) }
  @inlinable package static func - (a: Time, b: Time) -> Time { Time(ticks: a.ticks - b.ticks) }
  @inlinable package static func * (a: Time, k: Double) -> Time { Time(ticks: a.ticks * k) }
  @inlinable package static func / (a: Time, b: Time) -> Double { a.ticks / b.ticks }
}
