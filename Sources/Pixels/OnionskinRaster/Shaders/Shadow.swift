import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

/// A blurred silhouette, made once and then sampled by each band.
///
/// The caster is rasterised straight on to the grid of cells that its blur asks for, blurred there,
/// and interpolated back to pixels.
struct Shadow {
  /// The pixels of the frame that it can change.
  let box: PixelBox
  /// The premultiplied colour where the shadow is deepest.
  private let color: SIMD4<Double>
  private let axes: (x: BlurAxis, y: BlurAxis)
  /// The cells that the blur reaches, and one more all round so that interpolation can run to zero.
  private let extent: PixelBox
  /// The blurred alpha over `extent`, from left to right.
  private let strips: [BlurredStrip]

  /// Nil if no part of the shadow is in the frame.
  init?(
    of caster: Drawing, sigma: Double, color: Color, transform: Transform, frame: PixelBox,
    kernels: KernelTable, budget: SceneBudget
  ) throws {
    let center = transform.isAffine ? .zero : caster.roughCenter
    let spread = transform.magnification(at: center) * max(0, sigma)
    let x = BlurAxis(sigma: spread.x)
    let y = BlurAxis(sigma: spread.y)
    let margin = Point(x: Double(x.margin), y: Double(y.margin))
    let toGrid = transform.then(.scale(x: 1 / x.step, y: 1 / y.step)).then(.translation(margin))
    let grid = PixelBox(
      width: x.cells(covering: frame.width), height: y.cells(covering: frame.height))
    try budget.check(shadowGrid: grid)

    let blurred = try Rasterizer.scenes.lend { scene -> (PixelBox, [BlurredStrip])? in
      defer { scene.releaseShaders() }
      let drawn = try scene.compile(
        caster, transform: toGrid, frame: grid, kernels: kernels, budget: budget
      ).inWholeBlocks
      guard !drawn.isEmpty else { return nil }
      try budget.spend(onCaster: drawn)
      return (drawn, try Self.blur(scene, in: drawn, x: x, y: y))
    }
    guard let (drawn, strips) = blurred else { return nil }
    self.strips = strips
    self.color = color.premultiplied
    axes = (x, y)
    extent = PixelBox(
      left: drawn.left - x.margin, top: drawn.top - y.margin, right: drawn.right + x.margin,
      bottom: drawn.bottom + y.margin)
    box = frame.intersection(
      PixelBox(
        left: x.pixel(atCell: extent.left), top: y.pixel(atCell: extent.top),
        right: x.pixel(atCell: extent.right) + 1, bottom: y.pixel(atCell: extent.bottom) + 1))
  }

  private static func blur(_ caster: Scene, in box: PixelBox, x: BlurAxis, y: BlurAxis) throws
    -> [BlurredStrip]
  {
    let silhouette = Silhouette(box: box, taps: x.weights.count)
    try Rasterizer.paintInOrder(caster, in: box) {
      silhouette.copyAlpha(from: $0, kernels: caster.kernels)
    }
    var blur = StripBlur(x: x, y: y, kernels: caster.kernels)
    var strips: [BlurredStrip] = []
    for left in stride(from: 0, to: box.width + 2 * x.margin - 1, by: BlurredStrip.pitch) {
      let strip = blur.strip(of: silhouette, left: left)
      try caster.budget.spend(blurredCells: strip.cells.count)
      strips.append(strip)
    }
    return strips
  }

