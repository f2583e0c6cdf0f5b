import OnionskinImage
import OnionskinSupport

/// Finds the covered area of a pixel that two or three plain strands cross, without sorting.
///
/// A strand that runs from border to border and does not cross itself splits the pixel in two, so
/// it adds 0 or 1 to the winding. The share of the pixel at each winding then follows by inclusion
/// and exclusion from the areas of those parts and of their overlaps. An overlap is a sum over
/// pairs of edges of the area to the right of both. docs/rasteriser.md derives it, in these names.
///
/// `PixelResolver` takes the pixels that this declines, and rounds differently. So the limits here
/// are part of the format, as is the order of the arithmetic.
struct StrandResolver: ~Copyable {
  /// A piece of a strand, measured in pixels from the pixel's top left corner.
  private struct Edge: BitwiseCopyable {
    var top, bottom: Float
    /// x at `top`, and its change for each unit of y.
    var x, slope: Float
    /// What it adds to the winding on its right: 1 if it runs down, and -1 if up.
    var sign: Float
  }

  private struct Strand: BitwiseCopyable {
    var firstEdge, endEdge: Int
    /// The lower of the two windings that the strand's own edges give.
    var floor: Float
    /// The area at the higher winding.
    var area: Float
  }

  private static var mostStrands: Int { 3 }
  private static var mostEdges: Int { 24 }
  /// The most that may be unknown about the area that three strands share.
  private static var greatestDoubt: Float { 1e-4 }
  /// Past this winding, a `Float` holds too little of the mean winding's fraction.
  private static var greatestWinding: Int { 256 }
  /// A grid unit, in pixels.
  private static var unit: Float { 1 / Float(PixelGrid.one) }

  private var edges = Buffer<Edge>()
  private var strands = Buffer<Strand>()

  init() {
    // A strand's two side edges are written before the limit is checked.
    edges.reserve(Self.mostEdges + 4)
    strands.reserve(Self.mostStrands)
  }

  /// The covered area in grid units; nil if the pixel holds more than this method can settle.
  mutating func coverage(of pieces: PixelPieces, meanWinding: Int32, isEvenOdd: Bool) -> Int32? {
    guard let count = collect(pieces), count >= 2 else { return nil }
    let a = strands[0].area
    let b = strands[1].area
    let c = count == 3 ? strands[2].area : 0
    // The winding where no strand adds to it.
    let lowest = Self.nearestWhole(to: Float(meanWinding) * Self.unit - a - b - c)
    guard abs(lowest) < Self.greatestWinding else { return nil }
    if !isEvenOdd && (lowest > 0 || lowest &+ count < 0) { return Int32(PixelGrid.one) }

    let ab = overlap(strands[0], strands[1])
    var pairs = ab
    var all: Float = 0
    if count == 3 {
      let ac = overlap(strands[0], strands[2])
      let bc = overlap(strands[1], strands[2])
      pairs += ac + bc
      // None of the eight regions can have a negative area, which nearly always pins `all` down.
      let outside: Float = 1 - a - b - c + pairs
      let low = max(max(0, ab + ac - a), max(ab + bc - b, ac + bc - c))
      let high = min(min(ab, ac), min(bc, outside))
      guard high - low < Self.greatestDoubt else { return nil }
      all = (low + high) / 2
    }

    // The areas to which no strand adds, and one, two and three do.
    let never: Float = 1 - a - b - c + pairs - all
    let once: Float = a + b + c - 2 * pairs + 3 * all
    let shares = SIMD4(never, once, pairs - 3 * all, all)
    let covered: Float
    if isEvenOdd {
      let odd = once + all
      covered = lowest.isMultiple(of: 2) ? odd : 1 - odd
    } else {
      // The winding is zero where just `-lowest` strands add to it.
      covered = 1 - shares[-lowest]
    }
    return Int32(min(max(covered, 0), 1) * Float(PixelGrid.one) + 0.5)
  }

