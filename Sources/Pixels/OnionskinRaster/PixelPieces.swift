/// The pieces of outline in one pixel, as a list linked from the last to the first.
struct PixelPieces {
  let points: UnsafePointer<SIMD2<Int32>>
  let links: UnsafePointer<Int32>
  let firstStamp: Int
  let last: Int
  /// The pixel's top left corner on the grid.
  let corner: SIMD2<Int32>
}
