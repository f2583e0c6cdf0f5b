import Foundation
import FoundationXML
import OnionskinReport
import OnionskinResults
import OnionskinSupport
import TestSupport
import Testing

@Suite struct ReportTests {
  let verdicts = [Verdict.Status.same, .different, .size, .added, .removed, .error].map {
    Verdict(name: $0.rawValue, status: $0)
  }

  @Test func everyFormatCountsEveryKindOfFailure() throws {
    let junit = try XMLDocument(xmlString: JUnitReport.text(for: verdicts))
    let counts = try ["//testsuite[@time]/testcase[@time]", "//failure", "//error"].map {
      try junit.nodes(forXPath: $0).count
    }
    #expect(counts == [6, 4, 1])
    #expect(MarkdownReport.text(for: verdicts).hasPrefix("## Onionskin: 1 passed, 5 failed"))
    let json = try JSONSerialization.jsonObject(with: Data(JSONReport.text(for: verdicts).utf8))
    let statuses = (json as? [String: [[String: Any]]])?["results"]?.map { $0["status"] as? String }
    #expect(statuses == verdicts.map(\.name))
  }

  @Test func aLongSummaryFitsGitHubsLimit() {
    let failure = Verdict(
      name: "a", status: .different, message: String(repeating: "|", count: 5000))
    let text = MarkdownReport.text(for: Array(repeating: failure, count: 1000))
    #expect(text.utf8.count < 1 << 20 && text.contains("And 800 more"))
  }

  @Test func aCommentFitsGitHubsLimitAndLeadsWithTheCauses() {
    let cause = Cause(layer: "badge", property: "cornerRadius", change: "cornerRadius 4 -> 7")
    var failure = Verdict(
      name: "a", status: .different, message: String(repeating: "|", count: 5000))
    failure.causes = [cause]
    failure.add("Cause: \(cause)")
    let text = MarkdownReport.text(for: Array(repeating: failure, count: 100), animations: [:])
    #expect(text.count < 65_536 && text.hasSuffix("more, in the HTML report.\n"))
    #expect(text.contains("| a | different | **Cause:** badge: cornerRadius 4 -&#62; 7<br>"))
  }

  @Test func anUnreadableVerdictIsShownAsAnError() throws {
    let scratch = Scratch()
    try scratch.workspace.results.prepare()
    try scratch.write("{".utf8, to: "results/verdicts/torn.json")
    try scratch.workspace.results.writeReport()
    #expect(
      try scratch.text(of: "results/index.html").contains("torn.json is not a readable result"))
  }
}