  /// Gathers the pixel's strands and their edges, each from its last piece to its first.
  /// - Returns: How many there are; nil if they are too many, or if one is not plain.
  @inline(__always) private mutating func collect(_ pieces: PixelPieces) -> Int? {
    var count = 0
    var edgeCount = 0
    var index = pieces.last
    while index >= 0 {
      guard count < Self.mostStrands else { return nil }
      var end = pieces.points[index &+ 1] &- pieces.corner
      guard isOnBorder(end) else { return nil }
      let firstEdge = edgeCount
      // Twice the signed area to the right of the edges, in square grid units.
      var twiceArea = 0
      var headings = 0
      // Where a strand meets the left side, the way round the border runs down that side. The
      // edge is always written, and counted only then, which spares a branch.
      @inline(__always) func addSide(below point: SIMD2<Int32>, sign: Int) {
        let isOnSide = Self.negativeMask(Int(point.x &- 1)) & 1
        edges[edgeCount] = Edge(
          top: Float(point.y) * Self.unit, bottom: 1, x: 0, slope: 0, sign: Float(sign))
        edgeCount &+= isOnSide
        let height = PixelGrid.one &- Int(point.y)
        twiceArea &+= sign &* isOnSide &* height &* (2 * PixelGrid.one)
      }
      addSide(below: end, sign: 1)
      while true {
        guard edgeCount < Self.mostEdges else { return nil }
        let start = pieces.points[index] &- pieces.corner
        let rise = Int(end.y &- start.y)
        let run = Int(end.x &- start.x)
        edges[edgeCount] = Self.edge(from: start, rise: rise, run: run)
        edgeCount &+= rise != 0 ? 1 : 0
        twiceArea &+= rise &* (2 * PixelGrid.one &- Int(start.x &+ end.x))
        headings |= Self.heading(rise: rise, run: run)
        let previous = Int(pieces.links[index]) &- pieces.firstStamp
        let continues = previous == index &- 1 && previous >= 0
        end = start
        index = previous
        if !continues { break }
      }
      // Only a strand that heads all four ways can cross itself.
      guard headings != 0b1111, isOnBorder(end) else { return nil }
      addSide(below: end, sign: -1)
      // The strand's mean winding is a fixed-point number: its floor, and then its area.
      let fractionBits = 2 * PixelGrid.shift + 1
      let whole = 1 << fractionBits
      strands[count] = Strand(
        firstEdge: firstEdge, endEdge: edgeCount, floor: Float(twiceArea >> fractionBits),
        area: Float(twiceArea & (whole - 1)) / Float(whole))
      count &+= 1
    }
    return count
  }

  @inline(__always) private static func edge(from start: SIMD2<Int32>, rise: Int, run: Int) -> Edge
  {
    // An edge that runs up has its top at its end.
    let isUp = negativeMask(rise)
    let top = Int(start.y) &+ (rise & isUp)
    let x = Int(start.x) &+ (run & isUp)
    let height = (rise ^ isUp) &- isUp
    return Edge(
      top: Float(top) * unit, bottom: Float(top &+ height) * unit, x: Float(x) * unit,
      slope: Float(run) / Float(rise), sign: Float(isUp | 1))
  }

  /// A bit for each of left, right, up and down.
  @inline(__always) private static func heading(rise: Int, run: Int) -> Int {
    let across = (negativeMask(run) & 1) | (negativeMask(0 &- run) & 2)
    let down = (negativeMask(rise) & 4) | (negativeMask(0 &- rise) & 8)
    return across | down
  }

  /// All ones if `value` is negative, and otherwise 0.
  @inline(__always) private static func negativeMask(_ value: Int) -> Int { value >> 63 }

  /// Rounds by pushing the fraction off the end of the significand, as `rounded()` is a call.
  @inline(__always) private static func nearestWhole(to value: Float) -> Int {
    let rounder: Float = 0x1.8p23
    return Int(Int32(bitPattern: (value + rounder).bitPattern &- rounder.bitPattern))
  }

  @inline(__always) private func isOnBorder(_ point: SIMD2<Int32>) -> Bool {
    let fraction = Int32(PixelGrid.one - 1)
    return (point.x & fraction) &* (point.y & fraction) == 0
  }

  /// The area where both strands add to the winding.
  @inline(__always) private func overlap(_ first: Strand, _ second: Strand) -> Float {
    // The integral of the product of their windings, each of which is its floor plus 0 or 1.
    var product: Float = 0
    for i in first.firstEdge..<first.endEdge {
      let p = edges[i]
      for j in second.firstEdge..<second.endEdge {
        product += signedArea(rightOf: p, and: edges[j])
      }
    }
    product -= first.floor * second.area
    product -= second.floor * first.area
    return product - first.floor * second.floor
  }

  /// The area to the right of both edges, times their signs.
  @inline(__always) private func signedArea(rightOf p: Edge, and q: Edge) -> Float {
    let top = p.top > q.top ? p.top : q.top
    let bottom = p.bottom < q.bottom ? p.bottom : q.bottom
    // The height that they share, or 0.
    let height = ((bottom - top) + abs(bottom - top)) / 2
    let px = p.x + p.slope * (top - p.top)
    let qx = q.x + q.slope * (top - q.top)
    // How far p is to the right of q, at the top and at the bottom.
    let above = px - qx
    let below = above + (p.slope - q.slope) * height
    // The mean distance between them, which is less than that of its ends if they cross.
    let spread = abs(above) + abs(below)
    let crossing = abs(above * below) - above * below
    let nonZeroSpread = spread + 1e-20
    let gap = (spread - crossing / nonZeroSpread) / 2
    // The greater of two numbers is half of their sum plus their distance.
    let meanSum: Float = px + qx + (p.slope + q.slope) * height / 2
    let rightmost = (meanSum + gap) / 2
    return p.sign * q.sign * height * (1 - rightmost)
  }
}
