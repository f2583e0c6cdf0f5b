import OnionskinImage
import OnionskinSupport

/// Finds what one outline covers in one band.
///
/// The outline is cut into pieces that each lie in one pixel, and their signed areas are summed.
/// That gives each pixel's mean winding, which decides its coverage wherever a single strand of
/// outline crosses it. The few pixels where strands meet go to a `StrandResolver` or, failing
/// that, a `PixelResolver`.
struct Filler: ~Copyable {
  /// Fewer shared pixels than this would leave most of a vector's lanes empty.
  private static var leastPixelsForBatches: Int { 8 }
  /// A head of 0 means no piece. With a first stamp of 1, it would look like the piece just before.
  private static var lowestStamp: Int { 2 }

  /// Piece i runs from point i to point i + 1.
  private var points = Buffer<SIMD2<Int32>>()
  /// For each piece, the stamp of the one before it in its pixel.
  private var links = Buffer<Int32>()
  /// For each pixel, the stamp of its last piece. Piece i has the stamp `firstStamp + i`, and
  /// stamps only rise, so older ones need no clearing.
  private var heads = Buffer<Int32>()
  private var firstStamp = Filler.lowestStamp
  /// How many points, links and shared pixels there is memory for.
  private var room = 0
  private var sharedPixels = Buffer<Int32>()
  /// For each block of eight pixels, eight covers and then eight areas.
  private var sums = Buffer<Int32>()
  /// A bit for each block that holds a piece.
  private var dirty = Buffer<UInt64>()
  private var crossingScratch = Buffer<Int32>()
  private var strandResolver = StrandResolver()
  private var resolver = PixelResolver()

  /// The sums of an outline in one band. They must be painted, which clears them, before the next.
  /// - Parameters:
  ///   - box: The pixels that the outline can cover.
  ///   - place: Some of them that lie in the band.
  mutating func cells(
    of outline: Outline, box: PixelBox, isEvenOdd: Bool, in scene: Scene, at place: PixelBox
  ) throws -> CellView {
    // A run enters and leaves only at its band's edges, so the whole band is worked out, even if
    // less of it is painted.
    let band = place.top / PixelGrid.bandHeight
    var view = prepareCells(for: box.inWholeBlocks.part(inBand: band))
    view.isEvenOdd = isEvenOdd
    let kernels = scene.kernels

    var next = scene.outlines.bands[outline.bandOffset + band]
    while next >= 0 {
      let run = scene.outlines.runs[Int(next)]
      next = run.next
      try add(
        scene.outlines.flattener.vertices.base + Int(run.first),
        segments: Int(run.last - run.first),
        to: view, isSimple: outline.isSimple, kernels: kernels)
    }
    if sharedPixels.count > 0 {
      kernels.integrate(view)
      view.isIntegrated = true
      if sharedPixels.count >= Self.leastPixelsForBatches {
        resolveCrossings(in: view, kernels: kernels)
      }
      try resolveSharedPixels(
        width: view.blocksInRow * 8, isEvenOdd: isEvenOdd, budget: scene.budget)
    }
    firstStamp += points.count + 1
    return view
  }

  /// Forgets the last outline, and makes room for one in `area`.
  private mutating func prepareCells(for area: PixelBox) -> CellView {
    // A block is one cache line. An odd number to a row spreads a column over all of the cache's sets.
    let blocksInRow = (area.width >> 3) | 1
    let blocks = blocksInRow * area.height
    let dirtyWords = (blocks + UInt64.bitWidth - 1) / UInt64.bitWidth
    sums.reserveZeroed(blocks * 16)
    heads.reserveZeroed(blocks * 8)
    dirty.reserveZeroed(dirtyWords)
    // Stamps start again long before they could overflow 32 bits.
    if firstStamp > 1 << 30 {
      heads.base.update(repeating: 0, count: heads.count)
      firstStamp = Self.lowestStamp
    }
    points.count = 0
    links.count = 0
    sharedPixels.count = 0
    return CellView(
      area: area, blocksInRow: blocksInRow, sums: sums.base, dirty: dirty.base,
      dirtyWords: dirtyWords)
  }

