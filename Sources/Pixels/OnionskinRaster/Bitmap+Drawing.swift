import OnionskinDrawing
@_exported import OnionskinImage

extension Bitmap {
  /// Rasterises a drawing on a transparent background.
  /// - Parameters:
  ///   - drawing: What to draw.
  ///   - width: The width in pixels.
  ///   - height: The height in pixels.
  ///   - scale: Pixels to a point.
  /// - Throws: An error if the size or the drawing is past the documented limits.
  public init(_ drawing: Drawing, width: Int, height: Int, scale: Double = 1) throws {
    self = try Rasterizer().bitmap(of: drawing, width: width, height: height, scale: scale)
  }
}

extension Rasterizer {
  package func bitmap(of drawing: Drawing, width: Int, height: Int, scale: Double) throws -> Bitmap
  {
    try Bitmap.checkSize(width: width, height: height)
    let pixels = try [UInt32](unsafeUninitializedCapacity: width * height) { buffer, count in
      nonisolated(unsafe) let output = buffer
      // Each band is converted while it is in cache, so no premultiplied frame is ever held.
      try render(drawing, transform: .scale(scale), width: width, height: height) { band in
        for y in band.box.rows {
          guard let row = output.baseAddress?.advanced(by: y * width) else { return }
          unpremultiply(band.address(x: 0, y: y), into: row, count: width)
        }
      }
      count = width * height
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }
}

private func unpremultiply(
  _ source: UnsafePointer<UInt32>, into output: UnsafeMutablePointer<UInt32>, count: Int
) {
  output.initialize(from: source, count: count)
  for x in 0..<count {
    let pixel = source[x]
    let alpha = pixel >> 24
    // Transparent and opaque pixels are right as they are.
    guard alpha != 0, alpha != 255 else { continue }
    func straight(_ shift: UInt32) -> UInt32 {
      let level = (pixel &>> shift) & 255
      let rounded = (level &* 255 &+ alpha / 2) / alpha
      return min(255, rounded) &<< shift
    }
    output[x] = straight(0) | straight(8) | straight(16) | (alpha << 24)
  }
}
