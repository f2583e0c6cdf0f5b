import OnionskinSupport

extension Path {
  /// A rectangle with each corner cut away by an arc of the full radius, as in a layer. Arcs that
  /// overlap meet at a point, and a radius large enough leaves nothing.
  /// - Parameter rounds: Whether a corner is rounded, counting clockwise from the bottom right.
  package init(_ rect: Rect, cutByCornersOfRadius radius: Double, rounds: (Int) -> Bool) {
    // A chord that turns by θ lies r θ² / 8 inside its arc.
    let tolerance = 0.005
    let chordCount = (.pi / 2 / (8 * tolerance / radius).squareRoot()).rounded(.up).clamped(1, 256)
    var corners = rect.corners
    for quarter in 0..<4 where rounds(quarter) {
      let start = Double(quarter) * .pi / 2
      let outwards = Point(angle: start) + Point(angle: start + .pi / 2)
      let center = rect.corners[(quarter + 2) % 4] - outwards * radius
      let arc = (0...Int(chordCount)).map {
        center + Point(angle: start + .pi / 2 * Double($0) / chordCount, radius: radius)
      }
      for (from, to) in zip(arc, arc.dropFirst()) {
        corners = corners.clipped { (to - from).cross($0 - from) }
      }
    }
    self.init(polygon: corners)
  }
}

extension [Point] {
  /// The part of a polygon in which a linear function is not negative.
  package func clipped(keeping height: (Point) -> Double) -> [Point] {
    var kept: [Point] = []
    for index in indices {
      let (a, b) = (self[index], self[(index + 1) % count])
      let (from, to) = (height(a), height(b))
      if from >= 0 { kept.append(a) }
      if (from < 0) != (to < 0) { kept.append(a.blended(to: b, by: from / (from - to))) }
    }
    return kept
  }
}
