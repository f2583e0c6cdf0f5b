import OnionskinImage

/// The sums from which an outline's coverage in one band follows, in memory that `Filler` owns.
struct CellView {
  /// The pixels that have a cell. Its sides lie on block boundaries.
  let area: PixelBox
  /// Blocks of eight pixels from one row to the next.
  let blocksInRow: Int
  /// For each block, eight covers and then eight areas.
  let sums: UnsafeMutablePointer<Int32>
  /// A bit for each block that holds a piece of outline.
  let dirty: UnsafeMutablePointer<UInt64>
  let dirtyWords: Int
  var isEvenOdd = false
  /// Whether the covers are running sums by now, and the areas mean windings.
  var isIntegrated = false
}
