import OnionskinSupport

/// Shares a duration out among consecutive segments.
///
/// Apple's pictures show that key times are used as they are given: they may lie outside 0...1 or
/// fall, and times or segments that have no partner are dropped.
package struct Schedule: Sendable {
  /// One more than there are segments.
  package let times: [Double]
  /// The greatest time so far at each index. A segment is in force from its entry to the next.
  private let thresholds: [Double]
  package let curves: [TimingCurve]

  /// Lets a key time that was summed in floating point still land on its frame.
  private static let slack = 1e-12

  /// Segments that run from one time to the next. Without two times, they share the duration evenly.
  init(segments: Int, times: [Double], curves: [TimingCurve] = []) {
    let isUsable = times.count > 1 && times.allSatisfy(\.isFinite)
    self.times =
      isUsable
      ? Array(times.prefix(segments + 1)) : (0...segments).map { Double($0) / Double(segments) }
    thresholds = self.times.reduce(into: []) { $0.append(max($0.last ?? $1, $1)) }
    self.curves = curves
  }

  /// Time in proportion to length.
  init(lengths: [Double]) {
    let travelled = lengths.reduce(into: [0.0]) { $0.append($0[$0.count - 1] + $1) }
    self.init(
      segments: max(1, lengths.count), times: travelled.map { $0 / travelled[lengths.count] })
  }

  /// The segment at `progress`, and the eased share of it that has passed.
  package func locate(_ progress: Double) -> (segment: Int, fraction: Double) {
    var (low, high) = (0, times.count - 2)
    while low < high {
      let middle = (low + high + 1) / 2
      if thresholds[middle] <= progress + Self.slack { low = middle } else { high = middle - 1 }
    }
    // An overshooting curve extrapolates an end segment, unless the value holds still there.
    let (first, last) = (times[0], thresholds[times.count - 1])
    let held = progress.clamped(first > 0 ? first : -.infinity, last < 1 ? last : .infinity)
    let length = times[low + 1] - times[low]
    let fraction = length > 0 ? (held - times[low]) / length : (progress < times[low] ? 0 : 1)
    return (low, low < curves.count ? curves[low].value(at: fraction) : fraction)
  }

  /// How many of the segments before one are never in force, so that the value leaps over them.
  package func skippedSegments(before segment: Int) -> Int {
    (0..<segment).count { thresholds[$0] == thresholds[$0 + 1] }
  }
}
