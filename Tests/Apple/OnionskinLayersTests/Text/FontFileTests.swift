import OnionskinFiles
import OnionskinLayers
import OnionskinSupport
import OnionskinText
import TestSupport
import Testing

private let folder = "/usr/share/fonts/truetype/dejavu/"
private let canReadFonts = (try? FontFile.faces(atPath: folder + "DejaVuSans.ttf")) != nil

/// The expected numbers are in DejaVu's units, 2,048 to the em.
@MainActor @Suite(.enabled(if: canReadFonts, "Install fonts-dejavu-core and libharfbuzz0b."))
struct FontFileTests {
  private func url(_ name: String) -> URL { URL(fileURLWithPath: folder + name + ".ttf") }

  /// Evaluates `body` on a stage that has DejaVu Sans.
  private func withSans(size: CGFloat = 2048, _ body: (UIFont) -> Void) throws {
    _ = try Rehearsal { stage in
      try stage.addFonts(contentsOf: [url("DejaVuSans"), url("DejaVuSans-Bold")])
      body(try #require(UIFont(name: "DejaVuSans", size: size)))
    }
  }

  @Test func aFileGivesItsOwnMeasuresAndOutlines() throws {
    try withSans { font in
      #expect(font.familyName == "DejaVu Sans" && font.ascender == 1901 && font.descender == -483)
      #expect(TextScenes.width("H", font) == 1540)
      let ink = "H".boundingRect(
        with: .zero, options: .usesDeviceMetrics, attributes: [.font: font], context: nil)
      #expect(ink == rect(201, -1493, 1138, 1493))
      #expect(
        font.fontDescriptor.withSymbolicTraits(.traitBold)?.postscriptName == "DejaVuSans-Bold")
    }
    #expect(UIFont(name: "DejaVuSans", size: 9) == nil)
  }

  @Test func glyphsAreFilledByTheRasteriser() throws {
    var image: CGImage?
    try withSans(size: 64) { font in
      image = drawnImage { _ in "I".draw(at: .zero, withAttributes: [.font: font]) }
    }
    // The I is a rectangle of 202 by 1,493.
    #expect(try abs(showing(image).bitmap().area - 202 * 1493 / 1024) < 1)
  }

  @Test func textIsShaped() throws {
    try withSans { font in
      func width(_ text: String, _ attributes: TextScenes.Attributes = [:]) -> CGFloat {
        text.size(withAttributes: attributes.merging([.font: font]) { $1 }).width
      }
      #expect(width("AV") < width("AV", [.kern: 0]) && width("AV", [.kern: 0]) == 2 * 1401)
      #expect(width("ffi") != width("ffi", [.ligature: 0]))
      // Arabic letters join, and are narrower for it.
      #expect(width("a بب") < width("a ") + 2 * width("ب"))
      // What the file lacks is a stand-in, and not the same box for each.
      let small = font.withSize(12)
      #expect(width("你") == 2048 && TextScenes.pixels("你", small) != TextScenes.pixels("好", small))
    }
  }

  @Test func aFileCanBeTheStagesSystemFont() throws {
    let early = UIFont.systemFont(ofSize: 2048)
    _ = try Rehearsal { stage in
      try stage.setSystemFont(contentsOf: [url("DejaVuSans"), url("DejaVuSans-Bold")])
      #expect(TextScenes.width("H", early) == 1540 && early.ascender == 1901)
      #expect(TextScenes.width("H", .boldSystemFont(ofSize: 2048)) == 1714)
      let weights: [UIFont.Weight] = [.light, .regular, .medium, .semibold, .bold, .black]
      let fonts =
        weights.map { UIFont.systemFont(ofSize: 20, weight: $0) } + [.italicSystemFont(ofSize: 20)]
      #expect(Set(fonts.map { TextScenes.pixels("e", $0) }).count == fonts.count)
      let inks = fonts.prefix(3).map {
        "l".boundingRect(
          with: .zero, options: .usesDeviceMetrics, attributes: [.font: $0], context: nil)
      }
      #expect(inks[0].width < inks[1].width && inks[1].width < inks[2].width)
    }
    #expect(early.ascender == 1950)
  }

