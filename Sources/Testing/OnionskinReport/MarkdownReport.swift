import OnionskinResults

/// Markdown for a GitHub job summary.
package enum MarkdownReport {
  /// GitHub drops a summary of more than 1 MiB.
  private static let rowLimit = 200

  package static func text(for verdicts: [Verdict], notes: [String] = []) -> String {
    let failures = verdicts.filter { !$0.passed }
    let notable = failures + verdicts.filter(\.isQualifiedPass)
    var lines = [
      "## Onionskin: \(verdicts.count - failures.count) passed, \(failures.count) failed"
    ]
    for note in notes { lines += ["", String(note.prefix(2000)).markdownEscaped] }
    if !notable.isEmpty { lines += ["", "| Name | Result | Details |", "|---|---|---|"] }
    for verdict in notable.prefix(rowLimit) {
      let details = verdict.message.prefix(700).split(separator: "\n").map {
        String($0).markdownEscaped
      }
      lines.append(
        "| \(verdict.name.markdownEscaped) | \(verdict.headline) | \(details.joined(separator: "<br>")) |"
      )
    }
    if notable.count > rowLimit {
      lines += ["", "And \(notable.count - rowLimit) more, in the HTML report."]
    }
    return lines.joined(separator: "\n") + "\n"
  }
}

extension Verdict {
  /// Whether it passed, but with something forgiven or left out.
  fileprivate var isQualifiedPass: Bool {
    passed && !message.isEmpty && (comparison != nil || uncomparedFiles != nil)
  }
}
