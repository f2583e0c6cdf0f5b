import OnionskinDiff
import OnionskinSupport

extension Workspace {
  /// The names of the goldens that are not in `claimed`.
  package func orphans(claimed: [String]) throws -> [String] {
    let claimed = Set(claimed)
    return try goldens.files { $0.hasSuffix(".png") }.map {
      String(decoding: $0.utf8.dropLast(4), as: UTF8.self)
    }
    .filter { !claimed.contains($0) && (try? GoldenName($0)) != nil }
  }

  /// For each orphan with the pixels of a new golden's sheet, the name of that golden.
  package func renames(of orphans: [String], among verdicts: [Verdict]) -> [String: String] {
    func fingerprint(_ path: String) -> String? {
      guard let png = try? PNGReader(path: path) else { return nil }
      let rows = try? (0..<png.height).map { _ in File.digest(try png.bitmap(rows: 1).rgba) }
      return rows.map { File.digest(Array($0.joined().utf8)) }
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

  package func prune(_ name: String) throws {
    try goldens.withLock { try goldens.remove(GoldenName(name).file) }
    try results.forget(Verdict(name: name, status: .removed))
  }
}
