import OnionskinImage
import OnionskinSupport

/// Finds the covered area of a pixel that holds any tangle of outline.
///
/// The pieces, closed up along the pixel's border, give the winding everywhere in it but for a
/// whole number, and the mean winding supplies that. The pixel is then swept downwards in slabs
/// within which no edge ends or crosses another, where the covered width is linear in y.
///
/// Every threshold here chooses between methods that round differently, and is part of the format.
struct PixelResolver: ~Copyable {
  private struct Edge: BitwiseCopyable {
    var top, bottom: Double
    /// x at `top`, and its change for each unit of y.
    var x, slope: Double
    var winding: Int
    /// x at the height by which the active edges were last sorted.
    var key = 0.0
  }

  private var edges = Buffer<Edge>()
  private var active = Buffer<Edge>()
  /// For each column of a row of cells, the steps in the least and the greatest winding.
  private var bounds = Buffer<SIMD2<Int>>()
  private var slabs = 0
  /// The edges visited in busy pixels, where the work outgrows the outline. Its reader resets it.
  var visits = 0
  /// Past this many edges, a pixel is worth the shortcuts that cost a pass over them.
  private static var busy: Int { 32 }
  /// Past this many edges or slabs, slabs stop following the edges, which keeps the time linear.
  private static var crowd: Int { 4096 }
  /// How many slabs of equal height a crowded pixel is measured in.
  private static var scanlines: Double { 512 }
  /// Crossings are told apart down to one part in this many of a pixel.
  private static var resolution: Double { 1024 }
  /// Crossings are also told apart down to one part in this many of the height between edge ends.
  private static var leastSlabs: Double { 16 }
  /// The side of the grid on which the winding is bounded has a cell for every so many edges.
  private static var edgesPerCell: Int { 8 }
  private static var mostCells: Int { 128 }
  private static var one: Double { Double(PixelGrid.one) }

  mutating func coverage(of pieces: PixelPieces, meanWinding: Int32, isEvenOdd: Bool) -> Int32 {
    let own = collect(pieces)
    // The winding that the edges leave out, which is the same all over the pixel.
    let base = (Int(meanWinding) - own + PixelGrid.one / 2) >> PixelGrid.shift
    if edges.count > Self.busy, !isEvenOdd, isNowhereZero(base: base) {
      return Int32(PixelGrid.one)
    }
    let area = sweep(base: base, insideMask: isEvenOdd ? 1 : -1)
    return Int32((area / Self.one + 0.5).clamped(0, Self.one))
  }

  /// Gathers the edges, and returns their share of the mean winding.
  private mutating func collect(_ pieces: PixelPieces) -> Int {
    edges.count = 0
    var twiceArea = 0
    var index = pieces.last
    while index >= 0 {
      let a = pieces.points[index] &- pieces.corner
      let b = pieces.points[index + 1] &- pieces.corner
      twiceArea += addEdge(a, b)
      // Where the outline meets the left side, the way round the border runs down that side.
      if a.x == 0 { twiceArea += addEdge(SIMD2(0, Int32(PixelGrid.one)), a) }
      if b.x == 0 { twiceArea += addEdge(b, SIMD2(0, Int32(PixelGrid.one))) }
      index = Int(pieces.links[index]) - pieces.firstStamp
    }
    return twiceArea >> (PixelGrid.shift + 1)
  }

  /// Returns twice the signed area to the right of the edge.
  @inline(__always) private mutating func addEdge(_ a: SIMD2<Int32>, _ b: SIMD2<Int32>) -> Int {
    guard a.y != b.y else { return 0 }
    let (upper, lower) = a.y < b.y ? (a, b) : (b, a)
    edges.append(
      Edge(
        top: Double(upper.y), bottom: Double(lower.y), x: Double(upper.x),
        slope: Double(b.x &- a.x) / Double(b.y &- a.y), winding: a.y < b.y ? 1 : -1))
    return Int(b.y &- a.y) * (2 * PixelGrid.one - Int(a.x &+ b.x))
  }

  /// Whether bounds on the winding in each cell of a grid show that it is never zero, as it is not
  /// inside a stroke that covers itself many times. That spares the sweep its crossings.
  private mutating func isNowhereZero(base: Int) -> Bool {
    // More edges need a finer grid to be told apart, and each row costs a pass over them.
    let cells = min(Self.mostCells, edges.count / Self.edgesPerCell)
    let size = Self.one / Double(cells)
    let scale = Double(cells) / Self.one
    for row in 0..<cells {
      let top = Double(row) * size
      let bottom = row + 1 < cells ? Double(row + 1) * size : Self.one
      bounds.count = 0
      bounds.reserveZeroed(cells + 2)
      visits += edges.count
      for index in 0..<edges.count {
        let edge = edges[index]
        guard edge.top < bottom, edge.bottom > top else { continue }
        let a = (edge.x + edge.slope * max(0, top - edge.top)) * scale
        let b = (edge.x + edge.slope * (min(bottom, edge.bottom) - edge.top)) * scale
        // The edge may add to the winding from its first column on. It surely does after its last,
        // which is rounded up, provided that it spans the row.
        let first = Int(min(a, b).clamped(0, Double(cells)))
        let spans = edge.top <= top && edge.bottom >= bottom
        let sure = spans ? Int(max(a, b).clamped(0, Double(cells)) + 0.999_999) : cells
        bounds.base[edge.winding > 0 ? sure : first].x += edge.winding
        bounds.base[edge.winding > 0 ? first : sure].y += edge.winding
      }
      var range = SIMD2(base, base)
      for column in 0..<cells {
        range &+= bounds[column]
        guard range.x > 0 || range.y < 0 else { return false }
      }
    }
    return true
  }

