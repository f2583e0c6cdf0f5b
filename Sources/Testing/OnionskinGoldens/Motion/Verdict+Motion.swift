import OnionskinDiff
import OnionskinLayers

extension Verdict {
  /// A passing verdict on motion, whose name keeps it apart from that on a golden.
  package init(motionCheck name: String) {
    self.init(name: name + " (motion)", status: .same)
    isMotionCheck = true
  }

  /// Plays a film for its findings alone.
  /// - Parameter results: Where to leave the film if there are any.
  package init(
    inspecting film: Film, name: String, allowed: Set<Finding.Kind>, results: ResultsFolder?
  ) throws {
    self.init(motionCheck: name)
    times = film.label.seconds
    let replay = try film.recorded()
    fail(for: try replay().playForFindings(allowing: allowed))
    guard !passed, let results else { return }
    let writer = try SheetWriter(to: results.makeFile(.rejected, of: self), label: film.label)
    try replay().forEachBitmap { try writer.append(BitmapScanlines($0)) }
    exhibits[.rejected] = film.label.layout
  }
}

extension Workspace {
  /// Saves the verdict of a check that has no golden. Whatever goes wrong comes back as a verdict.
  package func inspect(_ name: String, judge: () throws -> Verdict) -> Verdict {
    var pass: Verdict?
    let saved = settle(Verdict(motionCheck: name)) { name in
      let isRepeat = try claim(name.description, for: "a motion check")
      let verdict = try judge()
      // Checks may share a name, as a test's cases do. A pass must not erase this run's failure.
      guard isRepeat, verdict.passed,
        let earlier = try? results.verdict(named: verdict.name), !earlier.passed
      else { return verdict }
      pass = verdict
      return earlier
    }
    return pass ?? saved
  }
}
