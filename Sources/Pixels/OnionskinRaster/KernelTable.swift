import OnionskinImage
import OnionskinRasterAVX2
import OnionskinRasterAVX512

/// Calls the kernels as compiled for one instruction set. `Kernels` says what each does.
struct KernelTable: Sendable {
  private typealias AVX2 = OnionskinRasterAVX2.Kernels
  private typealias AVX512 = OnionskinRasterAVX512.Kernels

  var instructions = InstructionSet.portable

  @inline(__always) private func pick<Kernel>(_ portable: Kernel, _ avx2: Kernel, _ avx512: Kernel)
    -> Kernel
  {
    switch instructions {
    case .portable: portable
    case .avx2: avx2
    case .avx512: avx512
    }
  }

  // MARK: Outlines

  /// - Parameter area: The pixels whose corner the points are measured from, and whose rows are kept.
  func cutIntoPieces(
    _ vertices: UnsafePointer<SIMD2<Int32>>, segments: Int, area: PixelBox,
    into output: UnsafeMutablePointer<SIMD2<Int32>>, room: Int
  ) -> Int {
    let shift = PixelGrid.shift
    return pick(Kernels.cutIntoPieces, AVX2.cutIntoPieces, AVX512.cutIntoPieces)(
      vertices, segments, area.left << shift, area.top << shift, area.height << shift, output, room)
  }

  func accumulate(
    _ points: UnsafePointer<SIMD2<Int32>>, pieces: Int, into cells: CellView,
    pixels: UnsafeMutablePointer<Int32>, scratch: UnsafeMutablePointer<Int32>
  ) {
    pick(Kernels.accumulate, AVX2.accumulate, AVX512.accumulate)(
      points, pieces, cells.area.width, cells.area.height, cells.blocksInRow * 8, pixels, scratch,
      cells.sums, cells.dirty)
  }

  func link(
    _ points: UnsafePointer<SIMD2<Int32>>, pieces: Int, heads: UnsafeMutablePointer<Int32>,
    links: UnsafeMutablePointer<Int32>, stamp: Int, oldestStamp: Int,
    shared: UnsafeMutablePointer<Int32>
  ) -> Int {
    pick(Kernels.link, AVX2.link, AVX512.link)(
      points, pieces, heads, links, stamp, oldestStamp, shared)
  }

  func integrate(_ cells: CellView) {
    pick(Kernels.integrate, AVX2.integrate, AVX512.integrate)(
      cells.sums, cells.dirty, cells.dirtyWords)
  }

  func resolveCrossings(
    _ shared: UnsafeMutablePointer<Int32>, count: Int, of pieces: Kernels.Pieces, isEvenOdd: Bool,
    scratch: UnsafeMutableRawPointer
  ) -> Int {
    pick(Kernels.resolveCrossings, AVX2.resolveCrossings, AVX512.resolveCrossings)(
      shared, count, pieces, isEvenOdd, scratch)
  }

  func fill(_ cells: CellView, with color: UInt32, on canvas: Canvas) {
    let visible = cells.area.intersection(canvas.box)
    pick(Kernels.fill, AVX2.fill, AVX512.fill)(
      coverage(of: cells, in: visible), color, canvas.address(x: visible.left, y: visible.top),
      canvas.stride)
  }

  /// - Parameter canvas: It covers `source`.
  func transfer(
    _ source: Canvas, through cells: CellView, to canvas: Canvas, opacity: UInt32, crossfades: Bool
  ) {
    let visible = cells.area.intersection(source.box)
    pick(Kernels.transfer, AVX2.transfer, AVX512.transfer)(
      source.address(x: visible.left, y: visible.top), source.stride,
      coverage(of: cells, in: visible),
      canvas.address(x: visible.left, y: visible.top), canvas.stride, opacity, crossfades)
  }

  private func coverage(of cells: CellView, in visible: PixelBox) -> Kernels.Coverage {
    (
      cells: cells.sums, dirty: cells.dirty, words: cells.dirtyWords, blocks: cells.blocksInRow,
      left: (visible.left - cells.area.left) >> 3, width: visible.width >> 3,
      top: visible.top - cells.area.top, height: visible.height, isEvenOdd: cells.isEvenOdd,
      isIntegrated: cells.isIntegrated
    )
  }

  // MARK: Compositing

  func composite(
    _ source: UnsafePointer<UInt32>, on canvas: UnsafeMutablePointer<UInt32>, count: Int,
    opacity: UInt32, adds: Bool
  ) {
    pick(Kernels.composite, AVX2.composite, AVX512.composite)(source, canvas, count, opacity, adds)
  }

  func crossfade(
    _ canvas: UnsafeMutablePointer<UInt32>, to target: UnsafePointer<UInt32>,
    mask: UnsafePointer<UInt32>?, count: Int, opacity: UInt32
  ) {
    pick(Kernels.crossfade, AVX2.crossfade, AVX512.crossfade)(canvas, target, mask, count, opacity)
  }

