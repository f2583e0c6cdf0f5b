import OnionskinResults
import Testing

@Test func aVerdictIsOutdatedOnlyByALaterBuildOfItsOwnProgram() {
  func verdict(_ name: String, drawnBy build: Build?) -> Verdict {
    var verdict = Verdict(name: name, status: .different)
    verdict.build = build
    return verdict
  }
  let verdicts = [
    verdict("old", drawnBy: Build(program: "tests", time: 1)),
    verdict("new", drawnBy: Build(program: "tests", time: 2)),
    verdict("tool", drawnBy: Build(program: "onionskin", time: 0)),
    verdict("file", drawnBy: nil),
  ]
  #expect(verdicts.outdatedNames == ["old"])
}
