import Foundation
import OnionskinDrawing
import OnionskinRaster
import TestSupport
import Testing

@Suite struct PaintTests {
  func stroke(_ data: String, _ style: StrokeStyle) throws -> Bitmap {
    let path = try Path(svg: data)
    return try Bitmap(
      Drawing { $0.stroke(path, with: .black, style: style) }, width: 100, height: 100)
  }

  static let circle = "M20 50 A30 30 0 0 1 80 50 A30 30 0 0 1 20 50 Z"
  static let strokes: [(String, StrokeStyle, Double)] = [
    ("M20 20 L50 60", StrokeStyle(width: 8), 400),
    ("M20 20 L50 60", StrokeStyle(width: 8, cap: .square), 464),
    ("M20 20 L50 60", StrokeStyle(width: 8, cap: .round), 450.265),
    ("M20 20 H60 V60", StrokeStyle(width: 8), 640),
    ("M20 20 H60 V60", StrokeStyle(width: 8, miterLimit: 1.4), 632),
    ("M20 60 H60 V20", StrokeStyle(width: 8, join: .bevel), 632),
    ("M20 20 H60 V60", StrokeStyle(width: 8, join: .round), 636.566),
    ("M20.3 20.3 H60.3 H20.3", StrokeStyle(width: 8), 320),
    ("M50 50 Z", StrokeStyle(width: 8, cap: .round), 50.265),
    (circle, StrokeStyle(width: 8), 1508.18),
    ("M48 50 A2 2 0 0 1 52 50 A2 2 0 0 1 48 50 Z", StrokeStyle(width: 20), 452.39),
    ("M10 50 H90", StrokeStyle(width: 2, dashes: [10, 20]), 60),
    ("M10 50 H90", StrokeStyle(width: 2, dashes: [10, 20], dashPhase: 5), 50),
    ("M10 50 H90", StrokeStyle(width: 2, dashes: [25]), 100),
    ("M10 50 H89", StrokeStyle(width: 4, cap: .round, dashes: [0, 10]), 100.53),
    ("M20 20 H60 V60 H20 Z", StrokeStyle(width: 4, dashes: [20, 20], dashPhase: 10), 320),
  ]

  @Test(arguments: strokes) func strokesHaveTheirClosedFormArea(
    data: String, style: StrokeStyle, area: Double
  ) throws {
    #expect(abs(try stroke(data, style).area - area) < 0.3)
  }

  /// With round caps and joins, a stroke is all points within half its width of the path.
  @Test(arguments: [
    "M20 70 C110 20 -10 20 80 70", "M20 70 C80 20 20 20 80 70", "M30 50 Q90 52 30 54 L50 30",
  ])
  func aRoundStrokeIsTheUnionOfItsDiscs(data: String) throws {
    var discs = Path()
    for point in try Path(svg: data).contours.flatMap({ contour -> [Point] in
      let measured = MeasuredContour(contour)
      return (0...600).map { measured.pose(at: measured.length * Double($0) / 600).point }
        + contour.segments.flatMap { segment in
          (0...100).map { segment.curve.point(at: Double($0) / 100) }
        }
    }) {
      discs.append(Path(ellipseIn: Rect(x: point.x - 9, y: point.y - 9, width: 18, height: 18)))
    }
    let union = try fill(discs, side: 100)
    #expect(
      try stroke(data, StrokeStyle(width: 18, cap: .round, join: .round)).distance(to: union) <= 2)
  }

  @Test(arguments: [1.5, 5, 15.9, 40]) func aShadowFallsOffAsTheErrorFunction(sigma: Double) throws
  {
    let caster = Drawing {
      $0.fill(Path(rect: Rect(x: -1000, y: -1000, width: 1090.5, height: 2000)), with: .white)
    }
    let bitmap = try Bitmap(
      Drawing {
        $0.drawShadow(of: caster, color: .black, offset: Point(x: 10, y: 0), radius: sigma)
      }, width: 200, height: 1)
    // Averaging over a pixel adds a variance of 1/12.
    let width = (2 * (sigma * sigma + 1.0 / 12)).squareRoot()
    let expected = (0..<200).map { (x: Int) -> Double in 127.5 * erfc(Double(x - 100) / width) }
    #expect(largestGap(bitmap.alphas, expected) < 1.5)
  }

  @Test(arguments: [
    (Gradient.Kind.axial, 20, 0, 50), (.radial, 8, 6, 50), (.conic, -5, 5, 25),
    (.axial, 20, 30, 100),
  ])
  func gradientsPlaceTheirColours(kind: Gradient.Kind, x: Int, y: Int, red: UInt8) throws {
    let stops = [
      Gradient.Stop(.black, at: 0), Gradient.Stop(Color(red: 100 / 255, green: 0, blue: 0), at: 1),
    ]
    let gradient = Gradient(
      kind, stops: stops, start: Point(x: 10.5, y: 10.5), end: Point(x: 30.5, y: 30.5))
    let bitmap = try Bitmap(
      Drawing { $0.fill(Path(rect: Rect(width: 45, height: 45)), with: gradient) }, width: 50,
      height: 50)
    #expect(bitmap[10 + x, 10 + y] == [red, 0, 0, 255] && bitmap.area == 45 * 45)
  }
}
