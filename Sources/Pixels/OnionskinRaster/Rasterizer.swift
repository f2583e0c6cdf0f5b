import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

/// Turns drawings into pixels, a band of rows at a time. No choice here changes a pixel.
package struct Rasterizer: Sendable {
  private let threads: Int
  let kernels: KernelTable
  private let shadows: ShadowAllowance

  /// Waking a thread costs more than painting fewer pixels than this.
  private static var leastPixelsForThreads: Int { 1 << 17 }

  /// - Parameter instructions: One of those that are `available`.
  package init(
    threads: Int = Parallel.threadCount, instructions: InstructionSet = .fastest,
    shadows: ShadowAllowance = ShadowAllowance()
  ) {
    self.threads = threads
    self.shadows = shadows
    kernels = KernelTable(instructions: instructions)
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
        budget: makeBudget())
      try paint(scene, in: box.inWholeBlocks.partsInBands, into: frame, deliver: deliver)
    }
  }

  func makeBudget() -> SceneBudget { SceneBudget(shadows: shadows) }

  /// - Parameters:
  ///   - parts: Boxes of whole blocks, each in a band of its own.
  ///   - frame: Memory to draw in, if the parts are whole bands.
  func paint(
    _ scene: Scene, in parts: [PixelBox], into frame: UnsafeMutablePointer<UInt32>? = nil,
    deliver: @Sendable (Canvas) -> Void
  ) throws {
    // The scene is only read from here on, and bands share no pixels.
    nonisolated(unsafe) let scene = scene
    nonisolated(unsafe) let frame = frame
    let failure = Locked<(any Error)?>(nil)
    let pixels = parts.reduce(0) { $0 + $1.width * $1.height }
    let threads = pixels < Self.leastPixelsForThreads ? 1 : threads
    Parallel.forEach(parts.count, threads: threads) { index in
      let part = parts[index]
      do {
        try Self.painters.lend { painter in
          deliver(
            try painter.paint(scene, in: part, at: frame?.advanced(by: part.top * part.width)))
        }
      } catch {
        failure.withLock { $0 = error }
      }
    }
    if let error = failure.withLock({ $0 }) { throw error }
  }

  /// Paints an area of whole blocks on the calling thread, and delivers its bands from the top.
  static func paintInOrder(_ scene: Scene, in area: PixelBox, deliver: (Canvas) -> Void) throws {
    try painters.lend { painter in
      for part in area.partsInBands { deliver(try painter.paint(scene, in: part, at: nil)) }
    }
  }

  static let scenes = Pool(Scene.init)
  private static let painters = Pool(BandPainter.init)
}
