import OnionskinDiff
import OnionskinSupport

extension Workspace {
  /// The PNG files among the goldens, without `.png`, that belong to none of the `claimed` names,
  /// nor to one that anything else has checked during `run`.
  package func orphans(claimed: [String], during run: UpdateRun) throws -> [String] {
    let claimedFiles = Set(claimed.map(goldenFile(named:)))
    return try goldens.files { $0.hasSuffix(".png") }.compactMap { file in
      let stem = String(decoding: file.utf8.dropLast(".png".count), as: UTF8.self)
      guard !claimedFiles.contains(file), (try? GoldenName(stem)) != nil else { return nil }
      return run.hasSeen(stem) && goldenFile(named: stem) == file ? nil : stem
    }
  }

  /// For each orphan with the pixels of a new golden's sheet, the name of that golden.
  package func renames(of orphans: [String], among verdicts: [Verdict]) -> [String: String] {
    func fingerprint(_ path: String) -> String? {
      guard let png = try? PNGReader(path: path) else { return nil }
      let rows = try? (0..<png.height).map { _ in Fingerprint.digest(try png.bitmap(rows: 1).rgba) }
      return rows.map { Fingerprint.digest(Array($0.joined().utf8)) }
    }
    let added = orphans.isEmpty ? [] : verdicts.filter { $0.status == .added && $0.proposal != nil }
    var names = Dictionary(grouping: added) { fingerprint(results.path(.actual, of: $0)) }
    names[nil] = nil
    return orphans.reduce(into: [:]) { renames, orphan in
      if !names.isEmpty {
        renames[orphan] = names[fingerprint(goldens.path(of: orphan + ".png"))]?.popLast()?.name
      }
    }
  }

  /// Deletes one of the `orphans`, and its last verdict.
  package func prune(_ orphan: String) throws {
    let file = try GoldenName(orphan).description + ".png"
    let isSuperseded = goldenFile(named: orphan) != file
    try goldens.withLock { try goldens.remove(file) }
    if !isSuperseded { try results.forget(goldenAt: orphan) }
  }
}