  @Test func fontsAreRegisteredAsOnIOS() throws {
    let file = NSURL(fileURLWithPath: url("DejaVuSerif").path)
    let provider = try #require(CGDataProvider(filename: url("DejaVuSerif-Bold").path))
    let bold = try #require(CGFont(provider))
    #expect(bold.postScriptName == "DejaVuSerif-Bold" && bold.fullName == "DejaVu Serif Bold")
    #expect(UIFont.fontNames(forFamilyName: "DejaVu Serif").isEmpty)
    #expect(CTFontManagerRegisterFontsForURL(file, .process, nil))
    #expect(CTFontManagerRegisterFontsForURL(file, .process, nil))
    #expect(CTFontManagerRegisterGraphicsFont(bold, nil))
    #expect(UIFont.fontNames(forFamilyName: "DejaVu Serif") == ["DejaVuSerif", "DejaVuSerif-Bold"])
    let scratch = Scratch()
    try scratch.write(File.read(url("DejaVuSerif").path) + [0, 0, 0, 0], to: "namesake.ttf")
    let clash = try Rehearsal { _ in
      #expect(
        !CTFontManagerRegisterFontsForURL(
          NSURL(fileURLWithPath: scratch["namesake.ttf"]), .process, nil))
    }
    #expect(try clash.findings().map { $0.message.contains("namesake.ttf") } == [true])
    #expect(CTFontManagerUnregisterFontsForURL(file, .process, nil))
    #expect(CTFontManagerUnregisterGraphicsFont(bold, nil))
    var error: Unmanaged<CFError>?
    #expect(!CTFontManagerUnregisterGraphicsFont(bold, &error))
    #expect(CFErrorGetCode(error?.takeRetainedValue()) == CTFontManagerError.notRegistered.rawValue)
  }

  @Test func aFileThatCannotBeRegisteredIsAnErrorAndAFinding() throws {
    let scratch = Scratch()
    try scratch.write("no font".utf8, to: "bad.ttf")
    for name in ["bad.ttf", "missing.ttf"] {
      var error: Unmanaged<CFError>?
      let rehearsal = try Rehearsal { _ in
        CTFontManagerRegisterFontsForURL(NSURL(fileURLWithPath: scratch[name]), .process, &error)
      }
      #expect(CFErrorCopyDescription(error?.takeRetainedValue())?.contains(name) == true)
      #expect(try rehearsal.findings().map { $0.message.contains(name) } == [true])
    }
  }

  @Test func damageIsAlwaysReportedWithTheFilesName() throws {
    let whole = try File.read(url("DejaVuSansMono").path)
    var random = SeededRandom(seed: 1)
    let lengths = [0, 3, 12, 100, 400, 20_000, whole.count / 2, whole.count - 9]
    var copies = lengths.map { Array(whole.prefix($0)) }
    for index in 0..<40 {
      var copy = whole
      // The directory and the small tables come first.
      let reach = index.isMultiple(of: 2) ? 400 : whole.count
      copy[Int(random.next() % UInt64(reach))] ^= 0xA5
      copies.append(copy)
    }
    let scratch = Scratch()
    for copy in copies {
      try scratch.write(copy, to: "hurt.ttf")
      do {
        let rehearsal = try Rehearsal { stage in
          try stage.setSystemFont(contentsOf: [URL(fileURLWithPath: scratch["hurt.ttf"])])
          addView(rect(0, 0, 100, 50), to: stage, as: TextScenes.label("Hamburg é"))
        }
        _ = try rehearsal.bitmap()
        #expect(try rehearsal.findings().contains { $0.message.contains("hurt.ttf") })
      } catch {
        #expect("\(error)".contains("hurt.ttf"))
      }
    }
  }

  @Test func aMissingLibraryNamesItsPackage() {
    for library in ["libonionskin-absent.so.0", "libz.so.1"] {
      let error = #expect(throws: HarfBuzz.Missing.self) { try HarfBuzz(library: library) }
      #expect(error?.description.contains("apt-get install libharfbuzz0b") == true)
    }
  }
}
