// Copies of `PixelGrid`, whose module kernels do not import.
private var shift: Int32 { 14 }
private var one: Int32 { 1 << shift }

/// The pixels that are worked out together.
private var batchSize: Int { 64 }

extension Kernels {
  /// The pieces of an outline in one band, and the sums of its pixels, as `Filler` keeps them.
  package typealias Pieces = (
    points: UnsafePointer<SIMD2<Int32>>, links: UnsafePointer<Int32>,
    heads: UnsafeMutablePointer<Int32>, firstStamp: Int, cells: UnsafeMutablePointer<Int32>,
    width: Int
  )

  /// The 32-bit words of scratch memory that `resolveCrossings` needs.
  package static var crossingScratchSize: Int { Batch.rowCount * batchSize }

  /// Finds the coverage of the shared pixels that hold just two strands, of one or two pieces each.
  ///
  /// That is most of them. It does what `StrandResolver` does, to the bit, with a pixel in each
  /// lane: every strand has the same four edges, and those that it lacks have no weight.
  /// - Parameter shared: The pixels. Those that are left are moved to its start.
  /// - Returns: How many are left. The heads of the others are set to 0.
  @inline(never) package static func resolveCrossings(
    _ shared: UnsafeMutablePointer<Int32>, count: Int, of pieces: Pieces, isEvenOdd: Bool,
    scratch: UnsafeMutableRawPointer
  ) -> Int {
    let batch = Batch(memory: scratch)
    var left = 0
    var index = 0
    while index < count {
      var lanes = 0
      while index < count && lanes < batchSize {
        // The pixel is written to both lists, and kept in one, as a branch could not be predicted.
        let pixel = shared[index]
        let fits = batch.gather(Int(pixel), of: pieces, into: lanes)
        shared[left] = pixel
        lanes &+= fits
        left &+= fits ^ 1
        index &+= 1
      }
      // Whole vectors leave no scalar loop at the end. The spare lanes hold any numbers.
      let lanesInVector = 16
      let padded = (lanes &+ (lanesInVector &- 1)) & ~(lanesInVector &- 1)
      batch.makeEdges(strand: 0, lanes: padded)
      batch.makeEdges(strand: 1, lanes: padded)
      batch.multiplyWindings(lanes: padded)
      batch.findCoverage(lanes: padded, isEvenOdd: isEvenOdd)
      forEach(below: lanes) { lane in
        let pixel = Int(batch.pixels[lane])
        if batch.isDeclined[lane] != 0 {
          shared[left] = Int32(truncatingIfNeeded: pixel)
          left &+= 1
        } else {
          pieces.heads[pixel] = 0
          pieces.cells[areaCell(of: pixel)] = batch.windings[lane]
        }
      }
    }
    return left
  }
}

/// Each earlier block has eight more numbers than pixels, and a block's areas follow its covers.
@inline(__always) private func areaCell(of pixel: Int) -> Int { pixel &+ (pixel & ~7) &+ 8 }

/// Rows of numbers, with a lane for each pixel.
private struct Batch {
  /// The start, the middle and the end of a strand. One of a single piece has its middle at its start.
  typealias Corners = (start: Row<Int32>, middle: Row<Int32>, end: Row<Int32>)
  /// As `StrandResolver` has them.
  typealias Edge = (
    top: Row<Float>, bottom: Row<Float>, x: Row<Float>, slope: Row<Float>, sign: Row<Float>
  )
  typealias Row = UnsafeMutablePointer

  /// Its floor and its area, three xs and three ys, and four edges of five rows each.
  @inline(__always) static var rowsOfStrand: Int { 28 }
  /// Five rows for the pixel itself, and then those of its two strands.
  @inline(__always) static var rowCount: Int { 5 + 2 * rowsOfStrand }

  let memory: UnsafeMutableRawPointer

  @inline(__always) var pixels: Row<Int32> { row(0) }
  /// Each pixel's mean winding, and at last its coverage.
  @inline(__always) var windings: Row<Int32> { row(1) }
  @inline(__always) var isDeclined: Row<Int32> { row(2) }
  @inline(__always) private var pieceCounts: Row<Int32> { row(3) }
  /// The integral of the product of the two strands' windings.
  @inline(__always) private var products: Row<Float> { row(4) }

  @inline(__always) private func floors(_ strand: Int) -> Row<Float> { row(0, of: strand) }
  @inline(__always) private func areas(_ strand: Int) -> Row<Float> { row(1, of: strand) }

  @inline(__always) private func xs(_ strand: Int) -> Corners {
    (row(2, of: strand), row(3, of: strand), row(4, of: strand))
  }

  @inline(__always) private func ys(_ strand: Int) -> Corners {
    (row(5, of: strand), row(6, of: strand), row(7, of: strand))
  }

