import OnionskinSupport

/// Values at chosen shares of a duration, and the way between them.
package struct Keyframes<Value: Interpolatable>: Sendable {
  /// The Kochanek-Bartels parameters of one value; all zero for Catmull-Rom.
  package struct Shape: Sendable {
    var tension = 0.0, continuity = 0.0, bias = 0.0

    package init(tension: Double = 0, continuity: Double = 0, bias: Double = 0) {
      self.tension = tension
      self.continuity = continuity
      self.bias = bias
    }
  }

  package enum Mode: Sendable {
    case discrete, linear
    case cubic([Shape])
  }

  package let values: [Value]
  package let schedule: Schedule
  package let mode: Mode

  /// Fails with fewer than two values, which on iOS have no effect. Missing `curves` are linear.
  package init?(
    values: [Value], times: [Double] = [], curves: [TimingCurve] = [], mode: Mode = .linear
  ) {
    guard values.count > 1 else { return nil }
    if case .discrete = mode {
      schedule = Schedule(segments: values.count, times: times)
      self.values = Array(values.prefix(schedule.times.count - 1))
    } else {
      schedule = Schedule(segments: values.count - 1, times: times, curves: curves)
      self.values = Array(values.prefix(schedule.times.count))
    }
    self.mode = mode
  }

  package var isDiscrete: Bool { if case .discrete = mode { true } else { false } }

  package func value(at progress: Double) -> Value {
    let (index, fraction) = schedule.locate(progress)
    switch mode {
    case .discrete: return values[index]
    case .linear: return values[index].blended(to: values[index + 1], by: fraction)
    case .cubic(let shapes): return spline(index, fraction, shapes)
    }
  }

  /// The same values at constant speed.
  package func paced(distance: (Value, Value) -> Double) -> Keyframes {
    // A spline's speed varies within a segment, so it is paced as a fine polyline.
    let stepsPerSegment = 128
    var stops = values
    if case .cubic(let shapes) = mode {
      stops =
        values.prefix(1)
        + values.indices.dropLast().flatMap { index in
          (1...stepsPerSegment).map { spline(index, Double($0) / Double(stepsPerSegment), shapes) }
        }
    }
    let times = Schedule(lengths: zip(stops, stops.dropFirst()).map(distance)).times
    return Keyframes(values: stops, times: times) ?? self
  }

  /// Builds the segment's Bézier handles from blends alone, so it suits any kind of value.
  ///
  /// With tension T, continuity C and bias B, the tangent that leaves a value v is
  ///
  ///     ½ (1 − T) ((1 + B)(1 + C) (v − previous) + (1 − B)(1 − C) (next − v))
  ///
  /// and its handle lies a third of that from v. The handle that arrives is the mirror image, with
  /// the bias negated.
  private func spline(_ index: Int, _ t: Double, _ shapes: [Shape]) -> Value {
    func handle(at knot: Int, towards direction: Int) -> Value {
      let shape = knot < shapes.count ? shapes[knot] : Shape()
      let lean = shape.bias * Double(direction)
      let third = (1 - shape.tension) / 6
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
