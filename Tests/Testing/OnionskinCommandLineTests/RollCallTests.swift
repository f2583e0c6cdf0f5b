import OnionskinCommandLine
import Testing

/// The records are those of Swift 6.3, less the fields that are not read.
@Suite struct RollCallTests {
  static let tests = ["T.Suite/draws()", "T.Case/testDraws"]
  static let ended = event("testEnded")
  static let runEnded = #"{"kind":"event","payload":{"kind":"runEnded"},"version":0}"#
  static let passed = "Test Case 'Case.testDraws' passed (0.1 seconds)\n"

  static func event(_ kind: String, _ fields: String = "") -> String {
    #"{"kind":"event","payload":{\#(fields)"kind":"\#(kind)","testID":"T.Suite\/draws()\/A.swift:4:2"}}"#
  }

  static func knownIssue(_ text: String) -> String {
    event("issueRecorded", #""issue":{"isKnown":true},"messages":[{"text":"\#(text)"}],"#)
  }

  func doubt(_ lines: [String]?, tests: [String] = tests, log: String = passed) -> String {
    let events = lines.map { Array($0.joined(separator: "\n").utf8) }
    return RollCall(tests: tests, events: events, log: log).doubt ?? "none"
  }

  @Test func aWholeRunLeavesNoDoubtWhateverItPrints() {
    let lines = [Self.knownIssue("Issue recorded"), Self.ended, Self.runEnded]
    #expect(doubt(lines, log: "Test data skipped.\nno newline" + Self.passed) == "none")
    #expect(doubt(lines, tests: ["T.Suite/draws()/A.swift:4:2"]) == "none")
  }

  @Test(arguments: [
    (event("testSkipped"), "skipped (T.Suite/draws()"), (event("testCancelled"), "cancelled"),
    (event("testCaseCancelled"), "cancelled"), (knownIssue("Caught error: E()"), "known issue"),
    (knownIssue("Expectation failed: false"), "known issue"),
    (knownIssue("Some new wording"), "known issue"), ("{", "unreadable"),
  ])
  func oneRecordIsEnoughForDoubt(line: String, cause: String) {
    #expect(doubt([line, Self.ended, Self.runEnded]).contains(cause))
  }

  @Test func outputThatIsMissingIsADoubt() {
    #expect(doubt(nil).contains("no record"))
    #expect(doubt([]).contains("cut short"))
    #expect(doubt([Self.ended]).contains("cut short"))
    #expect(doubt([Self.runEnded]).contains("T.Suite/draws()"))
    #expect(doubt([Self.ended, Self.runEnded], tests: []).contains("listed no test"))
  }

  @Test(arguments: ["Test Case 'Case.testDraws' skipped (0.0 seconds)", "testDraws: ok", ""])
  func anXCTestCountsOnlyIfItIsSaidToPass(log: String) {
    #expect(doubt([Self.ended, Self.runEnded], log: log).contains("T.Case/testDraws"))
  }

  @Test func onePassDoesNotAnswerForANamesakeInAnotherModule() {
    let tests = Self.tests + ["U.Case/testDraws"]
    #expect(doubt([Self.ended, Self.runEnded], tests: tests).contains("Case/testDraws"))
  }
}
