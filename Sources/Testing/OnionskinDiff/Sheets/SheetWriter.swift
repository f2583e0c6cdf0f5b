import OnionskinFiles
import OnionskinSupport

/// Writes a sheet as its frames arrive. The file appears after the last one.
final class SheetWriter {
  private let layout: SheetLayout
  private let png: PNGWriter
  private var row: [any Scanlines] = []
  private var framesTaken = 0

  init(to file: AtomicFile, label: SheetLabel) throws {
    layout = label.layout
    try layout.checkSheetSize()
    png = try PNGWriter(
      to: file, width: layout.width, height: layout.height,
      text: (SheetLabel.keyword, label.text(for: .sheet)))
  }

  /// Adds a frame no larger than the layout's.
  func append(_ frame: any Scanlines) throws {
    row.append(PaddedScanlines.pad(frame, width: layout.frameWidth, height: layout.frameHeight))
    framesTaken += 1
    if row.count == layout.columns || framesTaken == layout.count { try writeRow() }
    if framesTaken == layout.count { try png.finish() }
  }

  private func writeRow() throws {
    var line = Buffer<UInt32>()
    line.reserve(layout.width)
    for y in 0..<layout.frameHeight {
      for (column, frame) in row.enumerated() {
        try frame.read(rows: 1, depth: .rounded, into: line.base + column * layout.frameWidth)
      }
      for x in row.count * layout.frameWidth..<layout.width {
        line[x] = SheetLayout.filler(x: x % layout.frameWidth, y: y)
      }
      try png.write(rows: 1, from: line.base)
    }
    row = []
  }
}
