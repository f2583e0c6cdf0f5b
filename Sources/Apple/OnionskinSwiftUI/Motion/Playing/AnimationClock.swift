import OnionskinSupport

/// What an animation's delays, speeds and repeats do to time.
///
/// Speeds are divided into the lengths at the start, so that every span here is in whole ticks of
/// the stage's clock and passes neither slip nor gather rounding errors.
struct AnimationClock {
  /// Where the animation has got to.
  struct Reading {
    /// The stage's time since the core started its present pass.
    var time: Time
    var isReversed = false
    /// How long it is until the core's time moves.
    var wait = Time.zero
    /// How long it is until a pass ends.
    var untilSeam = Time.forever

    var isHeld: Bool { wait > .zero }
  }

  private enum Step {
    case delay(Time)
    /// A speed of 0 or less, which never gets past the start.
    case freeze
    case passes(length: Time, autoreverses: Bool)
  }

  /// How far ahead to look for an end when there is no film.
  static let usualHorizon = Time(seconds: 600)
  /// A bound on a product of speeds, which keeps it and its reciprocal finite.
  private static let highestRate = 1e100

  /// The innermost is first.
  private var steps: [Step] = []
  /// The core's seconds to one of the stage's.
  let rate: Double
  private(set) var end: Time
  private(set) var logicalEnd: Time

  /// - Parameters:
  ///   - wrappers: The innermost is first.
  ///   - coreEnd: When the core ends, in the stage's time since it started.
  ///   - coreLogicalEnd: When it looks finished, in the same terms.
  ///   - merge: When it took over from another animation, in the same terms.
  init(
    _ wrappers: [Animation.Wrapper], coreEnd: Time = .forever, coreLogicalEnd: Time = .forever,
    merge: Time = .zero
  ) {
    var rates = [1.0]
    for wrapper in wrappers.reversed() {
      var rate = rates[rates.count - 1]
      if case .speed(let speed) = wrapper, speed > 0 { rate *= speed }
      rates.append(rate.clamped(1 / Self.highestRate, Self.highestRate))
    }
    rate = rates.removeLast()
    end = coreEnd
    logicalEnd = coreLogicalEnd

    var hasOwnLogicalEnd = false
    // An animation that ends at its own time 0 ends at once, since it already sees the time 0
    // during its delay.
    for wrapper in wrappers where end > .zero {
      let outerRate = rates.removeLast()
      switch wrapper {
      case .delay(let seconds):
        let delay = Time(seconds: seconds / outerRate)
        steps.append(.delay(delay))
        end = max(.zero, end + delay)
        logicalEnd = logicalEnd + delay
      case .speed(let speed):
        guard speed <= 0 else { continue }
        steps.append(.freeze)
        end = .forever
        logicalEnd = .forever
      case .repeats(let count, let autoreverses):
        if end < .forever { steps.append(.passes(length: end, autoreverses: autoreverses)) }
        end = count.map { end * Double(max(1, $0)) } ?? .forever
        if !hasOwnLogicalEnd { logicalEnd = .forever }
      case .logicalEnd(let seconds):
        logicalEnd = merge + Time(seconds: seconds / outerRate)
        hasOwnLogicalEnd = true
      }
    }
    logicalEnd = min(logicalEnd, end)
  }

  /// How long the film lasts after a time.
  static func horizon(from time: Time) -> Time {
    guard let stage = Stage.current else { return usualHorizon }
    return max(.zero, min(stage.endTime - time, stage.endTime - Stage.origin))
  }

  /// Where the animation is, at a time before its end.
  func reading(at elapsed: Time) -> Reading {
    var reading = Reading(time: elapsed > .zero ? elapsed : .zero)
    var index = steps.count
    while index > 0 {
      index -= 1
      switch steps[index] {
      case .delay(let delay):
        if reading.time < delay {
          reading.wait = reading.wait + (delay - reading.time)
          reading.time = .zero
        } else {
          reading.time = reading.time - delay
        }
      case .freeze:
        reading.time = .zero
        reading.wait = .forever
      case .passes(let length, let autoreverses):
        let inPair = Time(
          ticks: reading.time.ticks.truncatingRemainder(dividingBy: 2 * length.ticks))
        let isSecond = inPair >= length
        reading.time = isSecond ? inPair - length : inPair
        if isSecond && autoreverses { reading.isReversed.toggle() }
        // An inner pass ends no later than the one that holds it.
        reading.untilSeam = reading.wait + (length - reading.time)
      }
    }
    return reading
  }
}
