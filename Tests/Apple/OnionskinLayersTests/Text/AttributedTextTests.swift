import OnionskinLayers
import OnionskinRaster
import OnionskinSupport
import TestSupport
import Testing

@MainActor @Suite struct AttributedTextTests {
  private typealias Scene = TextScenes

  private static let line = 2444.0 * 17 / 2048
  private let font = UIFont.systemFont(ofSize: 17)

  private func size(_ text: String, _ attributes: Scene.Attributes, width: CGFloat = 0) -> CGSize {
    NSAttributedString(string: text, attributes: attributes).boundingRect(
      with: CGSize(width: width, height: 0), options: .usesLineFragmentOrigin, context: nil
    ).size
  }

  private func ink(_ text: String, _ attributes: Scene.Attributes) throws -> CGRect {
    try Scene.stage(text, attributes).bitmap().ink
  }

  @Test func everyAttributeChangesThePicture() throws {
    let shadow = NSShadow()
    shadow.shadowOffset = CGSize(width: 2, height: 2)
    let blurred = try #require(shadow.copy() as? NSShadow)
    blurred.shadowBlurRadius = 3
    let rules: [NSUnderlineStyle] = [
      .single, .thick, .double, [.single, .byWord], [.single, .patternDot],
      [.single, .patternDash],
      [.single, .patternDashDot], [.single, .patternDashDotDot],
    ]
    var rows: [Scene.Attributes] = [
      [:], [.font: UIFont.systemFont(ofSize: 12)], [.foregroundColor: UIColor.red], [.kern: 0],
      [.backgroundColor: UIColor.red], [.kern: CGFloat(1)], [.tracking: 2.0], [.baselineOffset: 4],
      [.strikethroughStyle: 1], [.strikethroughStyle: 1, .strikethroughColor: UIColor.red],
      [.underlineStyle: 1, .underlineColor: UIColor.red], [.strokeWidth: 3], [.strokeWidth: -3],
      [.strokeWidth: -3, .strokeColor: UIColor.red], [.shadow: shadow], [.shadow: blurred],
      [.obliqueness: Float(0.3)], [.expansion: 0.2],
      [.init(kCTForegroundColorAttributeName): UIColor.blue.cgColor],
    ]
    rows += rules.map { [.underlineStyle: $0.rawValue] }
    var pictures: [[UInt32]] = []
    for attributes in rows {
      let stage = try Scene.stage("To a b", attributes)
      #expect(try stage.findings().isEmpty)
      pictures.append(Array(try stage.bitmap().pixels))
    }
    #expect(Set(pictures).count == rows.count)
  }

  @Test func attributesTakeTheRoomThatTheyShould() {
    let plain = size("HHH", [.font: font])
    #expect((size("HHH", [.font: font, .kern: 2]).width - plain.width).native ≈ 6)
    #expect((size("HHH", [.font: font, .baselineOffset: -3]).height - plain.height).native ≈ 3)
    #expect((size("HHH", [.font: font, .expansion: 1]).width / plain.width).native ≈ 2.718281828)
    let mixed = NSMutableAttributedString(string: "HHH", attributes: [.font: font])
    mixed.append(NSAttributedString(string: "H", attributes: [.font: font.withSize(34)]))
    #expect(mixed.size().height.native ≈ (2 * Self.line))
    #expect(mixed.size().width.native ≈ (plain.width + Scene.width("H", font.withSize(34))))
  }

  @Test func aStrokeLiesOnTheEdgeOfTheGlyph() throws {
    let large = font.withSize(100)
    let hollow = try Scene.stage("+", [.font: large, .strokeWidth: 2]).bitmap()
    let solid = try ink("+", [.font: large])
    #expect(hollow[Int(solid.midX), Int(solid.midY)].w == 0)
    #expect(abs(hollow.ink.width - solid.width - 4) <= 1)
  }

  @Test func paragraphStylesSetTheHeight() {
    let rows: [(Double, (NSMutableParagraphStyle) -> Void)] = [
      (2 * Self.line + 5, { $0.lineSpacing = 5 }), (2 * Self.line + 6, { $0.paragraphSpacing = 6 }),
      (2 * Self.line + 7, { $0.paragraphSpacingBefore = 7 }), (60, { $0.minimumLineHeight = 30 }),
      (20, { $0.maximumLineHeight = 10 }), (3 * Self.line, { $0.lineHeightMultiple = 1.5 }),
    ]
    for (height, setUp) in rows {
      #expect(size("a\nb", Scene.paragraph(setUp)).height.native ≈ height)
    }
    let cut = size(Scene.fox, Scene.paragraph { $0.lineBreakMode = .byTruncatingTail }, width: 100)
    #expect(cut.height.native ≈ Self.line)
    #expect(cut.width <= 100)
  }