  @inline(__always) private func edge(_ number: Int, of strand: Int) -> Edge {
    let first = 8 &+ 5 &* number
    return (
      row(first, of: strand), row(first &+ 1, of: strand), row(first &+ 2, of: strand),
      row(first &+ 3, of: strand), row(first &+ 4, of: strand)
    )
  }

  @inline(__always) private func row<Number>(_ number: Int, of strand: Int) -> Row<Number> {
    row(5 &+ strand &* Self.rowsOfStrand &+ number)
  }

  @inline(__always) private func row<Number>(_ number: Int) -> Row<Number> {
    (memory + 4 &* batchSize &* number).assumingMemoryBound(to: Number.self)
  }

  /// Copies a pixel's last two strands to a lane.
  /// - Returns: 1 if they are all that it holds, and otherwise 0.
  @inline(__always) func gather(_ pixel: Int, of pieces: Kernels.Pieces, into lane: Int) -> Int {
    // Multiplying by this and shifting divides by the width, at a fraction of the cost.
    let reciprocal = (1 << 48) / pieces.width &+ 1
    let pixelRow = (pixel &* reciprocal) >> 48
    let corner =
      SIMD2(
        Int32(truncatingIfNeeded: pixel &- pixelRow &* pieces.width),
        Int32(truncatingIfNeeded: pixelRow)) &<< shift
    var next = Int(pieces.heads[pixel]) &- pieces.firstStamp
    // Negative once anything is amiss.
    var doubt = 0
    var count = 2
    for strand in 0..<2 {
      doubt |= next
      let last = max(next, 0)
      // Stamps are never just below the first, so the first piece never seems to follow another.
      let isTwo = Int(pieces.links[last]) &- pieces.firstStamp == last &- 1 ? 1 : 0
      let first = last &- isTwo
      next = Int(pieces.links[first]) &- pieces.firstStamp
      // The strand has a third piece.
      doubt |= next == first &- 1 && strand == 0 ? -1 : 0
      count &+= isTwo
      let start = pieces.points[first] &- corner
      let middle = pieces.points[last] &- corner
      let end = pieces.points[last &+ 1] &- corner
      (xs(strand).start[lane], ys(strand).start[lane]) = (start.x, start.y)
      (xs(strand).middle[lane], ys(strand).middle[lane]) = (middle.x, middle.y)
      (xs(strand).end[lane], ys(strand).end[lane]) = (end.x, end.y)
    }
    pixels[lane] = Int32(truncatingIfNeeded: pixel)
    windings[lane] = pieces.cells[areaCell(of: pixel)]
    pieceCounts[lane] = Int32(truncatingIfNeeded: count)
    isDeclined[lane] = 0
    // The sign bit is set if nothing is amiss (`doubt` >= 0) and no piece is left (`next` < 0).
    return ((~doubt & next) >> 63) & 1
  }

  /// Makes a strand's edges, from its end to its start, and finds its floor and its area.
  @inline(__always) func makeEdges(strand: Int, lanes: Int) {
    let (x, y) = (xs(strand), ys(strand))
    forEach(below: lanes) { lane in
      let start = (x: x.start[lane], y: y.start[lane])
      let middle = (x: x.middle[lane], y: y.middle[lane])
      let end = (x: x.end[lane], y: y.end[lane])
      // Twice the signed area to the right of the edges, in square grid units.
      var twiceArea = addSide(below: end, sign: 1, as: edge(0, of: strand), lane: lane)
      twiceArea &+= addPiece(from: middle, to: end, as: edge(1, of: strand), lane: lane)
      twiceArea &+= addPiece(from: start, to: middle, as: edge(2, of: strand), lane: lane)
      twiceArea &+= addSide(below: start, sign: -1, as: edge(3, of: strand), lane: lane)
      let fractionBits = 2 &* shift &+ 1
      let whole: Int32 = 1 &<< fractionBits
      floors(strand)[lane] = Float(twiceArea &>> fractionBits)
      areas(strand)[lane] = Float(twiceArea & (whole &- 1)) / Float(whole)

      // A strand is plain if its ends are on the border, and it does not turn back on both axes.
      // `offBorder` is 0 only if each end has a whole x or y. `turnsBack` is negative only if the
      // two steps have opposite signs in both x and y.
      let offBorder =
        ((start.x & (one &- 1)) &* (start.y & (one &- 1)))
        | ((end.x & (one &- 1)) &* (end.y & (one &- 1)))
      let turnsBack =
        ((middle.x &- start.x) &* (end.x &- middle.x))
        & ((middle.y &- start.y) &* (end.y &- middle.y))
      isDeclined[lane] |= offBorder | (turnsBack &>> 31)
    }
  }

  private typealias Point = (x: Int32, y: Int32)