  /// The covered area, in square grid units.
  /// - Parameter insideMask: The bits of a winding of which any one means inside.
  private mutating func sweep(base: Int, insideMask: Int) -> Double {
    for index in 0..<edges.count { edges.base[index].key = edges[index].top }
    Self.sort(edges.base, count: edges.count)
    active.count = 0
    active.reserve(edges.count)
    slabs = edges.count > Self.crowd ? Self.crowd : 0
    var y = 0.0
    var area = 0.0
    // The first edge that the sweep has not reached.
    var waiting = 0
    while y < Self.one {
      let isCrowded = slabs >= Self.crowd
      let step = min(Self.one / Self.scanlines, Self.one - y)
      // In a crowd, each slab is judged by the edges that cross its middle.
      let probe = isCrowded ? y + step / 2 : y
      while waiting < edges.count, edges[waiting].top <= probe {
        active.append(edges[waiting])
        waiting += 1
      }
      var end = waiting < edges.count ? edges[waiting].top : Self.one
      var kept = 0
      for index in 0..<active.count where active[index].bottom > probe {
        end = min(end, active[index].bottom)
        active[kept] = active[index]
        kept += 1
      }
      active.count = kept
      if isCrowded {
        end = y + step
        area += (end - y) * coveredWidth(at: probe, base: base, insideMask: insideMask)
      } else {
        area += slabArea(from: y, to: end, base: base, insideMask: insideMask)
      }
      y = end
    }
    return area
  }

  /// The area between two heights with no edge end between them.
  private mutating func slabArea(from top: Double, to bottom: Double, base: Int, insideMask: Int)
    -> Double
  {
    // Crossings closer together than this share a slab, which bounds the work. The error is of
    // second order in the step.
    var leastStep = min(Self.one / Self.resolution, (bottom - top) / Self.leastSlabs)
    if active.count > Self.busy {
      // Edges that are nearly parallel take longer to drift as far past one another.
      let drift = slopeSpread * Self.resolution
      leastStep = max(
        leastStep, drift * (bottom - top) > Self.one ? Self.one / drift : bottom - top)
    }
    var y = top
    var area = 0.0
    while y < bottom {
      slabs += 1
      let middle = y + leastStep / 2
      let width = coveredWidth(at: middle, base: base, insideMask: insideMask)
      var end = bottom
      // How fast the covered width changes with y.
      var growth = 0.0
      var winding = base
      for index in 0..<active.count {
        let edge = active[index]
        let wasInside = (winding & insideMask) != 0
        winding += edge.winding
        let isInside = (winding & insideMask) != 0
        if wasInside != isInside {
          growth += wasInside ? edge.slope : -edge.slope
        }
        // The slab ends where two neighbours first cross.
        guard index > 0, case let left = active[index - 1], left.slope > edge.slope else {
          continue
        }
        end = min(end, middle + (edge.key - left.key) / (left.slope - edge.slope))
      }
      end = min(bottom, max(end, y + leastStep))
      area += (end - y) * (width + growth * ((y + end) / 2 - middle))
      y = end
    }
    return area
  }

  /// The range of the active edges' slopes, without those on the left side, which cross nothing.
  private var slopeSpread: Double {
    var (low, high) = (Double.infinity, -Double.infinity)
    for index in 0..<active.count where active[index].x != 0 || active[index].slope != 0 {
      low = min(low, active[index].slope)
      high = max(high, active[index].slope)
    }
    return max(0, high - low)
  }

  /// Sorts the active edges by x at height `y`, and measures the inside there.
  private mutating func coveredWidth(at y: Double, base: Int, insideMask: Int) -> Double {
    if edges.count > Self.busy { visits += active.count }
    for index in 0..<active.count {
      active.base[index].key = active[index].x + active[index].slope * (y - active[index].top)
    }
    Self.sort(active.base, count: active.count)
    var width = 0.0
    var x = 0.0
    var winding = base
    for index in 0..<active.count {
      if (winding & insideMask) != 0 { width += active[index].key - x }
      x = active[index].key
      winding += active[index].winding
    }
    return (winding & insideMask) != 0 ? width + Self.one - x : width
  }

  /// A stable sort by key: by insertion, as edges are mostly few or nearly in order, until that
  /// proves slow.
  private static func sort(_ edges: UnsafeMutablePointer<Edge>, count: Int) {
    let mostMovesPerEdge = 16
    var movesLeft = mostMovesPerEdge * count
    var index = 1
    while index < count {
      let edge = edges[index]
      var slot = index
      while slot > 0, edges[slot - 1].key > edge.key {
        edges[slot] = edges[slot - 1]
        slot -= 1
      }
      edges[slot] = edge
      movesLeft -= index - slot
      guard movesLeft >= 0 else {
        var all = UnsafeMutableBufferPointer(start: edges, count: count)
        return all.sort { $0.key < $1.key }
      }
      index += 1
    }
  }
}
