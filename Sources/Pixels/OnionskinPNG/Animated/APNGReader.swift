import OnionskinFiles
import OnionskinSupport

/// Plays an animated PNG of any colour type, with every way to dispose of a frame and to blend one.
///
/// Each frame is cut out as a PNG file of its own, so libpng decodes every pixel.
package final class APNGReader {
  private let path: String
  private let index: APNGIndex
  private let colorSpace: String?
  private var canvas: AnimationCanvas
  private var framesRead = 0
  /// What the last frame asked to have put in its box before the next.
  private var cleanUp: (box: PixelBox, words: [UInt32])?

  package var width: Int { index.canvas.width }
  package var height: Int { index.canvas.height }
  package var count: Int { index.frames.count }
  /// The seconds for which each frame shows.
  package var delays: [Double] { index.frames.map(\.control.delay) }

  /// - Parameter header: The same file, as libpng has begun to read it.
  package init(_ header: PNGReader) throws {
    path = header.path
    colorSpace = header.colorSpace
    index = try APNGIndex(OpenFile(path))
    canvas = AnimationCanvas(size: index.canvas, isDeep: index.isDeep)
  }

  /// The next frame, `count` times in all.
  package func next() throws -> any Scanlines {
    if framesRead == 0 && !index.fallback.isEmpty {
      // It is no part of the animation, but damage there is still damage.
      let fallback = try image(of: index.fallback, in: index.canvas)
      try fallback.skip(rows: height)
    }
    let changed = try draw(index.frames[framesRead])
    let changedRows = framesRead == 0 ? index.canvas.rows : changed.rows
    framesRead += 1
    return CanvasScanlines(canvas, changedRows: changedRows, colorSpace: colorSpace)
  }

  /// One frame, without decoding those before it that are wholly drawn over. It takes the place of
  /// every call of `next`.
  package func frame(at target: Int) throws -> any Scanlines {
    for frame in framesThatShow(at: target) { _ = try draw(frame) }
    return CanvasScanlines(canvas, changedRows: index.canvas.rows, colorSpace: colorSpace)
  }

  /// Whether the frames are kept and blended as `APNGWriter` has them.
  package var holdsPatches: Bool {
    let first = index.frames[0].control
    return first.box == index.canvas && index.frames.allSatisfy { $0.control.disposal == .keep }
  }

  /// A frame of a file that `APNGWriter` wrote, as it is stored, without decoding it.
  package func patch(at place: Int) throws -> Patch {
    let frame = index.frames[place]
    return Patch(
      box: frame.control.box, isSparse: frame.control.blending == .over,
      png: try index.png(of: frame.parts, in: frame.control.box))
  }

  /// - Returns: The box round all that it may have changed.
  private func draw(_ frame: APNGIndex.Frame) throws -> PixelBox {
    canvas.allocate()
    let box = frame.control.box
    let changed = box.union(cleanUp?.box ?? .empty)
    if let cleanUp { canvas[cleanUp.box] = cleanUp.words }
    switch frame.control.disposal {
    case .keep: cleanUp = nil
    case .clear: cleanUp = (box, canvas.transparency(for: box))
    case .restore: cleanUp = (box, canvas[box])
    }
    try canvas.draw(image(of: frame.parts, in: box), in: box, blending: frame.control.blending)
    return changed
  }

  private func framesThatShow(at target: Int) -> [APNGIndex.Frame] {
    // Frames far apart seldom hide one another, and asking them all would take quadratic time.
    let mostCovers = 32
    var covers: [PixelBox] = []
    var shown: [APNGIndex.Frame] = []
    for frame in index.frames[...target].reversed() {
      let control = frame.control
      guard !covers.contains(where: { $0.contains(control.box) }) else { continue }
      shown.append(frame)
      if control.blending == .replace && control.disposal != .restore {
        covers = covers.suffix(mostCovers - 1) + [control.box]
      }
    }
    return shown.reversed()
  }

  private func image(of parts: [APNGIndex.Place], in box: PixelBox) throws -> PNGReader {
    try PNGReader(bytes: index.png(of: parts, in: box), name: path)
  }
}
