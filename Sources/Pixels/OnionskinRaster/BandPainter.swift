import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

/// Paints the steps of a scene that touch some part of one band.
///
/// A `level` counts how deeply canvases are nested, and names the first offscreen memory that is free.
final class BandPainter {
  private final class Scratch { var pixels = Buffer<UInt32>() }

  private var filler = Filler()
  /// Offscreen memory for each level.
  private var scratch: [Scratch] = []
  private let bench = Workbench()
  private var kernels: KernelTable { bench.kernels }

  /// - Parameters:
  ///   - box: Whole blocks in one band.
  ///   - origin: Where to paint. Without it, the canvas lasts until the next call.
  func paint(_ scene: Scene, in box: PixelBox, at origin: UnsafeMutablePointer<UInt32>?) throws
    -> Canvas
  {
    bench.kernels = scene.kernels
    let canvas =
      origin.map { Canvas(origin: $0, stride: box.width, box: box) } ?? offscreen(box, level: 0)
    var isBlank = true
    for index in scene.bands.steps(inBand: box.top / PixelGrid.bandHeight) {
      try paint(Int(index), of: scene, on: canvas, isBlank: &isBlank, level: 1)
    }
    clear(canvas, if: &isBlank)
    return canvas
  }

  /// Paints the steps in a range that are not part of another in it.
  /// - Parameter isBlank: Whether to paint on transparency, whatever the canvas holds.
  private func paint(
    _ steps: Range<Int>, of scene: Scene, on canvas: Canvas, isBlank: Bool, level: Int
  )
    throws
  {
    var isBlank = isBlank
    var index = steps.lowerBound
    while index < steps.upperBound {
      try paint(index, of: scene, on: canvas, isBlank: &isBlank, level: level)
      index += scene.steps[index].length
    }
    clear(canvas, if: &isBlank)
  }

  /// - Parameter isBlank: Whether the canvas is yet to be cleared. A first step that writes all of
  ///   it spares that.
  private func paint(
    _ index: Int, of scene: Scene, on canvas: Canvas, isBlank: inout Bool, level: Int
  )
    throws
  {
    let step = scene.steps[index]
    let box = step.box.inWholeBlocks.intersection(canvas.box)
    guard !box.isEmpty else { return }
    switch step.kind {
    case .flood(let color):
      kernels.flood(canvas.origin, count: canvas.count, color: color, replaces: isBlank)
      isBlank = false
    case .fill(let outline, let color, let isEvenOdd):
      clear(canvas, if: &isBlank)
      let cells = try filler.cells(
        of: outline, box: step.box, isEvenOdd: isEvenOdd, in: scene, at: box)
      kernels.fill(cells, with: color, on: canvas)
    case .shade(let shader, .normal) where isBlank:
      // Over transparency, a source is itself.
      if box == canvas.box { isBlank = false } else { clear(canvas, if: &isBlank) }
      scene.shaders[shader].shade(canvas.part(box), on: bench)
    case .shade(let shader, let mode):
      clear(canvas, if: &isBlank)
      let source = offscreen(box, level: level)
      scene.shaders[shader].shade(source, on: bench)
      bench.blend(source, into: canvas, mode: mode, opacity: 255)
    case .group(let group):
      clear(canvas, if: &isBlank)
      let contentSteps = index + 1..<index + 1 + group.contentLength
      let content = offscreen(box, level: level)
      let isInPlace = group.compositing == .inPlace
      if isInPlace { content.copy(from: canvas) }
      let cache = group.cache.map { scene.caches[Int($0)] }
      if cache?.restore(to: content) != true {
        try paint(contentSteps, of: scene, on: content, isBlank: !isInPlace, level: level + 1)
        cache?.keep(content)
      }
      let maskSteps = group.isMasked ? contentSteps.upperBound..<index + step.length : nil
      try finish(
        group, content: content, maskSteps: maskSteps, of: scene, on: canvas, level: level + 1)
    }
  }

  /// Brings a group's content to its backdrop.
  private func finish(
    _ group: Step.Group, content: Canvas, maskSteps: Range<Int>?, of scene: Scene,
    on canvas: Canvas,
    level: Int
  ) throws {
    let box = content.box
    var mask: Canvas?
    if let maskSteps {
      if try transfer(group, content: content, through: maskSteps, of: scene, to: canvas) { return }
      let target = offscreen(box, level: level)
      try paint(maskSteps, of: scene, on: target, isBlank: true, level: level + 1)
      mask = target
    }
    switch group.compositing {
    case .isolated(let mode):
      if let mask { kernels.mask(content.origin, by: mask.origin, count: content.count) }
      bench.blend(content, into: canvas, mode: mode, opacity: group.opacity)
    case .inPlace:
      for y in box.rows {
        kernels.crossfade(
          canvas.address(x: box.left, y: y), to: content.address(x: box.left, y: y),
          mask: mask?.address(x: box.left, y: y), count: box.width, opacity: group.opacity)
      }
    }
  }

  /// Does that without painting the mask, if it is one opaque shape, as every clip is.
  /// - Returns: Whether it was.
  private func transfer(
    _ group: Step.Group, content: Canvas, through maskSteps: Range<Int>, of scene: Scene,
    to canvas: Canvas
  ) throws -> Bool {
    let isInPlace = group.compositing == .inPlace
    guard maskSteps.count == 1, isInPlace || group.compositing == .isolated(.normal) else {
      return false
    }
    let step = scene.steps[maskSteps.lowerBound]
    guard case .fill(let outline, let color, let isEvenOdd) = step.kind, color.alpha == 255 else {
      return false
    }
    let cells = try filler.cells(
      of: outline, box: step.box, isEvenOdd: isEvenOdd, in: scene, at: content.box)
    kernels.transfer(
      content, through: cells, to: canvas, opacity: group.opacity, crossfades: isInPlace)
    return true
  }

  @inline(__always) private func clear(_ canvas: Canvas, if isBlank: inout Bool) {
    if isBlank { kernels.flood(canvas.origin, count: canvas.count, color: 0, replaces: true) }
    isBlank = false
  }

  private func offscreen(_ box: PixelBox, level: Int) -> Canvas {
    while scratch.count <= level { scratch.append(Scratch()) }
    scratch[level].pixels.reserve(box.width * box.height)
    return Canvas(origin: scratch[level].pixels.base, stride: box.width, box: box)
  }
}
