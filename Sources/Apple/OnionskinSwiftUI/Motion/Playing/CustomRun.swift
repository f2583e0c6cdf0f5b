import OnionskinSupport

/// One playing of a custom animation.
///
/// Its state moves on 60 times a second, as on a device, whichever times are asked for: a time in
/// between is worked out on a copy. Times are the stage's, since the start of the pass.
final class CustomRun<Data: VectorArithmetic> {
  private let base: any CustomAnimation
  private let change: Data
  private let rate: Double
  private let origin: Time
  private let first: AnimationContext<Data>
  private let frame = Time(seconds: 1.0 / 60)
  private let lastFrame: Int
  /// The context once some frames have been played.
  private var played: (count: Int, context: AnimationContext<Data>)

  private(set) var end = Time.forever
  private(set) var logicalEnd = Time.forever

  /// - Parameters:
  ///   - base: The user's rule.
  ///   - change: The whole change.
  ///   - context: The context at the origin.
  ///   - rate: How fast the rule's time runs relative to the stage's.
  ///   - origin: The first time, which is past 0 after a merge.
  ///   - horizon: How long after the origin to look for the end.
  init(
    _ base: any CustomAnimation, change: Data, context: AnimationContext<Data>, rate: Double,
    origin: Time, horizon: Time
  ) {
    self.base = base
    self.change = change
    self.rate = rate
    self.origin = origin
    first = context
    played = (0, context)
    lastFrame = Int((min(horizon, Time(seconds: Limits.duration)) / frame).rounded(.up))
    findEnds()
  }

  func part(of change: Data, at time: Time) -> Data? {
    var context = context(before: time)
    return base.animate(value: change, time: time.seconds * rate, context: &context)
  }

  /// The velocity in the rule's own seconds.
  func velocity(of change: Data, at time: Time) -> Data? {
    base.velocity(value: change, time: time.seconds * rate, context: context(before: time))
  }

  /// The context once every frame before a time has been played.
  func context(before time: Time) -> AnimationContext<Data> {
    let count = Int(((time - origin) / frame).rounded(.up).clamped(0, Double(lastFrame)))
    if count < played.count { played = (0, first) }
    while played.count < count {
      var context = played.context
      _ = isOver(at: origin + frame * Double(played.count), &context)
      played = (played.count + 1, context)
    }
    return played.context
  }

  private func isOver(at time: Time, _ context: inout AnimationContext<Data>) -> Bool {
    base.animate(value: change, time: time.seconds * rate, context: &context) == nil
  }

  private func findEnds() {
    var context = first
    for count in 0...lastFrame {
      let time = origin + frame * Double(count)
      let before = context
      let hasEnded = isOver(at: time, &context)
      if context.isLogicallyComplete, logicalEnd == .forever {
        logicalEnd = firstTick(upTo: time) { tick in
          var copy = before
          return isOver(at: tick, &copy) || copy.isLogicallyComplete
        }
      }
      guard hasEnded else { continue }
      end = firstTick(upTo: time) { tick in
        var copy = before
        return isOver(at: tick, &copy)
      }
      return
    }
  }

  /// Bisects the frame that ends at `time`, where the condition is known to hold.
  private func firstTick(upTo time: Time, where holds: (Time) -> Bool) -> Time {
    let start = max(origin, time - frame)
    var (low, high) = (0, Int((time - start).ticks.clamped(0, frame.ticks)))
    while high - low > 1 {
      let middle = (low + high) / 2
      if holds(start + Time(ticks: Double(middle))) { high = middle } else { low = middle }
    }
    return start + Time(ticks: Double(high))
  }
}
