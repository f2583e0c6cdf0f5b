import Glibc
import OnionskinSupport

/// The part of a frame that differs from the frame before.
package struct Patch {
  package let box: PixelBox
  /// The pixels of the box, as a whole PNG file.
  package let png: [UInt8]
}

/// Finds the rectangle that changed in each frame of a film, and compresses it.
package struct PatchEncoder {
  /// The last frame.
  private var canvas: Bitmap
  private var isFirst = true

  package init(width: Int, height: Int) {
    canvas = Bitmap(
      width: width, height: height, pixels: Array(repeating: 0, count: width * height))
  }

  /// - Parameter frame: The next frame, of the encoder's size.
  package mutating func patch(for frame: any Scanlines) throws -> Patch {
    let (box, packed) = try encode(frame)
    let header = Chunk.header(width: box.width, height: box.height)
    return Patch(box: box, png: Chunk.file(of: [header, Chunk("IDAT", packed)]))
  }

  /// - Returns: The box, which is never empty, and its rows as a zlib stream.
  mutating func encode(_ frame: any Scanlines) throws -> (box: PixelBox, packed: [UInt8]) {
    let whole = PixelBox(width: canvas.width, height: canvas.height)
    let changed = try take(rows: isFirst ? whole.rows : frame.changedRows, of: frame)
    let box = isFirst ? whole : (changed.isEmpty ? PixelBox(width: 1, height: 1) : changed)
    defer { isFirst = false }
    // The first frame is most of a calm film's size. Large later ones are most of a busy film's time.
    let isLarge = box.width * box.height > 1 << 18
    return (box, try canvas.deflated(box, effort: isLarge && !isFirst ? .quick : .thorough))
  }

  /// Copies some rows to the canvas, and returns the box round the pixels that this changed.
  private mutating func take(rows: Range<Int>, of frame: any Scanlines) throws -> PixelBox {
    let width = canvas.width
    var line = [UInt32](repeating: 0, count: width)
    var box = PixelBox.empty
    try frame.skip(rows: rows.lowerBound)
    try canvas.pixels.withUnsafeMutableBufferPointer { pixels in
      for y in rows {
        try frame.read(rows: 1, depth: .rounded, into: &line)
        guard let old = pixels.baseAddress?.advanced(by: y * width),
          memcmp(old, line, width * 4) != 0
        else { continue }
        var left = 0
        var right = width
        while old[left] == line[left] { left += 1 }
        while old[right - 1] == line[right - 1] { right -= 1 }
        box = box.union(PixelBox(left: left, top: y, right: right, bottom: y + 1))
        old.update(from: line, count: width)
      }
    }
    return box
  }
}
