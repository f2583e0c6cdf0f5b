import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

/// Turns drawings into pixels, a band of rows at a time. No choice here changes a pixel.
package struct Rasterizer: Sendable {
  var threads: Int
  var kernels: KernelTable

  package init(threads: Int = Parallel.threadCount, allowsWideKernels: Bool = true) {
    self.init(threads: threads, kernels: allowsWideKernels ? .best : .portable)
  }

  init(threads: Int, kernels: KernelTable) {
    self.threads = threads
    self.kernels = kernels
  }

  /// Draws on transparency and passes each finished band to `deliver`, from any thread.
  /// - Parameter frame: Premultiplied memory to draw in, with rows of whole blocks. Without it, a
  ///   band lasts only until `deliver` returns.
  package func render(
    _ drawing: Drawing, transform: Transform, width: Int, height: Int,
    into frame: UnsafeMutablePointer<UInt32>? = nil, deliver: @Sendable (Canvas) -> Void = { _ in }
  ) throws {
    try Self.scenes.lend { scene in
      try scene.compile(
        drawing, transform: transform, width: width, height: height, kernels: kernels)
      try paint(scene, in: PixelBox(width: width, height: height), into: frame, deliver: deliver)
    }
  }

  func paint(
    _ scene: Scene, in area: PixelBox, into frame: UnsafeMutablePointer<UInt32>? = nil,
    deliver: @Sendable (Canvas) -> Void
  ) throws {
    // The scene is only read from here on, and bands share no pixels.
    nonisolated(unsafe) let (scene, frame) = (scene, frame)
    let area = area.inWholeBlocks
    let first = area.top / PixelGrid.bandHeight
    let failure = Locked<(any Error)?>(nil)
    // Waking a thread costs more than a small frame does.
    let threads = area.width * area.height < 1 << 17 ? 1 : threads
    Parallel.forEach((area.bottom - 1) / PixelGrid.bandHeight - first + 1, threads: threads) {
      index in
      var box = area
      box.top = max(area.top, (first + index) * PixelGrid.bandHeight)
      box.bottom = min(area.bottom, (first + index + 1) * PixelGrid.bandHeight)
      do {
        try Self.painters.lend { painter in
          let origin = frame?.advanced(by: (box.top - area.top) * area.width)
          deliver(try painter.paint(scene, band: box, at: origin, kernels: kernels))
        }
      } catch {
        failure.withLock { $0 = error }
      }
    }
    if let error = failure.withLock({ $0 }) { throw error }
  }

  static let scenes = Pool(Scene.init)
  private static let painters = Pool(BandPainter.init)
}
