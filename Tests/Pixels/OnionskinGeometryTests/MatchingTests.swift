import OnionskinGeometry
import TestSupport
import Testing

@Suite struct MatchingTests {
  static let shapes = [
    "M2 2 H20 V20 H2 Z", "M3 3 V21 L22 12 Z",
    "M2 12 A10 10 0 0 1 22 12 A10 10 0 0 1 2 12 Z M8 8 V16 H16 V8 Z",
    "M2 2 H8 V20 H2 Z M14 2 H20 V20 H14 Z", "M2 20 Q12 -10 22 20", "",
  ]

  @Test(arguments: shapes, shapes) func anyTwoPathsPairUpAndKeepTheirShapes(
    first: String, second: String
  ) throws {
    let (a, b) = try (Path(svg: first), Path(svg: second))
    let (from, to) = a.matched(to: b)
    #expect(from.pairs(with: to))
    for (before, after) in [(a, from), (b, to)] {
      let pictures = [before, after].map {
        oracleCoverage(of: $0, rule: .nonZero, side: 24, linesPerPixel: 8)
      }
      #expect(largestGap(pictures[0], pictures[1]) < 0.2)
    }
  }

  @Test func theSameShapeFromAnotherCornerAndBackwardsDoesNotMove() throws {
    let (from, to) = try Path(svg: "M0 0 H30 V10 H0 Z").matched(to: Path(svg: "M30 10 V0 H0 V10 Z"))
    #expect(from.listing == to.listing)
  }

  @Test(arguments: [(2.0, 2.0), (99, 5)]) func roundingAPolygonTradesItsCornersForOneCircle(
    radius: Double, fitted: Double
  ) {
    let path = Path(polygon: Rect(width: 10, height: 30).corners, cornerRadius: radius)
    let perimeter: Double = 80 - 8 * fitted + 2 * .pi * fitted
    #expect(abs(path.length - perimeter) < 0.005)
  }

  @Test func trimmingGoesByArcLengthAcrossSubpaths() throws {
    #expect(
      try Path(svg: "M0 0 H10 M0 5 H30").trimmed(from: 0.125, to: 0.5).listing == [
        "0 M 5,0", "1 L 10,0", "2 M 0,5", "3 L 10,5",
      ])
    #expect(
      try #require(Path(svg: "M0 0 C1 0 2 0 100 0").trimmed(from: 0, to: 0.3).currentPoint).x ≈ 30)
    #expect(try Path(svg: "M0 0 H10").trimmed(from: 0.7, to: 0.2).elements.isEmpty)
  }
}
