import OnionskinGeometry
import OnionskinSupport

/// Tests whether the actual film is the expected one on another clock.
struct TimingDiagnoser {
  private let expected: [Signature]
  private let actual: [Signature]
  /// The usual change from one expected frame to the next, while there is motion.
  private let step: Double

  /// Fails unless the expected film moves.
  init?(expected: [Signature], actual: [Signature]) {
    let steps = zip(expected, expected.dropFirst()).map { $0.distance(to: $1) }
    let moving = steps.filter { $0 > (steps.max() ?? 0) / 50 }.ordered(by: <)
    guard !moving.isEmpty else { return nil }
    self.expected = expected
    self.actual = actual
    step = moving[moving.count / 2]
  }

  func diagnose() -> (diagnosis: Diagnosis, lag: Int)? {
    if let first = zip(expected, actual).enumerated().first(where: { !alike($1.0, $1.1) })?.offset {
      if let lag = lag(from: first) {
        let word = lag > 0 ? "late" : "early"
        return (Diagnosis(word, "The same motion, \(abs(lag).counting("frame")) \(word)."), lag)
      }
      if isFrozen(from: first) {
        return (Diagnosis("frozen", "Frozen: nothing moves after frame \(max(0, first - 1))."), 0)
      }
      if isReversed { return (Diagnosis("reversed", "The same motion, reversed."), 0) }
    }
    return speed().map { ($0, 0) }
  }

  /// Equal, or apart by far less than a frame's worth of motion.
  private func alike(_ a: Signature, _ b: Signature) -> Bool {
    a.hash == b.hash || a.distance(to: b) < step / 50
  }

  /// The frames without their repeats.
  private func poses(_ frames: some Sequence<Signature>) -> [Signature] {
    frames.reduce(into: []) { poses, frame in
      if poses.last.map({ alike($0, frame) }) != true { poses.append(frame) }
    }
  }

  private func lag(from first: Int) -> Int? {
    let start = max(0, first - 1)
    let needed = max(3, poses(expected[start...]).count / 3)
    return (1..<max(expected.count, actual.count)).lazy.flatMap { [$0, -$0] }.first { lag in
      let pairs = zip(
        expected.dropFirst(first + max(0, -lag)), actual.dropFirst(first + max(0, lag)))
      return pairs.allSatisfy(alike)
        && poses(expected[start..<first] + pairs.map(\.0)).count >= needed
    }
  }

  private func isFrozen(from first: Int) -> Bool {
    let start = max(0, first - 1)
    return actual.count - start >= 3 && poses(actual[start...]).count == 1
      && poses(expected[start...]).count >= 3
      && expected.contains { alike($0, actual[start]) }
  }

  private var isReversed: Bool {
    let (forwards, backwards) = (poses(expected), poses(actual).reversed())
    return forwards.count >= 3 && forwards.count == backwards.count
      && zip(forwards, backwards).allSatisfy(alike)
      && !zip(forwards, poses(actual)).allSatisfy(alike)
  }

  /// Fits a change of speed from the moment that the motion starts. It must explain most of the
  /// difference, and do so better than a delay of part of a frame.
  private func speed() -> Diagnosis? {
    guard poses(expected).count >= 4,
      let moved = expected.firstIndex(where: { !alike($0, expected[0]) })
    else { return nil }
    let onset = Double(moved - 1)
    let last = expected.count - 1
    let settles = alike(expected[last], expected[last - 1])
    func misfit(rate: Double = 1, delay: Double = 0) -> Double {
      let distances = Swift.stride(from: 0, to: actual.count, by: actual.count / 64 + 1).compactMap
      { index -> Double? in
        let place = min(Double(index), onset) + max(0, Double(index) - onset - delay) * rate
        guard place <= Double(last) || settles else { return nil }
        let lower = min(Int(place), last - 1)
        return actual[index].distance(
          to: expected[lower], towards: expected[lower + 1], share: min(1, place - Double(lower)))
      }
      return distances.count < 4 ? .infinity : distances.reduce(0, +) / Double(distances.count)
    }
    var best = (rate: 1.0, misfit: misfit())
    let unchanged = best.misfit
    for (spacing, reach) in [(0.04, 35), (0.004, 9), (0.0005, 7)] {
      let rates = (-reach...reach).map { [best] in best.rate * Math.exp(Double($0) * spacing) }
      best =
        rates.map { (rate: $0, misfit: misfit(rate: $0)) }.min { $0.misfit < $1.misfit } ?? best
    }
    guard best.misfit < 0.35 * unchanged, best.misfit < 0.35 * step,
      (-20...20).allSatisfy({ misfit(delay: Double($0) / 10) > best.misfit })
    else { return nil }
    let word = best.rate > 1 ? "faster" : "slower"
    let factor = (1 / best.rate).formatted(places: abs(best.rate - 1) < 0.03 ? 3 : 2)
    return Diagnosis(word, "The same motion, \(word): it takes about \(factor) times as long.")
  }
}
