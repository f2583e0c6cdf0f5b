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

  /// The next row as one strip, and the box of each frame in it.
  package func nextRow() throws -> (strip: Bitmap, frames: [PixelBox]) {
    let strip = try png.bitmap(rows: layout.frameHeight)
    let count = min(10, layout.count - framesRead)
    let width = layout.frameWidth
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
