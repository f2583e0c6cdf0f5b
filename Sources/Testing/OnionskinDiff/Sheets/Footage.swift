import OnionskinFiles
import OnionskinSupport

/// Frames that can be played from the start as often as needed.
package struct Footage: Sendable {
  /// Gives the next frame each time it is called, `count` times in all. The frames of an animation
  /// share a canvas, so each must be read before the next is asked for.
  package typealias Player = () throws -> any Scanlines

  package let count: Int
  /// The file, if the footage is all in one.
  package let path: String?
  package let play: @Sendable () throws -> Player
  /// Nil if it came from no file, or the file has none, as after a PNG optimiser.
  package private(set) var label: SheetLabel?
  /// The size and number of the frames, if a file gives them.
  package private(set) var layout: SheetLayout?
  /// The seconds for which each frame shows, if the file is an animated PNG.
  package private(set) var delays: [Double]?
  /// What lies in a folder of frames beside them.
  var uncomparedFiles: [String] = []

  package var isAnimation: Bool { delays != nil }

  /// The time of each frame in seconds, if the file gives it.
  var times: [Double]? { label == nil ? startTimes : label?.seconds }

  /// The second at which each frame first shows, if the file is an animated PNG.
  package var startTimes: [Double]? {
    delays?.dropLast().reduce(into: [0]) { $0.append($0[$0.count - 1] + $1) }
  }

  /// An animated PNG, a sheet, or any other PNG file as a film of one frame. It fails to play if
  /// the file has become another film.
  /// - Parameter assumed: The layout of a sheet without a label, if the file's size allows it.
  package init(file path: String, assuming assumed: SheetLayout? = nil) throws {
    let first = try FilmReader(path: path, assuming: assumed)
    let (layout, label) = (first.layout, first.label)
    count = layout.count
    self.path = path
    self.label = label
    self.layout = layout
    delays = first.animation?.delays
    play = {
      let reader = try FilmReader(path: path, assuming: layout)
      guard reader.layout == layout, reader.label == label else {
        throw Problem(changedWhileRead: path)
      }
      return reader.next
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
    self.path = path
    play = {
      var next = 0
      return {
        defer { next += 1 }
        return try frame(next)
      }
    }
  }

  /// One frame; nil past the end.
  package func frame(at index: Int) throws -> (any Scanlines)? {
    guard index < count else { return nil }
    if let animation = try animation() { return try animation.frame(at: index) }
    let next = try play()
    for _ in 0..<index { _ = try next() }
    return try next()
  }

  /// Decodes every frame, so that any damage is thrown.
  package func validate() throws {
    let next = try play()
    for _ in 0..<count {
      let frame = try next()
      try frame.skip(rows: frame.height)
    }
  }

  /// A fresh reader of the file, if that is an animated PNG.
  func animation() throws -> APNGReader? {
    guard isAnimation, let path else { return nil }
    let reader = try FilmReader(path: path)
    guard reader.layout == layout else { throw Problem(changedWhileRead: path) }
    return reader.animation
  }
}
