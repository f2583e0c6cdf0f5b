import OnionskinDiff
import OnionskinDrawing
import OnionskinRaster
import OnionskinSupport
import TestSupport
import Testing

/// Users' goldens hold these pixels, so every version must draw them. If this fails, undo the
/// change to the rasteriser: neither the drawings nor the fixture may be changed.
@Suite struct FrozenPixelTests {
  static let ink = Color(red: 0.1, green: 0.3, blue: 0.8, alpha: 0.9)

  static func loop(_ seed: UInt64, count: Int = 6, side: Double = 40) -> Path {
    var random = SeededRandom(seed: seed)
    func point() -> Point {
      Point(x: 24 + side * random.uniform(-0.5, 0.5), y: 24 + side * random.uniform(-0.5, 0.5))
    }
    let steps = (0..<count).map { index -> Path.Element in
      index % 2 == 0
        ? .line(to: point()) : .curve(to: point(), control1: point(), control2: point())
    }
    return Path(steps + [.close])
  }

  static func filled(_ path: Path, _ rule: FillRule = .nonZero) -> Drawing {
    Drawing { $0.fill(path, with: ink, rule: rule) }
  }

  /// From one strand in a pixel to more than can be measured exactly.
  static let fills = [(6, 40.0), (40, 40), (400, 8), (6000, 2)].flatMap { count, side in
    [FillRule.nonZero, .evenOdd].map { filled(loop(1, count: count, side: side), $0) }
  }

  static let strokes = [
    StrokeStyle(width: 0.3), StrokeStyle(width: 4), StrokeStyle(width: 4, join: .bevel),
    StrokeStyle(width: 9, join: .round), StrokeStyle(width: 2, cap: .round, dashes: [0, 4]),
    StrokeStyle(width: 2, cap: .square, dashes: [5, 4, 1], dashPhase: 2),
    StrokeStyle(width: 3, cap: .round, dashes: [0.1]), StrokeStyle(width: 3, dashes: [1]),
  ].map { style in Drawing { $0.stroke(loop(2), with: ink, style: style) } }

  static let paints =
    [Gradient.Kind.axial, .radial, .conic].map { kind in
      let stops = [Gradient.Stop(ink, at: 0.1), .init(.white, at: 0.5), .init(.clear, at: 1)]
      let gradient = Gradient(
        kind, stops: stops, start: Point(x: 20, y: 22), end: Point(x: 44, y: 40))
      return Drawing {
        $0.fill(Path(ellipseIn: Rect(x: 2, y: 2, width: 44, height: 44)), with: gradient)
      }
    }
    + [0, 0.2, 1.5, 5, 20].map { radius in
      Drawing {
        $0.drawShadow(
          of: filled(loop(3)), color: .black, offset: Point(x: 1.3, y: 2), radius: radius)
      }
    }

  static var groups: [Drawing] {
    var tilt = Transform.identity
    (tilt.p, tilt.q) = (0.01, -0.005)
    let far = Rect(x: -2900, y: -2900, width: 3425, height: 3425)
    let font = StrokeFont(size: 4.2)
    let letters = (33...126).map { (code: Int) -> Path in
      let (column, row) = (Double(code % 10), Double(code / 10 - 3))
      return font.path(
        of: String(Unicode.Scalar(UInt8(code))), at: Point(x: column * 4.6, y: row * 4.6))
    }
    let changes: [(inout Drawing) -> Void] = [
      { $0.draw(filled(loop(5)), opacity: 0.5) }, { $0.add(filled(loop(5))) },
      { $0 = $0.clipped(to: loop(5), rule: .evenOdd) },
      { $0.draw(filled(loop(5)), mask: paints[1]) },
      { $0.draw(filled(loop(5)), transform: .rotation(0.3)) },
      { $0.draw(strokes[1], transform: tilt) },
      { $0.stroke(Path(ellipseIn: far), with: ink, style: StrokeStyle(width: 5)) },
      {
        $0 = Drawing {
          $0.stroke(Path(letters.flatMap(\.elements)), with: .black, style: font.style)
        }
      },
    ]
    return changes.map { change in
      var drawing = Drawing {
        $0.fill(loop(4), with: Color(red: 1, green: 0.5, blue: 0, alpha: 0.7))
      }
      change(&drawing)
      return drawing
    }
  }

  @Test(arguments: InstructionSet.available) func theFirstReleasesPixelsAreStillDrawn(
    instructions: InstructionSet
  ) throws {
    let cell = Path(rect: Rect(width: 48, height: 48))
    let chart = Drawing { chart in
      for (index, drawing) in (Self.fills + Self.strokes + Self.paints + Self.groups).enumerated() {
        let corner = Point(x: Double(index % 8) * 48, y: Double(index / 8) * 48)
        chart.draw(drawing.clipped(to: cell), transform: .translation(corner))
      }
    }
    let actual = try Rasterizer(instructions: instructions).bitmap(
      of: chart, width: 768, height: 384, scale: 2)
    let frozen = try Bitmap(contentsOfPNG: packageRoot + "/Tests/Fixtures/format-1/pixels.png")
    let comparison = try ImageComparison(expected: frozen, actual: actual)
    #expect(comparison.isSame, "\(comparison.summary)")
  }
}
