import OnionskinSupport

extension PNGReader {
  /// From the chunk that the PNG standard ranks highest. The usual spaces have one name each,
  /// whichever chunk declares them.
  package var colorSpace: String? {
    func chunk(_ name: String) -> [UInt8]? { chunks.first { $0.name == name }?.data }
    if let codes = chunk("cICP"), codes.count == 4 { return Self.space(codePoints: codes) }
    if let profile = chunk("iCCP") { return ColorProfile(chunk: profile).name }
    if chunk("sRGB") != nil { return "sRGB" }
    guard chunk("gAMA") != nil || chunk("cHRM") != nil else { return nil }
    return Self.space(
      gamut: chunk("cHRM").map(Self.gamut(chromaticities:)) ?? "sRGB",
      oddities: [chunk("gAMA").flatMap(Self.oddity(gamma:))])
  }

  /// - Parameter oddities: How the values are encoded otherwise than sRGB's are.
  private static func space(gamut: String, oddities: [String?]) -> String {
    let oddities = oddities.compactMap { $0 }
    return oddities.isEmpty ? gamut : "\(gamut) primaries (\(oddities.joined(separator: ", ")))"
  }

  /// The four codes of ITU-T H.273: primaries, transfer function, matrix and range.
  private static func space(codePoints: [UInt8]) -> String {
    let gamuts: [UInt8: String] = [1: "sRGB", 9: "Rec. 2020", 12: "Display P3"]
    let curves: [UInt8: String] = [1: "BT.709 curve", 8: "linear", 16: "PQ", 18: "HLG"]
    let standardCurve: UInt8 = 13
    let curve = codePoints[1]
    return space(
      gamut: gamuts[codePoints[0]] ?? "CICP \(codePoints[0])",
      oddities: [
        curve == standardCurve ? nil : curves[curve] ?? "transfer function \(curve)",
        codePoints[3] == 0 ? "narrow range" : nil,
      ])
  }

  /// gAMA and cHRM hold hundred-thousandths, which programs round in their own ways.
  private static func isNear(_ stored: Int, _ standard: Int) -> Bool {
    abs(stored - standard) <= 100
  }

  private static func decimal(_ stored: Int) -> String {
    (Double(stored) / 100_000).formatted(places: 5)
  }

  /// Nil for 1/2.2, which is what a file in sRGB declares.
  private static func oddity(gamma chunk: [UInt8]) -> String? {
    let gamma = chunk.bigEndianWord(at: 0)
    return isNear(gamma, 45_455) ? nil : "gamma \(decimal(gamma))"
  }

  /// The chunk holds x and y of the white point, and of red, green and blue.
  private static func gamut(chromaticities chunk: [UInt8]) -> String {
    let stored = (0..<8).map { chunk.bigEndianWord(at: 4 * $0) }
    let known = [
      "sRGB": [31_270, 32_900, 64_000, 33_000, 30_000, 60_000, 15_000, 6_000],
      "Display P3": [31_270, 32_900, 68_000, 32_000, 26_500, 69_000, 15_000, 6_000],
    ]
    return known.first { zip(stored, $0.value).allSatisfy(isNear) }?.key
      ?? "custom [\(stored.map(decimal).joined(separator: " "))]"
  }
}
