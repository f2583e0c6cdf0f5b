import OnionskinSupport

extension ImageComparison {
  /// - Parameter checksTimes: Whether other frame times are a mismatch.
  package init(expected: Footage, actual: Footage, tolerance: Tolerance, checksTimes: Bool = false)
    throws
  {
    try tolerance.validate()
    guard expected.count + actual.count > 0 else {
      throw Problem("There are no frames to compare.")
    }
    var pass = try Pass(expected, actual, tolerance: tolerance, narrowing: .rounded)
    // Tools narrow 16 bits by rounding or by truncation. Either is the same picture, if used throughout.
    if pass.mixesDepths, pass.comparison.pixels > 0 {
      let other = try Pass(expected, actual, tolerance: tolerance, narrowing: .truncated)
      if other.comparison.pixels < pass.comparison.pixels { pass = other }
    }
    self = pass.comparison
    let uncompared = expected.uncomparedFiles + actual.uncomparedFiles
    uncomparedPaths = uncompared.isEmpty ? nil : uncompared
    times = actual.times ?? expected.times
    if checksTimes && mismatch == nil { mismatch = Self.mismatchOfTimes(expected, actual) }
    if !failingFrames.isEmpty && pass.hasOneSize {
      try diagnose(expected: expected, actual: actual, evidence: pass.evidence)
    }
  }

  /// Labels have exact times. Without them, two animations have only their frames' delays.
  private static func mismatchOfTimes(_ expected: Footage, _ actual: Footage) -> String? {
    func firstChange(_ old: [Double], _ new: [Double]) -> (frame: Int, old: String, new: String)? {
      zip(old, new).enumerated().first { $1.0 != $1.1 }.map {
        ($0, $1.0.formatted(places: 9), $1.1.formatted(places: 9))
      }
    }
    if let old = expected.label?.seconds, let new = actual.label?.seconds {
      return firstChange(old, new).map {
        "The times differ: frame \($0.frame) was at \($0.old) s, and is at \($0.new) s."
      }
    }
    // A label without times says that the delays were made up.
    let isUntimed = [expected, actual].contains { $0.label != nil && $0.label?.ticks == nil }
    guard let old = expected.delays, let new = actual.delays, !isUntimed else { return nil }
    return firstChange(old, new).map {
      "The times differ: frame \($0.frame) lasted \($0.old) s, and lasts \($0.new) s."
    }
  }

  /// One reading of both sides.
  private struct Pass {
    var comparison: ImageComparison
    var evidence = Evidence()
    var mixesDepths = false
    var hasOneSize = true

    init(_ expected: Footage, _ actual: Footage, tolerance: Tolerance, narrowing: SampleDepth)
      throws
    {
      comparison = ImageComparison(
        expected: Size(width: 0, height: 0, frames: expected.count),
        actual: Size(width: 0, height: 0, frames: actual.count), tolerance: tolerance)
      var comparer = FrameComparer(tolerance: tolerance, keepsRows: expected.count == 1)
      let players = try (expected.play(), actual.play())
      for frame in 0..<max(expected.count, actual.count) {
        let (old, new) = try (
          frame < expected.count ? players.0() : nil, frame < actual.count ? players.1() : nil
        )
        for (image, side) in [(old, \ImageComparison.expected), (new, \.actual)] {
          if let image { measure(image, as: side, isFirst: frame == 0) }
        }
        guard let old, let new else { continue }
        if comparison.colorSpaces == nil { noteColorSpaces(old, new) }
        guard old.width == new.width, old.height == new.height else {
          let place = expected.count > 1 ? " at frame \(frame)" : ""
          comparison.mismatch =
            comparison.mismatch
            ?? "The sizes differ\(place): expected \(old.width) x \(old.height), actual \(new.width) x \(new.height)."
          comparison.framePixels.append(0)
          hasOneSize = false
          continue
        }
        mixesDepths = mixesDepths || old.isDeep != new.isDeep
        let outcome = try comparer.compare(old, new, narrowing: narrowing)
        add(outcome)
      }
      let clusters = comparer.changes?.clusters ?? []
      comparison.regions = clusters.prefix(8).map(PixelRegion.init)
      comparison.bounds =
        clusters.isEmpty ? nil : PixelRegion(clusters.reduce(.empty) { $0.union($1) })
      if expected.count != actual.count {
        comparison.mismatch =
          "The frame counts differ: expected \(comparison.expected.long), actual \(comparison.actual.long)."
      }
    }

    private mutating func measure(
      _ image: any Scanlines, as side: WritableKeyPath<ImageComparison, Size>, isFirst: Bool
    ) {
      var size = comparison[keyPath: side]
      hasOneSize =
        hasOneSize && (isFirst || (size.width, size.height) == (image.width, image.height))
      (size.width, size.height) = (max(size.width, image.width), max(size.height, image.height))
      comparison[keyPath: side] = size
      comparison.strayPixels += image.strayPixels
    }

    private mutating func add(_ outcome: FrameComparer.Outcome) {
      comparison.framePixels.append(outcome.counted)
      comparison.largestDelta = max(comparison.largestDelta, outcome.largestDelta)
      comparison.forgivenPixels +=
        outcome.differing - (outcome.counted > comparison.tolerance.maxPixels ? outcome.counted : 0)
      if outcome.counted > 0 { comparison.drawnPixels += outcome.drawn }
      evidence.isActualTransparent = evidence.isActualTransparent && outcome.isActualTransparent
      evidence.isActualUniform = evidence.isActualUniform && outcome.isActualUniform
      evidence.kept = outcome.kept
    }

    private mutating func noteColorSpaces(_ old: any Scanlines, _ new: any Scanlines) {
      let spaces = [old.colorSpace, new.colorSpace]
      if spaces[0] ?? "sRGB" != spaces[1] ?? "sRGB" {
        comparison.colorSpaces = spaces.map { $0 ?? "none (so sRGB)" }
      }
    }
  }
}

extension ImageComparison.Size {
  fileprivate var long: String { "\(frames.counting("frame")) of \(width) x \(height)" }
}
