// Copies of `PixelGrid`, whose module kernels do not import.
private var shift: Int32 { 14 }
private var one: Int32 { 1 << shift }

/// Adding this to a `Double` rounds it to a whole number, and leaves that number in the low bits.
private var rounder: Double { 0x1.8p52 }

private typealias Eight = SIMD8<Int32>

extension Kernels {
  /// Cuts a polyline at every pixel boundary, keeping what lies in the rows `top..<top + height`.
  ///
  /// Each cut depends only on its segment's ends, so bands agree where they meet. A segment is
  /// taken in stretches of under two pixels. Each has at most two cuts on either axis, which are
  /// sorted and written without a branch; those that lie past the stretch are then overwritten.
  /// All lengths are in grid units, and t runs from 0 to 1 along a segment.
  /// - Returns: How many points it wrote, measured from (`left`, `top`); -1 if `room` is too little.
  @inline(never) package static func cut(
    _ vertices: UnsafePointer<SIMD2<Int32>>, segments: Int, left: Int, top: Int, height: Int,
    into output: UnsafeMutablePointer<SIMD2<Int32>>, room: Int
  ) -> Int {
    let corner = SIMD2(Int32(truncatingIfNeeded: left), Int32(truncatingIfNeeded: top))
    let pixel = Double(one)
    let rows = UInt32(truncatingIfNeeded: height)
    // Room for a cut at each of a band's rows, and for the other kernels' last eight lanes.
    let slack = 64
    var count = 0
    var index = 0
    while index < segments {
      let start = vertices[index] &- corner
      let end = vertices[index &+ 1] &- corner
      index &+= 1
      let step = end &- start
      guard count &+ Int(step.x.magnitude >> shift) &+ slack < room else { return -1 }
      let delta = SIMD2(Double(step.x), Double(step.y))
      let span = SIMD2(abs(delta.x), abs(delta.y))
      // How much of t a grid unit takes, on each axis.
      let pace = 1 / span
      // The distance to the first boundary ahead, on each axis.
      let isBackwards: SIMD2<Int32> = step &>> 31
      let pastBoundary: SIMD2<Int32> = negated(start, where: isBackwards) & (one &- 1)
      let lead: SIMD2<Int32> = one &- pastBoundary
      let first = SIMD2(Double(lead.x), Double(lead.y))
      @inline(__always) func point(at t: Double) -> SIMD2<Int32> {
        let rounded: SIMD2<Double> = delta * t + rounder
        let bits = unsafeBitCast(rounded, to: SIMD4<Int32>.self)
        return start &+ SIMD2(bits[0], bits[2])
      }

      // The part from `t` to `last` is in the band. Above it, y is vast as an unsigned number.
      var t = 0.0
      var last = 1.0
      if UInt32(bitPattern: start.y) > rows || UInt32(bitPattern: end.y) > rows {
        let entry = Double(step.y > 0 ? 0 &- start.y : start.y &- Int32(bitPattern: rows))
        last = lesser((entry + Double(rows)) * pace.y, 1)
        t = greater(entry * pace.y, 0)
        guard t < last else { continue }
      }
      if count == 0 {
        output[0] = point(at: t)
        count = 1
      }

      if (step.x.magnitude | step.y.magnitude) < one.magnitude, t == 0, last == 1 {
        // Under a pixel long, so with one cut on each axis at most.
        let cuts = first * pace
        output[count] = point(at: lesser(cuts.x, cuts.y))
        output[count &+ 1] = point(at: greater(cuts.x, cuts.y))
        // -1 on each axis whose boundary comes before the end, so that its cut is kept.
        let reaches: SIMD2<Int32> = (lead &- negated(step, where: isBackwards)) &>> 31
        count &-= Int(reaches.x &+ reaches.y)
        output[count] = end
        count &+= 1
        continue
      }

      let stretch: Double = 1.99 * pixel * lesser(pace.x, pace.y)
      // How many boundaries lie behind on each axis, as a number and in its low bits. Taking it
      // afresh from t lets the processor overlap one stretch with the next.
      let rate: SIMD2<Double> = span * (1 / pixel)
      let lag: SIMD2<Double> = first * (1 / pixel)
      let phase: SIMD2<Double> = 0.5 - lag
      @inline(__always) func boundaries(before t: Double) -> SIMD2<Double> {
        let unrounded: SIMD2<Double> = rate * t + phase
        return unrounded + rounder
      }
      var passed = boundaries(before: t)
      let base = count &- sumOfLowBits(passed)
      repeat {
        let behind: SIMD2<Double> = passed - rounder
        let ahead: SIMD2<Double> = behind * pixel + first
        let near: SIMD2<Double> = ahead * pace
        let far: SIMD2<Double> = (ahead + pixel) * pace
        let second = greater(near.x, near.y)
        let third = lesser(far.x, far.y)
        output[count] = point(at: lesser(near.x, near.y))
        output[count &+ 1] = point(at: lesser(second, third))
        output[count &+ 2] = point(at: greater(second, third))
        output[count &+ 3] = point(at: greater(far.x, far.y))
        t = lesser(t + stretch, last)
        passed = boundaries(before: t)
        count = base &+ sumOfLowBits(passed)
      } while t < last
      output[count] = last == 1 ? end : point(at: last)
      count &+= 1
    }
    return count
  }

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

@inline(__always) private func lesser(_ a: Double, _ b: Double) -> Double { a < b ? a : b }

@inline(__always) private func greater(_ a: Double, _ b: Double) -> Double { a > b ? a : b }

/// The sum of two numbers that `rounder` was added to, plus a constant that a difference cancels.
@inline(__always) private func sumOfLowBits(_ rounded: SIMD2<Double>) -> Int {
  Int(truncatingIfNeeded: rounded.x.bitPattern &+ rounded.y.bitPattern)
}

/// `values`, negated in the lanes where `mask` is all ones.
@inline(__always) private func negated(_ values: SIMD2<Int32>, where mask: SIMD2<Int32>) -> SIMD2<
  Int32
> {
  (values ^ mask) &- mask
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
