import OnionskinImage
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
    let starts = scene.bandStarts.base + band.top / PixelGrid.bandHeight
    let steps = UnsafeBufferPointer(
      start: scene.bandSteps.base + starts[0], count: starts[1] - starts[0])
    try paint(scene, steps: steps.lazy.map { Int($0) }, on: canvas, level: 1)
    return canvas
  }

  /// Clears `canvas` and paints on it.
  private func paint(_ scene: Scene, steps: some Sequence<Int>, on canvas: Canvas, level: Int)
    throws
  {
    let count = canvas.stride * canvas.box.height
    var isClear = false
    for index in steps {
      let step = scene.steps[index]
      if case .flood(let color) = step.kind {
        // The first flood does the clearing as well.
        kernels.flood(canvas.origin, count, color, !isClear)
      } else {
        if !isClear { kernels.flood(canvas.origin, count, 0, true) }
        try paint(step, at: index, of: scene, on: canvas, level: level)
      }
      isClear = true
    }
    if !isClear { kernels.flood(canvas.origin, count, 0, true) }
  }

  private func paint(
    _ step: Scene.Step, at index: Int, of scene: Scene, on canvas: Canvas, level: Int
  ) throws {
    let box = step.box.inWholeBlocks.intersection(canvas.box)
    guard !box.isEmpty else { return }
    switch step.kind {
    case .flood: break
    case .fill(let outline, let color, let isEvenOdd):
      try filler.fill(
        outline, box: step.box, from: scene.outlines, color: color, isEvenOdd: isEvenOdd,
        on: canvas, kernels: kernels, budget: scene.budget)
    case .shade(let shader):
      let content = offscreen(box, level: level)
      scene.shaders[shader](content)
      composite(content, on: canvas, opacity: 255, isAdditive: false)
    case .group(let opacity, let maskStart, let isAdditive):
      func layer(_ range: Range<Int>, level: Int) throws -> Canvas {
        let canvas = offscreen(box, level: level)
        let outermost = sequence(first: range.lowerBound) { scene.steps[$0].next }.lazy.prefix {
          $0 < range.upperBound
        }
        try paint(scene, steps: outermost, on: canvas, level: level + 1)
        return canvas
      }
      let content = try layer(index + 1..<(maskStart ?? step.next), level: level)
      if let maskStart {
        let mask = try layer(maskStart..<step.next, level: level + 1)
        kernels.mask(content.origin, mask.origin, box.width * box.height)
      }
      composite(content, on: canvas, opacity: opacity, isAdditive: isAdditive)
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
