import Foundation
import OnionskinFiles
import OnionskinGoldens
import OnionskinSupport
import TestSupport
import Testing

@Suite struct WorkflowTests {
  let scratch = Scratch()

  @Test(arguments: [
    "../up", "/root", "a//b", "a/", "", ".hidden", "a/../b", "a\\b", "a\nb", "a\0b",
    String(repeating: "é", count: 200),
  ])
  func aBadNameIsRefusedAndWritesNothing(name: String) throws {
    #expect(scratch.verify(name, record: .all).message.contains("cannot name a golden"))
    #expect(try scratch.files(in: "").isEmpty)
  }

  @Test(arguments: [
    "with spaces/and 'quotes'", "再生/⏸️ é", "-dash", "star*[x]", "x.png",
    String(repeating: "n", count: 240),
  ])
  func anUnusualNameWorks(name: String) throws {
    try scratch.workspace.accept(scratch.verify(name))
    #expect(scratch.verify(name).passed)
  }

  @Test func aNameBelongsToOneTestInARun() throws {
    let workspace = scratch.workspace
    for _ in 0..<2 { try workspace.claim("caf\u{E9}", for: "first", inRun: "1") }
    for (name, test) in [("caf\u{E9}", "second"), ("CAF\u{C9}", "first"), ("cafe\u{301}", "first")]
    {
      #expect(throws: Problem.self) { try workspace.claim(name, for: test, inRun: "1") }
    }
    try workspace.claim("caf\u{E9}", for: "second", inRun: "2")
  }

  @Test func aNewGoldenMayNotDifferFromAnOldOneOnlyInCase() {
    scratch.verify("a/b", record: .missing)
    #expect(
      ["a/B", "A/c"].allSatisfy {
        scratch.verify($0, record: .missing).message.contains("ignores case")
      })
  }

  /// The folder has been listed by then, and only the kernel can tell of what others do to it.
  @Test func aTwinCountsForAsLongAsItIsThereWhoeverMadeIt() throws {
    for name in ["a/first", "a/second"] { scratch.verify(name, record: .missing) }
    let touch = try Process.run(
      URL(fileURLWithPath: "/usr/bin/env"), arguments: ["touch", scratch["Goldens/a/B.png"]])
    touch.waitUntilExit()
    #expect(scratch.verify("a/b").message.contains("collides with"))
    try FileManager.default.moveItem(
      atPath: scratch["Goldens/a/B.png"], toPath: scratch["Goldens/a/C.png"])
    #expect(scratch.verify("a/b").status == .added)
    #expect(scratch.verify("a/c").message.contains("collides with"))
    try FileManager.default.moveItem(atPath: scratch["Goldens/a"], toPath: scratch["away"])
    try scratch.write([], to: "Goldens/a/D.png")
    #expect(scratch.verify("a/d").message.contains("collides with"))
  }

  @Test func acceptWorksFromAMovedFolderButNotOverAChangedGolden() throws {
    scratch.verify(record: .missing)
    let original = try File.read(scratch["Goldens/a/b.png"])
    scratch.verify("a/b", try slider(redFrom: 1))
    try FileManager.default.moveItem(atPath: scratch["results"], toPath: scratch["artifact"])
    let elsewhere = Workspace(goldens: scratch["Goldens"], results: scratch["artifact"])
    let verdict = try elsewhere.results.verdict(named: "a/b")
    for (bytes, cause) in [
      (original + [0], "has changed"), (Array("<<<<<<< HEAD\n".utf8), "merge conflict"),
    ] {
      try scratch.write(bytes, to: "Goldens/a/b.png")
      #expect(
        #expect(throws: Workspace.Refusal.self) { try elsewhere.accept(verdict) }?.description
          .contains(cause) == true)
    }
    try scratch.write(original, to: "Goldens/a/b.png")
    try elsewhere.accept(verdict)
    #expect(scratch.verify("a/b", try slider(redFrom: 1)).passed)
  }

  /// The new sheet's first rows are copied from the golden, which has by then become another film.
  @Test(arguments: [2.3, 0.2]) func aGoldenReplacedInMidFilmGivesNoSheet(duration: Double) throws {
    scratch.verify(record: .missing)
    scratch.verify("other", record: .missing, try slider(redFrom: 0, duration: duration))
    let film = try slider(redFrom: 2.2)
    let verdict = scratch.verify(
      "a/b",
      Film(label: film.label) { index in
        if index == 15 {
          try scratch.write(File.read(scratch["Goldens/other.png"]), to: "Goldens/a/b.png")
        }
        return try film.picture(index)
      })
    #expect(verdict.proposal == nil && verdict.message.contains("changed while it was being read"))
  }

  @Test func aResultIsStaleOnceItsTestPasses() throws {
    scratch.verify(record: .missing)
    let stale = scratch.verify("a/b", try slider(redFrom: 1))
    #expect(scratch.verify().passed)
    let problem = #expect(throws: Problem.self) { try scratch.workspace.accept(stale) }
    #expect(problem?.description.contains("actual/a/b.png is missing") == true)
  }

  @Test func neitherACrashNorALaterCaseLeavesAPass() throws {
    scratch.verify(record: .missing)
    var expectation = Expectation(name: "a/b")
    expectation.claimant = "test"
    _ = scratch.workspace.verify(expectation) {
      let pending = try scratch.workspace.results.verdict(named: "a/b")
      #expect(pending.message.contains("did not finish"))
      return try slider(redFrom: 1)
    }
    #expect(
      scratch.workspace.verify(expectation) { try slider() }.message.contains("Two different films")
    )
  }

  @Test func onlyALiveUpdateExcusesAFailure() throws {
    var workspace = scratch.workspace
    var run: UpdateRun? = try UpdateRun(in: workspace.results)
    workspace.run = run?.identity
    let verdict = workspace.verify(Expectation(name: "a")) { try slider() }
    #expect(withExtendedLifetime(run) { workspace.isLeftToUpdate(verdict) })
    #expect(
      workspace.verify(Expectation(name: "a")) { try slider(redFrom: 1) }.message.contains(
        "Two different films"))
    run = nil
    #expect(!workspace.isLeftToUpdate(verdict))
  }
}
