import Foundation
import OnionskinFiles
import OnionskinGoldens
import TestSupport
import Testing

/// Goldens whose names Windows and GitHub's artifacts would not take as file names.
@Suite struct RefusedNameTests {
  let scratch = Scratch()
  let portable = "a_b~e661911904a01160"

  func orphans(claimed: [String]) throws -> [String] {
    try scratch.workspace.orphans(
      claimed: claimed, during: UpdateRun(in: Scratch().workspace.results))
  }

  func recordVerbatim() throws {
    scratch.verify("plain", record: .missing)
    try FileManager.default.moveItem(
      atPath: scratch["Goldens/plain.png"], toPath: scratch["Goldens/a:b.png"])
  }

  @Test func aNewOneIsStoredUnderAPortableName() throws {
    let verdict = scratch.verify("a:b")
    #expect(try scratch.files(in: "results/actual") == [portable + ".png"])
    try scratch.workspace.accept(verdict)
    #expect(try scratch.files(in: "Goldens") == [portable + ".png"])
    #expect(scratch.verify("a:b").passed && scratch.verify("a?b").status == .added)
    #expect(try orphans(claimed: ["a:b"]).isEmpty)
    #expect(try orphans(claimed: []) == [portable])
    try scratch.workspace.prune(portable)
    #expect(try scratch.files(in: "Goldens").isEmpty)
    #expect(try scratch.workspace.results.verdicts().all.map(\.name) == ["a?b"])
  }

  @Test func anOldOneStaysWhereItIs() throws {
    try recordVerbatim()
    #expect(scratch.verify("a:b").passed)
    let verdict = scratch.verify("a:b", try slider(redFrom: 1))
    #expect(try !scratch.files(in: "results").contains { $0.contains(":") })
    try scratch.workspace.accept(verdict)
    #expect(scratch.verify("a:b", try slider(redFrom: 1)).passed)
    #expect(try scratch.files(in: "Goldens") == ["a:b.png"])
    #expect(try orphans(claimed: ["a:b"]).isEmpty)
    #expect(try orphans(claimed: []) == ["a:b"])
    try scratch.workspace.prune("a:b")
    #expect(try scratch.files(in: "Goldens").isEmpty)
  }

  @Test func aSheetCopiedFromTheResultsSupersedesAnOldOne() throws {
    try recordVerbatim()
    let run = try UpdateRun(in: scratch.workspace.results)
    scratch.verify("a:b", try slider(redFrom: 1))
    try scratch.write(
      File.read(scratch["results/actual/\(portable).png"]), to: "Goldens/\(portable).png")
    #expect(scratch.verify("a:b", try slider(redFrom: 1)).passed)
    #expect(try scratch.workspace.orphans(claimed: ["a:b"], during: run) == ["a:b"])
    try scratch.workspace.prune("a:b")
    #expect(try scratch.files(in: "Goldens") == [portable + ".png"])
    #expect(try scratch.workspace.results.verdict(named: "a:b").passed)
  }
}
