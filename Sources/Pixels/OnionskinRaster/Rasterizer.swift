import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

/// Turns drawings into pixels, a band of rows at a time. No choice here changes a pixel.
package struct Rasterizer: Sendable {
  private let threads: Int
  private let kernels: KernelTable
  private let shadows: ShadowAllowance

  /// Waking a thread costs more than painting a frame of fewer pixels than this.
  private static var leastPixelsForThreads: Int { 1 << 17 }

  package init(
    threads: Int = Parallel.threadCount, allowsWideKernels: Bool = true,
    shadows: ShadowAllowance = ShadowAllowance()
  ) {
    self.threads = threads
    self.shadows = shadows
    kernels = allowsWideKernels ? .best : .portable
  }

  /// Draws on transparency and passes each finished band to `deliver`, from any thread.
  /// - Parameter frame: Premultiplied memory to draw in, with rows of whole blocks. Without it, a
  ///   band lasts only until `deliver` returns.
  package func render(
    _ drawing: Drawing, transform: Transform, width: Int, height: Int,
    into frame: UnsafeMutablePointer<UInt32>? = nil, deliver: @Sendable (Canvas) -> Void = { _ in }
  ) throws {
    try SceneBudget.checkSize(of: drawing)
    let box = PixelBox(width: width, height: height)
    try Self.scenes.lend { scene in
      defer { scene.releaseShaders() }
      try scene.compile(
        drawing, transform: transform, frame: box, kernels: kernels,
        budget: SceneBudget(shadows: shadows))
      try paint(scene, in: box.inWholeBlocks, into: frame, deliver: deliver)
    }
  }

  private func paint(
    _ scene: Scene, in area: PixelBox, into frame: UnsafeMutablePointer<UInt32>?,
    deliver: @Sendable (Canvas) -> Void
  ) throws {
    // The scene is only read from here on, and bands share no pixels.
    nonisolated(unsafe) let scene = scene
    nonisolated(unsafe) let frame = frame
    let failure = Locked<(any Error)?>(nil)
    let threads = area.width * area.height < Self.leastPixelsForThreads ? 1 : threads
    Parallel.forEach(area.bands.count, threads: threads) { index in
      let band = area.part(inBand: index)
      do {
        try Self.painters.lend { painter in
          let origin = frame?.advanced(by: band.top * area.width)
          deliver(try painter.paint(scene, band: band, at: origin, kernels: kernels))
        }
      } catch {
        failure.withLock { $0 = error }
      }
    }
    if let error = failure.withLock({ $0 }) { throw error }
  }

  /// Paints an area of whole blocks on the calling thread, and delivers its bands from the top.
  static func paintInOrder(
    _ scene: Scene, in area: PixelBox, kernels: KernelTable, deliver: (Canvas) -> Void
  ) throws {
    try painters.lend { painter in
      for index in area.bands {
        deliver(try painter.paint(scene, band: area.part(inBand: index), at: nil, kernels: kernels))
      }
    }
  }

  static let scenes = Pool(Scene.init)
  private static let painters = Pool(BandPainter.init)
}
