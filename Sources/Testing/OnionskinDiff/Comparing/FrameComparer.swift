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
    let (expected, actual) = (window.expected + y * window.width, window.actual + y * window.width)
    let perceptual = Perceptual(width: window.width, height: window.height)
    let ignored = tolerance.ignored.filter { $0.contains(x: $0.x, y: y) }
    func counts(_ x: Int, delta: Int) -> Bool {
      guard delta > tolerance.maxDelta, !ignored.contains(where: { $0.contains(x: x, y: y) }) else {
        return false
      }
      if let threshold = tolerance.perceptual,
        !perceptual.exceeds(threshold, expected[x].narrowed, actual[x].narrowed, x: x, y: y)
      {
        return false
      }
      guard tolerance.ignoresAntialiasing else { return true }
      let old: Perceptual.Image = { window.expected[$1 * window.width + $0].narrowed }
      let new: Perceptual.Image = { window.actual[$1 * window.width + $0].narrowed }
      return !perceptual.isAntialiased(x: x, y: y, in: old, other: new)
        && !perceptual.isAntialiased(x: x, y: y, in: new, other: old)
    }
    var run = 0..<0
    for x in 0..<window.width where expected[x] != actual[x] {
      let delta = expected[x].delta(to: actual[x])
      guard delta > 0 else { continue }
      outcome.differing += 1
      guard counts(x, delta: delta) else { continue }
      if outcome.counted == 0 { outcome.kept = (max(0, y - Self.context), [], []) }
      outcome.counted += 1
      outcome.largestDelta = max(outcome.largestDelta, delta)
      if run.upperBound != x { changes?.add(run, y: y) }
      run = (run.upperBound == x ? run.lowerBound : x)..<x + 1
    }
    changes?.add(run, y: y)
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

  func keep(upTo end: Int, in outcome: inout FrameComparer.Outcome) {
    guard let top = outcome.kept?.top, let count = outcome.kept?.expected.count else { return }
    let (start, stop) = (top * width + count, min(end, top + min(128, (1 << 20) / width)) * width)
    guard start < stop else { return }
    outcome.kept?.expected += UnsafeBufferPointer(start: expected + start, count: stop - start).map
    { $0.narrowed }
    outcome.kept?.actual += UnsafeBufferPointer(start: actual + start, count: stop - start).map {
      $0.narrowed
    }
  }
}
