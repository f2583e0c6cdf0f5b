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

  package func prune(_ name: String) throws {
    try goldens.withLock { try goldens.remove(GoldenName(name).file) }
    try results.forget(Verdict(name: name, status: .removed))
  }
}
