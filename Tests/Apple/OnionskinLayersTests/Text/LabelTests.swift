import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

@MainActor @Suite struct LabelTests {
  private typealias Scene = TextScenes

  @Test func aNewLabelHasApplesDefaults() throws {
    let label = UILabel()
    #expect(label.font == .systemFont(ofSize: 17) && label.textColor == .label && label.text == nil)
    #expect(label.textAlignment == .natural && label.lineBreakMode == .byTruncatingTail)
    #expect(label.numberOfLines == 1 && !label.isUserInteractionEnabled)
    #expect(label.intrinsicContentSize == .zero && label.attributedText == nil)
    #expect(try Scene.picture("") { $0.isOpaque = true }.area == 0)
  }

  @Test(
    arguments: [
      ("Title", 17, 33, 20.5), ("Pinned label", 17, 93, 20.5), ("Hg", 11, 15, 13.5),
      ("Hg", 13, 17.5, 16), ("Hg", 20, 26, 24), ("Hg", 34, 43.5, 41), ("1111", 17, 30, 20.5),
    ] as [(String, CGFloat, CGFloat, CGFloat)])
  func aLineHasItsMeasuredSize(text: String, size: CGFloat, width: CGFloat, height: CGFloat) {
    let label = Scene.label(text, size: size)
    #expect(label.intrinsicContentSize == CGSize(width: width, height: height))
    #expect(label.sizeThatFits(CGSize(width: 5, height: 5)) == label.intrinsicContentSize)
  }

  @Test func theOtherMeasuredSizesHold() throws {
    let fox = Scene.label(Scene.fox) { $0.numberOfLines = 0 }
    #expect(fox.sizeThatFits(CGSize(width: 200, height: 10)) == CGSize(width: 181, height: 41))
    fox.preferredMaxLayoutWidth = 200
    #expect(fox.intrinsicContentSize == CGSize(width: 181, height: 41))
    let digits = Scene.label("1111") {
      $0.font = .monospacedDigitSystemFont(ofSize: 17, weight: .regular)
    }
    #expect(digits.intrinsicContentSize.width == 41.5)
    let two = Scene.label("a\nb") { $0.font = .preferredFont(forTextStyle: .subheadline) }
    two.numberOfLines = 2
    #expect(two.intrinsicContentSize.height == 38)
    let height = try Rehearsal(scale: 3) { _ in }.at(0) {
      Scene.label("a").intrinsicContentSize.height
    }
    #expect(height.native ≈ (61.0 / 3))
  }

  @Test func theBaselineIsCentredAndOnAPixel() throws {
    // (50 - 20.287) / 2 + 16.187 is 31.04.
    let picture = try Scene.picture("H")
    #expect(picture.ink.maxY == 62 && picture.ink.minY == 38)
    #expect((0..<picture.width).allSatisfy { picture[$0, 62].w == 0 })
  }

  @Test func alignmentMovesTheLine() throws {
    let spare = 2 * (120 - Scene.width("HH", .systemFont(ofSize: 17)))
    let left = try Scene.picture("HH").ink.minX.native
    let rows: [(Double, (UILabel) -> Void)] = [
      (0.5, { $0.textAlignment = .center }), (1, { $0.textAlignment = .right }),
      (1, { $0.semanticContentAttribute = .forceRightToLeft }),
      (0, { $0.textAlignment = .justified }),
    ]
    for (share, setUp) in rows {
      #expect(try abs(Scene.picture("HH", width: 120, setUp).ink.minX - left - share * spare) <= 1)
    }
  }

  /// Each character of a monospaced font is 10.5 points wide, so seven fit.
  @Test(
    arguments: [
      (.byTruncatingTail, 1, "abc de…"), (.byTruncatingHead, 1, "…fg hij"),
      (.byTruncatingMiddle, 1, "abc…hij"), (.byWordWrapping, 1, "abc"),
      (.byCharWrapping, 1, "abc def"),
      (.byClipping, 1, "abc defg"), (.byWordWrapping, 0, "abc\ndefg\nhij"),
      (.byCharWrapping, 0, "abc def\ng hij"), (.byTruncatingTail, 2, "abc\ndefg h…"),
      (.byTruncatingHead, 2, "abc\n…fg hij"),
    ] as [(NSLineBreakMode, Int, String)])
  func linesAreBrokenAndCutShort(mode: NSLineBreakMode, lines: Int, expected: String) throws {
    func picture(_ text: String, _ mode: NSLineBreakMode, _ lines: Int) throws -> Bitmap {
      try Scene.picture(text, width: 76, height: 80) {
        $0.font = .monospacedSystemFont(ofSize: 17, weight: .regular)
        $0.lineBreakMode = mode
        $0.numberOfLines = lines
      }
    }
    let count = expected.split(separator: "\n").count
    #expect(try picture("abc defg hij", mode, lines) == picture(expected, .byClipping, count))
  }

