import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

/// Finds the colour that an image gives to each pixel of the frame.
///
/// Smooth sampling takes the exact mean of the image over an upright box. The box is as large as
/// the frame's pixel is there, and never smaller than one of the image's. At that least size the
/// mean is bilinear interpolation, so one rule serves every scale, and a zoom never jumps.
struct ImageSampler {
  private let texture: Texture
  private let sampling: ImagePaint.Sampling
  /// Maps the frame to the image.
  private let toImage: Transform
  /// Takes the image's levels to tinted channels from 0 to 1.
  private let gain: SIMD4<Double>
  /// Nil if the image is nowhere reduced, so that no box spans more than two pixels each way.
  private let sums: SummedAreaTable?
  /// Set if each pixel of the frame is just one of the image's, as with a view that draws.
  private var wholeShift: (x: Int, y: Int)?

  /// A box this little over a pixel is taken as one, so that a plain turn needs no table.
  private static var slack: Double { 1e-6 }
  /// Caps a box, which with a part of a pixel at each end must fit the table's sums.
  private static var longestBox: Double { Double(SummedAreaTable.longestSide - 2) }

  /// Nil if the image is collapsed to a line or a point.
  init?(_ paint: ImagePaint, transform: Transform) {
    let texture = paint.texture
    guard !texture.pixels.isEmpty, let toImage = paint.transform.then(transform).inverse else {
      return nil
    }
    self.texture = texture
    self.toImage = toImage
    gain = paint.tint.premultiplied / 255
    let size = Self.footprint(of: .zero, under: toImage)
    let isReduced = max(size.x, size.y) > 1 + Self.slack
    sampling = (isReduced ? paint.reducedSampling : nil) ?? paint.sampling
    sums = sampling == .smooth && (isReduced || !toImage.isAffine) ? texture.sums : nil
    let isMove = toImage == .translation(Point(x: toImage.tx, y: toImage.ty))
    let shift = (Int(exactly: toImage.tx), Int(exactly: toImage.ty))
    if isMove, paint.tint == .white, case (let x?, let y?) = shift,
      max(x.magnitude, y.magnitude) < 1 << 32
    {
      wholeShift = (x, y)
    }
  }

  /// Writes the image's premultiplied pixels over the whole of `canvas`.
  func shade(_ canvas: Canvas, on bench: Workbench) {
    bench.prepareRows(length: canvas.box.width)
    texture.pixels.withUnsafeBufferPointer { pixels in
      guard let pixels = pixels.baseAddress else { return }
      let image = (pixels, texture.width, texture.height)
      let isUpright = toImage.isAffine && toImage.b == 0 && toImage.c == 0
      if let wholeShift {
        copy(image, to: canvas, shift: wholeShift)
      } else if sampling == .smooth && sums == nil && isUpright {
        interpolateUpright(image, on: canvas, bench: bench)
      } else {
        sample(image, on: canvas, bench: bench)
      }
    }
  }

  private func copy(_ image: Kernels.Image, to canvas: Canvas, shift: (x: Int, y: Int)) {
    let box = canvas.box
    // The pixels before the image's first column, and before the end of its last.
    let start = min(max(-shift.x - box.left, 0), box.width)
    let end = min(max(image.width - shift.x - box.left, 0), box.width)
    for y in box.rows {
      let line = canvas.address(x: box.left, y: y)
      let row = image.pixels + min(max(y + shift.y, 0), image.height - 1) * image.width
      line.update(repeating: row[0], count: start)
      (line + start).update(from: row + (box.left + start + shift.x), count: end - start)
      (line + end).update(repeating: row[image.width - 1], count: box.width - end)
    }
  }

