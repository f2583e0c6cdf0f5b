import OnionskinImage
import OnionskinSupport

/// The alpha of a shadow's caster, a byte to a cell, with zeros all round.
struct Silhouette: ~Copyable {
  private var bytes = Buffer<UInt8>()
  private let box: PixelBox
  private let leftPadding: Int
  /// Bytes from one row to the next.
  let stride: Int
  /// The number of rows, counting one of zeros at the top and one at the bottom.
  var height: Int { box.height + 2 }

  /// Creates a silhouette of zeros, wide enough for a blur of `taps` weights to read in strips.
  init(box: PixelBox, taps: Int) {
    self.box = box
    leftPadding = taps
    stride = box.width + 2 * taps + BlurredStrip.width
    bytes.reserveZeroed(stride * height)
  }

  /// The start of a row, at its padding.
  func row(_ index: Int) -> UnsafePointer<UInt8> { UnsafePointer(bytes.base + index * stride) }

  func copyAlpha(from band: Canvas, kernels: KernelTable) {
    for y in band.box.rows {
      let source = band.address(x: box.left, y: y)
      let target = bytes.base + (y - box.top + 1) * stride + leftPadding
      kernels.copyAlpha(source, into: target, count: box.width)
    }
  }
}
