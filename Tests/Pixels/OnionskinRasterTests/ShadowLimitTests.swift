import OnionskinDrawing
import OnionskinRaster
import OnionskinSupport
import TestSupport
import Testing

@Suite struct ShadowLimitTests {
  static let red = Color(red: 1, green: 0, blue: 0)
  static let dot = Drawing { $0.fill(Path(ellipseIn: Rect(width: 4, height: 4)), with: .black) }

  /// Cards that nearly fill a phone's screen, each with a shadow.
  static func cards(_ count: Int, radius: Double, angle: Double = 0) -> Drawing {
    Drawing { stack in
      for index in 0..<count {
        let frame = Rect(x: 16, y: 60 + Double(index) * 6, width: 361, height: 640)
        let outline = Path(roundedRect: frame, cornerRadius: 16).applying(.rotation(angle))
        let card = Drawing { $0.fill(outline, with: red) }
        stack.drawShadow(of: card, color: Color.black.faded(by: 0.3), radius: radius)
        stack.draw(card)
      }
    }
  }

  static func phone(_ drawing: Drawing, shadows: ShadowAllowance = ShadowAllowance()) throws
    -> Bitmap
  {
    try Rasterizer(shadows: shadows).bitmap(of: drawing, width: 1179, height: 2556, scale: 3)
  }

  static func refusal(_ draw: () throws -> Bitmap) -> String {
    #expect(throws: Problem.self) { try draw().width }?.description ?? ""
  }

  @Test func aStackOfCardsIsDrawn() throws {
    let bitmap = try Self.phone(Self.cards(20, radius: 3))
    #expect(bitmap[600, 1200] == [255, 0, 0, 255])
    // Beside the stack, each of the 20 shadows has about half of its depth of 0.3.
    #expect(abs(Double(bitmap[47, 1200].w) - 255 * (1 - Math.exp(20 * Math.log(0.857)))) < 2)
  }

  /// The narrowest blur has the finest grid, the widest at full resolution has the most weights,
  /// and a turned card has no row like the one above.
  @Test(arguments: [0.5, 0.99, 3, 5.3], [0, 0.1])
  func aCardTakesUnderAHundredthOfTheLimits(radius: Double, angle: Double) throws {
    let share = ShadowAllowance(
      casterCells: Limits.casterCells / 150, blurredCells: Limits.blurredCells / 100)
    let bitmap = try Self.phone(Self.cards(1, radius: radius, angle: angle), shadows: share)
    #expect(bitmap[600, 1200] == [255, 0, 0, 255])
  }

  @Test func eachLimitRefusesByName() {
    let cards = Self.cards(2, radius: 3)
    let area = Self.refusal { try Self.phone(cards, shadows: .init(casterCells: 3_000_000)) }
    #expect(area.hasPrefix("The frame's shadows cover more than 3000000 pixels"))
    let edges = Self.refusal { try Self.phone(cards, shadows: .init(blurredCells: 1000)) }
    #expect(edges.hasPrefix("The soft edges of the frame's shadows cover more than 1000 pixels"))
  }

  @Test(arguments: [(30, "65000 cells a side"), (10, "536870912 cells")])
  func narrowShadowsInsideOneAnotherAreRefused(depth: Int, limit: String) {
    var drawing = Drawing { $0.fill(Path(rect: Rect(width: 40, height: 40)), with: .black) }
    for _ in 0..<depth {
      drawing = Drawing { [drawing] in $0.drawShadow(of: drawing, color: .black, radius: 1e-12) }
    }
    #expect(Self.refusal { try Bitmap(drawing, width: 40, height: 40) }.contains(limit))
  }

  /// Nothing may walk such a drawing: not tinting, nor finding its middle for perspective.
  @Test func exponentialReuseIsRefusedBeforeAnyWork() {
    var doubled = Self.dot
    for _ in 0..<100 { doubled.drawShadow(of: doubled, color: .black, radius: 1) }
    var tilt = Transform.identity
    tilt.p = 0.01
    let shadow = Drawing {
      $0.drawShadow(of: doubled.tinted(by: Self.red), color: .black, radius: 1)
    }
    let drawing = Drawing { $0.draw(shadow, transform: tilt) }
    let message = Self.refusal { try Bitmap(drawing, width: 8, height: 8) }
    #expect(message.contains("more than 1000000 shapes and groups"))
  }
}