  /// Every row of pixels has the same columns of the image, so each row of the image is
  /// interpolated once, for all the rows of pixels beside it.
  private func interpolateUpright(_ image: Kernels.Image, on canvas: Canvas, bench: Workbench) {
    let box = canvas.box
    let xs = bench.row(0, of: Double.self)
    bench.mapCenters(
      inRow: box.top, of: box, by: toImage, xs: xs, ys: bench.row(1, of: Double.self))
    let columns = bench.kernels.locatePixels(
      xs, count: box.width, limit: image.width, into: bench.row(1, of: Int.self))
    var upper = (row: -1, levels: bench.row(2, of: SIMD4<Double>.self))
    var lower = (row: -1, levels: bench.row(3, of: SIMD4<Double>.self))
    func load(_ row: Int, into slot: inout (row: Int, levels: UnsafeMutablePointer<SIMD4<Double>>))
    {
      guard slot.row != row else { return }
      slot.row = row
      bench.kernels.interpolateRow(
        image.pixels + row * image.width, width: image.width, xs: columns, count: box.width,
        into: slot.levels)
    }
    for y in box.rows {
      let center = toImage.apply(to: Point(x: 0.5, y: Double(y) + 0.5))
      let place = (center.y - 0.5).clamped(0, Double(image.height - 1))
      let top = Int(place)
      let bottom = min(top + 1, image.height - 1)
      if upper.row != top && (lower.row == top || upper.row == bottom) { swap(&upper, &lower) }
      load(top, into: &upper)
      load(bottom, into: &lower)
      bench.kernels.packBetween(
        upper.levels, and: lower.levels, fraction: place - Double(top), gain: gain,
        into: canvas.address(x: box.left, y: y), count: box.width)
    }
  }

  private func sample(_ image: Kernels.Image, on canvas: Canvas, bench: Workbench) {
    let box = canvas.box
    let kernels = bench.kernels
    let xs = bench.row(0, of: Double.self)
    let ys = bench.row(1, of: Double.self)
    let sizes = bench.row(2, of: SIMD2<Double>.self)
    let levels = bench.row(3, of: SIMD4<Double>.self)
    for y in box.rows {
      bench.mapCenters(inRow: y, of: box, by: toImage, xs: xs, ys: ys)
      if let sums {
        if y == box.top || !toImage.isAffine { measureBoxes(inRow: y, of: box, into: sizes) }
        kernels.average(
          sums.entries, width: image.width, height: image.height, xs: xs, ys: ys, sizes: sizes,
          count: box.width, into: levels)
      } else if sampling == .smooth {
        let indices = bench.row(4, of: Int.self)
        let columns = kernels.locatePixels(xs, count: box.width, limit: image.width, into: indices)
        let rows = kernels.locatePixels(
          ys, count: box.width, limit: image.height, into: indices + box.width)
        kernels.interpolate(image, xs: columns, ys: rows, count: box.width, into: levels)
      } else {
        kernels.sampleNearest(
          image, xs: xs, ys: ys, count: box.width, slack: Self.slack, into: levels)
      }
      kernels.pack(levels, gain: gain, into: canvas.address(x: box.left, y: y), count: box.width)
    }
  }

  /// The size of the box that each pixel of a row averages. Only perspective makes them differ.
  private func measureBoxes(
    inRow y: Int, of box: PixelBox, into sizes: UnsafeMutablePointer<SIMD2<Double>>
  ) {
    func size(at center: Point) -> SIMD2<Double> {
      let size = Self.footprint(of: center, under: toImage)
      return SIMD2(size.x.clamped(1, Self.longestBox), size.y.clamped(1, Self.longestBox))
    }
    if toImage.isAffine { return sizes.update(repeating: size(at: .zero), count: box.width) }
    for x in box.columns {
      sizes[x - box.left] = size(at: Point(x: Double(x) + 0.5, y: Double(y) + 0.5))
    }
  }

  /// How far the image's x and y can each move for a step of one pixel from `center`.
  private static func footprint(of center: Point, under map: Transform) -> Point {
    let image = map.apply(to: center)
    let depth = abs(map.depth(at: center))
    let gradientOfX = Point(x: map.a - map.p * image.x, y: map.c - map.q * image.x)
    let gradientOfY = Point(x: map.b - map.p * image.y, y: map.d - map.q * image.y)
    return Point(x: gradientOfX.length / depth, y: gradientOfY.length / depth)
  }
}
