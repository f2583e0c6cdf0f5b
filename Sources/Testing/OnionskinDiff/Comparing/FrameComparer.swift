import OnionskinSupport

/// Compares frames of equal size a strip of rows at a time, so that neither is held whole.
struct FrameComparer: ~Copyable {
  struct Outcome {
    /// Pixels that count as different, and those that differ at all.
    var counted = 0, differing = 0
    var largestDelta = 0
    var drawn = 0
    var isActualTransparent = true, isActualUniform = true
    /// The rows from just above the first change, which often spare a diagnosis a second reading.
    var kept: (top: Int, expected: [UInt32], actual: [UInt32])?
  }

  private let tolerance: Tolerance
  private let keepsRows: Bool
  private(set) var changes: ChangeMap?
  private var strips = Buffer<UInt64>()
  /// For each pixel of a row, by how many levels it differs.
  private var deltas = Buffer<UInt8>()
  /// The anti-aliasing test looks two rows up and down.
  private static var context: Int { 2 }

  init(tolerance: Tolerance, keepsRows: Bool) {
    self.tolerance = tolerance
    self.keepsRows = keepsRows
  }

  /// - Parameter narrowing: How 16 bits become 8, if only one side has them.
  mutating func compare(_ expected: any Scanlines, _ actual: any Scanlines, narrowing: SampleDepth)
    throws -> Outcome
  {
    if changes == nil { changes = ChangeMap(width: expected.width, height: expected.height) }
    return expected.isDeep && actual.isDeep
      ? try compare(expected, actual, depth: .deep, as: UInt64.self)
      : try compare(expected, actual, depth: narrowing, as: UInt32.self)
  }

  private mutating func compare<Pixel: PixelWord>(
    _ expected: any Scanlines, _ actual: any Scanlines, depth: SampleDepth, as: Pixel.Type
  ) throws -> Outcome {
    let width = expected.width
    let height = expected.height
    let overlap = 2 * Self.context
    let isLarge = width * height >= 1 << 18
    // The two decoders wait for each other after every strip, so a large image takes tall ones.
    let batch = min(
      height, max(overlap, (isLarge ? min(1 << 20, width * height / 8) : 1 << 13) / width))
    let capacity = (batch + overlap) * width
    strips.reserve(capacity * depth.bytesPerPixel / 4)
    let base = UnsafeMutableRawPointer(strips.base).bindMemory(
      to: Pixel.self, capacity: 2 * capacity)
    // Each side's decoder writes only its own strip.
    nonisolated(unsafe) let sides = [(expected, base), (actual, base + capacity)]
    var outcome = Outcome()
    var top = 0
    var loaded = 0
    var judged = 0
    var firstActual: Pixel?
    while judged < height {
      let newTop = max(0, loaded - overlap)
      for (_, strip) in sides {
        strip.update(from: strip + (newTop - top) * width, count: (loaded - newTop) * width)
      }
      let rows = min(batch, height - loaded)
      let offset = (loaded - newTop) * width
      _ = try Parallel.map([0, 1], threads: isLarge ? Parallel.threadCount : 1) { side in
        try sides[side].0.read(rows: rows, depth: depth, into: sides[side].1 + offset)
      }
      top = newTop
      loaded += rows
      let window = Window<Pixel>(
        expected: sides[0].1 - top * width, actual: sides[1].1 - top * width, width: width,
        height: height)
      let reference = firstActual ?? window.actual[0]
      firstActual = reference
      let end = loaded == height ? height : loaded - Self.context
      for y in judged..<end where window.survey(row: y, reference: reference, into: &outcome) {
        judge(row: y, of: window, into: &outcome)
      }
      if keepsRows { window.keep(upTo: end, in: &outcome) }
      judged = end
    }
    return outcome
  }

  private mutating func judge<Pixel>(
    row y: Int, of window: Window<Pixel>, into outcome: inout Outcome
  ) {
    deltas.reserve(window.width)
    let row = UnsafeMutableBufferPointer(start: deltas.base, count: window.width)
    window.measure(row: y, into: deltas.base)
    outcome.differing += Self.countChanged(row)
    forgive(row, y: y, of: window)
    let counted = Self.countChanged(row)
    guard counted > 0 else { return }
    if outcome.counted == 0 { outcome.kept = (max(0, y - Self.context), [], []) }
    outcome.counted += counted
    outcome.largestDelta = max(outcome.largestDelta, Int(row.reduce(0) { max($0, $1) }))
    changes?.add(UnsafeBufferPointer(row), y: y)
  }

  private static func countChanged(_ deltas: UnsafeMutableBufferPointer<UInt8>) -> Int {
    Int(deltas.reduce(0 as UInt32) { $0 &+ ($1 != 0 ? 1 : 0) })
  }

