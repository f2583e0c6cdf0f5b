import OnionskinImage
import OnionskinSupport

/// Finds the covered area of a pixel that two or three plain strands cross, without sorting.
///
/// A strand that runs from border to border and does not cross itself splits the pixel in two, so
/// it adds 0 or 1 to the winding. The share of the pixel at each winding then follows by inclusion
/// and exclusion from the areas of those parts and of their overlaps. An overlap is a sum over
/// pairs of edges of the area to the right of both.
struct StrandResolver: ~Copyable {
  private struct Edge: BitwiseCopyable {
    /// In pixels. x is where the edge's line meets `top`.
    var top, bottom, x, slope: Float
    var sign: Float
  }

  private struct Strand: BitwiseCopyable {
    var firstEdge, endEdge: Int
    /// The lower of the two windings that the strand's own edges give, and the area at the higher.
    var floor, area: Float
  }

  /// Part of the format: `PixelResolver` takes the pixels with more edges, and rounds differently.
  private static var mostEdges: Int { 24 }
  /// The most doubt about the area that three strands share. Part of the format, as `mostEdges` is.
  private static var greatestDoubt: Float { 1e-4 }
  private var edges = Buffer<Edge>()
  private var strands = Buffer<Strand>()

  init() { edges.reserve(Self.mostEdges + 4) }

  /// Nil if the pixel holds more than this method can settle.
  mutating func coverage(of pieces: PixelPieces, meanWinding: Int32, isEvenOdd: Bool) -> Int32? {
    let unit: Float = 1 / 16384
    var (count, edgeCount, index) = (0, 0, pieces.last)
    while index >= 0 {
      guard count < 3 else { return nil }
      var end = pieces.points[index &+ 1] &- pieces.corner
      guard isOnBorder(end) else { return nil }
      let firstEdge = edgeCount
      var (twiceArea, headings) = (0, 0)
      // Where a strand meets the left side, the way round the border runs down that side.
      @inline(__always) func addSide(below point: SIMD2<Int32>, sign: Int) {
        let isOnSide = Int(point.x &- 1) >> 63 & 1
        edges[edgeCount] = Edge(
          top: Float(point.y) * unit, bottom: 1, x: 0, slope: 0, sign: Float(sign))
        edgeCount &+= isOnSide
        twiceArea &+= sign &* isOnSide &* Int(16384 &- point.y) << 15
      }
      addSide(below: end, sign: 1)
      while true {
        guard edgeCount < Self.mostEdges else { return nil }
        let start = pieces.points[index] &- pieces.corner
        let (rise, run) = (Int(end.y &- start.y), Int(end.x &- start.x))
        // All ones if the edge runs upwards.
        let isUp = rise >> 63
        let top = Int(start.y) &+ rise & isUp
        edges[edgeCount] = Edge(
          top: Float(top) * unit, bottom: Float(top &+ (rise ^ isUp) &- isUp) * unit,
          x: Float(Int(start.x) &+ run & isUp) * unit,
          slope: Float(run) / Float(rise), sign: Float(isUp | 1))
        edgeCount &+= rise != 0 ? 1 : 0
        twiceArea &+= rise &* (32768 &- Int(start.x &+ end.x))
        headings |= run >> 63 & 1 | (0 &- run) >> 63 & 2 | isUp & 4 | (0 &- rise) >> 63 & 8
        let (piece, previous) = (index, Int(pieces.links[index]) &- pieces.firstStamp)
        (end, index) = (start, previous)
        if previous != piece &- 1 || previous < 0 { break }
      }
      guard headings != 15, isOnBorder(end) else { return nil }
      addSide(below: end, sign: -1)
      strands[count] = Strand(
        firstEdge: firstEdge, endEdge: edgeCount, floor: Float(twiceArea >> 29),
        area: Float(twiceArea & (1 << 29 - 1)) * 0x1p-29)
      count &+= 1
    }
    guard count >= 2 else { return nil }

    let (a, b, c) = (strands[0].area, strands[1].area, count == 3 ? strands[2].area : 0)
    // The winding where no strand adds to it, rounded by way of the significand.
    let lowest = Int(
      Int32(bitPattern: (Float(meanWinding) * unit - a - b - c + 0x1.8p23).bitPattern)
        &- 0x4B40_0000)
    guard abs(lowest) < 256 else { return nil }
    if !isEvenOdd && (lowest > 0 || lowest &+ count < 0) { return 16384 }
    let ab = overlap(strands[0], strands[1])
    var (pairs, all): (Float, Float) = (ab, 0)
    if count == 3 {
      let (ac, bc) = (overlap(strands[0], strands[2]), overlap(strands[1], strands[2]))
      pairs += ac + bc
      // None of the eight regions can have a negative area, which nearly always pins the last down.
      let low = max(max(0, ab + ac - a), max(ab + bc - b, ac + bc - c))
      let high = min(min(ab, ac), min(bc, 1 - a - b - c + pairs))
      guard high - low < Self.greatestDoubt else { return nil }
      all = (low + high) / 2
    }
    let once = a + b + c - 2 * pairs + 3 * all
    let shares = SIMD4(1 - a - b - c + pairs - all, once, pairs - 3 * all, all)
    let odd = once + all
    let covered = isEvenOdd ? (lowest & 1 == 0 ? odd : 1 - odd) : 1 - shares[-lowest & 3]
    return Int32(min(max(covered, 0), 1) * 16384 + 0.5)
  }

  @inline(__always) private func isOnBorder(_ point: SIMD2<Int32>) -> Bool {
    (point.x & 16383) &* (point.y & 16383) == 0
  }

  /// The area where both strands add to the winding.
  @inline(__always) private func overlap(_ first: Strand, _ second: Strand) -> Float {
    var product: Float = 0
    for i in first.firstEdge..<first.endEdge {
      let p = edges[i]
      for j in second.firstEdge..<second.endEdge {
        let q = edges[j]
        let top = p.top > q.top ? p.top : q.top
        let rest = (p.bottom < q.bottom ? p.bottom : q.bottom) - top
        let height = (rest + abs(rest)) / 2
        let (px, qx) = (p.x + p.slope * (top - p.top), q.x + q.slope * (top - q.top))
        let (above, below) = (px - qx, px - qx + (p.slope - q.slope) * height)
        // The mean of |gap|, which is less than that of its ends if the edges cross.
        let (spread, crossing) = (abs(above) + abs(below), abs(above * below) - above * below)
        let gap = (spread - crossing / (spread + 1e-20)) / 2
        let rightmost = (px + qx + (p.slope + q.slope) * height / 2 + gap) / 2
        product += p.sign * q.sign * height * (1 - rightmost)
      }
    }
    return product - first.floor * second.area - second.floor * first.area - first.floor
      * second.floor
  }
}
