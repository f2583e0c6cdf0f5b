import OnionskinSupport

/// Where pixels changed, kept as a box for each tile so that memory does not depend on how many.
struct ChangeMap {
  private let shift: Int
  private let columns: Int
  private let rows: Int
  private var tiles: [PixelBox] = []

  init(width: Int, height: Int) {
    // Tiles of at least 8 pixels, and at most 128 of them a side.
    shift = max(3, Int.bitWidth - max(width, height).leadingZeroBitCount - 7)
    (columns, rows) = ((width >> shift) + 1, (height >> shift) + 1)
  }

  /// Notes the changed pixels of one row, which are those whose delta is not 0.
  mutating func add(_ deltas: UnsafeBufferPointer<UInt8>, y: Int) {
    if tiles.isEmpty { tiles = Array(repeating: .empty, count: columns * rows) }
    for start in stride(from: 0, to: deltas.count, by: 1 << shift) {
      let tile = deltas[start..<min(deltas.count, start + (1 << shift))]
      guard let first = tile.firstIndex(where: { $0 != 0 }),
        let last = tile.lastIndex(where: { $0 != 0 })
      else { continue }
      let index = min(y >> shift, rows - 1) * columns + min(start >> shift, columns - 1)
      tiles[index] = tiles[index].union(
        PixelBox(left: first, top: y, right: last + 1, bottom: y + 1))
    }
  }

  /// The box of each group of touching tiles, largest first.
  var clusters: [PixelBox] {
    var tiles = tiles
    var clusters = [PixelBox]()
    for seed in tiles.indices where !tiles[seed].isEmpty {
      var box = PixelBox.empty
      var stack = [seed]
      while let index = stack.popLast() {
        guard !tiles[index].isEmpty else { continue }
        box = box.union(tiles[index])
        tiles[index] = .empty
        let (row, column) = index.quotientAndRemainder(dividingBy: columns)
        for y in max(0, row - 1)...min(rows - 1, row + 1) {
          for x in max(0, column - 1)...min(columns - 1, column + 1) {
            stack.append(y * columns + x)
          }
        }
      }
      clusters.append(box)
    }
    return clusters.ordered { $0.width * $0.height > $1.width * $1.height }
  }
}
