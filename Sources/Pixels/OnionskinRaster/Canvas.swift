import OnionskinImage

/// A view of premultiplied pixels that someone else owns. Its sides lie on block boundaries.
package struct Canvas {
  /// The top left pixel of `box`.
  let origin: UnsafeMutablePointer<UInt32>
  /// Pixels from one row to the next.
  let stride: Int
  package let box: PixelBox

  package func address(x: Int, y: Int) -> UnsafeMutablePointer<UInt32> {
    origin + ((y - box.top) * stride + x - box.left)
  }

  /// Takes every pixel from a canvas that covers this one.
  func copy(from other: Canvas) {
    for y in box.rows {
      address(x: box.left, y: y).update(from: other.address(x: box.left, y: y), count: box.width)
    }
  }
}
