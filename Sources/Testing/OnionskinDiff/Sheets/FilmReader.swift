import OnionskinSupport

/// Reads the frames of one file in order: an animated PNG, a sheet, or a plain image.
final class FilmReader {
  /// Nil if the file has none, as after a PNG optimiser.
  let label: SheetLabel?
  let layout: SheetLayout
  /// Nil unless the file is an animated PNG.
  let animation: APNGReader?
  private let png: PNGReader
  /// The frames of a sheet's row that have been decoded and not yet taken.
  private var waiting: [BitmapScanlines] = []
  private var framesDecoded = 0

  /// - Parameter assumed: The layout of a sheet without a label, if the file's size allows it.
  init(path: String, assuming assumed: SheetLayout? = nil) throws {
    let png = try PNGReader(possiblyAnimated: path)
    self.png = png
    label = try png.text(for: SheetLabel.keyword).map { try SheetLabel(text: $0, path: path) }
    animation = png.isAnimated ? try APNGReader(png) : nil
    if let animation {
      layout = try SheetLayout(
        frameWidth: animation.width, frameHeight: animation.height, count: animation.count)
    } else {
      layout = try Self.layout(ofSheet: png, known: label?.layout ?? assumed)
    }
    guard label == nil || label?.layout == layout else {
      let found = animation.map { "\($0.count.counting("frame")) of " } ?? ""
      throw SheetLabel.damage(
        at: path, "its frames do not add up to \(found)\(png.width) x \(png.height) pixels")
    }
    if animation == nil && layout.count > 1 { try layout.checkSheetSize() }
  }

  func next() throws -> any Scanlines {
    if let animation { return try animation.next() }
    if layout.count == 1 { return png }
    if waiting.isEmpty { waiting = try nextRow() }
    return waiting.removeFirst()
  }

  /// The known layout if the sheet has its size, or else as many of its frames as fill the sheet.
  private static func layout(ofSheet png: PNGReader, known: SheetLayout?) throws -> SheetLayout {
    let still = try SheetLayout(frameWidth: png.width, frameHeight: png.height, count: 1)
    guard let known else { return still }
    if known.width == png.width && known.height == png.height { return known }
    let (columns, spareWidth) = png.width.quotientAndRemainder(dividingBy: known.frameWidth)
    let (rows, spareHeight) = png.height.quotientAndRemainder(dividingBy: known.frameHeight)
    let isGrid =
      columns == SheetLayout.mostColumns || (rows == 1 && columns < SheetLayout.mostColumns)
    guard spareWidth == 0, spareHeight == 0, isGrid else { return still }
    return try SheetLayout(
      frameWidth: known.frameWidth, frameHeight: known.frameHeight, count: columns * rows)
  }

  private func nextRow() throws -> [BitmapScanlines] {
    let strip = try png.bitmap(rows: layout.frameHeight)
    let count = min(SheetLayout.mostColumns, layout.count - framesDecoded)
    let width = layout.frameWidth
    let colorSpace = png.colorSpace
    framesDecoded += count
    let frames = (0..<count).map { column in
      let left = column * width
      let box = PixelBox(left: left, top: 0, right: left + width, bottom: strip.height)
      return BitmapScanlines(strip, box: box, colorSpace: colorSpace)
    }
    frames.last?.strayPixels = strayPixels(in: strip, from: count * width)
    return frames
  }

  /// The pixels of a row's unused cells that are not the fixed pattern.
  private func strayPixels(in strip: Bitmap, from left: Int) -> Int {
    var count = 0
    for y in 0..<strip.height {
      for x in left..<strip.width {
        let filler = SheetLayout.filler(x: x % layout.frameWidth, y: y)
        if strip.pixels[y * strip.width + x] != filler { count += 1 }
      }
    }
    return count
  }
}
