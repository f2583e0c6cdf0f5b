import OnionskinResults

/// Markdown for a GitHub job summary.
package enum MarkdownReport {
  /// GitHub drops a summary of more than 1 MiB.
  private static let rowLimit = 200

  package static func text(for verdicts: [Verdict]) -> String {
    let failures = verdicts.filter { !$0.passed }
    let notable =
      failures + verdicts.filter { $0.passed && $0.comparison != nil && !$0.message.isEmpty }
    var lines = [
      "## Onionskin: \(verdicts.count - failures.count) passed, \(failures.count) failed"
    ]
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