  @Test func textThatHasNoRoomBelowEndsInAnEllipsis() throws {
    let expected = try Scene.picture("a\nb…") { $0.numberOfLines = 0 }
    #expect(try Scene.picture("a\nb\nc") { $0.numberOfLines = 0 } == expected)
  }

  @Test func textShrinksAsFarAsItMay() throws {
    func picture(least: CGFloat, _ adjustment: UIBaselineAdjustment = .alignBaselines) throws
      -> Bitmap
    {
      try Scene.picture("HHHHHHHHHHHHHHHH") {
        $0.adjustsFontSizeToFitWidth = true
        $0.minimumScaleFactor = least
        $0.baselineAdjustment = adjustment
        #expect($0.font.pointSize == 17 && $0.intrinsicContentSize.width > 190)
      }
    }
    let ink = try picture(least: 0.1).ink
    #expect(ink.maxX > 236 && ink.height < 16 && ink.maxY == 62)
    #expect(try picture(least: 0.1, .alignCenters).ink.midY.rounded() == 50)
    #expect(try picture(least: 0.1, .none).ink.maxY < 50)
    let cut = try Scene.picture("HHHHHHHHHHHHHHHH") { $0.font = .systemFont(ofSize: 17 * 0.75) }
    #expect(try picture(least: 0.75, .alignCenters) == cut)
  }

  @Test func tighteningSparesALineThatNearlyFits() throws {
    let tight = try Scene.picture("HHHHHHHHHH") { $0.allowsDefaultTighteningForTruncation = true }
    let letter = try Scene.picture("H").area
    #expect(abs(tight.area / letter - 10) < 0.05)
    #expect(try Scene.picture("HHHHHHHHHH").area / letter < 9)
  }

