import OnionskinCauses
import OnionskinDiff
import OnionskinFiles
import OnionskinSupport

/// A golden as it was found before its film was played.
private struct StoredGolden {
  let file: String
  let path: String
  let exists: Bool
  let stamp: File.Stamp?
  /// Nil if the file is missing or damaged.
  let footage: Footage?

  /// - Throws: If it is in a newer format, which must not be replaced.
  init(file: String, in goldens: Folder, assuming layout: SheetLayout) throws {
    self.file = file
    path = goldens.path(of: file)
    exists = goldens.contains(file)
    stamp = File.stamp(path)
    do {
      footage = exists ? try Footage(file: path, assuming: layout) : nil
    } catch let error as NewerFormat {
      throw error
    } catch {
      footage = nil
    }
  }
}

extension Workspace {
  /// Compares a film with its golden, and leaves the sheets that show or cure a failure.
  func judge(_ film: Film, expectation: Expectation) throws -> Verdict {
    let layout = film.label.layout
    let golden = try StoredGolden(
      file: goldenFile(named: expectation.name), in: goldens, assuming: layout)
    var verdict = Verdict(name: expectation.name, status: golden.exists ? .same : .added)
    var comparer = GoldenComparer(
      film, golden: mayBeIdentical(golden, to: film) ? golden.footage : nil,
      output: { [verdict] in try results.makeFile(.rejected, of: verdict) })
    let isIdentical = try comparer.play()
    let findings = comparer.liveliness.findings(of: film, allowing: expectation.allowed)

    if !golden.exists {
      try requireDistinct(golden.file)
      verdict.add("There is no golden at \(golden.path).")
    } else if !isIdentical {
      verdict = explain(
        verdict, golden: golden.path, layout: layout, tolerance: expectation.tolerance)
    }
    verdict.times = film.label.seconds
    verdict.scale = film.record()?.shot.scale
    if let comparison = verdict.comparison, let scale = verdict.scale {
      verdict.message = comparison.summary(scale: scale)
    }
    noteLabels(golden: golden.footage?.label, film: film.label, in: &verdict)
    noteUncompared(expectation.uncomparedFiles, in: &verdict)
    for space in expectation.colorSpaces {
      verdict.add(
        "Frames are in \(space), which a golden does not record. Stored values are compared.")
    }

    let wantsNewSheet = !isIdentical && (!verdict.passed || record == .all)
    if wantsNewSheet {
      let kept = film.record()
      let described = try? kept?.described()
      if let kept, let described, let footage = golden.footage, !verdict.passed {
        addCauses(to: &verdict, of: described, record: kept, golden: footage)
      }
      try keepNewSheet(
        layout, of: described, over: golden, isAcceptable: findings.isEmpty, for: &verdict)
    } else if !findings.isEmpty {
      try results.copy(golden.path, as: .expected, layout: layout, for: &verdict)
    } else if expectation.isShownOff {
      try results.copy(golden.path, as: .gallery, layout: layout, for: &verdict)
    }
    // The new sheet begins with frames of the golden, so one replaced meanwhile could get into it.
    guard isIdentical || File.stamp(golden.path) == golden.stamp else {
      throw Problem(changedWhileRead: golden.path)
    }
    verdict.fail(for: findings)
    return verdict
  }

  /// Whether only the pixels remain to be compared. Recording everything restores a lost label.
  private func mayBeIdentical(_ golden: StoredGolden, to film: Film) -> Bool {
    guard let footage = golden.footage, footage.layout == film.label.layout else { return false }
    guard let label = footage.label else { return record != .all }
    return label.ticks == film.label.ticks
  }

  /// Says what the labels leave unverified in a pass, or may explain in a failure.
  private func noteLabels(golden: SheetLabel?, film: SheetLabel, in verdict: inout Verdict) {
    if verdict.passed {
      guard golden?.ticks == nil, film.ticks != nil, film.layout.count > 1 else { return }
      verdict.add("The golden has no times, as after a PNG optimiser, so its times are unverified.")
    } else if let renderer = golden?.renderer, renderer != film.renderer {
      let remedy =
        renderer < film.renderer
        ? "Onionskin now draws some things more as iOS does: its docs/upgrading.md lists them. If the new frames look right, accept them."
        : "Update Onionskin."
      verdict.add(
        "The golden was drawn by renderer version \(renderer), and this is version \(film.renderer), which may be the whole cause. \(remedy)"
      )
    }
  }

  private func noteUncompared(_ files: [String], in verdict: inout Verdict) {
    guard let note = Listing.note(onUncompared: files) else { return }
    verdict.uncomparedFiles = files
    verdict.add(note)
  }

  /// Offers the sheet that was written as the next golden, or keeps it only to be looked at.
  private func keepNewSheet(
    _ layout: SheetLayout, of film: DescribedFilm?, over golden: StoredGolden, isAcceptable: Bool,
    for verdict: inout Verdict
  ) throws {
    guard isAcceptable else {
      verdict.exhibits[.rejected] = layout
      return
    }
    try results.propose(
      results.path(.rejected, of: verdict), layout: layout,
      over: golden.exists ? golden.path : nil, describedBy: { film?.appendix(for: $0) },
      for: &verdict)
    if let warning = sizeWarning(for: verdict) { verdict.add(warning) }
  }

  /// Compares the sheet that was written with the golden in full.
  private func explain(
    _ draft: Verdict, golden path: String, layout: SheetLayout, tolerance: Tolerance
  ) -> Verdict {
    do {
      let pairing = try Pairing(
        expected: Footage(file: path, assuming: layout),
        actual: Footage(file: results.path(.rejected, of: draft)),
        tolerance: tolerance, checksTimes: true)
      var verdict = Verdict(name: draft.name, comparison: pairing.comparison)
      if !verdict.passed { try results.exhibit(pairing, for: &verdict) }
      return verdict
    } catch {
      return Verdict(name: draft.name, error: error)
    }
  }
}
