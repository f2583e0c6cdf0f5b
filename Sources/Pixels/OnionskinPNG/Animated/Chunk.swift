import Clibpng

/// One part of a PNG file. Debian's libpng knows nothing of animation, so those parts are made and
/// taken apart here.
struct Chunk {
  /// The bytes that begin every PNG file.
  static var signature: [UInt8] { [0x89] + "PNG\r\n\u{1A}\n".utf8 }
  /// A chunk's length and name come before its data, and its checksum after.
  static var headSize: Int { 8 }
  static var checksumSize: Int { 4 }

  let name: String
  let data: [UInt8]

  init(_ name: String, _ data: [UInt8] = []) {
    self.name = name
    self.data = data
  }

  var checksum: Int {
    let ofName = crc32_z(0, Array(name.utf8), name.utf8.count)
    return Int(data.isEmpty ? ofName : crc32_z(ofName, data, data.count))
  }

  /// The chunk as a file holds it.
  var bytes: [UInt8] {
    var bytes = [UInt8](bigEndianWords: data.count) + name.utf8
    bytes.reserveCapacity(Self.headSize + data.count + Self.checksumSize)
    bytes += data
    bytes += [UInt8](bigEndianWords: checksum)
    return bytes
  }

  /// The header of an image in 8-bit RGBA that is not interlaced.
  static func header(width: Int, height: Int) -> Chunk {
    let bitDepth: UInt8 = 8
    let rgba: UInt8 = 6
    return Chunk("IHDR", [UInt8](bigEndianWords: width, height) + [bitDepth, rgba, 0, 0, 0])
  }

  /// A whole PNG file.
  static func file(of chunks: [Chunk]) -> [UInt8] {
    (chunks + [Chunk("IEND")]).reduce(into: signature) { $0 += $1.bytes }
  }
}

extension [UInt8] {
  /// Each number in 32 bits.
  init(bigEndianWords values: Int...) {
    self = values.flatMap { value in [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) } }
  }

  /// A 32-bit number, from as many of its bytes as there are.
  func bigEndianWord(at offset: Int) -> Int {
    dropFirst(offset).prefix(4).reduce(0) { ($0 << 8) | Int($1) }
  }
}