  @Test func indentsTabsAndJustificationMoveTheInk() throws {
    let plain = try ink("H", Scene.paragraph { _ in })
    func shift(_ text: String, _ setUp: (NSMutableParagraphStyle) -> Void) throws -> CGFloat {
      try ink(text, Scene.paragraph(setUp)).maxX - plain.maxX
    }
    let advance = 2 * Scene.width("H", font)
    #expect(
      try shift("H") { $0.firstLineHeadIndent = 10 } == 20 && shift("H") { $0.headIndent = 10 } == 0
    )
    #expect(try shift("\tH") { _ in } == 56 && shift("H\t\tH") { _ in } == 112)
    let stop = NSTextTab(textAlignment: .right, location: 100)
    #expect(try abs(shift("\tH") { $0.tabStops = [stop] } - 200 + advance) <= 1)
    let interval = try shift("\tH") {
      $0.tabStops = []
      $0.defaultTabInterval = 40
    }
    #expect(interval == 80)
    let tail = try shift("H") {
      $0.alignment = .right
      $0.tailIndent = -20
    }
    #expect(abs(tail - 200 + advance) <= 1)
    #expect(try abs(shift("H") { $0.baseWritingDirection = .rightToLeft } - 240 + advance) <= 1)
    #expect(try abs(shift("H H HHHHHHHH") { $0.alignment = .justified } - 240 + advance) <= 1)
    let hanging = try shift("HH HHHHHHHH") { $0.headIndent = 10 }
    #expect(try hanging - shift("HH HHHHHHHH") { _ in } == 20)
  }

  @Test func aParagraphStyleIsCopiedAndCompared() throws {
    let style = try #require(NSParagraphStyle.default.mutableCopy() as? NSMutableParagraphStyle)
    #expect(style == NSParagraphStyle.default && style.tabStops.count == 12)
    style.addTabStop(NSTextTab(textAlignment: .left, location: 1))
    let copy = try #require(style.copy() as? NSParagraphStyle)
    style.removeTabStop(copy.tabStops[0])
    #expect(copy.tabStops.count == 13 && style.tabStops[0].location == 28 && copy != style)
    style.setParagraphStyle(copy)
    #expect(style == copy)
    #expect(
      ["ar", "en"].map(NSParagraphStyle.defaultWritingDirection) == [.rightToLeft, .leftToRight])
  }

  @Test func whatIsNotDrawnIsAFinding() throws {
    let rows: [(String, Finding.Kind, Scene.Attributes)] = [
      ("link", .unsupported, [.link: "a"]),
      ("writingDirection", .unsupported, [.writingDirection: [3]]),
      (
        "textEffect", .unsupported,
        [.textEffect: NSAttributedString.TextEffectStyle.letterpressStyle]
      ),
      ("hyphenationFactor", .unsupported, Scene.paragraph { $0.hyphenationFactor = 1 }),
      ("hyphenationFactor", .unsupported, Scene.paragraph { $0.usesDefaultHyphenation = true }),
      ("lineBreakStrategy", .unsupported, Scene.paragraph { $0.lineBreakStrategy = .pushOut }),
      ("font", .wrongType, [.font: "Georgia"]),
      ("foregroundColor", .wrongType, [.foregroundColor: 1]),
      ("underlineStyle", .wrongType, [.underlineStyle: NSUnderlineStyle.single]),
    ]
    for (name, kind, attributes) in rows {
      let findings = try Scene.stage("a", attributes).findings()
      #expect(findings.map(\.property) == [name] && findings.map(\.kind) == [kind])
    }
    #expect(
      try Scene.stage("a", [.init("mine"): 1, .font: UIFont?.none as Any]).findings().isEmpty)
    #expect(try Scene.stage("\u{202E}ab").findings().map(\.property) == ["writingDirection"])
  }

  @Test func onlyPlainDocumentsAreRead() throws {
    var texts: [String?] = []
    let rehearsal = try Rehearsal { _ in
      texts = [NSAttributedString.DocumentType.plain, .html].map { type in
        try? NSAttributedString(
          data: Data("é".utf8), options: [.documentType: type], documentAttributes: nil
        ).string
      }
    }
    #expect(try texts == ["é", nil] && rehearsal.findings().map(\.property) == ["documentType"])
    #expect(NSAttributedString().length == 0 && NSMutableAttributedString().length == 0)
  }

  @Test func foundationKeepsReplacesAndJoinsTheValuesOfAttributes() {
    let makers: [() -> NSObject] = [
      { UIFont.systemFont(ofSize: 9) }, NSMutableParagraphStyle.init, NSShadow.init,
    ]
    for make in makers {
      let text = NSMutableAttributedString(string: "ab", attributes: [.font: NSTextAttachment()])
      let attachment = NSTextAttachment()
      text.addAttribute(.font, value: attachment, range: NSRange(location: 0, length: 2))
      #expect(text.attribute(.font, at: 1, effectiveRange: nil) as? NSObject === attachment)
      text.addAttribute(.font, value: make(), range: NSRange(location: 0, length: 2))
      text.append(NSAttributedString(string: "c", attributes: [.font: make()]))
      var range = NSRange(location: 0, length: 0)
      #expect(text.attributes(at: 0, effectiveRange: &range)[.font] as? NSObject == make())
      #expect(range.length == 3)
    }
  }

  @Test func aRangeThatSplitsACharacterLeavesItWhole() throws {
    let text = NSMutableAttributedString(string: "😀")
    text.addAttribute(.foregroundColor, value: UIColor.red, range: NSRange(location: 1, length: 1))
    #expect(try Scene.picture("") { $0.attributedText = text } == Scene.picture("😀"))
  }

  /// A left-to-right mark between characters keeps them in the order in which they are given.
  @Test(arguments: [("אבג", "גבא"), ("a אב 12 ג b", "a ג 12 בא b"), ("א (b)!", "!(b) א")])
  func rightToLeftTextIsReordered(logical: String, visual: String) throws {
    let pinned = "\u{200E}" + visual.map { "\($0)\u{200E}" }.joined()
    #expect(try Scene.picture(logical) == Scene.picture(pinned))
  }

  @Test func linesBreakAfterHyphensAndBetweenIdeographs() {
    #expect(size("well-known", [.font: font], width: 60).width.native ≈ Scene.width("known", font))
    #expect(size("你好世界", [.font: font], width: 40).width == 34)
    #expect(size("ab\u{A0}c d", [.font: font], width: 40).width.native ≈ Scene.width("ab c", font))
  }

  @Test func anAttachmentIsDrawnInItsBounds() throws {
    let attachment = NSTextAttachment(image: UIImage(cgImage: makeImage([[.red]])))
    attachment.bounds = rect(0, -2, 10, 30)
    let text = NSAttributedString(attachment: attachment, attributes: [.font: font])
    #expect(text.size().width == 10)
    #expect(text.size().height.native ≈ (28 - font.descender))
    let picture = try drawn { _ in text.draw(at: CGPoint(x: 5, y: 5)) }
    #expect(picture.ink == rect(5, 5, 10, 30) && picture[10, 20] == .red)
  }

  @Test func anAttachmentTakesBytesAndTheTextsColour() throws {
    let image = UIImage(cgImage: makeImage([[.red]]))
    let attachments = [
      NSTextAttachment(data: image.pngData(), ofType: "public.png"),
      NSTextAttachment(image: image.withRenderingMode(.alwaysTemplate)),
    ]
    let colors = try attachments.map { attachment in
      attachment.bounds = rect(0, 0, 20, 20)
      let text = NSAttributedString(
        attachment: attachment, attributes: [.foregroundColor: UIColor.blue])
      return try drawn { _ in text.draw(at: .zero) }[10, 10]
    }
    #expect(colors == [.red, .blue])
  }

  @Test func aTextOfAbsurdLengthEndsTheFilmWithAnError() {
    let error = #expect(throws: Problem.self) {
      try Scene.stage(String(repeating: "a", count: 200_001)).bitmap()
    }
    #expect(error?.description.contains("200000 characters") == true)
  }

  @Test(arguments: 0..<4 as Range<UInt64>) func wildStylesGiveFiniteSizes(seed: UInt64) throws {
    var random = SeededRandom(seed: seed)
    func pick<Value>(_ values: [Value]) -> Value {
      values[Int(random.next() % UInt64(values.count))]
    }
    func number() -> CGFloat {
      pick([0, 0, 0, 1, -1, 30, -30, 1e-300, 9e5, -9e5, .nan, .infinity])
    }
    let pieces = [
      "a", "word ", " ", "\t", "\n", "\r\n", "אב", "12", "你", "😀", "\u{301}", "\u{FFFC}", "\0",
    ]
    for _ in 0..<40 {
      var attributes = Scene.paragraph {
        $0.lineBreakMode = pick((0...5).compactMap(NSLineBreakMode.init))
        $0.alignment = pick((0...4).compactMap(NSTextAlignment.init))
        $0.allowsDefaultTighteningForTruncation = pick([false, true])
        $0.tabStops = [NSTextTab(textAlignment: .center, location: number())]
        for length in [
          \NSMutableParagraphStyle.lineSpacing, \.headIndent, \.tailIndent, \.defaultTabInterval,
        ] {
          $0[keyPath: length] = number()
        }
      }
      attributes[.font] = UIFont.systemFont(ofSize: number())
      attributes[pick([.kern, .baselineOffset, .strokeWidth, .obliqueness, .expansion])] = number()
      let text = (0..<pick([0, 1, 9])).map { _ in pick(pieces) }.joined()
      let place = rect(0, 0, number(), number())
      let options = NSStringDrawingOptions(rawValue: pick([0, 1, 3, 33]))
      let bounds = text.boundingRect(
        with: place.size, options: options, attributes: attributes, context: nil)
      #expect((bounds.width + bounds.height).isFinite)
      _ = drawnImage { _ in
        text.draw(with: place, options: options, attributes: attributes, context: nil)
      }
    }
  }

  @Test func stringsAreDrawnWhereTheyAreAsked() throws {
    let attributes: Scene.Attributes = [.font: font.withSize(2048.0 / 65)]  // Its ascender is 30.
    let atPoint = try drawn { _ in "H".draw(at: CGPoint(x: 10, y: 20), withAttributes: attributes) }
    let place = rect(10, 20, 80, 80)
    #expect(atPoint.ink.maxY == 50)
    #expect(
      try drawn { _ in NSString(string: "H").draw(in: place, withAttributes: attributes) }
        == atPoint)
    let onBaseline = try drawn { _ in
      "H".draw(with: place.offsetBy(dx: 0, dy: 30), attributes: attributes, context: nil)
    }
    #expect(onBaseline.ink == atPoint.ink)
    let clipped = try drawn { _ in "H\nH".draw(in: rect(0, 0, 50, 55), withAttributes: attributes) }
    #expect(clipped.ink.maxY == 55)
  }

  @Test func optionsAndContextsAreHeeded() throws {
    let body: Scene.Attributes = [.font: UIFont.preferredFont(forTextStyle: .body)]
    func height(_ options: NSStringDrawingOptions) -> Double {
      "a\nb".boundingRect(with: .zero, options: options, attributes: body, context: nil).height
    }
    #expect(height([]) ≈ Self.line)
    #expect(height(.usesLineFragmentOrigin) ≈ (2 * Self.line))
    #expect(height([.usesLineFragmentOrigin, .usesFontLeading]) ≈ (Self.line + 22))
    let cut = try drawn { _ in
      let options: NSStringDrawingOptions = [.usesLineFragmentOrigin, .truncatesLastVisibleLine]
      "a\nb".draw(with: rect(0, 0, 90, 30), options: options, attributes: body, context: nil)
    }
    #expect(try cut == drawn { _ in "a…".draw(at: .zero, withAttributes: body) })
    let context = NSStringDrawingContext()
    context.minimumScaleFactor = 0.1
    let half = CGSize(width: "HH".size().width / 2, height: 50)
    let bounds = "HH".boundingRect(with: half, context: context)
    #expect(abs(context.actualScaleFactor - 0.5) < 0.001 && context.totalBounds == bounds)
  }

  // MARK: Text layers

  private func layer(_ string: Any, _ setUp: (CATextLayer) -> Void = { _ in }) throws -> Rehearsal {
    let layer = box(0, 0, 100, 100, nil, as: CATextLayer())
    layer.string = string
    layer.contentsScale = 1
    setUp(layer)
    return try Rehearsal(layer)
  }

  @Test func aTextLayerHasHelveticasRoom() throws {
    // The baseline is 0.77 ems down, and an H is 0.722 wide.
    let one = try layer("H") { $0.fontSize = 100 }.bitmap().ink
    let right = try layer("H") {
      $0.fontSize = 100
      $0.alignmentMode = .right
    }
    #expect(try one.maxY == 77 && abs(right.bitmap().ink.minX - one.minX - 27.8) < 1)
    let accents = try ["E", "É", "È", "5 €", "5 £"].map { try Array(layer($0).bitmap().pixels) }
    #expect(Set(accents).count == 5)
  }

  @Test func aTextLayerTakesEachKindOfFont() throws {
    let georgia = try #require(UIFont(name: "Georgia", size: 9))
    let fonts: [Any?] = ["Georgia", georgia, CGFont("Georgia")]
    let attributes: Scene.Attributes = [
      .font: georgia.withSize(36), .foregroundColor: UIColor.white,
    ]
    let expected = try layer(NSAttributedString(string: "Hi", attributes: attributes)).bitmap()
    for font in fonts { #expect(try layer("Hi") { $0.font = font }.bitmap() == expected) }
    #expect(try expected.area > 100 && layer("Hi").bitmap() != expected)
    #expect(try layer("Hi") { $0.font = 1 }.findings().map(\.property) == ["font"])
    #expect(try layer(1).findings().map(\.property) == ["string"])
    let linked = NSAttributedString(string: "a", attributes: [.link: "b"])
    #expect(try layer(linked).findings().map(\.property) == ["link"])
  }
}
