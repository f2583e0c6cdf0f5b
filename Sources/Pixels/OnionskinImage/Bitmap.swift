import OnionskinSupport

/// An image in 8-bit RGBA, not premultiplied by its alpha.
public struct Bitmap: Hashable, Sendable {
  /// The pixels in a row.
  public let width: Int
  /// The number of rows.
  public let height: Int
  /// The rows from the top, a pixel to a word with red in its low byte.
  @usableFromInline package var pixels: [UInt32]

  @inlinable package init(width: Int, height: Int, pixels: [UInt32]) {
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  /// Creates a bitmap from four bytes a pixel, in rows from the top.
  /// - Throws: An error if the size is unusable or does not match the bytes.
  public init(width: Int, height: Int, rgba: [UInt8]) throws {
    try Self.checkSize(width: width, height: height)
    guard rgba.count == width * height * 4 else {
      throw Problem(
        "A \(width) x \(height) bitmap needs \(width * height * 4) bytes, not \(rgba.count).")
    }
    let pixels = rgba.withUnsafeBytes { bytes in
      (0..<width * height).map { bytes.loadUnaligned(fromByteOffset: $0 * 4, as: UInt32.self) }
    }
    self.init(width: width, height: height, pixels: pixels)
  }

  /// Four bytes a pixel, in rows from the top.
  public var rgba: [UInt8] { pixels.withUnsafeBytes { Array($0) } }

  /// The red, green, blue and alpha of a pixel; transparent outside the bitmap.
  @inlinable public subscript(x: Int, y: Int) -> SIMD4<UInt8> {
    guard x >= 0, x < width, y >= 0, y < height else { return .zero }
    return unsafeBitCast(pixels[y * width + x], to: SIMD4<UInt8>.self)
  }

  package static func checkSize(width: Int, height: Int) throws {
    guard min(width, height) >= 1, max(width, height) <= Limits.frameSide,
      width * height <= Limits.framePixels
    else {
      throw Problem(
        "A frame of \(width) x \(height) pixels is out of range: each side must be 1 to "
          + "\(Limits.frameSide), and the whole at most \(Limits.framePixels) pixels.")
    }
  }
}