  /// Writes the shadow's premultiplied pixels over the whole of `canvas`.
  ///
  /// Each row of cells is interpolated at the columns of the pixels, and each row of pixels lies
  /// between two such rows.
  func shade(_ canvas: Canvas, on bench: Workbench) {
    let box = canvas.box
    bench.prepareRows(length: box.width + BlurredStrip.width)
    let columns = locateColumns(of: box, on: bench)
    var upper = (cell: -2, alphas: bench.row(3, of: Float.self))
    var lower = (cell: -2, alphas: bench.row(4, of: Float.self))
    // Whether the line above was made from two equal rows of cells, of which `lower` is one.
    var isSteady = false
    for y in box.rows {
      let line = canvas.address(x: box.left, y: y)
      let (gridRow, fraction) = axes.y.locate(y)
      let cell = gridRow - extent.top
      guard cell >= 0, cell + 1 < extent.height, !columns.strips.isEmpty else {
        line.update(repeating: 0, count: box.width)
        continue
      }
      if isSteady && areEqual(lower.cell, cell + 1, in: columns.strips) {
        line.update(from: line - canvas.stride, count: box.width)
        continue
      }
      if lower.cell == cell { swap(&upper, &lower) }
      if upper.cell != cell { interpolate(row: cell, at: columns, into: upper.alphas, on: bench) }
      if lower.cell != cell + 1 {
        interpolate(row: cell + 1, at: columns, into: lower.alphas, on: bench)
      }
      upper.cell = cell
      lower.cell = cell + 1
      isSteady = areEqual(cell, cell + 1, in: columns.strips)
      bench.kernels.shadeShadow(
        between: upper.alphas, and: lower.alphas, fraction: fraction, color: color, into: line,
        count: box.width)
    }
  }

  /// Where the pixels of a row lie among the cells.
  private struct Columns {
    let count: Int
    /// The strips that they read.
    let strips: Range<Int>
    /// For each pixel, the cell before its centre, and how far past that cell's centre it is.
    let indices: UnsafeMutablePointer<Int32>
    let fractions: UnsafeMutablePointer<Float>
    /// Room for a row of those strips. Two zeros lie before it, for the pixels outside them.
    let cells: UnsafeMutablePointer<Float>
  }

  private func locateColumns(of box: PixelBox, on bench: Workbench) -> Columns {
    let pitch = BlurredStrip.pitch
    let inside = 0..<extent.width - 1
    let firstCell = axes.x.locate(box.left).cell - extent.left
    let lastCell = axes.x.locate(box.right - 1).cell - extent.left
    let reached = (firstCell..<lastCell + 1).clamped(to: inside)
    let firstStrip = reached.lowerBound / pitch
    let zeros = bench.row(2, of: Float.self)
    zeros.update(repeating: 0, count: 2)
    let columns = Columns(
      count: box.width,
      strips: reached.isEmpty ? 0..<0 : firstStrip..<(reached.upperBound - 1) / pitch + 1,
      indices: bench.row(0, of: Int32.self), fractions: bench.row(1, of: Float.self),
      cells: zeros + 2)
    for index in 0..<box.width {
      let (gridColumn, fraction) = axes.x.locate(box.left + index)
      let cell = gridColumn - extent.left
      columns.indices[index] = inside.contains(cell) ? Int32(cell - firstStrip * pitch) : -2
      columns.fractions[index] = fraction
    }
    return columns
  }

  private func interpolate(
    row: Int, at columns: Columns, into alphas: UnsafeMutablePointer<Float>, on bench: Workbench
  ) {
    for number in columns.strips {
      let start = Int(strips[number].places[row]) * BlurredStrip.width
      strips[number].cells.withUnsafeBufferPointer {
        guard let source = $0.baseAddress?.advanced(by: start) else { return }
        let target = columns.cells + (number - columns.strips.lowerBound) * BlurredStrip.pitch
        target.update(from: source, count: BlurredStrip.width)
      }
    }
    bench.kernels.interpolateCells(
      columns.cells, at: columns.indices, fractions: columns.fractions, count: columns.count,
      into: alphas)
  }

  /// Whether two rows of cells, and all between them, are the same in some strips.
  private func areEqual(_ row: Int, _ other: Int, in range: Range<Int>) -> Bool {
    range.allSatisfy { strips[$0].places[row] == strips[$0].places[other] }
  }
}

extension Drawing {
  /// A point near the middle, at which to measure how much perspective enlarges the drawing.
  fileprivate var roughCenter: Point {
    let centers = items.map { item -> Point in
      switch item {
      case .shape(let shape, _, _): shape.path.controlBounds?.center ?? .zero
      case .clip(let content, _): content.roughCenter
      case .shadow(let caster, _, _): caster.roughCenter
      case .group(let group): group.transform.apply(to: group.content.roughCenter)
      }
    }
    return Rect(around: centers)?.center ?? .zero
  }
}
