import Glibc
import OnionskinSupport

/// Reads a sheet one row of frames at a time.
package final class SheetReader {
  /// Nil if the file has none, as after a PNG optimiser.
  package let label: SheetLabel?
  package let layout: SheetLayout
  /// Pixels of the unused cells read so far that are not the fixed pattern.
  package private(set) var strayPixels = 0
  let png: PNGReader
  private var framesRead = 0

  /// - Parameter assumed: The layout of a sheet without a label, if the file's size allows it.
  package init(path: String, assuming assumed: SheetLayout? = nil) throws {
    let png = try PNGReader(path: path)
    self.png = png
    label = try png.text(for: SheetLabel.keyword).map { try SheetLabel(text: $0, path: path) }
    func fits(_ layout: SheetLayout) -> Bool {
      layout.width == png.width && layout.height == png.height
    }
    if let label, !fits(label.layout) {
      throw SheetLabel.damage(
        at: path, "its frames do not add up to \(png.width) x \(png.height) pixels")
    }
    if let known = label?.layout ?? assumed, fits(known) {
      layout = known
    } else if let assumed, png.width % assumed.frameWidth == 0,
      png.height % assumed.frameHeight == 0,
      png.width == 10 * assumed.frameWidth
        || (png.height == assumed.frameHeight && png.width < 10 * assumed.frameWidth)
    {
      let cells = png.width / assumed.frameWidth * (png.height / assumed.frameHeight)
      layout = try SheetLayout(
        frameWidth: assumed.frameWidth, frameHeight: assumed.frameHeight, count: cells)
    } else {
      layout = try SheetLayout(frameWidth: png.width, frameHeight: png.height, count: 1)
    }
  }

  /// Reads the whole sheet, if it has unused cells, for its `strayPixels`.
  package func countStrayPixels() throws -> Int {
    for _ in layout.rows where layout.count % layout.columns != 0 { _ = try nextRow() }
    return strayPixels
  }

  /// The next row as one strip, and the box of each frame in it.
  package func nextRow() throws -> (strip: Bitmap, frames: [PixelBox]) {
    let strip = try png.bitmap(rows: layout.frameHeight)
    let (count, width) = (min(10, layout.count - framesRead), layout.frameWidth)
    framesRead += count
    for y in 0..<strip.height {
      for x in count * width..<strip.width
      where strip.pixels[y * strip.width + x] != SheetLayout.filler(x: x % width, y: y) {
        strayPixels += 1
      }
    }
    return (
      strip,
      (0..<count).map {
        PixelBox(left: $0 * width, top: 0, right: ($0 + 1) * width, bottom: strip.height)
      }
    )
  }
}

extension Bitmap {
  /// Whether `box` of `strip` holds exactly these pixels. All transparent pixels are equal.
  package func matches(_ box: PixelBox, of strip: Bitmap) -> Bool {
    guard box.width == width, box.height == height else { return false }
    return pixels.withUnsafeBufferPointer { mine in
      strip.pixels.withUnsafeBufferPointer { theirs in
        guard let mine = mine.baseAddress, let theirs = theirs.baseAddress else { return false }
        return (0..<height).allSatisfy { y in
          let (a, b) = (mine + y * width, theirs + (box.top + y) * strip.width + box.left)
          return memcmp(a, b, width * 4) == 0
            || (0..<width).allSatisfy { a[$0] == b[$0] || (a[$0] | b[$0]) >> 24 == 0 }
        }
      }
    }
  }
}
