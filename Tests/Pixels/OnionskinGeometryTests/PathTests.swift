import OnionskinGeometry
import TestSupport
import Testing

@Suite struct PathTests {
  @Test func anArcIsQuarterTurnsFromItsStartAndThenARemainder() {
    var path = Path()
    path.addArc(
      center: Point(x: 320, y: 132), radius: 20, startAngle: .pi, sweep: 116.6 * .pi / 180)
    let rounded = path.elements.map { $0.mapPoints { Point(x: $0.x.rounded(), y: $0.y.rounded()) } }
    #expect(
      Array(Path(rounded).listing.prefix(2)) == ["0 M 300,132", "1 C 320,112 via 300,121 309,112"])
    #expect(rounded.dropFirst(2).map(\.end) == [Point(x: 329, y: 114)])
  }

  @Test func anArcKeepsALineOfNoLength() {
    var path = Path([.move(to: Point(x: 1, y: 0))])
    path.addArc(center: .zero, radius: 1, startAngle: 0, sweep: .pi / 2)
    #expect(path.elements.count == 3 && path.elements[1] == .line(to: Point(x: 1, y: 0)))
  }

  @Test func aLineBlendsWithACurveAsItsThirds() throws {
    let blend = try Path(svg: "M0 0 L9 0").blended(to: Path(svg: "M0 0 C3 4 6 4 9 0"), by: 0.5)
    #expect(blend?.listing == ["0 M 0,0", "1 C 9,0 via 3,2 6,2"])
    #expect(try Path(svg: "M0 0 L9 0").blended(to: Path(svg: "M0 0 L1 1 L2 0"), by: 0.5) == nil)
  }

  @Test func boundsFollowTheCurveAndNotItsHandles() throws {
    #expect(try Path(svg: "M0 0 C0 4 10 4 10 0").bounds == Rect(width: 10, height: 3))
  }

  @Test(arguments: [
    ("m1,1 2-1.5.5.5h1v1z l1 1", "M1 1 L3 -.5 L3.5 0 L4.5 0 L4.5 1 Z L2 2"),
    ("M0 0c1 1 2 1 3 0s2-1 3 0", "M0 0 C1 1 2 1 3 0 C4 -1 5 -1 6 0"),
    ("M0 0q1 1 2 0t2 0S5 5 6 6", "M0 0 Q1 1 2 0 Q3 -1 4 0 C4 0 5 5 6 6"),
    ("M0 0\r\n\tL1e1 2E-1", "M0 0 L10 0.2"),
  ])
  func svgShorthandMeansItsLongForm(short: String, long: String) throws {
    let path = try Path(svg: short)
    #expect(try path == Path(svg: long))
    #expect(try path == Path(svg: path.svg))
  }

  @Test(arguments: [("0 1", -5.0, 5.0), ("0 0", 0, 5), ("01", -5, 5)])
  func svgArcsBulgeToTheSideThatTheirFlagsSay(flags: String, top: Double, height: Double) throws {
    let bounds = try #require(try Path(svg: "M0 0 A1 1 0 \(flags) 10 0").bounds)
    #expect((bounds.y ≈ top) && (bounds.height ≈ height))
  }

  @Test(arguments: [
    "L1 1", "M1", "M0 0 X", "M0 0 L1e999 0", "M0 0 A1 1 0 2 0 1 1", "M0 0 Z 1", "M0 0 é",
  ])
  func badSVGIsRefusedWithItsPlace(data: String) {
    let error = #expect(throws: (any Error).self) { try Path(svg: data) }
    #expect(error.map { "\($0)" }?.contains("at byte") == true)
  }
}
