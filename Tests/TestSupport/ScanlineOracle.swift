import OnionskinGeometry

/// Coverage out of 255 by a method that shares nothing with the rasteriser: many thin scanlines,
/// each exact in x, across a finely flattened outline.
package func oracleCoverage(of path: Path, rule: FillRule, side: Int, linesPerPixel: Int = 1024)
  -> [Double]
{
  var crossings = [[(x: Double, turn: Int)]](repeating: [], count: side * linesPerPixel)
  for contour in path.contours {
    let points = contour.polyline(within: 1e-4)
    for (a, b) in zip(points, points.dropFirst() + [contour.start]) where a.y != b.y {
      func line(_ y: Double) -> Int {
        Int(min(max(y * Double(linesPerPixel) - 0.5, 0), Double(crossings.count)).rounded(.up))
      }
      for index in line(min(a.y, b.y))..<line(max(a.y, b.y)) {
        let y = (Double(index) + 0.5) / Double(linesPerPixel)
        crossings[index].append((a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), a.y < b.y ? 1 : -1))
      }
    }
  }
  var coverage = [Double](repeating: 0, count: side * side)
  for (index, line) in crossings.enumerated() {
    var (winding, left) = (0, 0.0)
    for crossing in line.sorted(by: { $0.x < $1.x }) {
      let right = min(max(crossing.x, 0), Double(side))
      if rule == .nonZero ? winding != 0 : winding % 2 != 0 {
        for x in Int(left)..<Int(right.rounded(.up)) {
          coverage[index / linesPerPixel * side + x] +=
            (min(right, Double(x + 1)) - max(left, Double(x))) * 255 / Double(linesPerPixel)
        }
      }
      (winding, left) = (winding + crossing.turn, right)
    }
  }
  return coverage
}
