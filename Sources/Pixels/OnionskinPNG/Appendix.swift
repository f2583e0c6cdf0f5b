import Clibpng
import OnionskinFiles
import OnionskinSupport

/// Bytes of our own that a PNG file carries, compressed, in a chunk after its pixels.
package struct Appendix {
  /// By the case of its letters: other programs may pass over it, it is private, and one that
  /// changes the pixels must drop it.
  private static let chunkName = "osKN"
  /// libpng refuses a file that has a chunk of more than 8 MB.
  private static let mostStoredBytes = 4 << 20
  private static let mostBytes = 64 << 20
  private static let lengthSize = 4

  /// The number of the bytes, and then their zlib stream.
  private let chunk: Chunk

  /// Fails if the bytes are too many.
  package init?(_ bytes: [UInt8]) {
    guard bytes.count <= Self.mostBytes else { return nil }
    var size = compressBound(uLong(bytes.count))
    var packed = [UInt8](repeating: 0, count: Int(size))
    let status = compress2(&packed, &size, bytes, uLong(bytes.count), Z_DEFAULT_COMPRESSION)
    guard status == Z_OK, size <= Self.mostStoredBytes else { return nil }
    chunk = Chunk(Self.chunkName, [UInt8](bigEndianWords: bytes.count) + packed.prefix(Int(size)))
  }

  /// How much longer it makes a file.
  package var size: Int { Chunk.headSize + chunk.data.count + Chunk.checksumSize }

  /// Writes a PNG file of our own again, with the appendix before its end.
  /// - Returns: The `Fingerprint` digest of what was written.
  @discardableResult package func add(to png: OpenFile, writing file: AtomicFile) throws -> String {
    let end = Chunk("IEND").bytes
    var fingerprint = Fingerprint()
    func write(_ bytes: [UInt8]) throws {
      fingerprint.add(bytes)
      try file.write(bytes)
    }
    try png.forEachPart(upTo: png.size - end.count, write)
    try write(chunk.bytes + end)
    try file.commit()
    return fingerprint.digest
  }

  /// The bytes that a file carries; nil if it has none that can be read.
  package static func bytes(in png: OpenFile) throws -> [UInt8]? {
    guard let place = try place(in: png), place.count <= mostStoredBytes + lengthSize else {
      return nil
    }
    let data = try png.bytes(in: place)
    let packed = Array(data.dropFirst(lengthSize))
    let count = data.bigEndianWord(at: 0)
    guard count <= mostBytes else { return nil }
    var size = uLong(count)
    var bytes = [UInt8](repeating: 0, count: count)
    let status = uncompress(&bytes, &size, packed, uLong(packed.count))
    return status == Z_OK && size == count ? bytes : nil
  }

  /// The offsets of the chunk's data.
  private static func place(in png: OpenFile) throws -> Range<Int>? {
    var offset = Chunk.signature.count
    while offset + Chunk.headSize <= png.size {
      let start = offset + Chunk.headSize
      let head = try png.bytes(in: offset..<start)
      let end = start + head.bigEndianWord(at: 0)
      if head.suffix(4).elementsEqual(chunkName.utf8) { return end <= png.size ? start..<end : nil }
      offset = end + Chunk.checksumSize
    }
    return nil
  }
}
