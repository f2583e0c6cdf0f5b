import OnionskinDrawing
import OnionskinImage
import TestSupport
import Testing

@Suite struct DrawingTests {
  static let square = Path(rect: Rect(width: 1, height: 1))
  static let dot = Drawing { $0.fill(square, with: .black) }
  static let texture = Texture(Bitmap(width: 2, height: 1, pixels: [0xFF00_00FF, 0x8000_FF00]))

  /// Each way for a number to enter a drawing.
  static let uses: [@Sendable (inout Drawing, Double) -> Void] = [
    { $0.fill(Path(rect: Rect(width: $1, height: 1)), with: .black) },
    { $0.fill(square, with: Color(red: $1, green: 0, blue: 0)) },
    { $0.fill(square, with: Gradient(stops: [.init(.black, at: $1)], start: .zero, end: .zero)) },
    { $0.stroke(square, with: .black, style: StrokeStyle(width: $1)) },
    { $0.stroke(square, with: .black, style: StrokeStyle(dashes: [1, $1])) },
    { $0.drawShadow(of: dot, color: .black, radius: $1) },
    { $0.drawShadow(of: dot, color: .black, offset: Point(x: $1, y: 0), radius: 1) },
    { $0.draw(dot, transform: .rotation($1)) },
    { $0.draw(dot, opacity: $1) },
    { $0 = dot.clipped(to: Path(rect: Rect(width: $1, height: 1))) },
    { $0 = dot.tinted(by: Color(red: $1, green: 1, blue: 1)) },
    { $0.draw(.fill(square, .nonZero), with: .image(ImagePaint(texture, transform: .scale($1)))) },
    { $0.draw(.fill(square, .nonZero), with: .color(.black.faded(by: $1)), blendMode: .copy) },
    { $0.draw(dot, clippedTo: .stroke(square, StrokeStyle(width: $1))) },
    { $0.draw(dot, opacity: $1, blendMode: .multiply) },
    { $0.draw(dot, transform: .rotation($1), isIsolated: true) },
  ]

  @Test(arguments: uses.indices) func whatIsNoNumberIsRememberedThroughGroups(index: Int) {
    let outcomes = [0.5, .nan].map { number in
      Drawing { $0.add(Drawing { Self.uses[index](&$0, number) }) }.clipped(to: Self.square)
        .isFinite
    }
    #expect(outcomes == [true, false])
  }

  @Test func whatCannotChangeAPixelIsLeftOut() {
    let shape = Drawing.Shape.fill(Self.square, .nonZero)
    #expect(Drawing { $0.draw(shape, with: .color(.clear), blendMode: .multiply) }.isEmpty)
    #expect(Drawing { $0.draw(Self.dot, opacity: 0, blendMode: .xor) }.isEmpty)
    #expect(Drawing { $0.draw(Drawing(), clippedTo: shape) }.isEmpty)
    #expect(!Drawing { $0.draw(shape, with: .color(.clear), blendMode: .copy) }.isEmpty)
    #expect(!Drawing { $0.draw(Drawing(), blendMode: .destinationIn) }.isEmpty)
  }

  @Test func imagesAreEqualIfTheirPixelsAre() {
    func drawing(width: Int, _ pixels: [UInt32]) -> Drawing {
      let texture = Texture(Bitmap(width: width, height: pixels.count / width, pixels: pixels))
      return Drawing { $0.draw(.fill(Self.square, .nonZero), with: .image(ImagePaint(texture))) }
    }
    let original = drawing(width: 2, [0xFF00_00FF, 0x8000_FF00])
    #expect(original == drawing(width: 2, [0xFF00_00FF, 0x8000_FF00]))
    #expect(original != drawing(width: 2, [0xFF00_00FF, 0x8100_FF00]))
    #expect(original != drawing(width: 1, [0xFF00_00FF, 0x8000_FF00]))
  }

  @Test func hexColours() {
    #expect(Color(hex: "#ff003366") == Color(red: 1, green: 0, blue: 0.2, alpha: 0.4))
    #expect(["#fff", "+12345", "#gg0000", ""].allSatisfy { Color(hex: $0) == nil })
  }
}