  func flood(_ canvas: UnsafeMutablePointer<UInt32>, count: Int, color: UInt32, replaces: Bool) {
    pick(Kernels.flood, AVX2.flood, AVX512.flood)(canvas, count, color, replaces)
  }

  func mask(_ canvas: UnsafeMutablePointer<UInt32>, by mask: UnsafePointer<UInt32>, count: Int) {
    pick(Kernels.mask, AVX2.mask, AVX512.mask)(canvas, mask, count)
  }

  // MARK: Pixels

  func unpremultiply(
    _ source: UnsafePointer<UInt32>, into output: UnsafeMutablePointer<UInt32>, count: Int
  ) {
    pick(Kernels.unpremultiply, AVX2.unpremultiply, AVX512.unpremultiply)(source, output, count)
  }

  func pack(
    _ levels: UnsafePointer<SIMD4<Double>>, gain: SIMD4<Double>,
    into output: UnsafeMutablePointer<UInt32>, count: Int
  ) {
    pick(Kernels.pack, AVX2.pack, AVX512.pack)(levels, gain, output, count)
  }

  func packBetween(
    _ upper: UnsafePointer<SIMD4<Double>>, and lower: UnsafePointer<SIMD4<Double>>,
    fraction: Double, gain: SIMD4<Double>, into output: UnsafeMutablePointer<UInt32>, count: Int
  ) {
    pick(Kernels.packBetween, AVX2.packBetween, AVX512.packBetween)(
      upper, lower, fraction, gain, output, count)
  }

  func copyAlpha(
    _ source: UnsafePointer<UInt32>, into output: UnsafeMutablePointer<UInt8>, count: Int
  ) {
    pick(Kernels.copyAlpha, AVX2.copyAlpha, AVX512.copyAlpha)(source, output, count)
  }

  func mapCenters(
    left: Int, y: Int, count: Int, by map: (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>),
    xs: UnsafeMutablePointer<Double>, ys: UnsafeMutablePointer<Double>
  ) {
    pick(Kernels.mapCenters, AVX2.mapCenters, AVX512.mapCenters)(left, y, count, map, xs, ys)
  }

  // MARK: Gradients

  func placeOnLine(
    xs: UnsafeMutablePointer<Double>, ys: UnsafePointer<Double>, count: Int, start: SIMD2<Double>,
    axis: SIMD2<Double>
  ) {
    pick(Kernels.placeOnLine, AVX2.placeOnLine, AVX512.placeOnLine)(xs, ys, count, start, axis)
  }

  func placeOnEllipse(
    xs: UnsafeMutablePointer<Double>, ys: UnsafePointer<Double>, count: Int, start: SIMD2<Double>,
    axis: SIMD2<Double>
  ) {
    pick(Kernels.placeOnEllipse, AVX2.placeOnEllipse, AVX512.placeOnEllipse)(
      xs, ys, count, start, axis)
  }

  func placeOnTurn(
    xs: UnsafeMutablePointer<Double>, ys: UnsafePointer<Double>, count: Int, start: SIMD2<Double>,
    axis: SIMD2<Double>
  ) {
    pick(Kernels.placeOnTurn, AVX2.placeOnTurn, AVX512.placeOnTurn)(xs, ys, count, start, axis)
  }

  func placeOnCircles(
    xs: UnsafeMutablePointer<Double>, ys: UnsafePointer<Double>, count: Int, start: SIMD2<Double>,
    axis: SIMD2<Double>, radii: (start: Double, end: Double), reach: (low: Double, high: Double)
  ) {
    pick(Kernels.placeOnCircles, AVX2.placeOnCircles, AVX512.placeOnCircles)(
      xs, ys, count, start, axis, radii, reach)
  }

  func countPlaces(_ places: UnsafePointer<Double>, count: Int, low: Double, high: Double) -> Int {
    pick(Kernels.countPlaces, AVX2.countPlaces, AVX512.countPlaces)(places, count, low, high)
  }

  func blendStops(
    at places: UnsafePointer<Double>, count: Int, from: (place: Double, color: SIMD4<Double>),
    change: (place: Double, color: SIMD4<Double>), into output: UnsafeMutablePointer<UInt32>
  ) {
    pick(Kernels.blendStops, AVX2.blendStops, AVX512.blendStops)(
      places, count, from, change, output)
  }

  // MARK: Shadows

  func blurAcross(
    _ bytes: UnsafePointer<UInt8>, weights: UnsafePointer<Float>, taps: Int,
    window: UnsafeMutablePointer<Float>, into output: UnsafeMutablePointer<Float>
  ) {
    pick(Kernels.blurAcross, AVX2.blurAcross, AVX512.blurAcross)(
      bytes, weights, taps, window, output)
  }

  func blurDown(
    _ rows: UnsafePointer<Float>, places: UnsafePointer<UInt16>, weights: UnsafePointer<Float>,
    taps: Int, into output: UnsafeMutablePointer<Float>
  ) {
    pick(Kernels.blurDown, AVX2.blurDown, AVX512.blurDown)(rows, places, weights, taps, output)
  }

