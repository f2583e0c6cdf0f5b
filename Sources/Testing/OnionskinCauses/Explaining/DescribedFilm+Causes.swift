import OnionskinAnimation
import OnionskinDiff
import OnionskinDrawing
import OnionskinResults
import OnionskinSupport

extension DescribedFilm {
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
    let differences = pair.differences.filter { !$0.isRedundant(in: pair) }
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

    let proved = trials.weights.ordered { $0.key < $1.key }.map { index, weight in
      Proof(differences[index], weight: weight, failingFrames: failing)
    }
    let accounts = Narrator(pair, times: label.seconds ?? []).accounts(of: proved)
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
}
