import OnionskinResults

/// Markdown for a GitHub job summary, or a comment on a pull request.
package enum MarkdownReport {
  /// The most results that are listed.
  package static let rowLimit = 200
  /// GitHub drops a summary of more than 1 MiB.
  private static let summaryBytes = 1_000_000
  /// GitHub refuses a comment of more than 65,536 characters, and a workflow adds some of its own.
  private static let commentBytes = 60_000
  private static let mostCauses = 5
  /// The most of a name, of a cause, or of the rest of a message.
  private static let mostScalars = 700
  private static let mostNoteScalars = 2000

  /// - Parameter animations: For a comment, the URL of each failure's animation by its name.
  package static func text(
    for verdicts: [Verdict], notes: [String] = [], animations: [String: String]? = nil
  ) -> String {
    let failures = verdicts.filter { !$0.passed }
    let notable = failures + verdicts.filter(\.isQualifiedPass)
    var text = "## Onionskin: \(verdicts.count - failures.count) passed, \(failures.count) failed\n"
    for note in notes { text += "\n\(note.cut(to: mostNoteScalars).markdownEscaped)\n" }
    if animations?.isEmpty == false {
      text += "\nEach animation shows expected, actual and diff, from left to right.\n"
    }
    if !notable.isEmpty { text += "\n| Name | Result | Details |\n|---|---|---|\n" }
    let room = animations == nil ? summaryBytes : commentBytes
    var unlisted = notable.count
    for verdict in notable.prefix(rowLimit) {
      let row = row(for: verdict, animation: animations?[verdict.name])
      guard text.utf8.count + row.utf8.count <= room else { break }
      text += row
      unlisted -= 1
    }
    return text + (unlisted > 0 ? "\nAnd \(unlisted) more, in the HTML report.\n" : "")
  }

  /// The causes come first, so that a long message cannot crowd them out.
  private static func row(for verdict: Verdict, animation: String?) -> String {
    let label = "Cause: "
    let causes = (verdict.causes ?? []).map(\.description.onOneLine)
    let causeLines = Set(causes.map { label + $0 })
    let rest = verdict.lines.filter { !causeLines.contains($0) }.joined(separator: "\n")
    var details = causes.prefix(mostCauses).map {
      "**Cause:** " + $0.cut(to: mostScalars).markdownEscaped
    }
    if causes.count > mostCauses { details.append("And \(causes.count - mostCauses) more.") }
    details += rest.cut(to: mostScalars).split(separator: "\n").map { String($0).markdownEscaped }
    if let animation { details.append("![expected, actual, diff](\(animation))") }
    let name = verdict.name.onOneLine.cut(to: mostScalars).markdownEscaped
    return "| \(name) | \(verdict.headline) | \(details.joined(separator: "<br>")) |\n"
  }
}

extension String {
  /// Counts scalars, since one character can be any number of them.
  fileprivate func cut(to length: Int) -> String {
    unicodeScalars.count <= length ? self : String(unicodeScalars.prefix(length)) + "…"
  }
}

extension Verdict {
  /// Whether it passed, but with something forgiven or left out.
  fileprivate var isQualifiedPass: Bool {
    passed && !message.isEmpty && (comparison != nil || uncomparedFiles != nil)
  }
}