  @Test func eachChangeIsDrawnAsIfItHadAlwaysBeenSo() throws {
    let changes: [(UILabel) -> Void] = [
      { $0.text = "b" }, { $0.font = .boldSystemFont(ofSize: 17) }, { $0.textColor = .red },
      { $0.textAlignment = .right }, { $0.numberOfLines = 2 }, { $0.lineBreakMode = .byClipping },
      { $0.shadowColor = .green }, { $0.shadowOffset.width = 3 }, { $0.isEnabled = false },
      { $0.isHighlighted = true }, { $0.backgroundColor = .blue },
      { $0.adjustsFontSizeToFitWidth = true }, { $0.overrideUserInterfaceStyle = .dark },
      { $0.attributedText = NSAttributedString(string: "c") }, { $0.setValue("d", forKey: "text") },
      { $0.setValue(UIColor.cyan, forKey: "textColor") },
      { $0.semanticContentAttribute = .forceRightToLeft },
    ]
    func prepare(_ label: UILabel) {
      label.shadowColor = .yellow
      label.highlightedTextColor = .purple
    }
    let text = "Wide wonderful words"
    var pictures = [try Scene.picture(text, width: 125, prepare)]
    for change in changes {
      var label = UILabel()
      let rehearsal = try Scene.stage(text, width: 125) {
        prepare($0)
        label = $0
      }
      try rehearsal.at(1) { change(label) }
      let fresh = try Scene.picture(text, width: 125) {
        prepare($0)
        change($0)
      }
      #expect(
        try rehearsal.bitmap(at: 1) == fresh && fresh != pictures[0], "change \(pictures.count)")
      pictures.append(fresh)
    }
  }

  @Test func aLabelsOwnBreakStrategyIsAFinding() throws {
    let stage = try Scene.stage("a") { $0.lineBreakStrategy = .pushOut }
    #expect(try stage.findings().map(\.property) == ["lineBreakStrategy"])
  }

  @Test func coloursReachThePixels() throws {
    func stem(_ setUp: (UILabel) -> Void) throws -> SIMD4<UInt8> {
      let picture = try Scene.picture("■", width: 40, setUp)
      return picture[14, 50]
    }
    #expect(try stem { _ in } == .black && stem { $0.overrideUserInterfaceStyle = .dark } == .white)
    #expect(try stem { $0.textColor = .red } == .red)
    #expect(try Scene.picture("a") { $0.backgroundColor = .blue }[200, 5] == .blue)
  }

  @Test func attributesAndPropertiesStandForEachOther() {
    let label = UILabel()
    let text = NSMutableAttributedString(
      string: "ab", attributes: Scene.paragraph { $0.alignment = .right })
    text.addAttribute(.foregroundColor, value: UIColor.red, range: NSRange(location: 0, length: 1))
    label.attributedText = text
    text.append(NSAttributedString(string: "c"))
    #expect(label.text == "ab" && label.textColor == .red && label.textAlignment == .right)
    label.textColor = .blue
    label.textAlignment = .center
    let last = label.attributedText?.attributes(at: 1, effectiveRange: nil)
    #expect(last?[.foregroundColor] as? UIColor == .blue)
    #expect((last?[.paragraphStyle] as? NSParagraphStyle)?.alignment == .center)
    label.text = "x"
    #expect(
      label.attributedText?.attribute(.font, at: 0, effectiveRange: nil) as? UIFont == label.font)
    #expect(label.value(forKey: "text") as? String == "x" && label.lineBreakMode == .byWordWrapping)
  }

  @Test(arguments: [false, true]) func aPreferredFontFollowsTheCategory(adjusts: Bool) {
    let label = Scene.label("a") { $0.font = .preferredFont(forTextStyle: .body) }
    label.adjustsFontForContentSizeCategory = adjusts
    label.traitOverrides.preferredContentSizeCategory = .accessibilityMedium
    #expect(label.font.pointSize == (adjusts ? 28 : 17))
    #expect(label.intrinsicContentSize.height == (adjusts ? 33.5 : 20.5))
  }

  @Test func aSubclassCanInsetItsText() throws {
    final class Padded: UILabel {
      override func drawText(in rect: CGRect) { super.drawText(in: rect.insetBy(dx: 10, dy: 5)) }

      override func textRect(forBounds bounds: CGRect, limitedToNumberOfLines lines: Int) -> CGRect
      {
        super.textRect(forBounds: bounds.insetBy(dx: 10, dy: 5), limitedToNumberOfLines: lines)
          .insetBy(dx: -10, dy: -5)
      }
    }
    let padded = Padded()
    padded.text = "Title"
    #expect(padded.intrinsicContentSize == CGSize(width: 53, height: 30.5))
    let ink = try Rehearsal(scale: 2) { addView(rect(0, 0, 100, 50), to: $0, as: padded) }.bitmap()
      .ink
    #expect(try ink == Scene.picture("Title").ink.offsetBy(dx: 20, dy: 0))
  }

  @Test func autoLayoutWrapsALabelAndFollowsItsText() throws {
    let label = Scene.label("Title") { $0.numberOfLines = 0 }
    let small = Scene.label("Hg", size: 11)
    let rehearsal = try Rehearsal(width: 320, height: 300, scale: 2) { stage in
      for view in [label, small] {
        view.translatesAutoresizingMaskIntoConstraints = false
        stage.view.addSubview(view)
      }
      NSLayoutConstraint.activate([
        label.topAnchor.constraint(equalTo: stage.view.topAnchor, constant: 60),
        label.widthAnchor.constraint(lessThanOrEqualToConstant: 200),
        small.firstBaselineAnchor.constraint(equalTo: label.firstBaselineAnchor),
      ])
    }
    #expect(label.frame.size == CGSize(width: 33, height: 20.5) && small.frame.minY == 65.5)
    try rehearsal.at(1) { label.text = Scene.fox }
    #expect(label.frame.height == 41 && label.frame.width <= 200)
  }

  @Test(arguments: [CGFloat.nan, .infinity, 1e300]) func aWildNumberIsAFinding(number: CGFloat)
    throws
  {
    let stages = [
      try Scene.stage("a b") { $0.font = .systemFont(ofSize: number) },
      try Scene.stage("a b", [.kern: number]),
      try Scene.stage("a b", Scene.paragraph { $0.lineSpacing = number }),
    ]
    for stage in stages { #expect(try stage.findings().map(\.kind) == [.invalidValue]) }
    let shrunk = try Scene.stage(Scene.fox) {
      $0.adjustsFontSizeToFitWidth = true
      $0.minimumScaleFactor = number
      $0.preferredMaxLayoutWidth = number
      $0.numberOfLines = -1
      #expect($0.sizeThatFits(CGSize(width: number, height: -number)).height == 20.5)
    }
    #expect(try shrunk.bitmap().area > 0)
  }
}
