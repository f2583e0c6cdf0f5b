import Clibpng
import OnionskinSupport

/// An ICC profile, read only so far as to name it.
package struct ColorProfile {
  private static let headerSize = 128
  /// Each entry of the table after the header has a signature, an offset and a size.
  private static let entrySize = 12
  /// Whole titles, since phones' wide profiles have such titles as "P3 Gamut with sRGB Transfer".
  private static let titlesOfSRGB: Set<String> = [
    "srgb", "srgb2014", "srgbbuiltin", "gimpbuiltinsrgb", "srgbiec6196621",
    "srgbiec6196621blackscaled",
  ]

  /// The chunk's own name for it, which is often just "ICC Profile".
  private let label: String
  /// The start of the profile. Its description comes early.
  private let bytes: [UInt8]

  /// - Parameter chunk: A label, a zero, the method of compression, and the compressed profile.
  init(chunk: [UInt8]) {
    let label = chunk.prefix { $0 != 0 }
    let packed = Array(chunk.dropFirst(label.count + 2))
    var size = uLong(1 << 16)
    var bytes = [UInt8](repeating: 0, count: Int(size))
    _ = uncompress(&bytes, &size, packed, uLong(packed.count))
    self.label = String(decoding: label, as: UTF8.self)
    self.bytes = Array(bytes.prefix(Int(size)))
  }

  package init(bytes: [UInt8]) {
    label = "ICC Profile"
    self.bytes = bytes
  }

  package var name: String {
    let title = description ?? label
    let squeezed = title.lowercased().filter { $0.isLetter || $0.isNumber }
    if squeezed == "displayp3" { return "Display P3" }
    if Self.titlesOfSRGB.contains(squeezed) { return "sRGB" }
    // Different screens have profiles of one title. The header is left out, as it holds a date.
    let hash = Fingerprint.hash(Array(bytes.dropFirst(Self.headerSize)))
    return "\(title) (profile \(String(hash, radix: 16).suffix(6)))"
  }

  /// The text of the `desc` tag, as far as it is ASCII.
  private var description: String? {
    let count = min(bytes.bigEndianWord(at: Self.headerSize), 100)
    let entries = (0..<count).map { Self.headerSize + 4 + Self.entrySize * $0 }
    guard let entry = entries.first(where: { bytes.dropFirst($0).starts(with: "desc".utf8) }) else {
      return nil
    }
    let tag = Array(bytes.dropFirst(bytes.bigEndianWord(at: entry + 4)))
    // Version 4 has a record for each language, and version 2 one string after its length.
    let isLocalized = tag.starts(with: "mluc".utf8)
    let start = isLocalized ? tag.bigEndianWord(at: 24) : 12
    let length = tag.bigEndianWord(at: isLocalized ? 20 : 8)
    let printable = tag.dropFirst(start).prefix(length).filter { $0 >= 0x20 && $0 < 0x7F }
    return printable.isEmpty ? nil : String(decoding: printable.prefix(80), as: UTF8.self)
  }
}
