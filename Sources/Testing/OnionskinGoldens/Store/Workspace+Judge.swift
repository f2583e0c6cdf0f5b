import OnionskinDiff
import OnionskinSupport

extension Workspace {
  /// Compares a film with its golden, and leaves the sheets that show or cure a failure.
  func judge(_ film: Film, name: GoldenName, expectation: Expectation) throws -> Verdict {
    let (path, layout) = (goldens.path(of: name.file), film.label.layout)
    let (exists, stamp) = (goldens.contains(name.file), File.stamp(path))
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

    let findings = liveliness.findings(of: film, allowing: expectation.allowed)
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
    // The new sheet begins with rows of the golden, so one replaced meanwhile could get into it.
    guard isIdentical || File.stamp(path) == stamp else { throw Problem(changedWhileRead: path) }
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
          let earlier = try Footage(sheet: path, layout: film.label.layout, label: nil).play()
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
      var verdict = Verdict(name: draft.name, comparison: pairing.comparison)
      if !verdict.passed { try results.exhibit(pairing, for: &verdict) }
      return verdict
    } catch {
      return Verdict(name: draft.name, error: error)
    }
  }
}
