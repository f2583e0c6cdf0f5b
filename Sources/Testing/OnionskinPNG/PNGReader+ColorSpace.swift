import Clibpng
import OnionskinSupport

extension PNGReader {
  /// From the chunk that the PNG standard ranks highest.
  package var colorSpace: String? {
    func chunk(_ name: String) -> [UInt8]? { chunks.first { $0.name == name }?.data }
    if let primaries = chunk("cICP")?.first {
      return [1: "sRGB", 9: "Rec. 2020", 12: "Display P3"][primaries]
        ?? "CICP primaries \(primaries)"
    }
    if let profile = chunk("iCCP") {
      let label = profile.prefix { $0 != 0 }
      let name =
        Self.description(ofPacked: Array(profile.dropFirst(label.count + 2)))
        ?? String(decoding: label, as: UTF8.self)
      let squeezed = name.lowercased().filter { $0 != " " }
      return squeezed.contains("displayp3")
        ? "Display P3" : (squeezed.contains("srgb") && !squeezed.contains("linear") ? "sRGB" : name)
    }
    if chunk("sRGB") != nil { return "sRGB" }
    let gamma = chunk("gAMA").map {
      "gamma \((Double($0.word(at: 0)) / 100_000).formatted(places: 5))"
    }
    // The x of the red primary tells the usual gamuts apart.
    let gamut = chunk("cHRM").map {
      [64_000: "sRGB primaries", 68_000: "Display P3 primaries"][$0.word(at: 8)]
        ?? "its own primaries"
    }
    return gamut == nil && gamma == nil
      ? nil : [gamut, gamma].compactMap { $0 }.joined(separator: ", ")
  }

  /// The `desc` tag of a compressed ICC profile. The chunk's own name is often just "ICC Profile".
  private static func description(ofPacked packed: [UInt8]) -> String? {
    var size = uLong(1 << 16)
    var profile = [UInt8](repeating: 0, count: Int(size))
    // The tag comes early, so the start of a larger profile will do.
    _ = uncompress(&profile, &size, packed, uLong(packed.count))
    let entries = (0..<min(profile.word(at: 128), 100)).map { 132 + 12 * $0 }
    guard let entry = entries.first(where: { profile[$0...].starts(with: "desc".utf8) }) else {
      return nil
    }
    let tag = Array(profile.dropFirst(profile.word(at: entry + 4)))
    let text =
      tag.starts(with: "mluc".utf8)
      ? tag.dropFirst(tag.word(at: 24)).prefix(tag.word(at: 20))
      : tag.dropFirst(12).prefix(tag.word(at: 8))
    let printable = text.filter { $0 >= 0x20 && $0 < 0x7F }.prefix(80)
    return printable.isEmpty ? nil : String(decoding: printable, as: UTF8.self)
  }
}

extension [UInt8] {
  /// A big-endian 32-bit number, from as many of its bytes as there are.
  fileprivate func word(at offset: Int) -> Int {
    dropFirst(offset).prefix(4).reduce(0) { $0 << 8 | Int($1) }
  }
}
