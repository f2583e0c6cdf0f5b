import OnionskinSupport

/// A bitmap made ready to paint with. Make one for an image, and use it in every frame.
package final class Texture: Equatable, Sendable {
  package let width: Int
  package let height: Int
  /// The rows from the top, premultiplied.
  package let pixels: [UInt32]
  /// A hash of the pixels.
  package let digest: UInt64
  private let cachedSums = Locked<SummedAreaTable?>(nil)

  /// - Complexity: Linear in the number of pixels.
  package convenience init(_ bitmap: Bitmap) {
    self.init(
      width: bitmap.width, height: bitmap.height,
      premultiplied: bitmap.pixels.map(Self.premultiplied))
  }

  /// - Parameters:
  ///   - width: The pixels in a row.
  ///   - height: The number of rows.
  ///   - pixels: The rows from the top. No colour may exceed its alpha.
  package init(width: Int, height: Int, premultiplied pixels: [UInt32]) {
    self.width = width
    self.height = height
    self.pixels = pixels
    // FNV-1a, a pixel at a time.
    digest = pixels.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }

  /// The table that averages many pixels at once. It is made when it is first needed.
  package var sums: SummedAreaTable {
    cachedSums.withLock { cached in
      let table = cached ?? SummedAreaTable(pixels: pixels, width: width, height: height)
      cached = table
      return table
    }
  }

  /// Whether they paint the same pixels.
  /// - Complexity: Constant, except for two textures that were made separately from equal bitmaps.
  package static func == (a: Texture, b: Texture) -> Bool {
    a === b || (a.digest == b.digest && a.width == b.width && a.pixels == b.pixels)
  }

  private static func premultiplied(_ pixel: UInt32) -> UInt32 {
    let alpha = pixel >> 24
    func channel(at shift: UInt32) -> UInt32 {
      let straight = (pixel >> shift) & 255
      return ((straight * alpha + 127) / 255) << shift
    }
    return channel(at: 0) | channel(at: 8) | channel(at: 16) | (alpha << 24)
  }
}
