import OnionskinSupport

/// A value that eases towards its latest target.
///
/// It is interrupted as in SwiftUI: the old animation keeps running, and the new one blends from it
/// to the new target, so the value never jumps.
public struct AnimatedValue<Value: Interpolatable>: Sendable {
  private struct Change: Sendable {
    let target: Value
    let start: Time
    let duration: Time
    let curve: TimingCurve
  }

  private let initial: Value
  /// In order of their start.
  private var changes: [Change] = []

  /// Creates a value at rest.
  public init(_ value: Value) { initial = value }

  /// Where the value will come to rest.
  public var target: Value { changes.last?.target ?? initial }

  /// Starts an animation to `target` at `time`, in seconds. The defaults are those of SwiftUI's
  /// `easeInOut`.
  public mutating func animate(
    to target: Value, at time: Double, duration: Double = 0.35, curve: TimingCurve = .easeInOut
  ) {
    let change = Change(
      target: target, start: Time(seconds: time), duration: max(.zero, Time(seconds: duration)),
      curve: curve)
    changes.insert(change, at: changes.lastIndex { $0.start <= change.start }.map { $0 + 1 } ?? 0)
  }

  /// The value at a time in seconds. Times may be asked for in any order.
  public func value(at time: Double) -> Value {
    let now = Time(seconds: time)
    // A change that has ended hides all before it.
    let ended = changes.lastIndex { now >= $0.start + $0.duration }
    return changes[(ended.map { $0 + 1 } ?? 0)...].prefix { now > $0.start }.reduce(
      ended.map { changes[$0].target } ?? initial
    ) {
      $0.blended(to: $1.target, by: $1.curve.value(at: (now - $1.start) / $1.duration))
    }
  }
}
