import Foundation
import OnionskinDiff
import OnionskinFiles
import OnionskinReport
import OnionskinResults
import OnionskinSupport
import TestSupport
import Testing

/// What a preview's page is given. Tests/Browser has how it behaves.
@Suite struct PreviewPageTests {
  private struct Contents: Decodable {
    struct Film: Decodable { let path: String }
    struct Entry: Decodable { let verdict: Verdict, headline: String, film: Film? }
    struct Edition: Decodable { let id: String, script: String }
    let entries: [Entry]
    let preview: Edition?
  }

  private let scratch = Scratch()
  private let finding = Finding(.jump, time: 0.5, message: "The badge jumps.")

  private func save(
    _ status: Verdict.Status, showing exhibits: [Verdict.Exhibit], findings: [Finding] = []
  ) throws {
    let results = ResultsFolder(scratch.path)
    try results.prepare()
    var verdict = Verdict(name: "badge", status: status, message: "There is no golden.")
    verdict.fail(for: findings)
    for exhibit in exhibits {
      verdict.exhibits[exhibit] = try SheetLayout(frameWidth: 1, frameHeight: 1, count: 1)
      try scratch.write([1], to: verdict.file(of: exhibit))
    }
    try results.save(verdict)
  }

  private func write(as kind: ReportKind) throws -> Contents {
    try ResultsFolder(scratch.path).writeReport(as: kind)
    let page = try scratch.text(of: "index.html")
    let start = try #require(page.range(of: #"type="application/json">"#)).upperBound
    return try JSONDecoder().decode(
      Contents.self, from: Data(page[start...].prefix { $0 != "<" }.utf8))
  }

  @Test(arguments: [Verdict.Exhibit.gallery, .actual, .rejected])
  func onlyTheFilmThatWasDrawnIsShown(exhibit: Verdict.Exhibit) throws {
    try save(exhibit == .gallery ? .same : .different, showing: [exhibit, .expected, .diff])
    let entry = try #require(try write(as: .preview).entries.first)
    #expect(entry.film?.path == "\(exhibit.rawValue)/badge.png")
    #expect(Array(entry.verdict.exhibits.keys) == [exhibit])
    #expect(entry.headline.isEmpty && entry.verdict.message.isEmpty)
  }

  @Test func findingsAreShownWithTheGoldenThatTheFilmEquals() throws {
    try save(.same, showing: [.expected], findings: [finding])
    let entry = try #require(try write(as: .preview).entries.first)
    #expect(entry.film?.path == "expected/badge.png")
    #expect(entry.headline == "1 finding" && entry.verdict.message == finding.description)
  }

  @Test func anErrorIsShown() throws {
    try save(.error, showing: [])
    let entry = try #require(try write(as: .preview).entries.first)
    #expect(entry.film == nil)
    #expect(entry.headline == "error" && entry.verdict.message == "There is no golden.")
  }

  @Test func eachWritingIsAnotherEdition() throws {
    try save(.added, showing: [.actual])
    #expect(try write(as: .results).preview == nil)
    let first = try #require(try write(as: .preview).preview)
    let second = try #require(try write(as: .preview).preview)
    #expect(first.id != second.id)
    #expect(try scratch.text(of: second.script).contains(second.id))
  }
}
