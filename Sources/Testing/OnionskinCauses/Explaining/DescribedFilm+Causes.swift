import OnionskinAnimation
import OnionskinDiff
import OnionskinDrawing
import OnionskinResults
import OnionskinSupport

extension DescribedFilm {
  private static let mostCauses = 5
  private static let mostTriedFrames = 8

  /// What accounts for the pixels in which the film differs from its golden, the most telling first.
  /// - Parameters:
  ///   - description: The golden's.
  ///   - golden: Its frames, which must be of the same number, size and times as the film's.
  ///   - comparison: Of the two.
  ///   - drawing: Gives the picture of a render tree.
  package func causes(
    against description: FilmDescription, of golden: Footage, comparison: ImageComparison,
    drawing: @escaping ([RenderNode]) throws -> Drawing
  ) throws -> [Cause] {
    let pair = DescriptionPair(expected: description, film: self)
    let failing = comparison.failingFrames.filter { $0.isMultiple(of: pair.actual.stride) }
    let differences = pair.differences.filter { !$0.isExplained(in: pair) }
    guard !differences.isEmpty, !failing.isEmpty else { return [] }

    let rasterizer = FilmRasterizer(
      width: label.layout.frameWidth, height: label.layout.frameHeight)
    var trials = Trials(differences, of: pair, tolerance: comparison.tolerance, budget: trialBudget)
    {
      try rasterizer.draw(drawing($0), scale: scale)
      return rasterizer.bitmap
    }
    let tried = Self.framesToTry(among: failing, pixels: comparison.framePixels)
    let next = try golden.play()
    for frame in 0...(tried.max() ?? 0) {
      let pixels = try next()
      guard tried.contains(frame) else { continue }
      try trials.run(at: frame, tree: log.trees[frame / log.stride], golden: pixels.bitmap())
    }

    let narrator = Narrator(pair, times: label.seconds ?? [])
    let ranked = trials.weights.map { index, weight in
      let difference = differences[index]
      let onset = failing.first(where: difference.mayShow) ?? 0
      return (index: index, weight: weight, onset: onset, account: narrator.account(of: difference))
    }
    .ordered {
      ($0.onset, $0.account.rank, $1.weight, $0.index) < (
        $1.onset, $1.account.rank, $0.weight, $1.index
      )
    }
    let accounts = Self.merging(ranked.map(\.account)).prefix(Self.mostCauses)
    return zip(accounts, SourceLines.lookUp(accounts.map(\.site))).map { account, source in
      var cause = account.cause
      cause.source = source?.printable
      return cause
    }
  }

  /// How many frames may be drawn again, so that it takes a second or two at most.
  private var trialBudget: Int {
    let pixelsLikeALayer = 2000
    let cost = label.layout.frameWidth * label.layout.frameHeight + pixelsLikeALayer * sources.count
    return max(32, min(1000, (1 << 28) / cost))
  }

  /// The worst frame, and others that are spread from the first to the last.
  private static func framesToTry(among failing: [Int], pixels: [Int]) -> Set<Int> {
    let gaps = mostTriedFrames - 2
    let spread = (0...gaps).map { failing[$0 * (failing.count - 1) / gaps] }
    return Set(spread + [failing.max { pixels[$0] < pixels[$1] } ?? failing[0]])
  }

  /// Tells a change once for layers that are numbered alike, such as `dot[0]` and `dot[1]`.
  private static func merging(_ accounts: [Account]) -> [Account] {
    func kind(of account: Account) -> [String] {
      let cause = account.cause
      return [cause.layer, cause.property ?? cause.change].map { $0.filter { !$0.isNumber } }
    }
    var groups = Dictionary(grouping: accounts, by: kind)
    return accounts.compactMap { account in
      guard let group = groups.removeValue(forKey: kind(of: account)) else { return nil }
      var merged = account
      if group.count > 1 { merged.cause.change += "; \(group.count - 1) more like it" }
      return merged
    }
  }
}

extension Difference {
  /// Whether another difference says the same better, or this one cannot have had an effect.
  /// What a layer draws from counts if its contents changed, and they then need no mention.
  fileprivate func isExplained(in pair: DescriptionPair) -> Bool {
    guard let old, let new else { return false }
    func differs(_ key: String, at frame: Int) -> Bool {
      let readings = pair.readings(of: key, old: old, new: new, at: frame)
      return readings.old != readings.new
    }
    let contents = layerProperties.contents.key
    switch kind {
    case .value(let property) where property === layerProperties.contents:
      let keys = Set(pair.expected.layers[old].properties.keys).union(
        pair.actual.layers[new].properties.keys)
      let inputs = keys.filter { key in
        let property = pair.property(key, of: new)
        return key == FilmDescription.inputsKey || property?.traits.contains(.needsDisplay) == true
      }
      return frames.allSatisfy { frame in inputs.contains { differs($0, at: frame) } }
    case .value(let property) where !property.traits.contains(.needsDisplay): return false
    case .value, .inputs: return !frames.contains { differs(contents, at: $0) }
    default: return false
    }
  }
}