  func interpolateCells(
    _ cells: UnsafePointer<Float>, at indices: UnsafePointer<Int32>,
    fractions: UnsafePointer<Float>, count: Int, into output: UnsafeMutablePointer<Float>
  ) {
    pick(Kernels.interpolateCells, AVX2.interpolateCells, AVX512.interpolateCells)(
      cells, indices, fractions, count, output)
  }

  func shadeShadow(
    between upper: UnsafePointer<Float>, and lower: UnsafePointer<Float>, fraction: Float,
    color: SIMD4<Double>, into output: UnsafeMutablePointer<UInt32>, count: Int
  ) {
    pick(Kernels.shadeShadow, AVX2.shadeShadow, AVX512.shadeShadow)(
      upper, lower, fraction, color, output, count)
  }

  // MARK: Images

  func sampleNearest(
    _ image: Kernels.Image, xs: UnsafePointer<Double>, ys: UnsafePointer<Double>, count: Int,
    slack: Double, into output: UnsafeMutablePointer<SIMD4<Double>>
  ) {
    pick(Kernels.sampleNearest, AVX2.sampleNearest, AVX512.sampleNearest)(
      image, xs, ys, count, slack, output)
  }

  func locatePixels(
    _ points: UnsafeMutablePointer<Double>, count: Int, limit: Int,
    into indices: UnsafeMutablePointer<Int>
  ) -> Kernels.Located {
    pick(Kernels.locatePixels, AVX2.locatePixels, AVX512.locatePixels)(
      points, count, limit, indices)
    return (UnsafePointer(indices), UnsafePointer(points))
  }

  func interpolateRow(
    _ row: UnsafePointer<UInt32>, width: Int, xs: Kernels.Located, count: Int,
    into output: UnsafeMutablePointer<SIMD4<Double>>
  ) {
    pick(Kernels.interpolateRow, AVX2.interpolateRow, AVX512.interpolateRow)(
      row, width, xs, count, output)
  }

  func interpolate(
    _ image: Kernels.Image, xs: Kernels.Located, ys: Kernels.Located, count: Int,
    into output: UnsafeMutablePointer<SIMD4<Double>>
  ) {
    pick(Kernels.interpolate, AVX2.interpolate, AVX512.interpolate)(image, xs, ys, count, output)
  }

  func average(
    _ sums: UnsafePointer<SIMD4<UInt32>>, width: Int, height: Int, xs: UnsafePointer<Double>,
    ys: UnsafePointer<Double>, sizes: UnsafePointer<SIMD2<Double>>, count: Int,
    into output: UnsafeMutablePointer<SIMD4<Double>>
  ) {
    pick(Kernels.average, AVX2.average, AVX512.average)(
      sums, width, height, xs, ys, sizes, count, output)
  }

  // MARK: Blending

  func blendPorterDuff(
    _ source: UnsafePointer<UInt32>, gain: Double, into backdrop: UnsafeMutablePointer<UInt32>,
    count: Int, shares: SIMD4<Double>
  ) {
    pick(Kernels.blendPorterDuff, AVX2.blendPorterDuff, AVX512.blendPorterDuff)(
      source, gain, backdrop, count, shares)
  }

  func blendPlusDarker(
    _ source: UnsafePointer<UInt32>, gain: Double, into backdrop: UnsafeMutablePointer<UInt32>,
    count: Int
  ) {
    pick(Kernels.blendPlusDarker, AVX2.blendPlusDarker, AVX512.blendPlusDarker)(
      source, gain, backdrop, count)
  }

  func straighten(
    _ pixels: UnsafePointer<UInt32>, gain: Double, isSource: Bool, count: Int,
    into planes: UnsafeMutablePointer<Double>
  ) {
    pick(Kernels.straighten, AVX2.straighten, AVX512.straighten)(
      pixels, gain, isSource, count, planes)
  }

  func mixChannels(
    _ source: UnsafeMutablePointer<Double>, with backdrop: UnsafePointer<Double>, count: Int,
    mode: Int
  ) {
    pick(Kernels.mixChannels, AVX2.mixChannels, AVX512.mixChannels)(source, backdrop, count, mode)
  }

  func mixColors(
    hue: UnsafePointer<Double>, saturation: UnsafePointer<Double>?,
    luminosity: UnsafePointer<Double>, count: Int, into output: UnsafeMutablePointer<Double>
  ) {
    pick(Kernels.mixColors, AVX2.mixColors, AVX512.mixColors)(
      hue, saturation, luminosity, count, output)
  }

  func blendMixed(
    _ source: UnsafePointer<UInt32>, gain: Double, into backdrop: UnsafeMutablePointer<UInt32>,
    count: Int, mixed: UnsafePointer<Double>
  ) {
    pick(Kernels.blendMixed, AVX2.blendMixed, AVX512.blendMixed)(
      source, gain, backdrop, count, mixed)
  }
}
