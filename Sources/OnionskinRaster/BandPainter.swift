import OnionskinSupport

/// Paints the steps of a scene that touch one band.
final class BandPainter {
  private final class Scratch { var pixels = Buffer<UInt32>() }

  private var filler = Filler()
  /// Offscreen memory for each level of nesting.
  private var scratch: [Scratch] = []
  private var kernels = KernelTable.portable

  func paint(
    _ scene: Scene, band: PixelBox, at origin: UnsafeMutablePointer<UInt32>?, kernels: KernelTable
  ) throws -> Canvas {
    self.kernels = kernels
    let canvas =
      origin.map { Canvas(origin: $0, stride: band.width, box: band) } ?? offscreen(band, level: 0)
    try paint(scene, steps: 0..<scene.steps.count, on: canvas, level: 1)
    return canvas
  }

  /// Clears `canvas` and paints on it.
  private func paint(_ scene: Scene, steps: Range<Int>, on canvas: Canvas, level: Int) throws {
    var (index, backdrop) = (steps.lowerBound, UInt32(0))
    if !steps.isEmpty, case .flood(let color) = scene.steps[index].kind {
      (index, backdrop) = (index + 1, color)
    }
    kernels.flood(canvas.origin, canvas.stride * canvas.box.height, backdrop, true)
    while index < steps.upperBound {
      let step = scene.steps.base + index
      defer { index = step.pointee.next }
      guard step.pointee.box.top < canvas.box.bottom, step.pointee.box.bottom > canvas.box.top
      else { continue }
      let box = step.pointee.box.inWholeBlocks.intersection(canvas.box)
      guard !box.isEmpty else { continue }
      switch step.pointee.kind {
      case .fill(let outline, let color, let isEvenOdd):
        try filler.fill(
          outline, box: step.pointee.box, from: scene.outlines, color: color, isEvenOdd: isEvenOdd,
          on: canvas, kernels: kernels)
      case .flood(let color):
        kernels.flood(canvas.origin, canvas.stride * canvas.box.height, color, false)
      case .shade(let shader):
        let content = offscreen(box, level: level)
        scene.shaders[shader](content)
        composite(content, on: canvas, opacity: 255, isAdditive: false)
      case .group(let opacity, let maskStart, let isAdditive):
        let content = offscreen(box, level: level)
        try paint(
          scene, steps: index + 1..<(maskStart ?? step.pointee.next), on: content, level: level + 1)
        if let maskStart {
          let mask = offscreen(box, level: level + 1)
          try paint(scene, steps: maskStart..<step.pointee.next, on: mask, level: level + 2)
          kernels.mask(content.origin, mask.origin, box.width * box.height)
        }
        composite(content, on: canvas, opacity: opacity, isAdditive: isAdditive)
      }
    }
  }

  private func composite(_ content: Canvas, on canvas: Canvas, opacity: UInt32, isAdditive: Bool) {
    let box = content.box
    for y in box.rows {
      kernels.composite(
        canvas.address(x: box.left, y: y), content.address(x: box.left, y: y), box.width, opacity,
        isAdditive)
    }
  }

  private func offscreen(_ box: PixelBox, level: Int) -> Canvas {
    while scratch.count <= level { scratch.append(Scratch()) }
    scratch[level].pixels.reserve(box.width * box.height)
    return Canvas(origin: scratch[level].pixels.base, stride: box.width, box: box)
  }
}
