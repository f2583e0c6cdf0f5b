import OnionskinLayers
import TestSupport
import Testing

@MainActor @Suite struct FontTests {
  private typealias Scene = TextScenes

  // MARK: Sizes that were measured on iOS

  @Test(
    arguments: [
      (17, .regular, 79.663), (17, .bold, 86.013), (28, .regular, 126.971), (8, .regular, 41.957),
      (17, .medium, 81.991), (17, .semibold, 83.684), (17, .black, 92.363), (20, .regular, 91.619),
      (24, .bold, 117.549),
    ] as [(CGFloat, UIFont.Weight, Double)])
  func anUnkernedStringHasItsMeasuredWidth(size: CGFloat, weight: UIFont.Weight, measured: Double) {
    #expect(
      abs(Scene.width("Hello UIKit", .systemFont(ofSize: size, weight: weight)) - measured) < 0.01)
  }

  @Test(
    arguments: [
      ("0123456789", [98.580, 106.345, 165.334]), (TextScenes.fox, [338.954, 360.142, 530.455]),
      ("AVAST Wavy To. LT", [146.824, 155.063, 229.291]),
    ] as [(String, [Double])])
  func aKernedStringIsWithinOnePerCent(text: String, measured: [Double]) {
    let fonts: [UIFont] = [
      .systemFont(ofSize: 17), .systemFont(ofSize: 17, weight: .bold), .systemFont(ofSize: 28),
    ]
    let shares = zip(fonts, measured).map { Scene.width(text, $0) / $1 }
    #expect(largestGap(shares, [1, 1, 1]) < 0.01)
  }

  @Test func aKernOfZeroGivesThePlainSum() {
    let size = "AVAST Wavy To. LT".size(withAttributes: [
      .font: UIFont.systemFont(ofSize: 17), .kern: 0,
    ])
    #expect(abs(size.width - 153.548) < 0.001 && abs(size.height - 20.287) < 0.001)
  }

  @Test func theOtherSystemFontsHaveTheirMeasuredWidths() {
    let regular = Scene.width("Hello UIKit", .systemFont(ofSize: 17))
    let light: [UIFont.Weight] = [.light, .thin, .ultraLight]
    let shares = light.map {
      Scene.width("Hello UIKit", .systemFont(ofSize: 17, weight: $0)) / regular
    }
    #expect(largestGap(shares, [0.986, 0.967, 0.957]) < 1e-6)
    #expect(Scene.width("Hello UIKit", .italicSystemFont(ofSize: 28)) / 126.971 > 1.015)
    #expect(Scene.width("iW", .monospacedSystemFont(ofSize: 2048, weight: .bold)) ≈ 2532)
    #expect(UIFont.boldSystemFont(ofSize: 9) == .systemFont(ofSize: 9, weight: .semibold))
    let widths: [UIFont.Width] = [.compressed, .condensed, .standard, .expanded]
    let sums = widths.map {
      Scene.width("Hello", .systemFont(ofSize: 17, weight: .regular, width: $0))
    }
    #expect(zip(sums, sums.dropFirst()).allSatisfy(<))
  }

  @Test func theSystemFontHasSanFranciscosHeights() {
    let font = UIFont.systemFont(ofSize: 16)
    let heights = [font.ascender, font.descender, font.leading, font.capHeight, font.xHeight]
    #expect(
      heights.map { $0 * 128 } == [1950, -494, 0, 1443, 1078] && font.lineHeight * 128 == 2444)
    #expect(UIFont.systemFont(ofSize: 32, weight: .bold).xHeight * 64 == 1072)
    let sizes = [UIFont.labelFontSize, UIFont.buttonFontSize, UIFont.smallSystemFontSize]
    #expect(sizes + [UIFont.systemFontSize] == [17, 18, 12, 14])
  }

  @Test(arguments: ["Helvetica", "ArialMT", "HelveticaNeue"])
  func helveticaAndItsKinHaveAdobesAdvances(name: String) throws {
    let font = try #require(UIFont(name: name, size: 1000))
    #expect(Scene.width("Hello W@", font) ≈ 4515)
  }

  @Test func aStringWithoutAttributesIsInHelveticaOfTwelvePoints() {
    let size = NSString(string: "Hello").size()
    #expect(size.width.native ≈ 27.336)
    #expect(size.height.native ≈ 13.8)
    #expect("".size().width == 0 && "".size().height == size.height)
  }

  // MARK: Looks

  @Test func noTwoCharactersLookAlike() {
    let ranges: [ClosedRange<UInt32>] = [
      0x21...0x7E, 0xA1...0xAC, 0xAE...0x17F, 0x218...0x21B, 0x410...0x44F, 0x5D0...0x5EA,
      0x1EA0...0x1EC7, 0x2010...0x2027, 0x20A9...0x20BF, 0x2190...0x2199, 0x2605...0x2606,
      0x2713...0x2718, 0x4E00...0x4E20, 0x1F600...0x1F610,
    ]
    let singles = ranges.joined().compactMap(Unicode.Scalar.init).map(String.init)
    let sequences = [
      "👍", "👍🏽", "👍🏿", "🇩🇪", "🇩🇰", "❤", "❤️", "❤︎", "ı\u{307}", "i\u{307}", "q\u{301}", " ",
    ]
    var seen: [Data?: String] = [:]
    for text in singles + sequences {
      let twin = seen.updateValue(text, forKey: Scene.pixels(text, .systemFont(ofSize: 11)))
      #expect(twin == nil, "\(text) looks like \(twin ?? "")")
    }
  }

  @Test func equalCharactersAndSpacesLookAlike() {
    let font = UIFont.systemFont(ofSize: 17)
    for (a, b) in [("é", "e\u{301}"), ("й", "и\u{306}"), ("1 2", "1\u{A0}2"), ("12", "1\u{200E}2")]
    {
      #expect(Scene.pixels(a, font, squares: 2) == Scene.pixels(b, font, squares: 2))
    }
  }

  @Test func noTwoFontsLookAlike() throws {
    let names = UIFont.familyNames.flatMap(UIFont.fontNames)
    var fonts = try names.map { try #require(UIFont(name: $0, size: 14)) }
    let weights: [UIFont.Weight] = [
      .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black,
    ]
    for weight in weights {
      for design: UIFontDescriptor.SystemDesign in [.default, .rounded, .serif, .monospaced] {
        let system = UIFont.systemFont(ofSize: 14, weight: weight).fontDescriptor
        fonts.append(UIFont(descriptor: try #require(system.withDesign(design)), size: 0))
      }
    }
    fonts += [.italicSystemFont(ofSize: 14), CTFontCreateWithName("Nope", 14, nil)]
    #expect(names.count > 200 && Set(fonts.map { Scene.pixels("o", $0) }).count == fonts.count)
  }

  @Test func inkKeepsToTheFontsHeights() throws {
    let font = UIFont.systemFont(ofSize: 100, weight: .bold)
    for (text, height) in [("HAVN", font.capHeight), ("xzv", font.xHeight)] {
      let ink = text.boundingRect(
        with: .zero, options: .usesDeviceMetrics, attributes: [.font: font], context: nil)
      #expect(abs(ink.minY + height) < 0.01 && abs(ink.maxY) < 0.01)
      #expect(ink.minX > -1 && ink.maxX < Scene.width(text, font) + 1)
    }
  }

  // MARK: Names and descriptors

  @Test(arguments: [
    ("Avenir", "Avenir-Book"), ("Helvetica Neue", "HelveticaNeue"), ("menlo", "Menlo-Regular"),
    ("Georgia Bold", "Georgia-Bold"), ("Arial", "ArialMT"), (".SFUI-Semibold", ".SFUI-Semibold"),
    ("HelveticaNeue-Light", "HelveticaNeue-Light"), ("DejaVuSansMono", nil), ("", nil),
    ("Avenir-Bold", nil),
  ])
  func aFontIsFoundByItsNames(given: String, found: String?) {
    #expect(UIFont(name: given, size: 10)?.fontName == found)
  }

  @Test func aSizeOfZeroMeansTheDefault() {
    let font = UIFont.systemFont(ofSize: 20)
    #expect(UIFont.systemFont(ofSize: 0).pointSize == 12 && font.withSize(0) == font)
    #expect(font.withSize(9) == .systemFont(ofSize: 9) && font.copy() as? UIFont == font)
  }

  @Test func descriptorsChooseFaces() throws {
    let system = UIFont.systemFont(ofSize: 20).fontDescriptor
    let georgia = UIFontDescriptor(name: "Georgia", size: 20)
    let heavy: [UIFontDescriptor.TraitKey: Any] = [.weight: UIFont.Weight.heavy]
    let rows: [(UIFontDescriptor?, String?)] = [
      (system.withSymbolicTraits([.traitBold, .traitItalic]), ".SFUI-SemiboldItalic"),
      (system.withSymbolicTraits(.traitCondensed), ".SFUI-CondensedRegular"),
      (system.withSymbolicTraits(.traitMonoSpace), ".SFUIMono-Regular"),
      (system.addingAttributes([.traits: heavy]), ".SFUI-Heavy"),
      (system.withDesign(.serif), ".NewYork-Regular"), (georgia.withDesign(.rounded), nil),
      (georgia.withSymbolicTraits(.traitBold), "Georgia-Bold"),
      (georgia.withFace("Bold Italic"), "Georgia-BoldItalic"),
      (georgia.withFace("Italic").withFamily("Menlo"), "Menlo-Italic"),
      (UIFontDescriptor(name: "Impact", size: 9).withSymbolicTraits(.traitItalic), nil),
      (UIFontDescriptor(fontAttributes: [.family: "Avenir", .traits: heavy]), "Avenir-Heavy"),
      (UIFontDescriptor(fontAttributes: [.textStyle: UIFont.TextStyle.headline]), ".SFUI-Semibold"),
      (UIFontDescriptor(), "Helvetica"),
    ]
    for (descriptor, name) in rows { #expect(descriptor?.postscriptName == name) }
    #expect(
      georgia.withFace("Bold").symbolicTraits == .traitBold && georgia.withSize(7).pointSize == 7)
    #expect(georgia.object(forKey: .family) as? String == "Georgia")
    let family = UIFontDescriptor(fontAttributes: [.family: "Menlo"])
    #expect(family.matchingFontDescriptors(withMandatoryKeys: nil).count == 4)
  }

  @Test func aDescriptorsAttributesMakeItsFontAgain() {
    let fonts: [UIFont] = [
      .monospacedDigitSystemFont(ofSize: 15, weight: .bold), .preferredFont(forTextStyle: .title2),
      .monospacedSystemFont(ofSize: 9, weight: .light), .italicSystemFont(ofSize: 30),
    ]
    for font in fonts {
      let descriptor = UIFontDescriptor(fontAttributes: font.fontDescriptor.fontAttributes)
      #expect(UIFont(descriptor: descriptor, size: 0) == font)
    }
  }

  @Test func whatADescriptorCannotDrawIsAFinding() throws {
    let smallCapitals: [UIFontDescriptor.FeatureKey: Int] = [.type: 37, .selector: 1]
    let rows: [(String, [UIFontDescriptor.AttributeName: Any])] = [
      ("featureSettings", [.featureSettings: [smallCapitals]]),
      ("fixedAdvance", [.fixedAdvance: 9]),
      ("matrix", [.matrix: CGAffineTransform(scaleX: 2, y: 1)]),
      ("cascadeList", [.cascadeList: [UIFontDescriptor()]]), ("Axes", [.init(rawValue: "Axes"): 1]),
    ]
    for (name, attributes) in rows {
      let font = UIFont(descriptor: UIFontDescriptor(fontAttributes: attributes), size: 12)
      #expect(try Scene.stage("a") { $0.font = font }.findings().map(\.property) == [name])
    }
  }

  // MARK: Dynamic Type

  @Test func textStylesHaveTheirDefaultSizesAndPitches() {
    let styles: [UIFont.TextStyle] = [
      .largeTitle, .title1, .title2, .title3, .headline, .body, .callout, .subheadline, .footnote,
      .caption1, .caption2,
    ]
    let fonts = styles.map(UIFont.preferredFont)
    #expect(fonts.map(\.pointSize) == [34, 28, 22, 20, 17, 17, 16, 15, 13, 12, 11])
    let pitches = fonts.map { ($0.lineHeight + $0.leading).native }
    #expect(largestGap(pitches, [41, 34, 28, 25, 22, 22, 21, 20, 18, 16, 13]) < 1e-9)
    #expect(fonts[4].fontName == ".SFUI-Semibold" && fonts[5].fontName == ".SFUI-Regular")
    let tight = fonts[5].fontDescriptor.withSymbolicTraits(.traitTightLeading)
    #expect(
      tight.map { (UIFont(descriptor: $0, size: 0).leading - fonts[5].leading).native ≈ -2 } == true
    )
  }

  @Test func fontsFollowTheContentSizeCategory() throws {
    let smallest = UITraitCollection(preferredContentSizeCategory: .extraSmall)
    let largest = UITraitCollection(
      preferredContentSizeCategory: .accessibilityExtraExtraExtraLarge)
    let bodies = [smallest, largest].map {
      UIFont.preferredFont(forTextStyle: .body, compatibleWith: $0)
    }
    #expect(bodies.map(\.pointSize) == [14, 53])
    // These two were measured on iOS, at scale 3.
    let metrics = UIFontMetrics.default
    let font = UIFont.systemFont(ofSize: 17)
    #expect(metrics.scaledFont(for: font, compatibleWith: largest).pointSize == 48)
    let medium = UITraitCollection(preferredContentSizeCategory: .medium)
    let value = try Rehearsal(scale: 3) { _ in }.at(0) {
      metrics.scaledValue(for: 17, compatibleWith: medium)
    }
    #expect(value.native ≈ (49.0 / 3))
    #expect(
      metrics.scaledFont(for: font, maximumPointSize: 30, compatibleWith: largest).pointSize == 30)
    #expect(metrics.scaledFont(for: font).pointSize == 17 && metrics.scaledValue(for: 5) == 5)
  }

  @Test func coreTextGivesAStandInsGlyphs() throws {
    let font = CTFontCreateWithName("Helvetica", 1000, nil)
    var glyphs: [CGGlyph] = [0, 0]
    #expect(CTFontGetGlyphsForCharacters(font, Array("H ".utf16), &glyphs, 2))
    #expect(CTFontGetAdvancesForGlyphs(font, .default, glyphs, nil, 2) ≈ 1000)
    var shift = CGAffineTransform(translationX: 0, y: 10)
    let box = try #require(CTFontCreatePathForGlyph(font, glyphs[0], &shift)).boundingBoxOfPath
    #expect(box.minY.native ≈ 10)
    #expect(box.height.native ≈ 717)
    #expect(CTFontCreatePathForGlyph(font, glyphs[1], nil) == nil)
    let heights = [
      CTFontGetAscent, CTFontGetDescent, CTFontGetLeading, CTFontGetCapHeight, CTFontGetXHeight,
    ]
    #expect(largestGap(heights.map { $0(font).native }, [770, 230, 0, 717, 523]) < 1e-6)
    let again = CTFontCreateWithGraphicsFont(CTFontCopyGraphicsFont(font, nil), 9, nil, nil)
    #expect(
      CTFontCopyPostScriptName(again) == CTFontCopyFamilyName(font) && CTFontGetSize(again) == 9)
  }
}
