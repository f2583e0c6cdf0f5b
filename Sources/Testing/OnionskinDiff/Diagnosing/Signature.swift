/// A frame reduced to a hash, and to a thumbnail that changes smoothly as things move.
struct Signature {
  let hash: UInt64
  /// Premultiplied channel means on a grid of at most 12 x 12, in sixteenths of a level.
  let cells: [Int32]

  init(_ bitmap: Bitmap) {
    let (columns, rows) = (min(12, bitmap.width), min(12, bitmap.height))
    let columnOf = (0..<bitmap.width).map { $0 * columns / bitmap.width }
    var sums = [SIMD4<Int>](repeating: .zero, count: columns * rows)
    var hash: UInt64 = 0
    for y in 0..<bitmap.height {
      let row = y * rows / bitmap.height * columns
      for x in 0..<bitmap.width {
        let pixel = Int(bitmap.pixels[y * bitmap.width + x])
        hash = (hash ^ hash >> 29 ^ UInt64(pixel)) &* 0x9E37_79B9_7F4A_7C15 &+ 1
        sums[row + columnOf[x]] &+=
          SIMD4(pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255, 255) &* (pixel >> 24)
      }
    }
    let divisor = max(1, 255 * bitmap.pixels.count / sums.count / 16)
    self.hash = hash
    cells = (0..<4 * sums.count).map { Int32(sums[$0 / 4][$0 % 4] / divisor) }
  }

  /// The distance to the thumbnail `share` of the way from `a` to `b`.
  func distance(to a: Signature, towards b: Signature? = nil, share: Double = 0) -> Double {
    let from = a.cells
    let to = (b ?? a).cells
    let weight = Int32(share * 4096)
    var total: Int32 = 0
    cells.withUnsafeBufferPointer { own in
      from.withUnsafeBufferPointer { from in
        to.withUnsafeBufferPointer { to in
          for index in 0..<own.count {
            let gap =
              own[index] &- from[index] &- ((to[index] &- from[index]) &* weight &+ 2048) >> 12
            total &+= gap < 0 ? 0 &- gap : gap
          }
        }
      }
    }
    return Double(total)
  }
}
