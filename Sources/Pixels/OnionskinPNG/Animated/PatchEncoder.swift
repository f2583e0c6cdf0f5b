import Glibc
import OnionskinSupport

/// The part of a frame that differs from the frame before.
package struct Patch {
  package let box: PixelBox
  /// Whether it holds only the pixels that changed, which are opaque. The rest are transparent.
  package let isSparse: Bool
  /// The pixels of the box, as a whole PNG file.
  package let png: [UInt8]
}

/// Finds the rectangle that changed in each frame of a film, and compresses it.
package struct PatchEncoder {
  /// How one frame differs from the last.
  private struct Change {
    var box = PixelBox.empty
    var pixels = 0
    var isOpaque = true
  }

  /// A patch is sparse if no more than one in this many of its pixels changed.
  private static var sparseShare: Int { 4 }
  /// After this many sparse patches comes one that covers them, so a player can skip to any frame.
  private static var longestSparseRun: Int { 59 }

  /// The latest frame.
  private var canvas: Bitmap
  /// In the rows that changed, the pixels that did, among transparent ones.
  private var changes: Bitmap
  private var isFirst = true
  /// The sparse patches that are not yet covered.
  private var sparseRun = (count: 0, box: PixelBox.empty)

  package init(width: Int, height: Int) {
    canvas = Bitmap(
      width: width, height: height, pixels: Array(repeating: 0, count: width * height))
    changes = canvas
  }

  /// - Parameter frame: The next frame, of the encoder's size.
  package mutating func patch(for frame: any Scanlines) throws -> Patch {
    let (box, isSparse, packed) = try encode(frame)
    let header = Chunk.header(width: box.width, height: box.height)
    return Patch(
      box: box, isSparse: isSparse, png: Chunk.file(of: [header, Chunk("IDAT", packed)]))
  }

  /// - Returns: The box, which is never empty, and its rows as a zlib stream.
  mutating func encode(_ frame: any Scanlines) throws -> (
    box: PixelBox, isSparse: Bool, packed: [UInt8]
  ) {
    let whole = PixelBox(width: canvas.width, height: canvas.height)
    let change = try take(rows: isFirst ? whole.rows : frame.changedRows, of: frame)
    if isFirst {
      isFirst = false
      // It is most of a calm film's size.
      return (whole, false, try canvas.deflated(whole, effort: .thorough))
    }
    var box = change.box.isEmpty ? PixelBox(width: 1, height: 1) : change.box
    var isSparse =
      change.isOpaque && change.pixels > 0
      && change.pixels * Self.sparseShare <= box.width * box.height
    if isSparse && sparseRun.count == Self.longestSparseRun {
      isSparse = false
      box = box.union(sparseRun.box)
      sparseRun = (0, .empty)
    } else if isSparse {
      sparseRun = (sparseRun.count + 1, sparseRun.box.union(box))
    }
    // Large patches are most of a busy film's time.
    let effort: Bitmap.Effort = box.width * box.height > 1 << 18 ? .quick : .thorough
    return (box, isSparse, try (isSparse ? changes : canvas).deflated(box, effort: effort))
  }

  /// Copies some rows to the canvas, and notes what this changed.
  private mutating func take(rows: Range<Int>, of frame: any Scanlines) throws -> Change {
    let width = canvas.width
    var line = Buffer<UInt32>()
    line.reserve(width)
    var change = Change()
    try frame.skip(rows: rows.lowerBound)
    try canvas.pixels.withUnsafeMutableBufferPointer { canvas in
      try changes.pixels.withUnsafeMutableBufferPointer { changes in
        guard let canvas = canvas.baseAddress, let changes = changes.baseAddress else { return }
        for y in rows {
          try frame.read(rows: 1, depth: .rounded, into: line.base)
          Self.take(
            line.base, count: width, over: canvas + y * width, changes: changes + y * width, y: y,
            into: &change)
        }
      }
    }
    return change
  }

  private static func take(
    _ new: UnsafePointer<UInt32>, count: Int, over old: UnsafeMutablePointer<UInt32>,
    changes: UnsafeMutablePointer<UInt32>, y: Int, into change: inout Change
  ) {
    guard memcmp(old, new, 4 * count) != 0 else {
      return changes.update(repeating: 0, count: count)
    }
    var left = 0
    var right = count
    while old[left] == new[left] { left += 1 }
    while old[right - 1] == new[right - 1] { right -= 1 }
    change.box = change.box.union(PixelBox(left: left, top: y, right: right, bottom: y + 1))
    var changed: UInt32 = 0
    // The bits that all changed pixels have.
    var common = UInt32.max
    for x in 0..<count {
      let isSame: UInt32 = old[x] == new[x] ? .max : 0
      changed &+= ~isSame & 1
      common &= new[x] | isSame
      changes[x] = new[x] & ~isSame
      old[x] = new[x]
    }
    change.pixels += Int(changed)
    change.isOpaque = change.isOpaque && common.alpha == 255
  }
}
