import OnionskinSupport

/// Where the frames of a film lie in its contact sheet: in reading order, ten to a row, no gaps.
package struct SheetLayout: Hashable, Sendable, Codable {
  package let frameWidth: Int
  package let frameHeight: Int
  package let count: Int

  package init(frameWidth: Int, frameHeight: Int, count: Int) throws {
    self.frameWidth = frameWidth
    self.frameHeight = frameHeight
    self.count = count
    guard (1...Limits.frames).contains(count) else {
      throw Problem(
        "A film of \(count) frames is out of range: it must have 1 to \(Limits.frames).")
    }
    guard min(frameWidth, frameHeight) >= 1, max(frameWidth, frameHeight) <= Limits.imageSide,
      max(width, height) <= Limits.imageSide, width * height <= Limits.imagePixels,
      count == 1 || width * frameHeight <= Limits.sheetRowPixels
    else {
      throw Problem(
        "\(count.counting("frame")) of \(frameWidth) x \(frameHeight) pixels would pass the limit for one sheet. Lower the frame rate, duration or scale."
      )
    }
  }

  package var columns: Int { min(count, 10) }
  package var width: Int { columns * frameWidth }
  package var height: Int { (count + 9) / 10 * frameHeight }

  /// The frame numbers of each row.
  package var rows: [Range<Int>] {
    stride(from: 0, to: count, by: 10).map { $0..<min(count, $0 + 10) }
  }

  /// The pixel at (x, y) of an unused cell: opaque grey checks, which no blank frame resembles.
  static func filler(x: Int, y: Int) -> UInt32 { (x ^ y) & 8 == 0 ? 0xFFC8_C8C8 : 0xFFE0_E0E0 }
}
