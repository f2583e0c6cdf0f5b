import OnionskinFiles
import OnionskinLayers
import OnionskinSupport

extension Workspace {
  /// Compares a film with its golden, records it if asked to, and saves the verdict.
  /// Whatever goes wrong comes back as a verdict.
  package func verify(_ expectation: Expectation, film: () throws -> Film) -> Verdict {
    let blank = Verdict(name: expectation.name, status: .same)
    return saveVerdict(blank, validating: expectation.name) {
      let uses = try expectation.claimant.map { try claim(expectation.name, for: $0) } ?? 1
      let isRepeat = uses > 1
      let earlier = isRepeat || run != nil ? try? results.verdict(named: expectation.name) : nil
      try saveAsUnfinished(blank)
      try expectation.tolerance.validate()
      var verdict = try judge(try film(), expectation: expectation)
      if let earlier, isRepeat || earlier.run == run, contradicts(verdict, earlier) {
        throw Problem(
          "Two different films were checked under this name. Give each case its own name.")
      }
      if shouldRecord(verdict) { try record(&verdict) }
      return verdict
    }
  }

  /// Should the process die in the user's code, no older result is left to pass or be accepted.
  func saveAsUnfinished(_ blank: Verdict) throws {
    var unfinished = blank
    unfinished.fail(with: Problem("The test did not finish. Run it again."))
    unfinished.build = .current
    try results.save(provisional: unfinished)
  }

  /// Whether a verdict would hide the outcome of another film against the same golden.
  private func contradicts(_ verdict: Verdict, _ earlier: Verdict) -> Bool {
    if run != nil {
      return earlier.proposal?.bare != verdict.proposal?.bare || earlier.status != verdict.status
    }
    guard let proposal = earlier.proposal, verdict.passed else { return false }
    let golden = try? OpenFile(goldens.path(of: goldenFile(of: verdict))).digest()
    return proposal.golden == golden
  }

  /// Reaches a verdict, and saves it.
  /// - Parameters:
  ///   - blank: Becomes the verdict if there is an error.
  ///   - name: A name from the user. Nothing is written if it is not valid.
  package func saveVerdict(
    _ blank: Verdict, validating name: String? = nil, judge: () throws -> Verdict
  ) -> Verdict {
    var verdict = blank
    do {
      _ = try name.map(GoldenName.init)
      try results.prepare()
    } catch {
      verdict.fail(with: error)
      return verdict
    }
    do { verdict = try judge() } catch { verdict.fail(with: error) }
    verdict.run = run
    verdict.build = .current
    if hasForeignGoldens {
      verdict.origin = Verdict.Origin(folder: File.absolute(goldens.path), file: verdict.file)
    }
    do {
      try results.save(verdict)
    } catch {
      verdict.fail(with: error)
    }
    return verdict
  }

  private func shouldRecord(_ verdict: Verdict) -> Bool {
    verdict.proposal != nil && record != .never && (record != .missing || verdict.status == .added)
  }

  private func record(_ verdict: inout Verdict) throws {
    try install(verdict)
    verdict.proposal = nil
    if verdict.status != .added { verdict.status = .different }
    verdict.add("The golden was recorded. Look at it, and run again without ONIONSKIN_RECORD.")
  }
}
