// Copies of `PixelGrid`, whose module kernels do not import.
private var shift: Int32 { 14 }
private var one: Int32 { 1 << shift }

private typealias Eight = SIMD8<Int32>

extension Kernels {
  /// Finds each piece's pixel, and adds its height (its cover) and the area to its left to that
  /// pixel's cell.
  /// - Parameter pixels: Receives each piece's pixel, counted in rows of `stride`.
  /// - Parameter areas: Scratch memory, one for each piece.
  @inline(never) package static func accumulate(
    _ points: UnsafePointer<SIMD2<Int32>>, pieces: Int, width: Int, height: Int, stride: Int,
    pixels: UnsafeMutablePointer<Int32>, areas: UnsafeMutablePointer<Int32>,
    cells: UnsafeMutablePointer<Int32>, dirty: UnsafeMutablePointer<UInt64>
  ) {
    let lastColumn = Int32(truncatingIfNeeded: width &- 1)
    let lastRow = Int32(truncatingIfNeeded: height &- 1)
    let stride = Int32(truncatingIfNeeded: stride)
    // The sum of a piece's ends is twice its middle, which takes one more shift.
    let sumShift = shift &+ 1
    // The arithmetic goes eight pieces at a time, apart from the scattered stores, which cannot.
    var index = 0
    while index < pieces {
      let (x0, y0) = unzip(points + index)
      let (x1, y1) = unzip(points + index + 1)
      let sumX: Eight = x0 &+ x1
      let sumY: Eight = y0 &+ y1
      let column = limited(sumX &>> sumShift, to: lastColumn)
      let row = limited(sumY &>> sumShift, to: lastRow)
      store((row &* stride) &+ column, pixels + index)
      let twiceWidth: Eight = sumX &- (column &<< sumShift)
      let twiceArea: Eight = (y1 &- y0) &* twiceWidth
      // Halves round away from zero, so a reversed path gives exactly the opposite.
      let half: Eight = (twiceArea &>> 31) &+ one
      store((twiceArea &+ half) &>> sumShift, areas + index)
      index &+= 8
    }
    index = 0
    while index < pieces {
      let pixel = Int(pixels[index])
      // A block of eight pixels has eight covers and then eight areas.
      let earlierAreas = pixel & ~7
      let cell = cells + (pixel &+ earlierAreas)
      cell[0] &+= points[index &+ 1].y &- points[index].y
      cell[8] &+= areas[index]
      // The shift takes only the low six bits of the block's number.
      let block = pixel >> 3
      dirty[block >> 6] |= 1 &<< UInt64(truncatingIfNeeded: block)
      index &+= 1
    }
  }

  /// Links the pieces of each pixel, and lists the pixels where signed area may mislead: those
  /// visited twice, and those where a strand heads all four ways and so might cross itself.
  /// - Parameter links: Each piece's pixel on entry, and the stamp of the piece before it there after.
  /// - Parameter stamp: The stamp of the first of these pieces.
  /// - Parameter oldestStamp: The first stamp of this outline. Any before it is left from another.
  /// - Returns: How many pixels it listed in `shared`.
  @inline(never) package static func link(
    _ points: UnsafePointer<SIMD2<Int32>>, pieces: Int, heads: UnsafeMutablePointer<Int32>,
    links: UnsafeMutablePointer<Int32>, stamp: Int, oldestStamp: Int,
    shared: UnsafeMutablePointer<Int32>
  ) -> Int {
    // A piece's heading has a bit for each of right, left, down and up. Headings wait in `shared`,
    // which is filled no faster than they are read.
    let allHeadings = 0b1111
    var index = 0
    while index < pieces {
      let (x0, y0) = unzip(points + index)
      let (x1, y1) = unzip(points + index + 1)
      let across = flag(1, ifNegative: x0 &- x1) | flag(2, ifNegative: x1 &- x0)
      let down = flag(4, ifNegative: y0 &- y1) | flag(8, ifNegative: y1 &- y0)
      store(across | down, shared + index)
      index &+= 8
    }
    var count = 0
    var headings = 0
    index = 0
    while index < pieces {
      let pixel = Int(links[index])
      let previous = Int(heads[pixel])
      let own = stamp &+ index
      links[index] = Int32(truncatingIfNeeded: previous)
      heads[pixel] = Int32(truncatingIfNeeded: own)
      // These are all ones for true, and take the place of branches that could not be predicted.
      let startsStrand = (previous &- (own &- 1)) >> 63
      let isFirstInPixel = (previous &- oldestStamp) >> 63
      // A pixel's first strand starts with no headings, and any later one with all of them.
      let inherited = (headings | startsStrand) & ~isFirstInPixel
      headings = (inherited & allHeadings) | Int(shared[index])
      // The pixel is always written, and is kept if adding 1 carries out of the four bits.
      shared[count] = Int32(truncatingIfNeeded: pixel)
      count &+= (headings &+ 1) >> 4
      index &+= 1
    }
    return count
  }
}

/// The lesser of each value and `limit`. The standard library's ways compile to scalar loops.
@inline(__always) private func limited(_ values: Eight, to limit: Int32) -> Eight {
  let excess: Eight = values &- limit
  let shortfall: Eight = excess & (excess &>> 31)
  return shortfall &+ limit
}

/// `bit` in the lanes where `values` is negative, and 0 in the others.
@inline(__always) private func flag(_ bit: Int32, ifNegative values: Eight) -> Eight {
  let signs: Eight = values &>> 31
  return signs & bit
}

/// The x and the y of eight points.
@inline(__always) private func unzip(_ points: UnsafeRawPointer) -> (x: Eight, y: Eight) {
  let v = points.loadUnaligned(as: SIMD16<Int32>.self)
  return (
    Eight(v[0], v[2], v[4], v[6], v[8], v[10], v[12], v[14]),
    Eight(v[1], v[3], v[5], v[7], v[9], v[11], v[13], v[15])
  )
}

@inline(__always) private func store(_ values: Eight, _ address: UnsafeMutableRawPointer) {
  address.storeBytes(of: values, as: Eight.self)
}