  /// Cuts a polyline into pieces, sums them into the cells, and notes the pixels that they share.
  private mutating func add(
    _ vertices: UnsafePointer<SIMD2<Int32>>, segments: Int, to view: CellView, isSimple: Bool,
    kernels: KernelTable
  ) throws {
    let first = points.count
    var count = -1
    while true {
      count = kernels.cutIntoPieces(
        vertices, segments: segments, area: view.area, into: points.base + first, room: room - first
      )
      if count >= 0 { break }
      guard room < Limits.vertices else { throw Flattener.tooIntricate }
      room = max(4096, 2 * room)
      points.reserve(room)
      links.reserve(room)
      sharedPixels.reserve(room)
    }
    guard count > 1 else { return }
    let start = points.base + first
    let spare = sharedPixels.base + sharedPixels.count
    kernels.accumulate(
      start, pieces: count - 1, into: view, pixels: links.base + first, scratch: spare)
    guard !isSimple else { return }
    sharedPixels.count += kernels.link(
      start, pieces: count - 1, heads: heads.base, links: links.base + first,
      stamp: firstStamp + first, oldestStamp: firstStamp, shared: spare)
    points.count += count
    links.count = points.count
  }

  /// Settles the simplest shared pixels in batches, and leaves the rest in the list.
  private mutating func resolveCrossings(in view: CellView, kernels: KernelTable) {
    crossingScratch.reserveZeroed(Kernels.crossingScratchSize)
    let pieces: Kernels.Pieces = (
      UnsafePointer(points.base), UnsafePointer(links.base), heads.base, firstStamp, view.sums,
      view.blocksInRow * 8
    )
    sharedPixels.count = kernels.resolveCrossings(
      sharedPixels.base, count: sharedPixels.count, of: pieces, isEvenOdd: view.isEvenOdd,
      scratch: crossingScratch.base)
  }

  private mutating func resolveSharedPixels(width: Int, isEvenOdd: Bool, budget: SceneBudget) throws
  {
    // Multiplying by this and shifting divides by the width, at a fraction of the cost.
    let reciprocal = (1 << 48) / width + 1
    for index in 0..<sharedPixels.count {
      let pixel = Int(sharedPixels[index])
      let last = Int(heads[pixel]) - firstStamp
      // A pixel is listed once for each extra strand, and resolved on the first.
      guard last >= 0 else { continue }
      heads[pixel] = 0
      // Each earlier block has eight more numbers than pixels, and this one's areas follow its covers.
      let winding = sums.base + (pixel + (pixel & ~7) + 8)
      if !isEvenOdd && isSurelyFull(meanWinding: winding.pointee, lastPiece: last) { continue }
      let row = (pixel &* reciprocal) >> 48
      let pieces = PixelPieces(
        points: points.base, links: links.base, firstStamp: firstStamp, last: last,
        corner: SIMD2(Int32(pixel - row * width), Int32(row)) &<< Int32(PixelGrid.shift))
      winding.pointee =
        strandResolver.coverage(of: pieces, meanWinding: winding.pointee, isEvenOdd: isEvenOdd)
        ?? resolver.coverage(of: pieces, meanWinding: winding.pointee, isEvenOdd: isEvenOdd)
      if resolver.visits > 0 {
        try budget.spend(edgeVisits: resolver.visits)
        resolver.visits = 0
      }
    }
  }

  /// Whether a pixel's winding is nowhere zero because its mean is too far from it: each piece
  /// changes the winding by one at most.
  private func isSurelyFull(meanWinding: Int32, lastPiece: Int) -> Bool {
    var margin = Int(meanWinding.magnitude) >> PixelGrid.shift
    var piece = lastPiece
    while piece >= 0 && margin > 0 {
      margin &-= 1
      piece = Int(links[piece]) &- firstStamp
    }
    return piece < 0
  }
}
