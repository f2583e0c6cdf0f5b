import OnionskinDrawing
import OnionskinRaster
import OnionskinSupport
import TestSupport
import Testing

/// Strokes that cover themselves hundreds of times, which take the shortcuts for busy pixels.
@Suite struct CrowdTests {
  @Test(arguments: [0.003, 0.05, 1.5], [0, 0.7]) func aDenseWaveformStaysExact(
    width: Double, angle: Double
  ) throws {
    var random = SeededRandom(seed: 1)
    let wave = Path(
      (0..<600).map { .line(to: Point(x: Double($0) / 150 - 2, y: random.uniform(-3, 3))) }
    )
    .applying(Transform.rotation(angle).then(.translation(Point(x: 5, y: 5))))
    let outline = try wave.outline(of: StrokeStyle(width: width, join: .bevel), tolerance: 0.002)
    #expect(
      try largestGap(
        fill(outline, side: 10).alphas,
        oracleCoverage(of: outline, rule: .nonZero, side: 10, linesPerPixel: 512)) <= 1)
  }

  @Test func aHoleUnderManyLayersIsNotFilledIn() throws {
    let hole = Path(rect: Rect(x: 1.4, y: 1.3, width: 0.1, height: 0.2)).contours[0].reversed
    let path = Path(
      (0..<60).flatMap {
        Path(rect: Rect(x: Double($0) / 100, width: 4, height: 4)).contours + [hole]
      })
    #expect(try fill(path, side: 4)[1, 1].w == 250)
  }

  @Test func pastTheLimitACrowdIsRefused() {
    let dots = Drawing {
      $0.stroke(
        Path(ellipseIn: Rect(x: 10, y: 10, width: 80, height: 80)), with: .black,
        style: StrokeStyle(width: 6, cap: .round, dashes: [0.005]))
    }
    let error = #expect(throws: Problem.self) { try Bitmap(dots, width: 100, height: 100) }
    #expect(error?.description.contains("edges in the same pixels") == true)
  }

  @Test func aPathInPerspectiveHasALimit() {
    var tilt = Transform.identity
    tilt.p = 1e-9
    let curves = Path(
      Array(repeating: scribble(seed: 1, high: 1e5).elements, count: 1000).flatMap { $0 })
    let drawing = Drawing { $0.draw(Drawing { $0.fill(curves, with: .black) }, transform: tilt) }
    let error = #expect(throws: Problem.self) { try Bitmap(drawing, width: 4, height: 4) }
    #expect(error?.description.contains("in perspective") == true)
  }
}
