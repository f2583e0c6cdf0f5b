// Literals rather than `Grid`, which a file-by-file build could not inline.
private var shift: Int { 14 }
private var one: Int { 1 << 14 }

extension Kernels {
  /// Cuts a polyline at every pixel boundary, keeping what lies in the rows `top..<top + height`.
  ///
  /// Each cut depends only on its segment's ends, so bands agree where they meet.
  /// - Returns: How many points it wrote, measured from (`left`, `top`).
  @inline(never) package static func cut(
    _ vertices: UnsafePointer<SIMD2<Int32>>, _ segments: Int, _ left: Int, _ top: Int,
    _ height: Int,
    _ output: UnsafeMutablePointer<SIMD2<Int32>>
  ) -> Int {
    var count = 0
    var index = 0
    while index < segments {
      let (x0, y0) = (Int(vertices[index].x) &- left, Int(vertices[index].y) &- top)
      index &+= 1
      let (x1, y1) = (Int(vertices[index].x) &- left, Int(vertices[index].y) &- top)
      // u and v are distances from the start along x and y, so that both only grow.
      let (flipX, flipY) = ((x1 &- x0) >> 63, (y1 &- y0) >> 63)
      let spanU = ((x1 &- x0) ^ flipX) &- flipX
      let spanV = ((y1 &- y0) ^ flipY) &- flipY
      let (uPerV, vPerU) = (ratio(spanU, spanV), ratio(spanV, spanU))
      var (startU, startV, endU, endV) = (0, 0, spanU, spanV)
      if UInt(bitPattern: y0) > UInt(bitPattern: height)
        || UInt(bitPattern: y1) > UInt(bitPattern: height)
      {
        startV = max(0, flipY == 0 ? 0 &- y0 : y0 &- height)
        endV = min(spanV, flipY == 0 ? height &- y0 : y0)
        guard startV < endV else { continue }
        startU = (startV &* uPerV &+ 1 << 31) >> 32
        if endV < spanV { endU = (endV &* uPerV &+ 1 << 31) >> 32 }
      }
      @inline(__always) func emit(_ u: Int, _ v: Int) {
        output[count] = SIMD2(
          Int32(truncatingIfNeeded: x0 &+ ((u ^ flipX) &- flipX)),
          Int32(truncatingIfNeeded: y0 &+ ((v ^ flipY) &- flipY)))
        count &+= 1
      }
      if count == 0 { emit(startU, startV) }
      // The next boundary on each axis, and the other coordinate there in 32.32 fixed point.
      var u = startU &+ one &- ((((x0 ^ flipX) &- flipX) &+ startU) & (one &- 1))
      var v = startV &+ one &- ((((y0 ^ flipY) &- flipY) &+ startV) & (one &- 1))
      var vAtU = u < endU ? u &* vPerU &+ 1 << 31 : Int.max
      var uAtV = v < endV ? v &* uPerV &+ 1 << 31 : Int.max
      while u < endU || v < endV {
        let crossesColumn = u < endU && vAtU >> 32 < v || v >= endV
        if crossesColumn {
          emit(u, min(vAtU >> 32, endV))
          u &+= one
          vAtU &+= vPerU &<< shift
        } else {
          emit(min(uAtV >> 32, u), v)
          v &+= one
          uAtV &+= uPerV &<< shift
        }
      }
      emit(endU, endV)
    }
    return count
  }

  /// Adds each piece's height (its cover) and the area to its left to the cell of its pixel.
  ///
  /// Also links the pieces of each pixel, and lists the pixels where signed area may mislead:
  /// those visited twice, and those where a strand heads all four ways and so might cross itself.
  /// - Returns: How many pixels it listed in `shared`.
  @inline(never) package static func accumulate(
    _ points: UnsafePointer<SIMD2<Int32>>, _ pieces: Int, _ width: Int, _ height: Int,
    _ stride: Int,
    _ cells: UnsafeMutablePointer<Int32>, _ dirty: UnsafeMutablePointer<UInt64>,
    _ heads: UnsafeMutablePointer<Int32>, _ links: UnsafeMutablePointer<Int32>, _ stamp: Int,
    _ oldest: Int,
    _ shared: UnsafeMutablePointer<Int32>
  ) -> Int {
    var (count, headings, index) = (0, 0, 0)
    while index < pieces {
      let (x0, y0) = (Int(points[index].x), Int(points[index].y))
      let (x1, y1) = (Int(points[index &+ 1].x), Int(points[index &+ 1].y))
      let column = min((x0 &+ x1) >> (shift &+ 1), width &- 1)
      let pixel = min((y0 &+ y1) >> (shift &+ 1), height &- 1) &* stride &+ column
      let twiceArea = (y1 &- y0) &* (x0 &+ x1 &- column << (shift &+ 1))
      let cell = cells + (pixel &+ pixel & ~7)
      cell[0] &+= Int32(truncatingIfNeeded: y1 &- y0)
      // Halves round away from zero, so a reversed path gives exactly the opposite.
      cell[8] &+= Int32(truncatingIfNeeded: (twiceArea &+ one &+ twiceArea >> 63) >> (shift &+ 1))
      dirty[pixel >> 9] |= 1 &<< UInt64(truncatingIfNeeded: pixel >> 3)

      let previous = Int(heads[pixel])
      links[index] = Int32(truncatingIfNeeded: previous)
      heads[pixel] = Int32(truncatingIfNeeded: stamp &+ index)
      let continues = previous == stamp &+ index &- 1
      let heading = (x0 < x1 ? 1 : 0) | (x0 > x1 ? 2 : 0) | (y0 < y1 ? 4 : 0) | (y0 > y1 ? 8 : 0)
      headings = (continues ? headings : (previous >= oldest ? 15 : 0)) | heading
      shared[count] = Int32(truncatingIfNeeded: pixel)
      count &+= (headings &+ 1) >> 4
      index &+= 1
    }
    return count
  }
}

/// a / b in 32.32 fixed point, taking a divisor of 0 as 1.
@inline(__always) private func ratio(_ a: Int, _ b: Int) -> Int {
  Int(Double(a) / Double(max(b, 1)) * 0x1p32)
}
