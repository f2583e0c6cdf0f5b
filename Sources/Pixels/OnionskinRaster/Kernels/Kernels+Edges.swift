// Copies of `PixelGrid`, as kernels import nothing.
private var shift: Int32 { 14 }
private var one: Int32 { 1 << 14 }

extension Kernels {
  /// Cuts a polyline at every pixel boundary, keeping what lies in the rows `top..<top + height`.
  ///
  /// Each cut depends only on its segment's ends, so bands agree where they meet. A segment is
  /// taken in stretches of under two pixels. Each has at most two cuts on either axis, which are
  /// sorted and written without a branch; those that lie past the stretch are then overwritten.
  /// - Returns: How many points it wrote, measured from (`left`, `top`); -1 if `room` is too little.
  @inline(never) package static func cut(
    _ vertices: UnsafePointer<SIMD2<Int32>>, _ segments: Int, _ left: Int, _ top: Int,
    _ height: Int,
    _ output: UnsafeMutablePointer<SIMD2<Int32>>, _ room: Int
  ) -> Int {
    let corner = SIMD2(Int32(truncatingIfNeeded: left), Int32(truncatingIfNeeded: top))
    let (pixel, rows) = (Double(one), UInt32(truncatingIfNeeded: height))
    var (count, index) = (0, 0)
    while index < segments {
      let (start, end) = (vertices[index] &- corner, vertices[index &+ 1] &- corner)
      index &+= 1
      let step = end &- start
      // The slack covers a band's rows, and the reach of the other kernels' last eight lanes.
      guard count &+ Int(step.x.magnitude >> 14) &+ 64 < room else { return -1 }
      let delta = SIMD2(Double(step.x), Double(step.y))
      let span = SIMD2(abs(delta.x), abs(delta.y))
      let pace = 1 / span
      // The distance to the first boundary ahead, on each axis.
      let flip = step &>> 31
      let lead = one &- ((start ^ flip) &- flip) & (one &- 1)
      let first = SIMD2(Double(lead.x), Double(lead.y))
      let (rate, phase) = (span * (1 / pixel), 0.5 - first * (1 / pixel))
      var (t, last) = (0.0, 1.0)
      @inline(__always) func point(at t: Double) -> SIMD2<Int32> {
        // Adding this constant leaves the rounded value in the low bits.
        let bits = unsafeBitCast(delta * t + 0x1.8p52, to: SIMD4<Int32>.self)
        return start &+ SIMD2(bits[0], bits[2])
      }
      if UInt32(bitPattern: start.y) > rows || UInt32(bitPattern: end.y) > rows {
        let entry = Double(step.y > 0 ? 0 &- start.y : start.y &- Int32(bitPattern: rows))
        last = lesser((entry + Double(rows)) * pace.y, 1)
        t = greater(entry * pace.y, 0)
        guard t < last else { continue }
      }
      if count == 0 { (output[0], count) = (point(at: t), 1) }
      if (step.x.magnitude | step.y.magnitude) < 1 << 14, t == 0, last == 1 {
        // Under a pixel long, so with one cut on each axis at most.
        let cuts = first * pace
        (output[count], output[count &+ 1]) = (
          point(at: lesser(cuts.x, cuts.y)), point(at: greater(cuts.x, cuts.y))
        )
        let beyond = (lead &- ((step ^ flip) &- flip)) &>> 31
        count &-= Int(beyond.x &+ beyond.y)
        output[count] = end
        count &+= 1
        continue
      }
      let stretch = 1.99 * pixel * lesser(pace.x, pace.y)
      // How many boundaries lie behind on each axis, as a number and in its low bits. Taking it
      // afresh from t lets the processor overlap one stretch with the next.
      var passed = rate * t + phase + 0x1.8p52
      @inline(__always) func total() -> Int {
        Int(truncatingIfNeeded: passed.x.bitPattern &+ passed.y.bitPattern)
      }
      let base = count &- total()
      repeat {
        let ahead = (passed - 0x1.8p52) * pixel + first
        let (near, far) = (ahead * pace, (ahead + pixel) * pace)
        let (second, third) = (greater(near.x, near.y), lesser(far.x, far.y))
        output[count] = point(at: lesser(near.x, near.y))
        output[count &+ 1] = point(at: lesser(second, third))
        output[count &+ 2] = point(at: greater(second, third))
        output[count &+ 3] = point(at: greater(far.x, far.y))
        t = lesser(t + stretch, last)
        passed = rate * t + phase + 0x1.8p52
        count = base &+ total()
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
    _ points: UnsafePointer<SIMD2<Int32>>, _ pieces: Int, _ width: Int, _ height: Int,
    _ stride: Int,
    _ pixels: UnsafeMutablePointer<Int32>, _ areas: UnsafeMutablePointer<Int32>,
    _ cells: UnsafeMutablePointer<Int32>, _ dirty: UnsafeMutablePointer<UInt64>
  ) {
    let (lastColumn, lastRow) = (
      Int32(truncatingIfNeeded: width &- 1), Int32(truncatingIfNeeded: height &- 1)
    )
    let (stride, numbers) = (
      Int32(truncatingIfNeeded: stride),
      UnsafeRawPointer(points).assumingMemoryBound(to: Int32.self)
    )
    // The arithmetic goes eight pieces at a time, apart from the scattered stores, which cannot.
    var index = 0
    while index < pieces {
      let (x0, y0) = unzip(numbers + 2 &* index)
      let (x1, y1) = unzip(numbers + 2 &* index + 2)
      let column = least((x0 &+ x1) &>> (shift &+ 1), lastColumn)
      let twiceArea = (y1 &- y0) &* (x0 &+ x1 &- column &<< (shift &+ 1))
      let row = least((y0 &+ y1) &>> (shift &+ 1), lastRow)
      store(row &* stride &+ column, pixels + index)
      // Halves round away from zero, so a reversed path gives exactly the opposite.
      store((twiceArea &+ one &+ twiceArea &>> 31) &>> (shift &+ 1), areas + index)
      index &+= 8
    }
    index = 0
    while index < pieces {
      let pixel = Int(pixels[index])
      let cell = cells + (pixel &+ pixel & ~7)
      cell[0] &+= numbers[2 &* index &+ 3] &- numbers[2 &* index &+ 1]
      cell[8] &+= areas[index]
      dirty[pixel >> 9] |= 1 &<< UInt64(truncatingIfNeeded: pixel >> 3)
      index &+= 1
    }
  }

  /// Links the pieces of each pixel, and lists the pixels where signed area may mislead: those
  /// visited twice, and those where a strand heads all four ways and so might cross itself.
  /// - Parameter links: Each piece's pixel on entry, and the stamp of the piece before it there after.
  /// - Returns: How many pixels it listed in `shared`.
  @inline(never) package static func link(
    _ points: UnsafePointer<SIMD2<Int32>>, _ pieces: Int, _ heads: UnsafeMutablePointer<Int32>,
    _ links: UnsafeMutablePointer<Int32>, _ stamp: Int, _ oldest: Int,
    _ shared: UnsafeMutablePointer<Int32>
  ) -> Int {
    let numbers = UnsafeRawPointer(points).assumingMemoryBound(to: Int32.self)
    // Headings wait in `shared`, which is filled no faster than they are read.
    var index = 0
    while index < pieces {
      let (x0, y0) = unzip(numbers + 2 &* index)
      let (x1, y1) = unzip(numbers + 2 &* index + 2)
      let across = flag(1, ifNegative: x0 &- x1) | flag(2, ifNegative: x1 &- x0)
      let down = flag(4, ifNegative: y0 &- y1) | flag(8, ifNegative: y1 &- y0)
      store(across | down, shared + index)
      index &+= 8
    }
    var (count, headings) = (0, 0)
    index = 0
    while index < pieces {
      let pixel = Int(links[index])
      let previous = Int(heads[pixel])
      links[index] = Int32(truncatingIfNeeded: previous)
      heads[pixel] = Int32(truncatingIfNeeded: stamp &+ index)
      // Masks and not branches, as neither can be predicted.
      let (breaks, isOld) = ((previous &- (stamp &+ index &- 1)) >> 63, (previous &- oldest) >> 63)
      headings = (headings | breaks) & 15 & ~isOld | Int(shared[index])
      shared[count] = Int32(truncatingIfNeeded: pixel)
      count &+= (headings &+ 1) >> 4
      index &+= 1
    }
    return count
  }
}

@inline(__always) private func lesser(_ a: Double, _ b: Double) -> Double { a < b ? a : b }

@inline(__always) private func greater(_ a: Double, _ b: Double) -> Double { a > b ? a : b }

@inline(__always) private func least(_ values: SIMD8<Int32>, _ limit: Int32) -> SIMD8<Int32> {
  (values &- limit) & (values &- limit) &>> 31 &+ limit
}

/// `bit` in the lanes where `values` is negative, and 0 in the others.
@inline(__always) private func flag(_ bit: Int32, ifNegative values: SIMD8<Int32>) -> SIMD8<Int32> {
  let signs: SIMD8<Int32> = values &>> 31
  return signs & bit
}

/// The x and the y of eight points.
@inline(__always) private func unzip(_ numbers: UnsafePointer<Int32>) -> (
  SIMD8<Int32>, SIMD8<Int32>
) {
  let v = UnsafeRawPointer(numbers).loadUnaligned(as: SIMD16<Int32>.self)
  return (
    SIMD8(v[0], v[2], v[4], v[6], v[8], v[10], v[12], v[14]),
    SIMD8(v[1], v[3], v[5], v[7], v[9], v[11], v[13], v[15])
  )
}

@inline(__always) private func store(_ values: SIMD8<Int32>, _ address: UnsafeMutableRawPointer) {
  address.storeBytes(of: values, as: SIMD8<Int32>.self)
}
