import OnionskinFiles
import OnionskinSupport

/// Frames that can be played from the start as often as needed.
package struct Footage: Sendable {
  /// Gives the next frame each time it is called, `count` times in all.
  package typealias Player = () throws -> any Scanlines

  package let count: Int
  package let label: SheetLabel?
  /// The file, if the footage is all in one.
  package let path: String?
  package let play: @Sendable () throws -> Player
  /// What lies in a folder of frames beside them.
  var uncomparedFiles: [String] = []

  /// A sheet, or any other PNG file as a film of one frame.
  package init(sheet path: String, assuming assumed: SheetLayout? = nil) throws {
    let reader = try SheetReader(path: path, assuming: assumed)
    self.init(sheet: path, layout: reader.layout, label: reader.label)
  }

  /// A sheet that was found to have `layout`, and that fails to play if it no longer does.
  package init(sheet path: String, layout: SheetLayout, label: SheetLabel?) {
    count = layout.count
    self.label = label
    self.path = path
    play = {
      let reader = try SheetReader(path: path, assuming: layout)
      guard reader.layout == layout else { throw Problem(changedWhileRead: path) }
      if layout.count == 1 { return { reader.png } }
      let colorSpace = reader.png.colorSpace
      var waiting: [BitmapScanlines] = []
      return {
        if waiting.isEmpty {
          let (strip, frames) = try reader.nextRow()
          waiting = frames.map { BitmapScanlines(strip, box: $0, colorSpace: colorSpace) }
          waiting.last?.strayPixels = reader.strayPixels
        }
        return waiting.removeFirst()
      }
    }
  }

  /// A file for each frame.
  package init(files: [String]) {
    self.init(count: files.count, path: files.count == 1 ? files[0] : nil) {
      try PNGReader(path: files[$0])
    }
  }

  package init(bitmaps: [Bitmap]) {
    self.init(count: bitmaps.count, path: nil) { BitmapScanlines(bitmaps[$0]) }
  }

  private init(count: Int, path: String?, frame: @escaping @Sendable (Int) throws -> any Scanlines)
  {
    self.count = count
    label = nil
    self.path = path
    play = {
      var next = 0
      return {
        defer { next += 1 }
        return try frame(next)
      }
    }
  }
}