  /// Where a strand meets the left side, the way round the border runs down that side.
  @inline(__always) private func addSide(below point: Point, sign: Int32, as edge: Edge, lane: Int)
    -> Int32
  {
    let weight = point.x < 1 ? sign : 0
    edge.top[lane] = Float(point.y) / Float(one)
    edge.bottom[lane] = 1
    edge.x[lane] = 0
    edge.slope[lane] = 0
    edge.sign[lane] = Float(weight)
    return weight &* (one &- point.y) &* (2 &* one)
  }

  @inline(__always) private func addPiece(
    from start: Point, to end: Point, as edge: Edge, lane: Int
  ) -> Int32 {
    let rise = end.y &- start.y
    let isUp = rise < 0
    edge.top[lane] = Float(isUp ? end.y : start.y) / Float(one)
    edge.bottom[lane] = Float(isUp ? start.y : end.y) / Float(one)
    edge.x[lane] = Float(isUp ? end.x : start.x) / Float(one)
    edge.slope[lane] = Float(end.x &- start.x) / Float(rise == 0 ? 1 : rise)
    edge.sign[lane] = Float(rise.signum())
    return rise &* (2 &* one &- (start.x &+ end.x))
  }

  /// Sums, over each pair of edges, the area to the right of both, times their signs.
  /// `StrandResolver.signedArea(rightOf:and:)` explains each step.
  @inline(__always) func multiplyWindings(lanes: Int) {
    forEach(below: lanes) { products[$0] = 0 }
    forEach(below: 16) { pair in
      // Each of one strand's four edges meets each of the other's.
      let (p, q) = (edge(pair >> 2, of: 0), edge(pair & 3, of: 1))
      forEach(below: lanes) { lane in
        let top = p.top[lane] > q.top[lane] ? p.top[lane] : q.top[lane]
        let bottom = p.bottom[lane] < q.bottom[lane] ? p.bottom[lane] : q.bottom[lane]
        let height = ((bottom - top) + abs(bottom - top)) / 2
        let px = p.x[lane] + p.slope[lane] * (top - p.top[lane])
        let qx = q.x[lane] + q.slope[lane] * (top - q.top[lane])
        let above = px - qx
        let below = above + (p.slope[lane] - q.slope[lane]) * height
        let spread = abs(above) + abs(below)
        let crossing = abs(above * below) - above * below
        let gap = (spread - crossing / (spread + 1e-20)) / 2
        let meanSum: Float = px + qx + (p.slope[lane] + q.slope[lane]) * height / 2
        let rightmost = (meanSum + gap) / 2
        products[lane] += p.sign[lane] * q.sign[lane] * height * (1 - rightmost)
      }
    }
  }

  /// Does as `StrandResolver.coverage(of:meanWinding:isEvenOdd:)` for two strands, in its names.
  @inline(__always) func findCoverage(lanes: Int, isEvenOdd: Bool) {
    // Adding this rounds to a whole number, and leaves that in the low bits.
    let rounder: Float = 0x1.8p23
    @inline(__always) func nearestWhole(_ value: Float) -> Int32 {
      Int32(bitPattern: (value + rounder).bitPattern &- rounder.bitPattern)
    }
    let greatestWinding: UInt32 = 256
    forEach(below: lanes) { lane in
      let (a, b) = (areas(0)[lane], areas(1)[lane])
      let (floorA, floorB) = (floors(0)[lane], floors(1)[lane])
      let both: Float = products[lane] - floorA * b - floorB * a - floorA * floorB
      let never: Float = 1 - a - b + both
      let once: Float = a + b - 2 * both
      let mean = windings[lane]
      let lowest = nearestWhole(Float(mean) / Float(one) - a - b)

      let atZero = lowest == 0 ? never : (lowest == -1 ? once : (lowest == -2 ? both : 0))
      let covered = isEvenOdd ? ((lowest & 1) == 0 ? once : 1 - once) : 1 - atZero
      let atLeastZero = covered > 0 ? covered : 0
      let scaled = (atLeastZero < 1 ? atLeastZero : 1) * Float(one) + 0.5
      let nearest = nearestWhole(scaled)
      let coverage = Float(nearest) > scaled ? nearest &- 1 : nearest

      // Each piece changes the winding by one at most.
      let margin = Int32(bitPattern: mean.magnitude &>> shift.magnitude)
      let isSurelyFull: Int32 = (isEvenOdd ? 0 : -1) & (margin >= pieceCounts[lane] ? -1 : 0)
      windings[lane] = isSurelyFull != 0 ? one : coverage
      isDeclined[lane] =
        (isDeclined[lane] | (lowest.magnitude < greatestWinding ? 0 : 1)) & ~isSurelyFull
    }
  }
}

@inline(__always) private func forEach(below count: Int, _ body: (Int) -> Void) {
  var index = 0
  while index < count {
    body(index)
    index &+= 1
  }
}