  /// Sets to 0 the deltas in one row that the tolerance forgives.
  private func forgive<Pixel>(
    _ deltas: UnsafeMutableBufferPointer<UInt8>, y: Int, of window: Window<Pixel>
  ) {
    if tolerance.maxDelta > 0 {
      let limit = UInt8(clamping: tolerance.maxDelta)
      for x in deltas.indices { deltas[x] = deltas[x] > limit ? deltas[x] : 0 }
    }
    let ignored = tolerance.ignored.filter { $0.contains(x: $0.x, y: y) }
    guard !ignored.isEmpty || tolerance.perceptual != nil || tolerance.ignoresAntialiasing else {
      return
    }
    let perceptual = Perceptual(width: window.width, height: window.height)
    let old: Perceptual.Image = { window.expected[$1 * window.width + $0].narrowed }
    let new: Perceptual.Image = { window.actual[$1 * window.width + $0].narrowed }
    func isForgiven(_ x: Int) -> Bool {
      if ignored.contains(where: { $0.contains(x: x, y: y) }) { return true }
      if let threshold = tolerance.perceptual,
        !perceptual.exceeds(threshold, old(x, y), new(x, y), x: x, y: y)
      {
        return true
      }
      guard tolerance.ignoresAntialiasing else { return false }
      return perceptual.isAntialiased(x: x, y: y, in: old, other: new)
        || perceptual.isAntialiased(x: x, y: y, in: new, other: old)
    }
    for x in deltas.indices where deltas[x] != 0 && isForgiven(x) { deltas[x] = 0 }
  }
}

/// Both images, addressed as if whole. Only the rows of the current strip may be read.
private struct Window<Pixel: PixelWord> {
  let expected: UnsafePointer<Pixel>
  let actual: UnsafePointer<Pixel>
  let width: Int
  let height: Int

  /// One branch-free pass over a row. Returns whether any bits differ.
  @inline(never) func survey(
    row y: Int, reference: Pixel, into outcome: inout FrameComparer.Outcome
  ) -> Bool {
    let (a, b) = (expected + y * width, actual + y * width)
    var difference = Pixel.zero
    var variation = Pixel.zero
    var presence = Pixel.zero
    var drawn = Pixel.zero
    for x in 0..<width {
      difference |= a[x] ^ b[x]
      variation |= b[x] ^ reference
      presence |= b[x]
      drawn &+= (a[x] | b[x]).alpha == 0 ? 0 : 1
    }
    outcome.drawn += Int(drawn)
    outcome.isActualTransparent = outcome.isActualTransparent && presence.alpha == 0
    outcome.isActualUniform = outcome.isActualUniform && variation == 0
    return difference != 0
  }

  /// Gives the `delta` of each pixel in a row.
  @inline(never) func measure(row y: Int, into deltas: UnsafeMutablePointer<UInt8>) {
    let (a, b) = (expected + y * width, actual + y * width)
    guard Pixel.bitWidth == 32 else {
      for x in 0..<width { deltas[x] = a[x] == b[x] ? 0 : UInt8(a[x].delta(to: b[x])) }
      return
    }
    // The same without branches: first the gap in each byte, and then the greatest in each pixel.
    withUnsafeTemporaryAllocation(of: UInt32.self, capacity: Self.batch) { gaps in
      guard let gaps = gaps.baseAddress else { return }
      for start in stride(from: 0, to: width, by: Self.batch) {
        let count = min(Self.batch, width - start)
        Self.findGaps(a + start, b + start, count: 4 * count, into: gaps)
        for x in 0..<count {
          let gap = gaps[x]
          let colors = max(
            Int16(truncatingIfNeeded: gap & 255), Int16(truncatingIfNeeded: (gap &>> 8) & 255),
            Int16(truncatingIfNeeded: (gap &>> 16) & 255))
          let hasColor: Int16 =
            (a[start &+ x].alpha != 0 ? -1 : 0) & (b[start &+ x].alpha != 0 ? -1 : 0)
          deltas[start &+ x] = UInt8(
            truncatingIfNeeded: max(colors & hasColor, Int16(truncatingIfNeeded: gap.alpha)))
        }
      }
    }
  }

  private static var batch: Int { 256 }

  private static func findGaps(
    _ a: UnsafeRawPointer, _ b: UnsafeRawPointer, count: Int, into gaps: UnsafeMutableRawPointer
  ) {
    for offset in 0..<count {
      let first = a.load(fromByteOffset: offset, as: UInt8.self)
      let second = b.load(fromByteOffset: offset, as: UInt8.self)
      gaps.storeBytes(
        of: max(first, second) &- min(first, second), toByteOffset: offset, as: UInt8.self)
    }
  }

  func keep(upTo end: Int, in outcome: inout FrameComparer.Outcome) {
    guard let top = outcome.kept?.top, let count = outcome.kept?.expected.count else { return }
    let start = top * width + count
    let stop = min(end, top + min(128, (1 << 20) / width)) * width
    guard start < stop else { return }
    outcome.kept?.expected += UnsafeBufferPointer(start: expected + start, count: stop - start).map
    { $0.narrowed }
    outcome.kept?.actual += UnsafeBufferPointer(start: actual + start, count: stop - start).map {
      $0.narrowed
    }
  }
}
