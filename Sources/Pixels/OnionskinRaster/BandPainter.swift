import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

/// Paints the steps of a scene that touch one band.
///
/// A `level` counts how deeply canvases are nested, and names the first offscreen memory that is free.
final class BandPainter {
  private final class Scratch { var pixels = Buffer<UInt32>() }

  private var filler = Filler()
  /// Offscreen memory for each level.
  private var scratch: [Scratch] = []
  private var kernels = KernelTable.portable

  /// - Parameter origin: Where to paint. Without it, the canvas lasts until the next call.
  func paint(
    _ scene: Scene, band: PixelBox, at origin: UnsafeMutablePointer<UInt32>?, kernels: KernelTable
  ) throws -> Canvas {
    self.kernels = kernels
    let canvas =
      origin.map { Canvas(origin: $0, stride: band.width, box: band) } ?? offscreen(band, level: 0)
    let steps = scene.bands.steps(inBand: band.top / PixelGrid.bandHeight)
    try paint(steps.lazy.map { Int($0) }, of: scene, on: canvas, clearsFirst: true, level: 1)
    return canvas
  }

  private func paint(
    _ steps: some Sequence<Int>, of scene: Scene, on canvas: Canvas, clearsFirst: Bool, level: Int
  ) throws {
    let count = canvas.stride * canvas.box.height
    var needsClearing = clearsFirst
    for index in steps {
      let step = scene.steps[index]
      if case .flood(let color) = step.kind {
        // A flood that comes first does the clearing as well.
        kernels.flood(canvas.origin, count: count, color: color, replaces: needsClearing)
      } else {
        if needsClearing { kernels.flood(canvas.origin, count: count, color: 0, replaces: true) }
        try paint(step, at: index, of: scene, on: canvas, level: level)
      }
      needsClearing = false
    }
    if needsClearing { kernels.flood(canvas.origin, count: count, color: 0, replaces: true) }
  }

  private func paint(_ step: Step, at index: Int, of scene: Scene, on canvas: Canvas, level: Int)
    throws
  {
    let box = step.box.inWholeBlocks.intersection(canvas.box)
    guard !box.isEmpty else { return }
    switch step.kind {
    case .flood: break
    case .fill(let outline, let color, let isEvenOdd):
      try filler.fill(
        outline, box: step.box, from: scene.outlines, color: color, isEvenOdd: isEvenOdd,
        on: canvas, kernels: kernels, budget: scene.budget)
    case .shade(let shader, let mode):
      let source = offscreen(box, level: level)
      scene.shaders[shader].shade(source)
      blend(source, into: canvas, mode: mode, opacity: 255)
    case .group(let compositing, let opacity, let maskStart):
      let content = offscreen(box, level: level)
      if compositing == .inPlace { content.copy(from: canvas) }
      try paint(
        outermost(index + 1..<(maskStart ?? step.next), of: scene), of: scene, on: content,
        clearsFirst: compositing != .inPlace, level: level + 1)
      var mask: Canvas?
      if let maskStart {
        let target = offscreen(box, level: level + 1)
        try paint(
          outermost(maskStart..<step.next, of: scene), of: scene, on: target, clearsFirst: true,
          level: level + 2)
        mask = target
      }
      finishGroup(content, compositing: compositing, mask: mask, opacity: opacity, on: canvas)
    }
  }

  /// The steps in a range that are not part of another in it.
  private func outermost(_ range: Range<Int>, of scene: Scene) -> some Sequence<Int> {
    sequence(first: range.lowerBound) { scene.steps[$0].next }.lazy.prefix { $0 < range.upperBound }
  }

  private func finishGroup(
    _ content: Canvas, compositing: Step.Compositing, mask: Canvas?, opacity: UInt32,
    on canvas: Canvas
  ) {
    let box = content.box
    switch compositing {
    case .isolated(let mode):
      if let mask { kernels.mask(content.origin, by: mask.origin, count: box.width * box.height) }
      blend(content, into: canvas, mode: mode, opacity: opacity)
    case .inPlace:
      for y in box.rows {
        kernels.crossfade(
          canvas.address(x: box.left, y: y), to: content.address(x: box.left, y: y),
          mask: mask?.address(x: box.left, y: y), count: box.width, opacity: opacity)
      }
    }
  }

  private func blend(_ source: Canvas, into canvas: Canvas, mode: BlendMode, opacity: UInt32) {
    let box = source.box
    let adds = mode == .plusLighter
    let hasKernel = adds || mode == .normal
    for y in box.rows {
      let line = source.address(x: box.left, y: y)
      let backdrop = canvas.address(x: box.left, y: y)
      if hasKernel {
        kernels.composite(line, on: backdrop, count: box.width, opacity: opacity, adds: adds)
      } else {
        mode.blend(line, opacity: opacity, into: backdrop, count: box.width)
      }
    }
  }

  private func offscreen(_ box: PixelBox, level: Int) -> Canvas {
    while scratch.count <= level { scratch.append(Scratch()) }
    scratch[level].pixels.reserve(box.width * box.height)
    return Canvas(origin: scratch[level].pixels.base, stride: box.width, box: box)
  }
}
