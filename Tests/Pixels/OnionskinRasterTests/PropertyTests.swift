import OnionskinDiff
import OnionskinDrawing
import OnionskinRaster
import OnionskinSupport
import TestSupport
import Testing

/// Seeded properties that exact coverage must have. Two drawings of one shape may differ by a
/// level, since each is rounded from its own flattening.
@Suite struct PropertyTests {
  static let seeds = 0..<25 as Range<UInt64>

  @Test(arguments: seeds, [FillRule.nonZero, .evenOdd]) func symmetries(
    seed: UInt64, rule: FillRule
  ) throws {
    let path = scribble(seed: seed, low: 2, high: 46)
    let plain = try fill(path, rule)
    let moved = try fill(path.applying(.translation(Point(x: 13, y: 21))), rule, side: 96)
    #expect(
      try BitmapScanlines(moved, box: PixelBox(left: 13, top: 21, right: 61, bottom: 69)).bitmap()
        == plain)

    let mirrored = try fill(path.applying(Transform(a: -1, b: 0, c: 0, d: 1, tx: 48, ty: 0)), rule)
      .alphas
    #expect(
      largestGap(plain.alphas, mirrored.indices.map { mirrored[$0 / 48 * 48 + 47 - $0 % 48] }) <= 1)
    #expect(try fill(Path(path.contours.map(\.reversed)), rule).distance(to: plain) <= 1)

    var halved = path.contours[0]
    halved.segments = halved.segments.flatMap { segment in
      let (head, tail) = segment.curve.split(at: 0.37)
      var parts = [segment, segment]
      (parts[0].curve, parts[1].curve) = (head, tail)
      return parts
    }
    #expect(try fill(Path([halved]), rule).distance(to: plain) <= 1)
  }

  @Test(arguments: seeds) func coverageSumsToTheArea(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    let corners = (0..<17).map {
      Point(x: 24, y: 24) + Point(angle: Double($0) * 2 * .pi / 17, radius: random.uniform(1, 23))
    }
    let area = corners.indices.reduce(0) { $0 + corners[$1].cross(corners[($1 + 1) % 17]) / 2 }
    #expect(abs(try fill(Path(polygon: corners)).area - area) < 0.1)
  }

  @Test(arguments: seeds) func doubledAndOppositeSubpaths(seed: UInt64) throws {
    let once = scribble(seed: seed)
    let (twice, undone) = (
      Path(once.elements + once.elements), Path(once.contours + once.contours.map(\.reversed))
    )
    #expect(try fill(twice).distance(to: fill(once)) <= 1)
    #expect(try [fill(twice, .evenOdd), fill(undone)].flatMap(\.alphas).max() == 0)
  }

  /// Corners on a coarse lattice put edges on pixel borders, through corners and on one another.
  @Test(arguments: seeds, [FillRule.nonZero, .evenOdd]) func degenerateTangles(
    seed: UInt64, rule: FillRule
  ) throws {
    var random = SeededRandom(seed: seed)
    func place() -> Double { random.uniform(56, 72).rounded() / 2 }
    let path = Path(polygon: (0..<4 + Int(seed)).map { _ in Point(x: place(), y: place()) })
    #expect(
      try largestGap(
        fill(path, rule).alphas, oracleCoverage(of: path, rule: rule, side: 48, linesPerPixel: 256))
        <= 0.6)
  }

  @Test(arguments: [929, 9000]) func aKnotOfCrossingsStaysExact(segments: Int) throws {
    var random = SeededRandom(seed: 1)
    let side = segments < 1000 ? 3.0 : 1
    let path = Path(
      polygon: (0..<segments).map { _ in
        Point(x: random.uniform(1, 1 + side), y: random.uniform(1, 1 + side))
      })
    #expect(
      try largestGap(
        fill(path, .evenOdd, side: 4).alphas,
        oracleCoverage(of: path, rule: .evenOdd, side: 4, linesPerPixel: 400)) <= 2)
  }

  @Test(arguments: [1e3, 1e9, 1e30, 1e100]) func farCornersKeepTheirSlope(reach: Double) throws {
    func wedge(_ reach: Double) -> Path {
      Path(polygon: [
        Point(x: 8, y: 8), Point(x: reach, y: 8 + (reach - 8) / 2), Point(x: 8, y: reach),
      ])
    }
    #expect(try fill(wedge(reach)).distance(to: fill(wedge(200))) <= 1)
  }

  @Test(arguments: seeds) func wildNumbersNeverTrap(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    let wild: [Double] = [0, 24, -1e-300, 1e7, -1e18, 1e154, -1e308, .infinity, .nan]
    func number() -> Double { wild[Int(random.uniform(0, seed % 2 == 0 ? 7 : 9))] }
    let path = Path(
      scribble(seed: seed).elements.map { $0.mapPoints { _ in Point(x: number(), y: number()) } })
    let bitmap = try fill(path)
    if path.isFinite {
      // However wild the path, what is inside by the even-odd rule is inside by the other too.
      let evenOdd = try fill(path, .evenOdd)
      #expect(zip(evenOdd.alphas, bitmap.alphas).allSatisfy { $0 <= $1 + 1 })
    } else {
      #expect(bitmap.area == 0)
    }
  }

  @Test func kernelsAndThreadsGiveIdenticalBytes() throws {
    var drawing = Drawing()
    for seed in Self.seeds {
      let color = Color(
        red: Double(seed) / 25, green: 0.3, blue: 0.9, alpha: seed % 3 == 0 ? 1 : 0.6)
      let shape = Drawing {
        $0.fill(scribble(seed: seed), with: color, rule: seed % 2 == 0 ? .nonZero : .evenOdd)
      }
      switch seed % 5 {
      case 0: drawing.draw(shape.clipped(to: scribble(seed: seed + 99)), opacity: 0.7)
      case 1: drawing.add(shape)
      case 2: drawing.drawShadow(of: shape, color: color, radius: 0.5)
      default: drawing.draw(shape)
      }
    }
    let bitmaps = try (InstructionSet.available.map { (1, $0) } + [(4, .fastest)]).map {
      threads, instructions in
      try Rasterizer(threads: threads, instructions: instructions).bitmap(
        of: drawing, width: 403, height: 401, scale: 8.3)
    }
    #expect(Set(bitmaps).count == 1 && bitmaps[0].area > 50_000)
  }
}
