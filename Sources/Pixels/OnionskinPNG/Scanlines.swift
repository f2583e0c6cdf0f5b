import Glibc
@_exported import OnionskinImage
import OnionskinSupport

/// An image that is read once, from the top, so that it never has to be held whole.
package protocol Scanlines: AnyObject {
  var width: Int { get }
  var height: Int { get }
  /// Whether it has 16 bits to a sample.
  var isDeep: Bool { get }
  /// The colour space that it declares, if any.
  var colorSpace: String? { get }
  /// For the last frame of a sheet, the pixels drawn in the unused cells after it.
  var strayPixels: Int { get }
  /// For a frame of a film, the rows that may differ from those of the frame before.
  var changedRows: Range<Int> { get }
  /// Passes over the next rows. Those read after must be `rounded`.
  func skip(rows: Int) throws
  /// Writes the next rows as packed RGBA. `depth` must not change from call to call.
  func read(rows: Int, depth: SampleDepth, into output: UnsafeMutableRawPointer) throws
}

/// How samples are delivered: in 8 bits, by either rule for narrowing, or in 16.
package enum SampleDepth: Sendable {
  case rounded, truncated
  /// Only for images that have 16 bits.
  case deep

  package var bytesPerPixel: Int { self == .deep ? 8 : 4 }
}

extension Scanlines {
  package var isDeep: Bool { false }
  package var colorSpace: String? { nil }
  package var strayPixels: Int { 0 }
  package var changedRows: Range<Int> { 0..<height }

  package func skip(rows: Int) throws {
    var line = [UInt32](repeating: 0, count: width)
    for _ in 0..<rows { try read(rows: 1, depth: .rounded, into: &line) }
  }

  /// The next rows, or the whole image, in 8 bits.
  package func bitmap(rows: Int? = nil) throws -> Bitmap {
    let rows = rows ?? height
    guard width * rows <= Limits.sheetRowPixels else {
      throw Problem(
        "An image of \(width) x \(rows) pixels is too large to hold: the limit is \(Limits.sheetRowPixels) pixels."
      )
    }
    let pixels = try [UInt32](unsafeUninitializedCapacity: width * rows) { buffer, count in
      if let base = buffer.baseAddress { try read(rows: rows, depth: .rounded, into: base) }
      count = width * rows
    }
    return Bitmap(width: width, height: rows, pixels: pixels)
  }
}

/// A bitmap, or a part of one, as scanlines.
package final class BitmapScanlines: Scanlines {
  private let source: Bitmap
  private var box: PixelBox
  package let width: Int
  package let height: Int
  package let colorSpace: String?
  package let changedRows: Range<Int>
  package var strayPixels = 0

  package init(
    _ source: Bitmap, box: PixelBox? = nil, colorSpace: String? = nil,
    changedRows: Range<Int>? = nil
  ) {
    self.colorSpace = colorSpace
    self.source = source
    self.box = box ?? PixelBox(width: source.width, height: source.height)
    (width, height) = (self.box.width, self.box.height)
    self.changedRows = changedRows ?? 0..<height
  }

  package func skip(rows: Int) { box.top += rows }

  /// Whether some unread rows have the same bytes as in another of this size. Neither is read.
  package func hasSameBytes(as other: BitmapScanlines, in rows: Range<Int>) -> Bool {
    source.pixels.withUnsafeBufferPointer { mine in
      other.source.pixels.withUnsafeBufferPointer { theirs in
        guard let mine = mine.baseAddress, let theirs = theirs.baseAddress else { return true }
        return rows.allSatisfy {
          memcmp(mine + start(ofRow: $0), theirs + other.start(ofRow: $0), width * 4) == 0
        }
      }
    }
  }

  private func start(ofRow row: Int) -> Int { (box.top + row) * source.width + box.left }

  package func read(rows: Int, depth: SampleDepth, into output: UnsafeMutableRawPointer) {
    source.pixels.withUnsafeBufferPointer { pixels in
      guard let base = pixels.baseAddress else { return }
      for row in 0..<rows {
        (output + row * width * 4).copyMemory(
          from: base + start(ofRow: row), byteCount: width * 4)
      }
    }
    box.top += rows
  }
}
