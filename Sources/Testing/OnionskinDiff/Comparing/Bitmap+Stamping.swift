import OnionskinImage

extension Bitmap {
  /// Writes a number into each pixel that a stencil covers, as the opaque colour
  /// `red + 256 * green + 65536 * blue`.
  /// - Parameters:
  ///   - number: Below 2²⁴.
  ///   - stencil: Only its alpha counts. A faint fringe covers nothing.
  ///   - box: Where the stencil goes. It must lie inside the bitmap.
  package mutating func stamp(_ number: Int, through stencil: Bitmap, in box: PixelBox) {
    let faintest: UInt32 = 8
    let color = UInt32(truncatingIfNeeded: number) | 0xFF00_0000
    for y in 0..<box.height {
      let (source, target) = (y * box.width, (box.top + y) * width + box.left)
      for x in 0..<box.width where stencil.pixels[source + x] >> 24 >= faintest {
        pixels[target + x] = color
      }
    }
  }
}
