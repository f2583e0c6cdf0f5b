import OnionskinLevels

// A point's place along a gradient is 0 at its start and 1 at its end. Each kernel that finds places
// takes `count` points in `xs` and `ys`, and leaves their places in `xs`.
extension Kernels {
  /// Along `axis` from `start`.
  @inline(never) package static func placeOnLine(
    xs: UnsafeMutablePointer<Double>, ys: UnsafePointer<Double>, count: Int, start: SIMD2<Double>,
    axis: SIMD2<Double>
  ) {
    let lengthSquared = axis.x * axis.x + axis.y * axis.y
    place(xs, ys, count: count, from: start) { x, y in (x * axis.x + y * axis.y) / lengthSquared }
  }

  /// Outwards from `start`, to an ellipse whose half axes are those of `axis`.
  @inline(never) package static func placeOnEllipse(
    xs: UnsafeMutablePointer<Double>, ys: UnsafePointer<Double>, count: Int, start: SIMD2<Double>,
    axis: SIMD2<Double>
  ) {
    place(xs, ys, count: count, from: start) { x, y in
      let (across, down) = (x / axis.x, y / axis.y)
      return (across * across + down * down).squareRoot()
    }
  }

  /// Clockwise about `start`, from the unit vector `axis`.
  @inline(never) package static func placeOnTurn(
    xs: UnsafeMutablePointer<Double>, ys: UnsafePointer<Double>, count: Int, start: SIMD2<Double>,
    axis: SIMD2<Double>
  ) {
    place(xs, ys, count: count, from: start) { x, y in
      let turns = angle(x: axis.x * x + axis.y * y, y: axis.x * y - axis.y * x) / (2 * .pi)
      return turns < 0 ? turns + 1 : turns
    }
  }

  /// On the last circle through the point, of those that move along `axis` as their radius changes.
  ///
  /// That is the greatest t in `reach` that solves |offset − t axis| = r + t growth, which is
  /// a t² − 2 b t + c = 0. Where there is none, the place is not a number.
  @inline(never) package static func placeOnCircles(
    xs: UnsafeMutablePointer<Double>, ys: UnsafePointer<Double>, count: Int, start: SIMD2<Double>,
    axis: SIMD2<Double>, radii: (start: Double, end: Double), reach: (low: Double, high: Double)
  ) {
    let growth = radii.end - radii.start
    let a = (axis.x * axis.x + axis.y * axis.y) - growth * growth
    @inline(__always) func usable(_ t: Double) -> Double {
      let real = radii.start + t * growth >= 0 ? t : .nan
      let finite = abs(real) < .infinity ? real : .nan
      let late = finite >= reach.low ? finite : .nan
      return late <= reach.high ? late : .nan
    }
    place(xs, ys, count: count, from: start) { x, y in
      let b = (x * axis.x + y * axis.y) + radii.start * growth
      let c = (x * x + y * y) - radii.start * radii.start
      // The roots in the form that survives a = 0.
      let root = (b * b - a * c).squareRoot()
      let q = b < 0 ? b - root : b + root
      let (first, second) = (usable(q / a), usable(c / q))
      let greater = second >= first ? second : first
      return first != first ? second : greater
    }
  }

  /// How many places, from the first on, are at least `low` and under `high`.
  @inline(never) package static func countPlaces(
    _ places: UnsafePointer<Double>, count: Int, low: Double, high: Double
  ) -> Int {
    let batch = 32
    var index = 0
    while index &+ batch <= count {
      var inside = 0
      for lane in 0..<batch {
        let place = places[index &+ lane]
        inside &+= (place >= low ? 1 : 0) & (place < high ? 1 : 0)
      }
      guard inside == batch else { break }
      index &+= batch
    }
    while index < count, places[index] >= low, places[index] < high { index &+= 1 }
    return index
  }

  /// Colours `count` places that lie between two stops. Channels blend with straight alpha.
  /// - Parameters:
  ///   - from: The place and the colour of the first stop.
  ///   - change: What those gain up to the second.
  @inline(never) package static func blendStops(
    at places: UnsafePointer<Double>, count: Int, from: (place: Double, color: SIMD4<Double>),
    change: (place: Double, color: SIMD4<Double>), into output: UnsafeMutablePointer<UInt32>
  ) {
    @inline(__always) func blend(_ pixel: (_ channel: (Int) -> Double) -> UInt32) {
      var index = 0
      while index < count {
        let fraction = (places[index] - from.place) / change.place
        output[index] = pixel { from.color[$0] + change.color[$0] * fraction }
        index &+= 1
      }
    }
    // Most gradients are opaque and in range, and then need neither limits nor premultiplying.
    var isPlain = from.color.w == 1 && change.color.w == 0 && change.place < .infinity
    for channel in 0..<3 {
      let (first, last) = (from.color[channel], from.color[channel] + change.color[channel])
      isPlain = isPlain && first.saturated == first && last.saturated == last
    }
    if isPlain && change.place > 0 {
      return blend { UInt32(red: $0(0), green: $0(1), blue: $0(2), alpha: 1) }
    }
    blend { channel in
      let alpha = channel(3).saturated
      return UInt32(
        red: channel(0).saturated * alpha, green: channel(1).saturated * alpha,
        blue: channel(2).saturated * alpha, alpha: alpha)
    }
  }
}

/// - Parameter place: Is given a point's offset from `start`.
@inline(__always) private func place(
  _ xs: UnsafeMutablePointer<Double>, _ ys: UnsafePointer<Double>, count: Int,
  from start: SIMD2<Double>, _ place: (_ x: Double, _ y: Double) -> Double
) {
  var index = 0
  while index < count {
    xs[index] = place(xs[index] - start.x, ys[index] - start.y)
    index &+= 1
  }
}

/// `Math.atan2` to the bit, without its branches.
@inline(__always) private func angle(x: Double, y: Double) -> Double {
  let isSteep = abs(y) > abs(x)
  var t = abs((isSteep ? x : y) / (isSteep ? y : x))
  // Halving the angle twice brings t under 0.2, where the series converges quickly.
  t /= 1 + (1 + t * t).squareRoot()
  t /= 1 + (1 + t * t).squareRoot()
  // atan t = t (1 − t²/3 + t⁴/5 − … + t²⁴/25), summed from the smallest term.
  var sum = 0.0
  for term in 0..<13 { sum = 1 / Double(25 &- 2 &* term) - sum * t * t }
  let inOctant = 4 * t * sum
  let inQuadrant = isSteep ? .pi / 2 - inOctant : inOctant
  let inHalf = x < 0 ? .pi - inQuadrant : inQuadrant
  let signed = y < 0 ? -inHalf : inHalf
  return abs(x) + abs(y) == 0 ? 0 : signed
}
