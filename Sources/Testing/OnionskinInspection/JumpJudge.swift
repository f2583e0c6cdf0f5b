import OnionskinAnimation
import OnionskinDrawing
import OnionskinSupport

/// Decides from the render trees on both sides of an instant whether the picture jumps, and why.
struct JumpJudge {
  private static let mostFindings = 1000
  /// Each suspect that is tried by itself costs a picture.
  private static let mostSuspectsTried = 32

  private let cuts: [Cut]
  private let looksDifferent: (Drawing, Drawing) throws -> Bool
  private(set) var findings: [Finding] = []

  init(cuts: [Cut], looksDifferent: @escaping (Drawing, Drawing) throws -> Bool) {
    self.cuts = cuts
    self.looksDifferent = looksDifferent
  }

  /// Whether anything at all may happen at an instant of the stage's clock.
  func isCut(_ instant: Time) -> Bool { cuts.contains { $0.covers(instant - Stage.origin) } }

  mutating func compare(
    _ before: [RenderNode], with after: [RenderNode], at instant: Time, isTickerInstant: Bool,
    seamsOnly: Bool
  ) throws {
    var excused: [Discontinuity] = []
    var suspects: [Discontinuity] = []
    for change in Discontinuity.all(from: before, to: after) {
      let (declared, rest) = change.split(by: cuts, isTickerInstant: isTickerInstant)
      guard let rest, !seamsOnly || rest.cause == .boundary(.seam) else {
        excused.append(change)
        continue
      }
      if let declared { excused.append(declared) }
      suspects.append(rest)
    }
    guard let firstSuspect = suspects.first else { return }
    func picture(after changes: [Discontinuity]) throws -> Drawing {
      try Mixer(changes).mix(before, towards: after).drawing()
    }
    let allowed = try picture(after: excused)
    guard try looksDifferent(allowed, after.drawing()) else { return }
    // Blame the changes that show by themselves, or else the first of those that show together.
    let culprits = try suspects.prefix(Self.mostSuspectsTried).filter {
      try looksDifferent(allowed, picture(after: excused + [$0]))
    }
    var moved: Set<Int> = []
    for change in culprits.isEmpty ? [firstSuspect] : culprits {
      // A layer that changes superlayers both goes and comes.
      if change.cause == .tree, !moved.insert(change.site.serial).inserted { continue }
      add(change.finding(at: instant - Stage.origin), mayRepeat: change.mayRepeat)
    }
  }

  /// Once is enough to say what a loop or a ticker does again and again.
  private mutating func add(_ finding: Finding, mayRepeat: Bool) {
    let isKnown = findings.contains {
      $0.layer == finding.layer && $0.property == finding.property && $0.message == finding.message
        && (mayRepeat || $0.time == finding.time)
    }
    if !isKnown && findings.count < Self.mostFindings { findings.append(finding) }
  }
}
