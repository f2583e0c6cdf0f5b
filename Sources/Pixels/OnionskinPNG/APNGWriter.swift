import Clibpng
import OnionskinFiles
import OnionskinSupport

/// Writes a looping animated PNG. Debian's libpng has no APNG support, so the chunks are made here.
package final class APNGWriter {
  private let file: AtomicFile
  private let times: [Double]
  private var previous: Bitmap?
  private var frame = 0
  /// The number of the next chunk that describes or holds a frame.
  private var sequence = 0

  /// - Parameter times: The time of each frame, in seconds.
  package init(to file: AtomicFile, width: Int, height: Int, times: [Double]) throws {
    self.file = file
    self.times = times
    try file.write([0x89] + "PNG\r\n\u{1A}\n".utf8)
    try write("IHDR", words(width, height) + [8, 6, 0, 0, 0])
    try write("acTL", words(times.count, 0))
  }

  /// Adds the next frame. The file appears after the last one.
  package func append(_ bitmap: Bitmap) throws {
    let box = changedBox(of: bitmap)
    // The zeros say that the frame replaces what is in its box, and then stays.
    try write("fcTL", words(sequence, box.width, box.height, box.left, box.top, delay) + [0, 0])
    var rows: [UInt8] = []
    for y in box.rows {
      rows.append(0)
      bitmap.pixels[(y * bitmap.width + box.left)...].prefix(box.width).withUnsafeBytes {
        rows += $0
      }
    }
    var size = compressBound(uLong(rows.count))
    var packed = [UInt8](repeating: 0, count: Int(size))
    guard compress(&packed, &size, rows, uLong(rows.count)) == Z_OK else {
      throw Problem("Cannot write \(file.path): out of memory.")
    }
    try write(
      frame == 0 ? "IDAT" : "fdAT",
      (frame == 0 ? [] : words(sequence + 1)) + packed.prefix(Int(size)))
    sequence += frame == 0 ? 1 : 2
    frame += 1
    previous = bitmap
    guard frame == times.count else { return }
    try write("IEND", [])
    try file.commit()
  }

  /// The time to the next frame as two 16-bit numbers, a fraction. The last frame lasts as the first.
  private var delay: Int {
    let index = frame + 1 < times.count ? frame : 0
    let seconds = times.count > 1 ? times[index + 1] - times[index] : 0
    let denominator = [60_000, 600, 1].first { seconds * Double($0) < 65_535 } ?? 1
    return min(65_535, Int((seconds * Double(denominator)).rounded())) << 16 | denominator
  }

  private func changedBox(of bitmap: Bitmap) -> PixelBox {
    guard let previous else { return PixelBox(width: bitmap.width, height: bitmap.height) }
    var box = PixelBox.empty
    for y in 0..<bitmap.height {
      func differs(_ x: Int) -> Bool {
        bitmap.pixels[y * bitmap.width + x] != previous.pixels[y * bitmap.width + x]
      }
      guard let left = (0..<bitmap.width).first(where: differs),
        let last = (0..<bitmap.width).last(where: differs)
      else { continue }
      box = box.union(PixelBox(left: left, top: y, right: last + 1, bottom: y + 1))
    }
    return box.isEmpty ? PixelBox(width: 1, height: 1) : box
  }

  private func write(_ name: String, _ data: [UInt8]) throws {
    let body = Array(name.utf8) + data
    try file.write(words(data.count) + body + words(Int(crc32(0, body, uInt(body.count)))))
  }

  private func words(_ values: Int...) -> [UInt8] {
    values.flatMap { value in [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) } }
  }
}
