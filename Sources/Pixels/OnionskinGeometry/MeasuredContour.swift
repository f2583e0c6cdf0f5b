import OnionskinSupport

/// A contour that can be addressed by distance along it.
package struct MeasuredContour: Sendable {
  package let contour: Contour
  /// The distance to the end of each of the `slices` equal parameter steps of each segment.
  private let distances: [Double]
  private static let slices = 8

  package init(_ contour: Contour) {
    self.contour = contour
    var total = 0.0
    distances = contour.segments.flatMap { segment in
      (0..<Self.slices).map { slice in
        total += segment.curve.length(
          from: Double(slice) / Double(Self.slices), to: Double(slice + 1) / Double(Self.slices))
        return total
      }
    }
  }

  package var length: Double { distances.last ?? 0 }

  /// The distance to the end of each segment.
  var joints: [Double] {
    contour.segments.indices.map { distances[($0 + 1) * Self.slices - 1] }
  }

  /// The point at a distance, and the direction of travel there.
  package func pose(at distance: Double) -> (point: Point, direction: Point) {
    guard !distances.isEmpty else { return (contour.start, Point(x: 1, y: 0)) }
    let (index, t) = locate(distance)
    let (head, tail) = contour.segments[index].curve.split(at: t)
    return (head.p3, (t < 0.5 ? tail.startDirection : head.endDirection) ?? Point(x: 1, y: 0))
  }

  /// How a distance becomes a place inside the curve that it falls in.
  package enum Pace: Sendable {
    /// Exactly, by arc length.
    case length
    /// Its share of the curve's length is taken as the Bézier parameter, as in a shape layer.
    case parameter
  }

  /// The open contour between two distances.
  package func part(from start: Double, to end: Double, pace: Pace = .length) -> Contour {
    guard !distances.isEmpty else { return Contour(start: contour.start) }
    let (first, last) = (locate(start, pace: pace), locate(max(start, end), pace: pace))
    var part = Contour(start: contour.segments[first.segment].curve.point(at: first.t))
    for index in first.segment...last.segment {
      var segment = contour.segments[index]
      let (from, to) = (index == first.segment ? first.t : 0, index == last.segment ? last.t : 1)
      guard to > from else { continue }
      segment.curve = segment.curve.split(at: to).0.split(at: from / to).1
      part.segments.append(segment)
    }
    return part
  }

  private func locate(_ distance: Double, pace: Pace = .length) -> (segment: Int, t: Double) {
    if distance <= 0 || distance.isNaN { return (0, 0) }
    if distance >= length { return (contour.segments.count - 1, 1) }
    var (low, high) = (0, distances.count - 1)
    while low < high {
      let middle = (low + high) / 2
      if distances[middle] < distance { low = middle + 1 } else { high = middle }
    }
    let (index, slice) = low.quotientAndRemainder(dividingBy: Self.slices)
    if pace == .parameter {
      let start = index > 0 ? distances[index * Self.slices - 1] : 0
      let end = distances[(index + 1) * Self.slices - 1]
      return (index, (distance - start) / (end - start))
    }
    let curve = contour.segments[index].curve
    let before = low > 0 ? distances[low - 1] : 0
    let (from, to) = (Double(slice) / Double(Self.slices), Double(slice + 1) / Double(Self.slices))
    var t = from + (to - from) * ((distance - before) / (distances[low] - before)).clamped(0, 1)
    // Newton's method, kept inside the slice.
    for _ in 0..<6 where !contour.segments[index].isLine {
      let speed = curve.velocity(at: t).length
      if speed > 0 {
        t = (t - (before + curve.length(from: from, to: t) - distance) / speed).clamped(from, to)
      }
    }
    return (index, t)
  }
}

extension Cubic {
  /// Arc length by three-point Gauss-Legendre quadrature, which suits a short stretch. It samples
  /// the speed at the middle and √(3/5) of the way to each end, with weights of 8/9 and 5/9.
  fileprivate func length(from start: Double, to end: Double) -> Double {
    let middle = (start + end) / 2
    let half = (end - start) / 2
    let reach = half * 0.6.squareRoot()
    let sides = velocity(at: middle - reach).length + velocity(at: middle + reach).length
    return half * (8 * velocity(at: middle).length + 5 * sides) / 9
  }
}
