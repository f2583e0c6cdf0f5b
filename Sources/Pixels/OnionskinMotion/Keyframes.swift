import OnionskinSupport

/// Values at chosen shares of a duration, and the way between them.
package struct Keyframes<Value: Interpolatable>: Sendable {
  /// The Kochanek-Bartels parameters of one value; all zero for Catmull-Rom.
  package struct Shape: Sendable {
    var tension = 0.0, continuity = 0.0, bias = 0.0

    package init(tension: Double = 0, continuity: Double = 0, bias: Double = 0) {
      (self.tension, self.continuity, self.bias) = (tension, continuity, bias)
    }
  }

  package enum Mode: Sendable {
    case discrete, linear
    case cubic([Shape])
  }

  package let values: [Value]
  package let schedule: Schedule
  package let mode: Mode

  /// Fails without values. Unsuitable `times` are ignored, and missing `curves` are linear.
  package init?(
    values: [Value], times: [Double] = [], curves: [TimingCurve] = [], mode: Mode = .linear
  ) {
    guard !values.isEmpty else { return nil }
    (self.values, self.mode) = (values, mode)
    if case .discrete = mode {
      // Code often gives one time for each value, and means the last to hold until the end.
      schedule = Schedule(
        segments: values.count, times: times.count == values.count ? times + [1] : times)
    } else {
      schedule = Schedule(segments: max(1, values.count - 1), times: times, curves: curves)
    }
  }

  package var isDiscrete: Bool { if case .discrete = mode { true } else { false } }

  package func value(at progress: Double) -> Value {
    let (index, fraction) = schedule.locate(progress)
    guard values.count > 1 else { return values[0] }
    switch mode {
    case .discrete: return values[index]
    case .linear: return values[index].blended(to: values[index + 1], by: fraction)
    case .cubic(let shapes): return spline(index, fraction, shapes)
    }
  }

  /// The same values at constant speed.
  package func paced(distance: (Value, Value) -> Double) -> Keyframes {
    // A spline's speed varies within a segment, so it is paced as a fine polyline.
    var stops = values
    if case .cubic(let shapes) = mode {
      stops =
        values.prefix(1)
        + values.indices.dropLast().flatMap { index in
          (1...128).map { spline(index, Double($0) / 128, shapes) }
        }
    }
    let times = Schedule(lengths: zip(stops, stops.dropFirst()).map(distance)).times
    return Keyframes(values: stops, times: times) ?? self
  }

  /// Builds the segment's Bézier handles from blends alone, so it suits any kind of value.
  private func spline(_ index: Int, _ t: Double, _ shapes: [Shape]) -> Value {
    func handle(at knot: Int, towards direction: Int) -> Value {
      let shape = knot < shapes.count ? shapes[knot] : Shape()
      let (lean, third) = (shape.bias * Double(direction), (1 - shape.tension) / 6)
      let behind = third * (1 + lean) * (1 + shape.continuity)
      let ahead = third * (1 - lean) * (1 - shape.continuity)
      let (here, next) = (values[knot], values[knot + direction])
      // Past either end, the spline continues its end segment.
      guard values.indices.contains(knot - direction) else {
        return here.blended(to: next, by: behind + ahead)
      }
      return here.blended(to: values[knot - direction], by: -2 * behind)
        .blended(to: here.blended(to: next, by: 2 * ahead), by: 0.5)
    }
    var points = [
      values[index], handle(at: index, towards: 1), handle(at: index + 1, towards: -1),
      values[index + 1],
    ]
    while points.count > 1 {
      points = zip(points, points.dropFirst()).map { $0.blended(to: $1, by: t) }
    }
    return points[0]
  }
}

/// Shares a duration out among consecutive segments.
package struct Schedule: Sendable {
  /// One more than there are segments, never falling.
  package let times: [Double]
  private let curves: [TimingCurve]

  package init(segments: Int, times: [Double], curves: [TimingCurve] = []) {
    let isSuitable =
      times.count == segments + 1 && times.allSatisfy { $0 >= 0 && $0 <= 1 + 1e-6 }
      && zip(times, times.dropFirst()).allSatisfy { $0 <= $1 }
    self.times = isSuitable ? times : (0...segments).map { Double($0) / Double(segments) }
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
      // The slack lets a key time that was summed in floating point still land on its frame.
      if times[middle] <= progress + 1e-12 { low = middle } else { high = middle - 1 }
    }
    // An overshooting curve extrapolates an end segment, unless the value holds still there.
    let held = progress.clamped(
      times[0] > 0 ? times[0] : -1e9, times[times.count - 1] < 1 ? times[times.count - 1] : 1e9)
    let length = times[low + 1] - times[low]
    let fraction = length > 0 ? (held - times[low]) / length : (progress < times[low] ? 0 : 1)
    return (low, low < curves.count ? curves[low].value(at: fraction) : fraction)
  }
}
