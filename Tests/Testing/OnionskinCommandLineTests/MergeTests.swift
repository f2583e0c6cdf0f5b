import Foundation
import OnionskinFiles
import OnionskinGoldens
import TestSupport
import Testing

@MainActor @Suite struct MergeTests {
  let scratch = Scratch()
  let moved = DotFilm(row: 1)
  let accept = "accept --goldens @Goldens --results @results"

  init() { for name in ["a", "b", "c"] { scratch.record(name) } }

  func merged(_ name: String) throws -> Verdict {
    try scratch.workspace.results.verdict(named: name)
  }

  func age(_ name: String, in shard: String, by seconds: Double) throws {
    var verdict = try ResultsFolder(scratch[shard]).verdict(named: name)
    verdict.build?.time -= seconds
    try ResultsFolder(scratch[shard]).save(verdict)
  }

  @Test func theLatestBuildOfEveryShardIsAccepted() throws {
    scratch.verify("a", moved, results: "one")
    for name in ["b", "c"] { scratch.verify(name, moved, results: "two") }
    try age("b", in: "two", by: 60)
    try age("c", in: "two", by: 120)
    try FileManager.default.copyItem(
      atPath: packageRoot + "/Tests/Fixtures/format-1/results", toPath: scratch["old"])
    try scratch.write(
      File.read(packageRoot + "/Tests/Fixtures/format-1/Goldens/morph.png"), to: "Goldens/morph.png"
    )
    let outcome = scratch.run("report @one @two @old --results @results")
    #expect(outcome.status == 1 && outcome.errors.contains("0 passed, 4 failed"))
    let accepted = scratch.run(accept)
    #expect(accepted.status == 0 && accepted.errors.contains("Left c: an earlier build"))
    for name in ["a", "b"] {
      #expect(try scratch.frames(of: "Goldens/\(name).png") == moved.frames)
    }
    #expect(
      try File.read(scratch["Goldens/morph.png"]) == File.read(scratch["old/actual/morph.png"]))
  }

  @Test(arguments: [
    ["@bad @good"], ["@good @bad"], ["@bad", "@good"], ["@good", "@bad"],
    ["@bad", "@results @good"],
  ])
  func aPassNeverHidesAFailure(merges: [String]) throws {
    scratch.verify("a", moved, results: "bad")
    for name in ["a", "b"] { scratch.verify(name, results: "good") }
    #expect(merges.map { scratch.run("report \($0) --results @results").status }.last == 1)
    #expect(try merged("a").message.contains("it passed") && merged("b").passed)
    #expect(try scratch.files(in: "results/gallery") == ["b.png"])
    #expect(try scratch.frames(of: "results/actual/a.png") == moved.frames)
  }

  @Test func aShardThatIsMergedAgainReplacesItsResults() throws {
    for name in ["a", "b"] { scratch.verify(name, moved, results: "one") }
    scratch.run("report @one --results @results")
    try FileManager.default.removeItem(atPath: scratch["one"])
    scratch.verify("a", results: "one")
    #expect(scratch.run("report @one --results @results").errors.contains("1 passed, 0 failed"))
  }

  @Test func twoDifferentFilmsOfOneNameAreNotAccepted() throws {
    scratch.verify("a", moved, results: "one")
    scratch.verify("a", DotFilm(row: 2), results: "two")
    scratch.run("report @one @two --results @results")
    let outcome = scratch.run(accept)
    #expect(outcome.status == 1 && outcome.errors.contains("drew different films"))
  }

  @Test(arguments: [("missing", "no results folder"), ("empty", "holds no results")])
  func aShardWithoutResultsIsAnError(shard: String, advice: String) throws {
    scratch.verify("a", results: "one")
    try ResultsFolder(scratch["empty"]).prepare()
    let outcome = scratch.run("report @one @\(shard) --results @results")
    #expect(outcome.status == 2 && outcome.errors.contains(advice))
    #expect(!File.exists(scratch["results"]))
  }

  @Test func anUnreadableResultStaysAFailure() throws {
    scratch.verify("a", results: "one")
    try scratch.write("{".utf8, to: "two/verdicts/a.json")
    #expect(scratch.run("report @one @two --results @results").status == 1)
  }
}
