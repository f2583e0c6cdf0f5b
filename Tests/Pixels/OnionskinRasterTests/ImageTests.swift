import OnionskinDrawing
import OnionskinRaster
import OnionskinSupport
import TestSupport
import Testing

/// An opaque image of random colours.
func noise(width: Int, height: Int) -> Bitmap {
  var random = SeededRandom(seed: 7)
  let pixels = (0..<width * height).map { _ in
    UInt32(truncatingIfNeeded: random.next()) | 0xFF00_0000
  }
  return Bitmap(width: width, height: height, pixels: pixels)
}

@Suite struct ImageTests {
  static let image = noise(width: 36, height: 40)
  static let everywhere = Drawing.Shape.fill(Path(rect: Rect(width: 999, height: 999)), .nonZero)

  static func draw(
    _ image: Bitmap, _ transform: Transform, _ sampling: ImagePaint.Sampling = .smooth, width: Int,
    height: Int
  ) throws -> Bitmap {
    let paint = ImagePaint(Texture(image), transform: transform, sampling: sampling)
    return try Bitmap(
      Drawing { $0.draw(everywhere, with: .image(paint)) }, width: width, height: height)
  }

  static func reds(_ bitmap: Bitmap) -> [Double] { bitmap.pixels.map { Double($0 & 255) } }

  @Test(arguments: [ImagePaint.Sampling.smooth, .nearest])
  func pixelsThatLineUpAreCopied(sampling: ImagePaint.Sampling) throws {
    #expect(try Self.draw(Self.image, .identity, sampling, width: 36, height: 40) == Self.image)
    let quarterTurn = Transform.rotation(.pi / 2).then(.translation(Point(x: 40, y: 0)))
    let turned = try Self.draw(Self.image, quarterTurn, sampling, width: 40, height: 36)
    #expect(
      (0..<36 * 40).allSatisfy { turned[39 - $0 / 36, $0 % 36] == Self.image[$0 % 36, $0 / 36] })
  }

  @Test func nearestSamplingMakesBlocks() throws {
    let large = try Self.draw(Self.image, .scale(3), .nearest, width: 30, height: 30)
    #expect((0..<900).allSatisfy { large[$0 % 30, $0 / 30] == Self.image[$0 % 30 / 3, $0 / 90] })
  }

  @Test func enlargingInterpolatesAndTheOutermostPixelsContinue() throws {
    let corners = Bitmap(width: 2, height: 2, pixels: [0, 0, 0, 240].map { $0 | 0xFF00_0000 })
    let large = try Self.draw(corners, .scale(8), width: 20, height: 20)
    let ramp = (0..<20).map { ((Double($0) - 3.5) / 8).clamped(0, 1) }
    #expect(largestGap(Self.reds(large), ramp.flatMap { y in ramp.map { 240 * $0 * y } }) < 0.501)
  }

  @Test func aTransparentPixelLendsNoColour() throws {
    let edge = Bitmap(width: 2, height: 1, pixels: [0xFF00_00FF, 0x0000_FF00])
    #expect(try Self.draw(edge, .scale(5), width: 10, height: 1)[4, 0] == [255, 0, 0, 153])
  }

  /// The sides of a pixel of the frame, in quarters of a pixel of the image.
  @Test(arguments: [(16, 16), (6, 10), (4, 40), (5, 4), (144, 160)])
  func reducingTakesTheExactMean(across: Int, down: Int) throws {
    let (width, height) = (36 * 4 / across, 40 * 4 / down)
    let transform = Transform.scale(x: 4 / Double(across), y: 4 / Double(down))
    let small = try Self.draw(Self.image, transform, width: width, height: height)
    var means = [Double](repeating: 0, count: width * height)
    for y in 0..<height * down {
      for x in 0..<width * across {
        means[y / down * width + x / across] +=
          Double(Self.image[x / 4, y / 4].x) / Double(across * down)
      }
    }
    #expect(largestGap(Self.reds(small), means) < 0.501)
  }

  @Test(arguments: [0, 0.01]) func fineChecksFadeToGreyWhenTurnedOrTilted(tilt: Double) throws {
    let side = 300
    let checks = (0..<side * side).map { ($0 + $0 / side) % 2 == 0 ? 0xFF00_0000 : UInt32.max }
    var transform = Transform.translation(Point(x: -150, y: -150)).then(.scale(0.11))
    var view = Transform.rotation(0.4)
    view.q = tilt
    transform = transform.then(view).then(.translation(Point(x: 8, y: 8)))
    let small = try Self.draw(
      Bitmap(width: side, height: side, pixels: checks), transform, width: 16, height: 16)
    #expect(largestGap(Self.reds(small), Array(repeating: 127.5, count: 256)) <= 3)
  }

  @Test func aZoomDoesNotJumpWhereEnlargingTurnsToReducing() throws {
    let pair = try [0.99999, 1.00001].map { factor in
      let transform = Transform.scale(factor).then(.translation(Point(x: 0.3, y: -0.6)))
      return try Self.draw(Self.image, transform, width: 40, height: 44)
    }
    #expect(pair[0].distance(to: pair[1]) <= 1)
  }

  @Test func anImageFillsItsRectangleAndTakesATint() throws {
    let texture = Texture(Bitmap(width: 2, height: 1, pixels: [0xFF64_C8FA, 0xFF00_0000]))
    let picture = Drawing {
      $0.draw(texture, in: Rect(x: 1, width: 3.2, height: 1), sampling: .nearest)
    }
    let tinted = Drawing { $0.draw(picture, clippedTo: columns(0, 9)) }
      .tinted(by: Color(red: 0.4, green: 1, blue: 0.5)).tinted(
        by: Color(red: 0.5, green: 0.5, blue: 1))
    let expected: [[Double]] = [
      [0, 0, 0, 0], [50, 100, 50, 255], [50, 100, 50, 255], [0, 0, 0, 255], [0, 0, 0, 51],
    ]
    #expect(try premultipliedRow(tinted, width: 5) == expected)
  }

  @Test func aGradientStrokeHasTheAreaOfTheStrokeAndTheColoursOfTheGradient() throws {
    let stops = [Gradient.Stop(.black, at: 0), .init(Color(red: 1, green: 0, blue: 0), at: 1)]
    let gradient = Gradient(stops: stops, start: Point(x: 0.5, y: 0), end: Point(x: 85.5, y: 0))
    let line = Drawing.Shape.stroke(try Path(svg: "M20 20 L50 60"), StrokeStyle(width: 8))
    let bitmap = try Bitmap(
      Drawing { $0.draw(line, with: .gradient(gradient)) }, width: 64, height: 64)
    #expect(abs(bitmap.area - 400) < 0.3)
    #expect(bitmap[23, 24] == [69, 0, 0, 255] && bitmap[47, 56] == [141, 0, 0, 255])
  }
}
