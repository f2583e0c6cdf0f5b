import Foundation
import OnionskinFiles
import OnionskinSupport

/// A verdict, and the folder that holds its pictures.
private struct Candidate {
  var verdict: Verdict
  let home: ResultsFolder
  /// Whether an earlier build drew it than the latest in its folder.
  let isOutdated: Bool
}

extension ResultsFolder {
  /// Copies a verdict here from another folder, with those of its pictures that are there.
  /// - Returns: The verdict as it was saved.
  @discardableResult package func adopt(_ verdict: Verdict, from home: ResultsFolder) throws
    -> Verdict
  {
    var adopted = verdict
    adopted.exhibits = [:]
    for (exhibit, layout) in verdict.exhibits {
      let file = verdict.file(of: exhibit)
      guard home.folder.encloses(file), File.exists(home.folder.path(of: file)) else { continue }
      try copy(home.folder.path(of: file), as: exhibit, layout: layout, for: &adopted)
    }
    try save(adopted)
    return adopted
  }

  /// Adds the results of the jobs that shared one run of the tests. A failure wins over a pass.
  ///
  /// What is here already counts as one more shard, unless an earlier merge took it from one of
  /// the same folders.
  /// - Throws: If a shard is missing or empty, before anything is written.
  package func merge(_ shards: [ResultsFolder]) throws {
    var seen = [File.absolute(folder.path)]
    var candidates: [Candidate] = []
    var others: [ResultsFolder] = []
    for shard in shards {
      let verdicts = try shard.verdictsOfShard()
      guard !seen.contains(File.absolute(shard.folder.path)) else { continue }
      try requireApart(from: shard.folder.path)
      seen.append(File.absolute(shard.folder.path))
      others.append(shard)
      candidates += Self.candidates(verdicts, in: shard)
    }
    try prepare()
    let superseded = Set(others.flatMap(verdictsMerged(from:)))
    let own = try verdicts().all
    candidates += Self.candidates(own.filter { !superseded.contains($0) }, in: self)
    let rivals = Dictionary(grouping: Self.datedAlike(candidates), by: \.verdict.name)
    for old in own where rivals[old.name] == nil { try forget(old) }

    var merged: [ResultsFolder: [Verdict]] = [:]
    for winner in rivals.values.compactMap(Self.winner(among:)) {
      if winner.home == self {
        try save(winner.verdict)
      } else {
        merged[winner.home, default: []].append(try adopt(winner.verdict, from: winner.home))
      }
    }
    for shard in others {
      try adoptNotes(from: shard)
      try folder.write(Array(JSONEncoder().encode(merged[shard] ?? [])), to: ledger(of: shard))
    }
  }

  private func verdictsOfShard() throws -> [Verdict] {
    guard File.isDirectory(folder.path) else {
      throw Problem(
        "There is no results folder at \(folder.path). Check the path, and that its job ran.")
    }
    let all = try verdicts().all
    guard !all.isEmpty else {
      throw Problem(
        "\(folder.path) holds no results. Name the folder that has verdicts/ in it, and check that its job ran some golden tests."
      )
    }
    return all
  }

  private static func candidates(_ verdicts: [Verdict], in home: ResultsFolder) -> [Candidate] {
    let outdated = verdicts.outdatedNames
    return verdicts.map {
      Candidate(verdict: $0, home: home, isOutdated: outdated.contains($0.name))
    }
  }

  /// Each job builds the tests at a time of its own, and `accept` would take only the latest build.
  private static func datedAlike(_ candidates: [Candidate]) -> [Candidate] {
    let newest = candidates.map(\.verdict).newestBuildTimes
    return candidates.map { candidate in
      guard !candidate.isOutdated, let build = candidate.verdict.build else { return candidate }
      var dated = candidate
      dated.verdict.build?.time = newest[build.program] ?? build.time
      return dated
    }
  }

  /// The result that stands for all those of one name. It tells of any that disagree with it.
  private static func winner(among rivals: [Candidate]) -> Candidate? {
    let failures = rivals.filter { !$0.verdict.passed }
    guard var winner = failures.first(where: { !$0.isOutdated }) ?? failures.first else {
      return rivals.first
    }
    let first = winner.verdict
    for rival in rivals where !rival.isOutdated {
      let other = rival.verdict
      let isSameFilm = other.proposal?.bare == first.proposal?.bare
      if isSameFilm, other.status == first.status, other.findings == first.findings { continue }
      let outcome = other.passed ? "passed." : "also failed: " + other.message.prefix { $0 != "\n" }
      let remark =
        "This result is from \(winner.home.folder.path). In \(rival.home.folder.path) it \(outcome)"
      if !first.message.contains(remark) { winner.verdict.add(remark) }
      if winner.verdict.proposal != nil, other.proposal != nil, !isSameFilm {
        winner.verdict.proposal = nil
        winner.verdict.add(
          "They drew different films, so neither can be accepted. Give each its own name.")
      }
    }
    return winner
  }

  /// The file that lists what the last merge took from a shard.
  private func ledger(of shard: ResultsFolder) -> String {
    ".merged/" + Fingerprint.digest(Array(File.absolute(shard.folder.path).utf8))
  }

  private func verdictsMerged(from shard: ResultsFolder) -> [Verdict] {
    guard let json = try? File.read(folder.path(of: ledger(of: shard))) else { return [] }
    return (try? JSONDecoder().decode([Verdict].self, from: Data(json))) ?? []
  }
}
