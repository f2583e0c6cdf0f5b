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

  /// The number of pixels, for a canvas that has no gap between its rows.
  var count: Int { stride * box.height }

  /// A view of some of its pixels.
  func part(_ box: PixelBox) -> Canvas {
    Canvas(origin: address(x: box.left, y: box.top), stride: stride, box: box)
  }

  /// Takes every pixel from a canvas that covers this one.
  func copy(from other: Canvas) {
    for y in box.rows {
      address(x: box.left, y: y).update(from: other.address(x: box.left, y: y), count: box.width)
    }
  }
}
