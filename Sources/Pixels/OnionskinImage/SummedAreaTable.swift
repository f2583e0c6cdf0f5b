/// For each corner between an image's pixels, the sum of all pixels above and left of it.
/// Four of its entries give the sum over any box.
package struct SummedAreaTable: Sendable {
  /// The longest side of a box whose sum is sure to fit 32 bits. Entries wrap round, which does no
  /// harm to a difference that fits.
  package static var longestSide: Int { 4096 }

  /// The corners from the top, one more to a row than the image has pixels.
  package let entries: [SIMD4<UInt32>]

  init(pixels: [UInt32], width: Int, height: Int) {
    let stride = width + 1
    var entries = [SIMD4<UInt32>](repeating: .zero, count: stride * (height + 1))
    for y in 0..<height {
      var rowSum = SIMD4<UInt32>.zero
      for x in 0..<width {
        let pixel = pixels[y * width + x]
        rowSum &+= SIMD4(pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255, pixel >> 24)
        entries[(y + 1) * stride + x + 1] = entries[y * stride + x + 1] &+ rowSum
      }
    }
    self.entries = entries
  }
}
