import OnionskinDiff
import OnionskinLayers
import OnionskinSupport
import Synchronization

/// What one assertion asks for.
package struct Expectation: Sendable {
  package var name: String
  package var tolerance: Tolerance
  package var allowed: Set<Finding.Kind>
  /// Whether a passing film goes into the report's gallery.
  package var isShownOff = false
  /// The test that uses the name, which no other may in the same run.
  package var claimant: String?

  package init(name: String, tolerance: Tolerance = .exact, allowed: Set<Finding.Kind> = []) {
    (self.name, self.tolerance, self.allowed) = (name, tolerance, allowed)
  }
}

extension Workspace {
  /// Compares a film with its golden, records it if asked to, and saves the verdict.
  /// Whatever goes wrong comes back as a verdict.
  package func verify(_ expectation: Expectation, film: () throws -> Film) -> Verdict {
    settle(expectation.name) { name in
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
  func settle(_ text: String, judge: (GoldenName) throws -> Verdict) -> Verdict {
    let name: GoldenName
    do {
      name = try GoldenName(text)
      try results.claim()
    } catch {
      return Verdict(name: text, error: error)
    }
    var verdict: Verdict
    do { verdict = try judge(name) } catch { verdict = Verdict(name: text, error: error) }
    verdict.run = run
    do {
      try results.save(verdict)
    } catch {
      verdict.fail(with: error)
    }
    return verdict
  }

  private func judge(_ film: Film, name: GoldenName, expectation: Expectation) throws -> Verdict {
    let (path, layout) = (goldens.path(of: name.file), film.label.layout)
    let exists = goldens.contains(name.file)
    let golden = exists ? Result { try SheetReader(path: path, assuming: layout) } : nil
    if case .failure(let error as NewerFormat) = golden { throw error }
    let reader = try? golden?.get()
    let mayMatch =
      reader?.layout == layout
      && (reader?.label.map { $0.ticks == film.label.ticks } ?? (record != .all))
    var verdict = Verdict(name: name.description, status: exists ? .same : .added)
    var liveliness = Liveliness()
    let isIdentical = try play(
      film, against: mayMatch ? reader : nil, path: path, watcher: &liveliness
    ) {
      try results.makeFile(.rejected, of: verdict)
    }

    let findings = (film.findings() + liveliness.findings(wasAnimated: film.wasAnimated())).filter {
      !expectation.allowed.contains($0.kind)
    }
    if !exists {
      try requireDistinct(name.file)
      verdict.add("There is no golden at \(path).")
    } else if !isIdentical {
      verdict = explain(verdict, golden: path, layout: layout, tolerance: expectation.tolerance)
    }
    if reader?.label?.ticks == nil, film.label.ticks != nil, layout.count > 1, verdict.passed {
      verdict.add("The golden has no times, as after a PNG optimiser, so its times are unverified.")
    }
    if let renderer = reader?.label?.renderer, renderer != film.label.renderer, !verdict.passed {
      verdict.add(
        "The golden was drawn by renderer version \(renderer), and this is version \(film.label.renderer), which may be the whole cause."
      )
    }
    verdict.times = film.label.seconds
    if !isIdentical && (!verdict.passed || record == .all) {
      if findings.isEmpty {
        try results.propose(
          results.path(.rejected, of: verdict), layout: layout, over: exists ? path : nil,
          for: &verdict)
      } else {
        verdict.exhibits[.rejected] = layout
      }
    } else if expectation.isShownOff || !findings.isEmpty {
      try results.copy(
        path, as: findings.isEmpty ? .gallery : .expected, layout: layout, for: &verdict)
    }
    verdict.fail(for: findings)
    return verdict
  }

  /// Plays the film beside the golden, and writes it out only if they differ.
  ///
  /// A film cannot be played twice, but its rows before the first difference are the golden's own.
  /// - Returns: Whether they are identical.
  private func play(
    _ film: Film, against golden: SheetReader?, path: String, watcher: inout Liveliness,
    output: () throws -> AtomicFile
  ) throws -> Bool {
    // Only the one job that runs beside the rasteriser touches the reader.
    nonisolated(unsafe) let golden = golden
    var writer: SheetWriter?
    for row in film.label.layout.rows {
      let expected = Locked<(strip: Bitmap, frames: [PixelBox])?>(nil)
      let isMatching = writer == nil
      let frames = try film.bitmaps(row) {
        let next = isMatching ? try? golden?.nextRow() : nil
        expected.withLock { $0 = next }
      }
      for frame in frames { watcher.see(frame) }
      if let (strip, boxes) = expected.withLock({ $0 }), golden?.strayPixels == 0,
        zip(frames, boxes).allSatisfy({ $0.matches($1, of: strip) })
      {
        continue
      }
      if writer == nil {
        writer = try SheetWriter(to: output(), label: film.label)
        if row.lowerBound > 0 {
          let earlier = try Footage(sheet: path, assuming: film.label.layout).play()
          for _ in 0..<row.lowerBound { try writer?.append(earlier()) }
        }
      }
      for frame in frames { try writer?.append(BitmapScanlines(frame)) }
    }
    return writer == nil
  }

  /// Compares the sheet that `play` wrote with the golden in full.
  private func explain(
    _ draft: Verdict, golden path: String, layout: SheetLayout, tolerance: Tolerance
  ) -> Verdict {
    do {
      let pairing = try Pairing(
        expected: Footage(sheet: path, assuming: layout),
        actual: Footage(sheet: results.path(.rejected, of: draft)),
        tolerance: tolerance, checksTimes: true)
      var comparison = pairing.comparison
      comparison.strayPixels = try SheetReader(path: path, assuming: layout).countStrayPixels()
      var verdict = Verdict(name: draft.name, comparison: comparison)
      if !verdict.passed { try results.exhibit(pairing, for: &verdict) }
      return verdict
    } catch {
      return Verdict(name: draft.name, error: error)
    }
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

extension Verdict {
  mutating func fail(for findings: [Finding]) {
    guard !findings.isEmpty else { return }
    self.findings = findings
    if passed { status = .different }
    for finding in findings { add(finding.description) }
  }
}
