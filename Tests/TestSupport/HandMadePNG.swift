import Clibpng

/// A PNG file put together by hand, so that the reader is not tested against our own writer.
package func png(
  width: Int, depth: UInt8, type: UInt8, rows: [[UInt8]], chunks: [(String, [UInt8])] = [],
  height: Int? = nil
) -> [UInt8] {
  let header = words(width, height ?? rows.count) + [depth, type, 0, 0, 0]
  let pixels = deflated(rows.flatMap { [0] + $0 })
  return png(chunks: [("IHDR", header)] + chunks + [("IDAT", pixels), ("IEND", [])])
}

func png(chunks: [(String, [UInt8])]) -> [UInt8] {
  chunks.reduce([0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10]) { bytes, chunk in
    let body = Array(chunk.0.utf8) + chunk.1
    return bytes + words(chunk.1.count) + body + words(Int(crc32(0, body, uInt(body.count))))
  }
}

func words(_ values: Int...) -> [UInt8] {
  values.flatMap { value in [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) } }
}

package func deflated(_ bytes: [UInt8]) -> [UInt8] {
  var size = compressBound(uLong(bytes.count))
  var packed = [UInt8](repeating: 0, count: Int(size))
  compress(&packed, &size, bytes, uLong(bytes.count))
  return Array(packed.prefix(Int(size)))
}
