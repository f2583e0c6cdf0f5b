import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

/// A blurred silhouette, made once for a frame and then sampled by each band.
///
/// A wide blur is done on a coarser grid and interpolated, so its cost does not grow with its
/// radius. The caster is rasterised straight on to that grid.
struct Shadow {
  /// The pixels of the frame that it can change.
  let box: PixelBox
  private let color: SIMD4<Double>
  private let axes: (x: Axis, y: Axis)
  /// Blurred alpha from 0 to 1, over `extent` of the coarse grid.
  private let alpha: [Float]
  private let extent: PixelBox

  /// The blur along one direction.
  private struct Axis {
    /// Pixels to a cell.
    let step: Double
    let weights: [Float]
    /// Cells of the grid that lie before the frame, and as many after.
    var margin: Int { weights.count / 2 + 1 }

    init(sigma: Double) {
      let sigma = sigma.clamped(0, 1e7)
      // A narrow blur would show where an edge lies within its pixel, so its cells are halves.
      step = sigma > 0 && sigma < 3 ? 0.5 : max(1, (sigma / 8).rounded(.down))
      // Covering a cell blurs by a variance of 1/12, and interpolating by 1/6 more. On a coarse
      // grid, what of that exceeds the anti-aliasing of one pixel is taken off.
      let variance = sigma * sigma / (step * step) - (step > 1 ? 0.25 - 1 / (12 * step * step) : 0)
      let reach = Int((3.5 * variance.squareRoot()).rounded(.up))
      // Under half a pixel, samples of a Gaussian have too little variance, and three taps do better.
      let raw =
        variance < 0.25
        ? [variance / 2, 1 - variance, variance / 2]
        : (-reach...reach).map { Math.exp(-Double($0 * $0) / (2 * variance)) }
      let total = raw.reduce(0, +)
      weights = raw.map { Float($0 / total) }
    }

    func cells(covering pixels: Int) -> Int {
      Int((Double(pixels) / step).rounded(.up)) + 2 * margin
    }

    func pixel(atCell cell: Int) -> Int { Int((Double(cell - margin) * step).rounded(.down)) }

    /// The cell before a pixel's centre, and how far past that cell's centre it is.
    func locate(_ pixel: Int) -> (cell: Int, fraction: Float) {
      let place = (Double(pixel) + 0.5) / step - 0.5 + Double(margin)
      return (Int(place), Float(place - Double(Int(place))))
    }
  }

  /// Nil if no part of the shadow is in the frame.
  init?(
    of caster: Drawing, sigma: Double, color: Color, transform: Transform, frame: PixelBox,
    kernels: KernelTable, budget: SceneBudget
  ) throws {
    let spread =
      transform.magnification(at: transform.isAffine ? .zero : caster.roughCenter) * max(0, sigma)
    let (x, y) = (Axis(sigma: spread.x), Axis(sigma: spread.y))
    let toGrid = transform.then(.scale(x: 1 / x.step, y: 1 / y.step)).then(
      .translation(Point(x: Double(x.margin), y: Double(y.margin))))
    let grid = PixelBox(
      width: x.cells(covering: frame.width), height: y.cells(covering: frame.height))
    let (drawn, pixels) = try Rasterizer.scenes.lend { scene -> (PixelBox, [UInt32]) in
      let drawn = try scene.compile(
        caster, transform: toGrid, width: grid.width, height: grid.height, kernels: kernels,
        budget: budget
      ).inWholeBlocks
      guard !drawn.isEmpty else { return (drawn, []) }
      try budget.spend(shadowPixels: drawn.width * drawn.height)
      var frame = Buffer<UInt32>()
      frame.reserve(drawn.width * drawn.height)
      try Rasterizer(threads: 1, kernels: kernels).paint(scene, in: drawn, into: frame.base) { _ in
      }
      return (
        drawn, Array(UnsafeBufferPointer(start: frame.base, count: drawn.width * drawn.height))
      )
    }
    guard !drawn.isEmpty else { return nil }
    // One cell of zeros all round lets interpolation run to the edge.
    extent = PixelBox(
      left: drawn.left - x.margin, top: drawn.top - y.margin, right: drawn.right + x.margin,
      bottom: drawn.bottom + y.margin)
    box = frame.intersection(
      PixelBox(
        left: x.pixel(atCell: extent.left), top: y.pixel(atCell: extent.top),
        right: x.pixel(atCell: extent.right) + 1, bottom: y.pixel(atCell: extent.bottom) + 1))
    (self.color, axes) = (color.premultiplied, (x, y))
    let source = pixels.map { Float($0 >> 24) / 255 }
    var across = [Float](repeating: 0, count: extent.width * drawn.height)
    var blurred = [Float](repeating: 0, count: extent.width * extent.height)
    for row in 0..<drawn.height {
      for (tap, weight) in x.weights.enumerated() {
        accumulate(
          source, from: row * drawn.width, count: drawn.width, weight: weight, into: &across,
          at: row * extent.width + tap + 1)
      }
      for (tap, weight) in y.weights.enumerated() {
        accumulate(
          across, from: row * extent.width, count: extent.width, weight: weight, into: &blurred,
          at: (row + tap + 1) * extent.width)
      }
    }
    alpha = blurred
  }

  /// Writes the shadow's premultiplied pixels over the whole of `canvas`.
  func shade(_ canvas: Canvas) {
    let columns = canvas.box.columns.map(axes.x.locate)
    for y in canvas.box.rows {
      let (row, down) = axes.y.locate(y)
      let line = canvas.address(x: canvas.box.left, y: y)
      for (offset, (column, along)) in columns.enumerated() {
        guard column >= extent.left, column + 1 < extent.right, row >= extent.top,
          row + 1 < extent.bottom
        else {
          line[offset] = 0
          continue
        }
        let upper = (row - extent.top) * extent.width + column - extent.left
        let lower = upper + extent.width
        let top = alpha[upper] + (alpha[upper + 1] - alpha[upper]) * along
        let bottom = alpha[lower] + (alpha[lower + 1] - alpha[lower]) * along
        line[offset] = Scene.pack(color * Double(top + (bottom - top) * down))
      }
    }
  }
}

/// Adds a weighted run of `source` to a run of `target`, in a loop that vectorises.
private func accumulate(
  _ source: [Float], from start: Int, count: Int, weight: Float, into target: inout [Float],
  at place: Int
) {
  source.withUnsafeBufferPointer { source in
    target.withUnsafeMutableBufferPointer { target in
      for index in 0..<count { target[place &+ index] += source[start &+ index] * weight }
    }
  }
}

extension Drawing {
  /// A point near the middle, at which to measure how much perspective enlarges the drawing.
  fileprivate var roughCenter: Point {
    let centers = items.map { item -> Point in
      switch item {
      case .fill(let path, _, _), .stroke(let path, _, _), .gradient(let path, _, _):
        path.controlBounds?.center ?? .zero
      case .shadow(let caster, _, _): caster.roughCenter
      case .group(let group): group.transform.apply(to: group.content.roughCenter)
      }
    }
    return Rect(around: centers)?.center ?? .zero
  }
}
