import OnionskinDrawing
import OnionskinRaster
import OnionskinSupport
import TestSupport
import Testing

/// Random mixtures of paints, blend modes, clips and groups.
@Suite struct WildItemTests {
  struct Maker {
    var parts: DrawingMaker
    /// How often a number is replaced by one at the edge of what a `Double` holds.
    let wildness: Double
    static let texture = Texture(noise(width: 9, height: 5))

    mutating func number(_ low: Double, _ high: Double) -> Double {
      let wild: [Double] = [0, -1, 1e-300, 1e-9, 1e7, -1e18, 1e154, -1e308, .infinity, .nan]
      return parts.chance(wildness) ? parts.pick(wild) : parts.number(low, high)
    }

    mutating func color() -> Color {
      Color(red: number(0, 1), green: number(0, 1), blue: number(0, 1), alpha: number(0, 1.5))
    }

    mutating func transform() -> Transform {
      var map = Transform(
        a: number(0.1, 2), b: number(-1, 1), c: number(-1, 1), d: number(0.1, 2), tx: number(0, 9),
        ty: number(0, 9))
      if parts.chance(0.2) { (map.p, map.q) = (number(0, 0.01), number(0, 0.01)) }
      return map
    }

    mutating func shape() -> Drawing.Shape {
      let corners = (0..<5).map { _ in Point(x: number(-9, 57), y: number(-9, 57)) }
      let path = Path(polygon: corners)
      return parts.chance(0.7)
        ? .fill(path, parts.rule()) : .stroke(path, StrokeStyle(width: number(1, 9)))
    }

    mutating func paint() -> Paint {
      if parts.chance(0.3) { return .color(color()) }
      if parts.chance(0.3) {
        var gradient = parts.gradient()
        gradient.end.x = number(0, 48)
        return .gradient(gradient)
      }
      return .image(
        ImagePaint(Self.texture, transform: transform(), sampling: parts.pick([.smooth, .nearest])))
    }

    mutating func drawing(depth: Int) -> Drawing {
      var drawing = Drawing()
      drawing.draw(shape(), with: paint())
      drawing.draw(shape(), with: paint(), blendMode: parts.pick(BlendMode.allCases))
      guard depth > 0 else { return drawing }
      let content = self.drawing(depth: depth - 1)
      let mask = parts.chance(0.3) ? self.drawing(depth: 0) : nil
      switch parts.whole(0, 4) {
      case 0: drawing.draw(content, clippedTo: shape())
      case 1: drawing.draw(content.tinted(by: color()))
      case 2: drawing.drawShadow(of: content, color: color(), radius: number(0, 9))
      case 3:
        drawing.draw(
          content, transform: transform(), opacity: number(0, 1.5), mask: mask,
          isIsolated: parts.chance(0.5))
      default:
        drawing.draw(
          content, transform: transform(), opacity: number(0, 1.5), mask: mask,
          blendMode: parts.pick(BlendMode.allCases))
      }
      return drawing
    }
  }

  /// A colour above its alpha would carry into the next channel when something is laid over it.
  static func isPremultiplied(_ band: Canvas) -> Bool {
    band.box.rows.allSatisfy { y in
      let line = band.address(x: 0, y: y)
      var x = 0
      while x < band.box.width {
        let (pixel, alpha) = (line[x], line[x] >> 24)
        if pixel & 255 > alpha || (pixel >> 8) & 255 > alpha || (pixel >> 16) & 255 > alpha {
          return false
        }
        x += 1
      }
      return true
    }
  }

  @Test(arguments: [0, 0.02, 0.2]) func nothingTrapsAndEveryPixelIsValid(wildness: Double) throws {
    var visible = 0
    for seed in 0..<200 {
      var maker = Maker(parts: DrawingMaker(seed: seed), wildness: wildness)
      let drawing = maker.drawing(depth: 2)
      do {
        try Rasterizer().render(drawing, transform: .identity, width: 43, height: 41) {
          #expect(Self.isPremultiplied($0), "seed \(seed)")
        }
        let bitmaps = try InstructionSet.available.map {
          try Rasterizer(instructions: $0).bitmap(of: drawing, width: 43, height: 41, scale: 1)
        }
        #expect(Set(bitmaps).count == 1, "seed \(seed)")
        if FrozenHashTests.hash(of: bitmaps[0]) != nil { visible += 1 }
      } catch let problem as Problem {
        #expect(wildness > 0, "seed \(seed): \(problem)")
      }
    }
    #expect(visible > 100)
  }

  @Test func threadsGiveIdenticalBytes() throws {
    var maker = Maker(parts: DrawingMaker(seed: 3), wildness: 0)
    var drawing = Drawing()
    for _ in 0..<4 { drawing.draw(maker.drawing(depth: 2), isIsolated: true) }
    let bitmaps = try [1, 4].map {
      try Rasterizer(threads: $0).bitmap(of: drawing, width: 403, height: 401, scale: 8.3)
    }
    #expect(bitmaps[0] == bitmaps[1] && bitmaps[0].area > 20_000)
  }
}
