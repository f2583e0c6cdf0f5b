import OnionskinDiff
import OnionskinLayers

extension Verdict {
  /// What the verdict on a motion check is called, which keeps it apart from that on a golden.
  /// - Parameter number: Which of a run's checks of that name it is, from 1.
  package static func name(ofMotionCheck name: String, number: Int = 1) -> String {
    number == 1 ? "\(name) (motion)" : "\(name) (motion \(number))"
  }

  /// A passing verdict on motion.
  package init(motionCheck name: String) {
    self.init(name: name, status: .same)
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
    let writer = try FilmWriter(to: results.makeFile(.rejected, of: self), label: film.label)
    try replay().forEachFrame { try writer.append($0.scanlines) }
    exhibits[.rejected] = film.label.layout
  }
}

extension Workspace {
  /// Saves the verdict of a check that has no golden. Whatever goes wrong comes back as a verdict.
  ///
  /// Checks may share a name, as a test's cases do, so those of one run are numbered.
  /// - Parameter judge: Is given the name for its verdict.
  package func inspect(
    _ name: String, inRun run: String = TestRunIdentity.current,
    judge: (_ name: String) throws -> Verdict
  ) -> Verdict {
    let first = Verdict.name(ofMotionCheck: name)
    return saveVerdict(Verdict(motionCheck: first), validating: first) {
      let number = try claim(first, for: "a motion check", inRun: run) { earlierCount in
        try forgetMotionChecks(named: name, count: earlierCount)
      }
      var blank = Verdict(motionCheck: Verdict.name(ofMotionCheck: name, number: number))
      do {
        try saveAsUnfinished(blank)
        return try judge(blank.name)
      } catch {
        blank.fail(with: error)
        return blank
      }
    }
  }

  /// Clears an earlier run's checks, of which this run may have fewer. The first is replaced anyway.
  private func forgetMotionChecks(named name: String, count: Int) throws {
    for number in stride(from: 2, through: count, by: 1) {
      try results.forget(Verdict(motionCheck: Verdict.name(ofMotionCheck: name, number: number)))
    }
  }
}
