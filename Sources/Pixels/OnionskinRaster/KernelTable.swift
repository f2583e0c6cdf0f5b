import CCPU
import OnionskinImage
import OnionskinRasterAVX2

/// The kernels as compiled for one instruction set. Both give identical bytes.
///
/// `Kernels` says what each does.
enum KernelTable: Sendable {
  case portable, wide

  private typealias Wide = OnionskinRasterAVX2.Kernels

  static let best: KernelTable = onionskin_cpu_has_avx2() ? .wide : .portable

  /// - Parameter area: The pixels whose corner the points are measured from, and whose rows are kept.
  func cut(
    _ vertices: UnsafePointer<SIMD2<Int32>>, segments: Int, area: PixelBox,
    into output: UnsafeMutablePointer<SIMD2<Int32>>, room: Int
  ) -> Int {
    let cut = self == .wide ? Wide.cut : Kernels.cut
    let shift = PixelGrid.shift
    return cut(
      vertices, segments, area.left << shift, area.top << shift, area.height << shift, output, room)
  }

  func accumulate(
    _ points: UnsafePointer<SIMD2<Int32>>, pieces: Int, into cells: CellView,
    pixels: UnsafeMutablePointer<Int32>, scratch: UnsafeMutablePointer<Int32>
  ) {
    let accumulate = self == .wide ? Wide.accumulate : Kernels.accumulate
    accumulate(
      points, pieces, cells.area.width, cells.area.height, cells.blocksInRow * 8, pixels, scratch,
      cells.sums, cells.dirty)
  }

  func link(
    _ points: UnsafePointer<SIMD2<Int32>>, pieces: Int, heads: UnsafeMutablePointer<Int32>,
    links: UnsafeMutablePointer<Int32>, stamp: Int, oldestStamp: Int,
    shared: UnsafeMutablePointer<Int32>
  ) -> Int {
    let link = self == .wide ? Wide.link : Kernels.link
    return link(points, pieces, heads, links, stamp, oldestStamp, shared)
  }

  func integrate(_ cells: CellView) {
    let integrate = self == .wide ? Wide.integrate : Kernels.integrate
    integrate(cells.sums, cells.dirty, cells.dirtyWords)
  }

  func blend(
    _ cells: CellView, on canvas: Canvas, color: UInt32, isEvenOdd: Bool, isIntegrated: Bool
  ) {
    let blend = self == .wide ? Wide.blend : Kernels.blend
    let visible = cells.area.intersection(canvas.box)
    let firstBlock = (visible.left - cells.area.left) >> 3
    let firstRow = visible.top - cells.area.top
    blend(
      cells.sums, cells.dirty, cells.dirtyWords, cells.blocksInRow, firstBlock, visible.width >> 3,
      firstRow, visible.height, canvas.address(x: visible.left, y: visible.top), canvas.stride,
      color,
      isEvenOdd, isIntegrated)
  }

  func composite(
    _ source: UnsafePointer<UInt32>, on canvas: UnsafeMutablePointer<UInt32>, count: Int,
    opacity: UInt32, adds: Bool
  ) {
    let composite = self == .wide ? Wide.composite : Kernels.composite
    composite(source, canvas, count, opacity, adds)
  }

  func crossfade(
    _ canvas: UnsafeMutablePointer<UInt32>, to target: UnsafePointer<UInt32>,
    mask: UnsafePointer<UInt32>?, count: Int, opacity: UInt32
  ) {
    let crossfade = self == .wide ? Wide.crossfade : Kernels.crossfade
    crossfade(canvas, target, mask, count, opacity)
  }

  func flood(_ canvas: UnsafeMutablePointer<UInt32>, count: Int, color: UInt32, replaces: Bool) {
    let flood = self == .wide ? Wide.flood : Kernels.flood
    flood(canvas, count, color, replaces)
  }

  func mask(_ canvas: UnsafeMutablePointer<UInt32>, by mask: UnsafePointer<UInt32>, count: Int) {
    let multiply = self == .wide ? Wide.mask : Kernels.mask
    multiply(canvas, mask, count)
  }
}
