import OnionskinLayers
import OnionskinSupport

extension Workspace {
  /// Compares a film with its golden, records it if asked to, and saves the verdict.
  /// Whatever goes wrong comes back as a verdict.
  package func verify(_ expectation: Expectation, film: () throws -> Film) -> Verdict {
    settle(Verdict(name: expectation.name, status: .same)) { name in
      let isRepeat = try expectation.claimant.map { try claim(expectation.name, for: $0) } ?? false
      let earlier = isRepeat || run != nil ? try? results.verdict(named: expectation.name) : nil
      // Should the process die in the user's code, no older result is left to pass or be accepted.
      try results.save(
        Verdict(
          name: expectation.name, status: .error, message: "The test did not finish. Run it again.")
      )
      try expectation.tolerance.validate()
      var verdict = try judge(try film(), name: name, expectation: expectation)
      if let earlier, isRepeat || earlier.run == run, contradicts(verdict, earlier, golden: name) {
        throw Problem(
          "Two different films were checked under this name. Give each case its own name.")
      }
      if shouldRecord(verdict) { try record(&verdict) }
      return verdict
    }
  }

  /// Whether a verdict would hide the outcome of another film against the same golden.
  private func contradicts(_ verdict: Verdict, _ earlier: Verdict, golden: GoldenName) -> Bool {
    if run != nil {
      return earlier.proposal != verdict.proposal || earlier.status != verdict.status
    }
    guard let proposal = earlier.proposal, verdict.passed else { return false }
    return proposal.golden == (try? File.read(goldens.path(of: golden.file))).map(File.digest)
  }

  /// Reaches a verdict under a name, and saves it.
  /// - Parameter blank: Gives the name, and becomes the verdict if there is an error.
  package func settle(_ blank: Verdict, judge: (GoldenName) throws -> Verdict) -> Verdict {
    var verdict = blank
    let name: GoldenName
    do {
      name = try GoldenName(blank.name)
      try results.claim()
    } catch {
      verdict.fail(with: error)
      return verdict
    }
    do { verdict = try judge(name) } catch { verdict.fail(with: error) }
    (verdict.run, verdict.build) = (run, .current)
    if hasForeignGoldens {
      verdict.origin = Verdict.Origin(folder: File.absolute(goldens.path), file: name.file)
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
