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
}
