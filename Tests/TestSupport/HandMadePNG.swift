import Clibpng

/// A PNG file put together by hand, so that the reader is not tested against our own writer.
package func png(
  width: Int, depth: UInt8, type: UInt8, rows: [[UInt8]], chunks: [(String, [UInt8])] = [],
  height: Int? = nil
) -> [UInt8] {
  func word(_ value: Int) -> [UInt8] {
    [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) }
  }
  let header = word(width) + word(height ?? rows.count) + [depth, type, 0, 0, 0]
  let all =
    [("IHDR", header)] + chunks + [("IDAT", deflated(rows.flatMap { [0] + $0 })), ("IEND", [])]
  return all.reduce([0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10]) { bytes, chunk in
    let body = Array(chunk.0.utf8) + chunk.1
    return bytes + word(chunk.1.count) + body + word(Int(crc32(0, body, uInt(body.count))))
  }
}

package func deflated(_ bytes: [UInt8]) -> [UInt8] {
  var size = compressBound(uLong(bytes.count))
  var packed = [UInt8](repeating: 0, count: Int(size))
  compress(&packed, &size, bytes, uLong(bytes.count))
  return Array(packed.prefix(Int(size)))
}
