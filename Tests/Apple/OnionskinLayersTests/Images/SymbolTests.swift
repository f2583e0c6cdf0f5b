import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

private typealias Configuration = UIImage.SymbolConfiguration

/// A symbol in a red image view, at twice its size in pixels.
@MainActor private func picture(of image: UIImage?, _ setUp: (UIImageView) -> Void = { _ in })
  throws
  -> Bitmap
{
  try Rehearsal(width: 50, height: 50, scale: 2) { stage in
    let view = UIImageView(image: image)
    view.tintColor = .red
    setUp(view)
    stage.view.addSubview(view)
  }.bitmap()
}

private func symbol(_ name: String, _ configuration: Configuration? = nil) -> UIImage? {
  UIImage(systemName: name, withConfiguration: configuration)
}

extension Bitmap {
  fileprivate var coverage: Int { pixels.reduce(0) { $0 + Int($1 >> 24) } }
}

@MainActor @Suite("SF Symbols") struct SymbolTests {
  @Test(
    arguments: [
      ("circle", 20, 19), ("checkmark.circle.fill", 20, 19), ("checkmark", 18.5, 16.5),
      ("xmark", 17.5, 15.5), ("plus", 18, 16), ("star.fill", 22, 20), ("play.fill", 15, 16),
      ("pause.fill", 14.5, 16), ("chevron.right", 12.5, 16.5), ("person.fill", 18, 17),
    ] as [(String, CGFloat, CGFloat)])
  func hasItsMeasuredSize(name: String, width: CGFloat, height: CGFloat) {
    #expect(symbol(name)?.size == CGSize(width: width, height: height))
  }

  @Test(.enabled(if: externalData("uikit") != nil)) func allMeasuredSizesHold() throws {
    let table = try String(
      contentsOfFile: (externalData("uikit") ?? "") + "/symbols.tsv", encoding: .utf8)
    for row in table.split(separator: "\n").dropFirst().map({ $0.split(separator: "\t") }) {
      let size = try #require(symbol(String(row[0]))?.size)
      #expect(
        [size.width.native, size.height.native] == row[1...].compactMap { Double($0) }, "\(row[0])")
    }
  }

  @Test func noTwoNamesLookTheSame() throws {
    let stems =
      "checkmark xmark multiply heart bell circle square chevron.left chevron.backward ant bee 1"
    let endings = [
      "", ".fill", ".slash", ".slash.fill", ".circle", ".circle.fill", ".square", ".badge",
    ]
    let names = stems.split(separator: " ").flatMap { stem in endings.map { stem + $0 } }
    let pictures = try names.map { try picture(of: symbol(String($0))) }
    #expect(Set(pictures).count == names.count && pictures.allSatisfy { $0.coverage > 0 })
  }

  @Test(arguments: ["", "Star", "star fill", "star.", "é"]) func isNilForWhatIsNoName(name: String)
  {
    #expect(symbol(name) == nil)
  }

  @Test func followsItsConfiguration() throws {
    #expect(symbol("circle", Configuration(pointSize: 34))?.size == CGSize(width: 40, height: 38))
    #expect(symbol("circle", Configuration(scale: .large))?.size.width == 26)
    #expect(symbol("circle", Configuration(scale: .small))?.size.width == 16)
    let weights = (1...9).compactMap(UIImage.SymbolWeight.init)
    let inks = try weights.map {
      try picture(of: symbol("plus", Configuration(weight: $0))).coverage
    }
    #expect(zip(inks, inks.dropFirst()).allSatisfy(<))
    let large = symbol("circle", Configuration(pointSize: 34))
    let both = large?.applyingSymbolConfiguration(Configuration(weight: .bold))
    #expect(both?.symbolConfiguration == Configuration(pointSize: 34, weight: .bold))
    #expect(large?.withConfiguration(Configuration(weight: .bold)).size.width == 20)
    #expect(large?.isSymbolImage == true && large?.baselineOffsetFromBottom == 7)
    #expect(large?.imageWithoutBaseline().baselineOffsetFromBottom == nil)
    #expect(UIImage().withBaselineOffset(fromBottom: 2).baselineOffsetFromBottom == 2)
  }

  @Test func followsFontsAndDynamicType() {
    let font = UIFont.systemFont(ofSize: 34, weight: .bold)
    #expect(Configuration(font: font) == Configuration(pointSize: 34, weight: .bold))
    #expect(
      UIImage.SymbolWeight.heavy.fontWeight() == .heavy
        && UIFont.Weight(0.1).symbolWeight() == .regular)
    let title = Configuration(textStyle: .largeTitle)
    #expect(symbol("circle", title)?.size.width == 40 && title.withoutTextStyle() == .unspecified)
    // The body is 23 points at that size.
    let larger = UITraitCollection(preferredContentSizeCategory: .extraExtraExtraLarge)
    #expect(UIImage(systemName: "circle", compatibleWith: larger)?.size.width == 27)
  }

  @Test func aConfigurationCanLoseItsParts() {
    let all = Configuration(pointSize: 9, weight: .bold, scale: .large)
    #expect(all.withoutScale().isEqual(to: Configuration(pointSize: 9, weight: .bold)))
    #expect(all.withoutScale().withoutWeight() == Configuration(pointSize: 9))
    #expect(all.withoutPointSizeAndWeight() == Configuration(scale: .large) && all != .unspecified)
    let dark = UITraitCollection(userInterfaceStyle: .dark)
    #expect(all.withTraitCollection(dark).traitCollection == dark)
  }

  @Test func takesItsColours() throws {
    /// The colours of the plus, and of the disc beside it.
    func colors(_ image: UIImage?) throws -> [SIMD4<UInt8>] {
      let bitmap = try picture(of: image)
      return [bitmap[20, 19], bitmap[13, 12]]
    }
    let name = "plus.circle.fill"
    let palette = Configuration(paletteColors: [.white, .blue])
    #expect(try colors(symbol(name)) == [.zero, .red])
    #expect(try colors(symbol(name)?.withTintColor(.blue)) == [.zero, .red])
    #expect(
      try colors(symbol(name)?.withTintColor(.blue, renderingMode: .alwaysOriginal))[1] == .blue)
    #expect(try colors(symbol(name, palette)) == [.white, .blue])
    #expect(
      try colors(symbol(name, palette.applying(Configuration.preferringMonochrome())))[1] == .red)
    #expect(
      try colors(symbol(name, Configuration(hierarchicalColor: .blue))) == [
        .blue, [0, 0, 255, 89],
      ])
    #expect(try colors(symbol(name, .preferringMulticolor()))[0] == [255, 149, 0, 255])
    #expect(try colors(UIImage(systemName: name, variableValue: 0.1))[1].w == 89)
    let standard: [UIImage] = [.add, .remove, .checkmark, .strokedCheckmark, .actions]
    #expect(try Set(standard.map { try picture(of: $0) }).count == standard.count)
  }

  @Test func anImageViewConfiguresAndRedrawsIt() throws {
    let large = try picture(of: symbol("star", Configuration(pointSize: 34)))
    let preferred = try picture(of: symbol("star")) {
      $0.preferredSymbolConfiguration = Configuration(pointSize: 34)
      $0.sizeToFit()
    }
    let stretched = try picture(of: symbol("star")) { $0.frame = rect(0, 0, 44, 40) }
    let own = try picture(of: symbol("star", Configuration(pointSize: 34))) {
      $0.preferredSymbolConfiguration = Configuration(pointSize: 9)
      $0.sizeToFit()
    }
    #expect(preferred == large && stretched == large && own == large)
  }
}
