import OnionskinDiff
import OnionskinSupport

extension Workspace {
  /// The PNG files among the goldens, without `.png`, that belong to none of the `claimed` names,
  /// nor to one that anything else has checked during `run`.
  package func orphans(claimed: [String], during run: UpdateRun) throws -> [String] {
    let claimedFiles = Set(claimed.map(goldenFile(named:)))
    return try goldenNames().filter { stem in
      let file = stem + ".png"
      return !claimedFiles.contains(file) && !(run.hasSeen(stem) && goldenFile(named: stem) == file)
    }
  }

  /// For each orphan with the pixels of a new golden's sheet, the name of that golden.
  package func renames(of orphans: [String], among verdicts: [Verdict]) -> [String: String] {
    func fingerprint(_ path: String) -> String? { try? Self.digest(ofPixelsAt: path) }
    let added = orphans.isEmpty ? [] : verdicts.filter { $0.status == .added && $0.proposal != nil }
    var names = Dictionary(grouping: added) { fingerprint(results.path(.actual, of: $0)) }
    names[nil] = nil
    return orphans.reduce(into: [:]) { renames, orphan in
      if !names.isEmpty {
        renames[orphan] = names[fingerprint(goldens.path(of: orphan + ".png"))]?.popLast()?.name
      }
    }
  }

  /// A sheet is taken whole, since without its label nothing says where its frames are.
  private static func digest(ofPixelsAt path: String) throws -> String {
    let isAnimated = try PNGReader(possiblyAnimated: path).isAnimated
    let footage = isAnimated ? try Footage(file: path) : Footage(files: [path])
    let next = try footage.play()
    var fingerprint = Fingerprint()
    for _ in 0..<footage.count {
      let frame = try next()
      let rows = frame.changedRows
      fingerprint.add(Array("\(frame.width) \(rows)".utf8))
      try frame.skip(rows: rows.lowerBound)
      for _ in rows { fingerprint.add(try frame.bitmap(rows: 1).rgba) }
    }
    return fingerprint.digest
  }

  /// Deletes one of the `orphans`, and its last verdict.
  package func prune(_ orphan: String) throws {
    let file = try GoldenName(orphan).description + ".png"
    let isSuperseded = goldenFile(named: orphan) != file
    try goldens.withLock { try goldens.remove(file) }
    if !isSuperseded { try results.forget(goldenAt: orphan) }
  }
}
