import OnionskinImage
import OnionskinSupport

/// The painted content of an isolated group, kept from frame to frame while only its opacity changes.
///
/// Each band has its own memory, so the threads that paint bands share nothing.
final class GroupCache {
  private final class Band {
    var box = PixelBox.empty
    var pixels = Buffer<UInt32>()

    var canvas: Canvas { Canvas(origin: pixels.base, stride: box.width, box: box) }
  }

  private let firstBand: Int
  private let bands: [Band]

  /// - Parameter box: The pixels that the group can change.
  init(box: PixelBox) {
    firstBand = box.bands.lowerBound
    bands = box.bands.map { _ in Band() }
  }

  /// Writes the content over a canvas, and returns true, if it holds that part.
  func restore(to canvas: Canvas) -> Bool {
    let band = band(of: canvas)
    guard band.box.contains(canvas.box) else { return false }
    canvas.copy(from: band.canvas)
    return true
  }

  func keep(_ canvas: Canvas) {
    let band = band(of: canvas)
    band.box = canvas.box
    band.pixels.reserve(canvas.count)
    band.canvas.copy(from: canvas)
  }

  private func band(of canvas: Canvas) -> Band {
    bands[canvas.box.top / PixelGrid.bandHeight - firstBand]
  }
}
