import OnionskinDrawing
import OnionskinRaster
import OnionskinSupport
import TestSupport
import Testing

func fill(_ path: Path, _ rule: FillRule = .nonZero, side: Int = 48) throws -> Bitmap {
  try Bitmap(Drawing { $0.fill(path, with: .black, rule: rule) }, width: side, height: side)
}

/// A closed path of random lines and curves that crosses itself and may leave the canvas.
func scribble(seed: UInt64, segments: Int = 8, low: Double = -8, high: Double = 56) -> Path {
  var random = SeededRandom(seed: seed)
  func point() -> Point { Point(x: random.uniform(low, high), y: random.uniform(low, high)) }
  var path = Path([.move(to: point())])
  for index in 0..<segments {
    switch (index + Int(seed)) % 3 {
    case 0: path.addLine(to: point())
    case 1: path.addQuadCurve(to: point(), control: point())
    default: path.addCurve(to: point(), control1: point(), control2: point())
    }
  }
  path.close()
  return path
}

@Suite struct CoverageTests {
  @Test func everyPixelOfABoxHasItsExactArea() throws {
    let bitmap = try fill(Path(rect: Rect(x: -3, y: 20.5, width: 13.25, height: 100)))
    let expected = (0..<48 * 48).map { (index: Int) -> Double in
      let (x, y) = (Double(index % 48), Double(index / 48))
      return (10.25 - x).clamped(0, 1) * (y - 19.5).clamped(0, 1) * 255
    }
    #expect(largestGap(bitmap.alphas, expected) <= 0.5)
  }

  @Test func everyColumnUnderAParabolaHasItsIntegral() throws {
    let bitmap = try fill(Path(svg: "M0 0 Q24 0 48 48 L48 0 Z"))
    let columns = (0..<48).map { x in (0..<48).reduce(0) { $0 + Double(bitmap[x, $1].w) / 255 } }
    let integrals = (0..<48).map(Double.init).map { (x: Double) -> Double in
      x * (x + 1) / 48 + 1 / 144
    }
    #expect(largestGap(columns, integrals) < 0.008)
  }

  @Test(arguments: 0..<12 as Range<UInt64>, [FillRule.nonZero, .evenOdd])
  func tanglesMatchTheOracle(seed: UInt64, rule: FillRule) throws {
    for path in [scribble(seed: seed), scribble(seed: seed, segments: 12, low: 20, high: 23)] {
      #expect(
        try largestGap(fill(path, rule).alphas, oracleCoverage(of: path, rule: rule, side: 48))
          <= 1.5)
    }
  }

  @Test func groupsFadeOnceAndClipsMultiply() throws {
    let square = Path(rect: Rect(width: 2, height: 1))
    let twice = Drawing {
      $0.fill(square, with: .black)
      $0.fill(square, with: Color(red: 1, green: 0, blue: 0))
    }
    let clipped = twice.clipped(to: Path(rect: Rect(width: 1.5, height: 1)))
    let bitmap = try Bitmap(Drawing { $0.draw(clipped, opacity: 0.5) }, width: 3, height: 1)
    #expect(bitmap.rgba == [255, 0, 0, 128, 255, 0, 0, 64, 0, 0, 0, 0])
  }

  @Test(arguments: 0..<8 as Range<UInt64>) func aClipLeavesWhatIsInsideItUntouched(seed: UInt64)
    throws
  {
    let window = Path(rect: Rect(x: 11, y: 13, width: 20, height: 24))
    let (whole, mask) = try (fill(scribble(seed: seed)), fill(window))
    let clipped = Drawing { $0.fill(scribble(seed: seed), with: .black) }.clipped(to: window)
    #expect(
      try Bitmap(clipped, width: 48, height: 48).pixels
        == zip(whole.pixels, mask.pixels).map { $0 & $1 })
  }

  @Test func sourceOverBlendsEncodedValues() throws {
    let drawing = Drawing {
      $0.fill(Path(rect: Rect(width: 40, height: 1)), with: Color(red: 0, green: 0, blue: 1))
      $0.fill(
        Path(rect: Rect(width: 40, height: 1)), with: Color(red: 1, green: 0.5, blue: 0, alpha: 0.4)
      )
    }
    #expect(try Set(Bitmap(drawing, width: 40, height: 1).pixels) == [0xFF99_3366])
  }
}
