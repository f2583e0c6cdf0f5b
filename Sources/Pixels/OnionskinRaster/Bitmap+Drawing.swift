import OnionskinDrawing
@_exported import OnionskinImage

extension Bitmap {
  /// Rasterises a drawing on a transparent background.
  /// - Parameters:
  ///   - drawing: What to draw.
  ///   - width: The width in pixels.
  ///   - height: The height in pixels.
  ///   - scale: Pixels per point.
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
      try render(drawing, transform: .scale(scale), width: width, height: height) {
        unpremultiply($0, into: output, width: width)
      }
      count = width * height
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }

  /// Writes a canvas to its place in a bitmap's pixels.
  func unpremultiply(_ canvas: Canvas, into pixels: UnsafeMutableBufferPointer<UInt32>, width: Int)
  {
    let box = canvas.box
    for y in box.rows {
      guard let row = pixels.baseAddress?.advanced(by: y * width + box.left) else { return }
      kernels.unpremultiply(
        canvas.address(x: box.left, y: y), into: row, count: min(box.right, width) - box.left)
    }
  }
}
