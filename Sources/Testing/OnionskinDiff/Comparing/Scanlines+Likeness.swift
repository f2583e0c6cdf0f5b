import Glibc
import OnionskinSupport

extension Scanlines {
  /// Whether two images that have not been read hold exactly the same pixels in some rows, at 8
  /// bits. All transparent pixels are equal.
  package func matches(_ other: any Scanlines, in rows: Range<Int>) throws -> Bool {
    guard width == other.width, height == other.height else { return false }
    if let mine = self as? BitmapScanlines, let theirs = other as? BitmapScanlines,
      mine.hasSameBytes(as: theirs, in: rows)
    {
      return true
    }
    try skip(rows: rows.lowerBound)
    try other.skip(rows: rows.lowerBound)
    // A strip of each that together stay in the nearest cache.
    let stripHeight = max(1, (1 << 12) / width)
    var strips = Buffer<UInt32>()
    strips.reserve(2 * stripHeight * width)
    let (mine, theirs) = (strips.base, strips.base + stripHeight * width)
    for top in stride(from: rows.lowerBound, to: rows.upperBound, by: stripHeight) {
      let height = min(stripHeight, rows.upperBound - top)
      try read(rows: height, depth: .rounded, into: mine)
      try other.read(rows: height, depth: .rounded, into: theirs)
      let count = height * width
      guard
        memcmp(mine, theirs, count * 4) == 0
          || (0..<count).allSatisfy({ mine[$0] == theirs[$0] || (mine[$0] | theirs[$0]).alpha == 0 }
          )
      else { return false }
    }
    return true
  }
}
