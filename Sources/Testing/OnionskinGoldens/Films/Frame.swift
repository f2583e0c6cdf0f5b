import OnionskinDiff

/// The pixels of one instant of a film.
package struct Frame: Sendable {
  package let bitmap: Bitmap
  /// The rows that may differ from those of the frame before; all, in the first frame.
  let changedRows: Range<Int>

  /// A fresh reading of the pixels.
  package var scanlines: any Scanlines { BitmapScanlines(bitmap, changedRows: changedRows) }
}
