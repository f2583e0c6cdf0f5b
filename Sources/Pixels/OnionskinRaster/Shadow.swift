import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

/// A blurred silhouette, made once for a frame and then sampled by each band.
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
      return (drawn, try Self.blur(scene, in: drawn, x: x, y: y, kernels: kernels))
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

  private static func blur(
    _ caster: Scene, in box: PixelBox, x: BlurAxis, y: BlurAxis, kernels: KernelTable
  ) throws -> [BlurredStrip] {
    let silhouette = Silhouette(box: box, taps: x.weights.count)
    try Rasterizer.paintInOrder(caster, in: box, kernels: kernels) {
      silhouette.copyAlpha(from: $0)
    }
    var strips: [BlurredStrip] = []
    for left in stride(from: 0, to: box.width + 2 * x.margin - 1, by: BlurredStrip.pitch) {
      let strip = BlurredStrip(of: silhouette, left: left, x: x, y: y)
      try caster.budget.spend(blurredCells: strip.distinctRows.count * BlurredStrip.Row.length)
      strips.append(strip)
    }
    return strips
  }

  /// Writes the shadow's premultiplied pixels over the whole of `canvas`.
  func shade(_ canvas: Canvas) {
    let columns = canvas.box.columns.map { locate($0, on: axes.x, from: extent.left) }
    let rows = canvas.box.rows.map { locate($0, on: axes.y, from: extent.top) }
    let pitch = BlurredStrip.pitch
    // The strip in which a column is interpolated, or -1 if it is outside them all.
    let stripNumbers = columns.map {
      $0.cell >= 0 && $0.cell + 1 < extent.width ? $0.cell / pitch : -1
    }
    var start = 0
    while start < columns.count {
      let number = stripNumbers[start]
      let end = stripNumbers[start...].firstIndex { $0 != number } ?? columns.count
      let origin = canvas.address(x: canvas.box.left + start, y: canvas.box.top)
      if number >= 0 {
        shade(
          strips[number], firstCell: number * pitch, columns: columns[start..<end], rows: rows,
          origin: origin, stride: canvas.stride)
      } else {
        for y in rows.indices {
          (origin + y * canvas.stride).update(repeating: 0, count: end - start)
        }
      }
      start = end
    }
  }

  /// The cell of `extent` before a pixel's centre, and how far past that cell's centre it is.
  private typealias Location = (cell: Int, fraction: Float)

  private func locate(_ pixel: Int, on axis: BlurAxis, from firstCell: Int) -> Location {
    let (cell, fraction) = axis.locate(pixel)
    return (cell - firstCell, fraction)
  }

  /// Shades the pixels of a band that lie in one strip.
  private func shade(
    _ strip: BlurredStrip, firstCell: Int, columns: ArraySlice<Location>, rows: [Location],
    origin: UnsafeMutablePointer<UInt32>, stride: Int
  ) {
    // The distinct row that the line above was made from, if it was made from only one.
    var repeatedPlace: Int?
    for (y, row) in rows.enumerated() {
      let line = origin + y * stride
      guard row.cell >= 0, row.cell + 1 < extent.height else {
        line.update(repeating: 0, count: columns.count)
        continue
      }
      let upperPlace = Int(strip.places[row.cell])
      let lowerPlace = Int(strip.places[row.cell + 1])
      if upperPlace == repeatedPlace && lowerPlace == repeatedPlace {
        line.update(from: line - stride, count: columns.count)
        continue
      }
      repeatedPlace = upperPlace == lowerPlace ? upperPlace : nil
      strip.distinctRows.withUnsafeBytes { bytes in
        let upperRow = upperPlace * BlurredStrip.Row.length - firstCell
        let lowerRow = lowerPlace * BlurredStrip.Row.length - firstCell
        let cells = bytes.assumingMemoryBound(to: Float.self)
        // No alpha equals this one, so the first pixel is always worked out.
        var last: (alpha: Float, pixel: UInt32) = (.nan, 0)
        for (x, column) in columns.enumerated() {
          let upper = upperRow + column.cell
          let lower = lowerRow + column.cell
          let top = cells[upper] + (cells[upper + 1] - cells[upper]) * column.fraction
          let bottom = cells[lower] + (cells[lower + 1] - cells[lower]) * column.fraction
          let alpha = top + (bottom - top) * row.fraction
          if alpha != last.alpha { last = (alpha, UInt32(packing: color * Double(alpha))) }
          line[x] = last.pixel
        }
      }
    }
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
