import OnionskinFiles
import OnionskinSupport

/// One face of a TrueType or OpenType file, read by HarfBuzz with no scaling and no hinting.
///
/// It is unchecked because of HarfBuzz's objects, which any thread may read.
package final class FontFile: Hashable, @unchecked Sendable {
  /// A glyph that shaping has chosen and placed, in ems.
  struct ShapedGlyph {
    let index: UInt32
    /// The index of the first scalar that it stands for.
    let scalarIndex: Int
    let advance: Double
    let offset: Point
  }

  private static let largestFile = 1 << 30
  private static let mostFaces: UInt32 = 1000
  private static let requiredTables = ["head", "maxp", "cmap", "hhea", "hmtx", "name"]
  private static let outlineTables = ["glyf", "CFF ", "CFF2"]
  private static let colorTables = ["COLR", "CBDT", "sbix", "SVG "]

  /// The path of the file, or what else says where the bytes came from.
  package let origin: String
  /// What a picture in this font would not show truly.
  private(set) var faults: [TextFault] = []
  private let library: HarfBuzz
  private let face: HarfBuzz.Object
  private let font: HarfBuzz.Object
  private let identity: [UInt64]
  private let emsPerUnit: Double

  /// The faces of a file.
  /// - Throws: `HarfBuzz.Missing`, or an error that names the file and says what is wrong with it.
  package static func faces(atPath path: String) throws -> [Typeface] {
    try faces(in: File.read(path, limit: largestFile), origin: path)
  }

  package static func faces(in bytes: [UInt8], origin: String) throws -> [Typeface] {
    let library = try HarfBuzz.shared.get()
    let copiesBytes: Int32 = 0
    let blob = library.createBlob(
      bytes, UInt32(min(bytes.count, largestFile)), copiesBytes, nil, nil)
    defer { library.destroyBlob(blob) }
    let count = library.faceCount(blob)
    guard (1...mostFaces).contains(count) else { throw damage(origin, "it holds no font") }
    let hash = Fingerprint.hash(bytes)
    let isIntact = hasRightChecksum(bytes)
    return try (0..<count).map { index in
      let file = FontFile(library, blob: blob, index: index, hash: hash, origin: origin)
      try file.check(isIntact: isIntact)
      return file.typeface
    }
  }

  private init(
    _ library: HarfBuzz, blob: HarfBuzz.Object, index: UInt32, hash: UInt64, origin: String
  ) {
    self.library = library
    self.origin = origin
    face = library.createFace(blob, index)
    font = library.createFont(face)
    identity = [hash, UInt64(index)]
    emsPerUnit = 1 / Double(max(1, library.unitsPerEm(face)))
  }

  deinit {
    library.destroyFont(font)
    library.destroyFace(face)
  }

  package static func == (a: FontFile, b: FontFile) -> Bool { a.identity == b.identity }
  package func hash(into hasher: inout Hasher) { hasher.combine(identity) }

  // MARK: Damage

  private static func damage(_ origin: String, _ cause: String) -> Problem {
    Problem("Cannot read the font \(origin): \(cause). Use an undamaged TrueType or OpenType file.")
  }

  /// The 32-bit words of a font file add up to one number. Those of a collection need not.
  private static func hasRightChecksum(_ bytes: [UInt8]) -> Bool {
    guard !bytes.starts(with: "ttcf".utf8) else { return true }
    let padded = bytes + [0, 0, 0]
    return padded.withUnsafeBytes { memory in
      var sum: UInt32 = 0
      var offset = 0
      while offset < bytes.count {
        sum &+= memory.loadUnaligned(fromByteOffset: offset, as: UInt32.self).bigEndian
        offset += 4
      }
      return sum == 0xB1B0_AFBA
    }
  }

  /// HarfBuzz takes a table that it cannot read as empty, and would draw nothing without a word.
  private func check(isIntact: Bool) throws {
    if let table = Self.requiredTables.first(where: { !hasTable(HarfBuzz.tag($0)) }) {
      throw Self.damage(origin, "its '\(table)' table is missing or cut off")
    }
    guard isIntact || listedTables.allSatisfy(hasTable) else {
      throw Self.damage(origin, "it is cut short")
    }
    guard library.glyphCount(face) > 0 else { throw Self.damage(origin, "it has no glyphs") }
    guard name(.postScript) != nil else { throw Self.damage(origin, "it has no PostScript name") }
    if Self.colorTables.map(HarfBuzz.tag).contains(where: hasTable) {
      let detail =
        "The font \(origin) has coloured glyphs, and only outlines are drawn. Use a plain font or an image."
      faults.append(TextFault(.unsupported, "colorFont", detail))
    } else if !Self.outlineTables.map(HarfBuzz.tag).contains(where: hasTable) {
      throw Self.damage(origin, "it has no outlines")
    }
    // iOS reads such a file, and a few font editors write one, so a test can allow this.
    guard !isIntact else { return }
    let detail = "The font \(origin) has a wrong checksum, so it may be damaged. Export it again."
    faults.append(TextFault(.unsupported, "fontChecksum", detail))
  }

  private var listedTables: [UInt32] {
    var count = library.tableTags(face, 0, nil, nil)
    var tags = [UInt32](repeating: 0, count: Int(count))
    _ = library.tableTags(face, 0, &count, &tags)
    return tags
  }

  private func hasTable(_ tag: UInt32) -> Bool {
    let table = library.table(face, tag)
    defer { library.destroyBlob(table) }
    return library.blobLength(table) > 0
  }

  // MARK: Names and measures

  /// The entries of the `name` table.
  enum Name: UInt32 {
    case family = 1
    case full = 4
    case postScript = 6
    case typographicFamily = 16
  }

  func name(_ entry: Name) -> String? {
    var bytes = [UInt8](repeating: 0, count: 512)
    var count = UInt32(bytes.count)
    _ = library.name(face, entry.rawValue, library.english, &count, &bytes)
    return count == 0 ? nil : String(decoding: bytes.prefix(Int(count)), as: UTF8.self)
  }

  private var typeface: Typeface {
    func ems(_ tag: String) -> Double {
      var units: Int32 = 0
      library.metric(font, HarfBuzz.tag(tag), &units)
      return Double(units) * emsPerUnit
    }
    let postScriptName = name(.postScript) ?? ""
    let heights = Typeface.Heights(
      ascent: ems("hasc"), descent: abs(ems("hdsc")), leading: ems("hlgp"), capHeight: ems("cpht"),
      xHeight: ems("xhgt"))
    return Typeface(
      name: postScriptName, family: name(.typographicFamily) ?? name(.family) ?? postScriptName,
      traits: traits, heights: heights, source: .file(self))
  }

  private var traits: Typeface.Traits {
    func style(_ tag: String) -> Double { Double(library.style(font, HarfBuzz.tag(tag))) }
    let hundreds = Int((style("wght") / 100).rounded().clamped(1, 9))
    let percentage = style("wdth")
    return Typeface.Traits(
      weight: Typeface.Weight(rawValue: hundreds) ?? .regular, isItalic: style("ital") > 0,
      width: percentage < 95 ? .condensed : percentage > 105 ? .expanded : .standard)
  }

  // MARK: Glyphs

  func glyphIndex(of scalar: Unicode.Scalar) -> UInt32? {
    var index: UInt32 = 0
    return library.nominalGlyph(font, scalar.value, &index) != 0 ? index : nil
  }

  func advance(ofGlyph index: UInt32) -> Double {
    Double(library.advance(font, index)) * emsPerUnit
  }

  /// A glyph in ems, with y pointing down. It is made heavier, lighter or slanted if the file
  /// serves for a face that it is not, so that the two still differ.
  func outline(ofGlyph index: UInt32, as wanted: Typeface.Traits) -> Path {
    var path = Path()
    withUnsafeMutablePointer(to: &path) { library.drawGlyph(font, index, library.pathBuilder, $0) }
    path = path.applying(.scale(emsPerUnit))
    let own = traits
    if wanted.weight != own.weight {
      path = path.thickened(by: (wanted.weight.stem - own.weight.stem) / 3)
    }
    guard wanted.isItalic != own.isItalic else { return path }
    return path.applying(.slant(wanted.isItalic ? StandIn.italicLean : -StandIn.italicLean))
  }

  /// The script of a scalar; nil for one that many share, such as a space.
  func script(of scalar: Unicode.Scalar) -> UInt32? {
    let script = library.script(library.unicode, scalar.value)
    return Self.sharedScripts.contains(script) ? nil : script
  }

  private static let sharedScripts = ["Zyyy", "Zinh", "Zzzz"].map(HarfBuzz.tag)

  /// The glyphs for text of one script and direction, from left to right.
  func shape(_ scalars: [UInt32], isRightToLeft: Bool, features: [(tag: String, isOn: Bool)])
    -> [ShapedGlyph]
  {
    // HarfBuzz's HB_DIRECTION_LTR and HB_DIRECTION_RTL.
    let (leftToRight, rightToLeft): (UInt32, UInt32) = (4, 5)
    let buffer = library.createBuffer()
    defer { library.destroyBuffer(buffer) }
    library.addScalars(buffer, scalars, Int32(clamping: scalars.count), 0, -1)
    library.setDirection(buffer, isRightToLeft ? rightToLeft : leftToRight)
    library.setLanguage(buffer, library.english)
    library.guessScript(buffer)
    // An hb_feature_t is a tag, a value, a start and an end.
    let settings: [UInt32] = features.flatMap { [HarfBuzz.tag($0.tag), $0.isOn ? 1 : 0, 0, .max] }
    library.shape(font, buffer, settings, UInt32(features.count))
    var count: UInt32 = 0
    guard let infos = library.glyphInfos(buffer, &count),
      let positions = library.glyphPositions(buffer, nil)
    else { return [] }
    // Both records are five words: the glyph, a mask and the cluster; two advances and two offsets.
    return stride(from: 0, to: 5 * Int(count), by: 5).map { start in
      let offset = Point(x: Double(positions[start + 2]), y: -Double(positions[start + 3]))
      return ShapedGlyph(
        index: infos[start], scalarIndex: Int(infos[start + 2]),
        advance: Double(positions[start]) * emsPerUnit, offset: offset * emsPerUnit)
    }
  }
}
