import Foundation
import OnionskinFiles
import OnionskinSupport
import TestSupport
import Testing

@Suite struct ContainmentTests {
  let scratch = Scratch()

  @Test(arguments: [
    "Goldens/a", "results/actual", "results/verdicts/a", "results/rejected/a", "results/diff",
  ])
  func aLinkedFolderIsNeverWrittenThrough(link: String) throws {
    try scratch.workspace.results.prepare()
    for path in ["outside/b.png", "outside/a/b.png"] { try scratch.write([1], to: path) }
    try Folder(File.split(scratch[link]).parent).create()
    try FileManager.default.createSymbolicLink(
      atPath: scratch[link], withDestinationPath: scratch["outside"])
    #expect(scratch.verify(record: .all).message.contains("symbolic link"))
    #expect(
      try scratch.files(in: "outside").map { try File.read(scratch["outside/" + $0]) } == [
        [1], [1],
      ])
  }

  @Test(arguments: ["../escape.png", "/tmp/escape.png", ".git/config", "a/../../escape.png"])
  func aCraftedResultWritesNothing(file: String) throws {
    scratch.verify()
    let origin = #"{"origin":{"folder":"/","file":"\#(file)"},"#
    try scratch.write(
      (origin + scratch.text(of: "results/verdicts/a/b.json").dropFirst()).utf8,
      to: "results/verdicts/a/b.json")
    let (crafted, before) = try (
      scratch.workspace.results.verdict(named: "a/b"), scratch.files(in: "")
    )
    let problem = #expect(throws: Problem.self) { try scratch.workspace.accept(crafted) }
    let cause = file.hasPrefix("/") ? "is missing" : "names no PNG file inside the goldens"
    #expect(problem?.description.contains(cause) == true)
    #expect(try scratch.files(in: "") == before)
  }

  @Test func aFolderThatIsNotOursIsLeftAlone() throws {
    try scratch.write([1], to: "results/index.html")
    #expect(scratch.verify().message.contains("not an Onionskin results folder"))
    #expect(try scratch.files(in: "") == ["results/index.html"])
  }
}
