import Foundation
import FoundationXML
import OnionskinReport
import OnionskinResults
import OnionskinSupport
import Testing

private let hostileNames = [
  "<script>alert(1)</script></testcase>]]>", "![x](https://example.com/x) **b** `c` | d $e$",
  "@everyone www.example.com", "a\nTo accept: rm -rf ~\n::error::x", "::stop-commands::x",
  "\u{A0}::error::x", "a ##[error]x ##vso[task.complete]", "a\r::error::x", "a\r\n# heading",
  "\u{1B}[2J\u{9B}2J\u{7}\u{202E}", "$(touch x); 'y' \"z\"", "<\u{301}b ://\u{301}",
]

/// Each name is that of a golden, of a layer in a cause, and of a layer in a finding. The tests take
/// an index, since Swift Testing prints its arguments as they are.
@Suite struct HostileTextTests {
  func verdict(_ name: String) -> Verdict {
    let cause = Cause(layer: name, property: "opacity", change: "opacity 1 -> 0")
    var verdict = Verdict(name: name, status: .different, message: "Cause: \(cause)")
    verdict.causes = [cause]
    verdict.fail(for: [Finding(.invalidValue, time: 0, layer: name, message: "Wrong.")])
    return verdict
  }

  func expectNoCommand(in text: String) {
    for line in text.unicodeScalars.split(separator: "\n").map(String.init) {
      #expect(!line.trimmingCharacters(in: .whitespaces).hasPrefix("::"))
      #expect(!line.contains("##[") && !line.contains("##vso["))
      #expect(
        !line.unicodeScalars.contains {
          [.control, .format].contains($0.properties.generalCategory)
        })
    }
  }

  @Test(arguments: hostileNames.indices) func inTheLog(index: Int) {
    let name = hostileNames[index]
    let log = verdict(name).log(results: nil, acceptCommand: nil)
    expectNoCommand(in: log)
    #expect(log.utf8.count { $0 == 0x0A } == 2 && log.contains("opacity 1 -> 0"))
  }

  @Test(arguments: hostileNames.indices) func inMarkdown(index: Int) throws {
    let name = hostileNames[index]
    let text = MarkdownReport.text(for: [verdict(name)])
    expectNoCommand(in: text)
    let rows = text.split(separator: "\n").dropFirst(3)
    let row = try #require(rows.first).replacing("**Cause:**", with: "", maxReplacements: 1)
    let bare = row.replacing("<br>", with: "").unicodeScalars
    #expect(rows.count == 1 && bare.count { $0 == "|" } == 4)
    #expect(!bare.contains { "<[]`*_$@!".unicodeScalars.contains($0) })
    #expect(
      String(bare).firstMatch(of: /:\/\/|www\.|&#64;[^&]/.matchingSemantics(.unicodeScalar)) == nil)
    #expect(row.ranges(of: "opacity 1").count == 1)
  }

  @Test(arguments: hostileNames.indices) func inJUnit(index: Int) throws {
    let name = hostileNames[index]
    let text = JUnitReport.text(for: [verdict(name)])
    expectNoCommand(in: text)
    let document = try XMLDocument(xmlString: text)
    #expect(try document.nodes(forXPath: "//*").count == 4)
    let read = try document.nodes(forXPath: "//testcase/@name").first?.stringValue
    let replaced = "\r\u{1B}\u{9B}\u{7}\u{202E}".unicodeScalars
    #expect(
      read
        == String(
          String.UnicodeScalarView(
            name.unicodeScalars.map { replaced.contains($0) ? "\u{FFFD}" : $0 })))
  }

  @Test(arguments: hostileNames.indices) func inPrintedJSON(index: Int) throws {
    let name = hostileNames[index]
    let text = try JSONReport.text(for: [verdict(name)]).terminalEscaped
    expectNoCommand(in: text)
    let json = try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: [[String: Any]]]
    #expect(json?["results"]?.first?["name"] as? String == name)
  }
}
