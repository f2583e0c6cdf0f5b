import OnionskinSupport

/// Fills the part of one outline that lies in one band.
///
/// The outline is cut into pieces that each lie in one pixel, and their signed areas are summed.
/// That gives each pixel's mean winding, which decides its coverage wherever a single strand of
/// outline crosses it. The few pixels where strands meet go to a `PixelResolver`.
struct Filler: ~Copyable {
  /// Piece i runs from point i to point i + 1.
  private var points = Buffer<SIMD2<Int32>>()
  /// For each piece, the stamp of the one before it in its pixel.
  private var links = Buffer<Int32>()
  /// For each pixel, the stamp of its last piece. Piece i has the stamp `firstStamp + i`, and
  /// stamps only rise, so older ones need no clearing.
  private var heads = Buffer<Int32>()
  private var firstStamp = 2
  private var sharedPixels = Buffer<Int32>()
  /// For each block of eight pixels, eight covers and then eight areas.
  private var cells = Buffer<Int32>()
  /// A bit for each block that holds a piece.
  private var dirty = Buffer<UInt64>()
  private var resolver = PixelResolver()

  mutating func fill(
    _ outline: Outline, box: PixelBox, from store: borrowing OutlineStore, color: UInt32,
    isEvenOdd: Bool, on canvas: Canvas, kernels: KernelTable
  ) throws {
    // A run enters and leaves only at its band's edges, so the whole band is worked out, even if
    // the canvas holds less of it.
    let band = canvas.box.top / Grid.bandHeight
    var area = box.inWholeBlocks
    (area.top, area.bottom) = (
      max(box.top, band * Grid.bandHeight), min(box.bottom, (band + 1) * Grid.bandHeight)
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
        area: area, blocks: blocks, kernels: kernels)
    }
    kernels.integrate(cells.base, dirty.base, words)
    resolveSharedPixels(width: blocks * 8, isEvenOdd: isEvenOdd)
    firstStamp += points.count + 1

    let visible = area.intersection(canvas.box)
    kernels.blend(
      cells.base, dirty.base, words, blocks, (visible.left - area.left) >> 3, visible.width >> 3,
      visible.top - area.top, visible.height, canvas.address(x: visible.left, y: visible.top),
      canvas.stride, color, isEvenOdd)
  }

  private mutating func add(
    _ vertices: UnsafePointer<SIMD2<Int32>>, segments: Int, area: PixelBox, blocks: Int,
    kernels: KernelTable
  ) throws {
    // A run's ends may lie outside the band, but the rest of its travel does not.
    var travel = 0
    for index in 0..<segments {
      let (a, b) = (vertices[index], vertices[index &+ 1])
      travel &+= abs(Int(b.x &- a.x)) &+ min(abs(Int(b.y &- a.y)), Grid.bandHeight << Grid.shift)
    }
    let first = points.count
    let most = first + travel >> Grid.shift + 5 * segments + 16
    guard most <= Limits.vertices else { throw Flattener.tooIntricate }
    points.reserve(most)
    links.reserve(most)
    sharedPixels.reserve(most)
    let count = kernels.cut(
      vertices, segments, area.left << Grid.shift, area.top << Grid.shift,
      area.height << Grid.shift,
      points.base + first)
    guard count > 1 else { return }
    sharedPixels.count += kernels.accumulate(
      points.base + first, count - 1, area.width, area.height, blocks * 8, cells.base, dirty.base,
      heads.base, links.base + first, firstStamp + first, firstStamp,
      sharedPixels.base + sharedPixels.count)
    points.count += count
    links.count = points.count
  }

  private mutating func resolveSharedPixels(width: Int, isEvenOdd: Bool) {
    for index in 0..<sharedPixels.count {
      let pixel = Int(sharedPixels[index])
      let last = Int(heads[pixel]) - firstStamp
      // A pixel is listed once for each extra strand, and resolved on the first.
      guard last >= 0 else { continue }
      heads[pixel] = 0
      let winding = cells.base + (pixel + pixel & ~7 + 8)
      let (row, column) = UInt32(pixel).quotientAndRemainder(dividingBy: UInt32(width))
      let pieces = PixelPieces(
        points: points.base, links: links.base, firstStamp: firstStamp, last: last,
        corner: SIMD2(Int32(column), Int32(row)) &<< Int32(Grid.shift))
      winding.pointee = resolver.coverage(
        of: pieces, meanWinding: winding.pointee, isEvenOdd: isEvenOdd)
    }
  }
}
