import OnionskinImage
import OnionskinSupport

/// Fills the part of one outline that lies in one band.
///
/// The outline is cut into pieces that each lie in one pixel, and their signed areas are summed.
/// That gives each pixel's mean winding, which decides its coverage wherever a single strand of
/// outline crosses it. The few pixels where strands meet go to a `StrandResolver` or, failing
/// that, a `PixelResolver`.
struct Filler: ~Copyable {
  /// Piece i runs from point i to point i + 1.
  private var points = Buffer<SIMD2<Int32>>()
  /// For each piece, the stamp of the one before it in its pixel.
  private var links = Buffer<Int32>()
  /// For each pixel, the stamp of its last piece. Piece i has the stamp `firstStamp + i`, and
  /// stamps only rise, so older ones need no clearing.
  private var heads = Buffer<Int32>()
  private var firstStamp = 2
  /// How many points, links and shared pixels there is memory for.
  private var room = 0
  private var sharedPixels = Buffer<Int32>()
  /// For each block of eight pixels, eight covers and then eight areas.
  private var cells = Buffer<Int32>()
  /// A bit for each block that holds a piece.
  private var dirty = Buffer<UInt64>()
  private var strandResolver = StrandResolver()
  private var resolver = PixelResolver()

  mutating func fill(
    _ outline: Outline, box: PixelBox, from store: borrowing OutlineStore, color: UInt32,
    isEvenOdd: Bool, on canvas: Canvas, kernels: KernelTable, budget: SceneBudget
  ) throws {
    // A run enters and leaves only at its band's edges, so the whole band is worked out, even if
    // the canvas holds less of it.
    let band = canvas.box.top / PixelGrid.bandHeight
    var area = box.inWholeBlocks
    (area.top, area.bottom) = (
      max(box.top, band * PixelGrid.bandHeight), min(box.bottom, (band + 1) * PixelGrid.bandHeight)
    )
    // An odd number of cache lines to a row spreads a column over all of the cache's sets.
    let blocks = area.width >> 3 | 1
    let words = (blocks * area.height + 63) >> 6
    cells.reserveZeroed(blocks * area.height * 16)
    heads.reserveZeroed(blocks * area.height * 8)
    dirty.reserveZeroed(words)
    if firstStamp > 1 << 30 {
      heads.base.update(repeating: 0, count: heads.count)
      firstStamp = 2
    }
    (points.count, links.count, sharedPixels.count) = (0, 0, 0)

    var next = store.bands[outline.bandOffset + band]
    while next >= 0 {
      let run = store.runs[Int(next)]
      next = run.next
      try add(
        store.flattener.vertices.base + Int(run.first), segments: Int(run.last - run.first),
        area: area, blocks: blocks, isSimple: outline.isSimple, kernels: kernels)
    }
    if sharedPixels.count > 0 {
      kernels.integrate(cells.base, dirty.base, words)
      try resolveSharedPixels(width: blocks * 8, isEvenOdd: isEvenOdd, budget: budget)
    }
    firstStamp += points.count + 1

    let visible = area.intersection(canvas.box)
    kernels.blend(
      cells.base, dirty.base, words, blocks, (visible.left - area.left) >> 3, visible.width >> 3,
      visible.top - area.top, visible.height, canvas.address(x: visible.left, y: visible.top),
      canvas.stride, color, isEvenOdd, sharedPixels.count > 0)
  }

  private mutating func add(
    _ vertices: UnsafePointer<SIMD2<Int32>>, segments: Int, area: PixelBox, blocks: Int,
    isSimple: Bool, kernels: KernelTable
  ) throws {
    let first = points.count
    var count = -1
    while true {
      count = kernels.cut(
        vertices, segments, area.left << PixelGrid.shift, area.top << PixelGrid.shift,
        area.height << PixelGrid.shift, points.base + first, room - first)
      if count >= 0 { break }
      guard room < Limits.vertices else { throw Flattener.tooIntricate }
      room = max(4096, 2 * room)
      points.reserve(room)
      links.reserve(room)
      sharedPixels.reserve(room)
    }
    guard count > 1 else { return }
    let (start, spare) = (points.base + first, sharedPixels.base + sharedPixels.count)
    kernels.accumulate(
      start, count - 1, area.width, area.height, blocks * 8, links.base + first, spare, cells.base,
      dirty.base)
    guard !isSimple else { return }
    sharedPixels.count += kernels.link(
      start, count - 1, heads.base, links.base + first, firstStamp + first, firstStamp, spare)
    points.count += count
    links.count = points.count
  }

  private mutating func resolveSharedPixels(width: Int, isEvenOdd: Bool, budget: SceneBudget) throws
  {
    let reciprocal = (1 << 48) / width + 1
    for index in 0..<sharedPixels.count {
      let pixel = Int(sharedPixels[index])
      let last = Int(heads[pixel]) - firstStamp
      // A pixel is listed once for each extra strand, and resolved on the first.
      guard last >= 0 else { continue }
      heads[pixel] = 0
      let winding = cells.base + (pixel + pixel & ~7 + 8)
      if !isEvenOdd {
        // Each piece changes the winding by one at most, so a mean that far from 0 never reaches it.
        var (margin, piece) = (Int(winding.pointee.magnitude) >> 14, last)
        while piece >= 0 && margin > 0 {
          (margin, piece) = (margin &- 1, Int(links[piece]) &- firstStamp)
        }
        if piece < 0 { continue }
      }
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
}
