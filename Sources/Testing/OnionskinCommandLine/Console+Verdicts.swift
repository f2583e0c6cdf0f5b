import OnionskinFiles
import OnionskinGoldens
import OnionskinReport
import OnionskinSupport

extension Console {
  /// Explains the verdicts, rebuilds the report if there is a results folder, and gives the status.
  package func conclude(
    _ verdicts: [Verdict], uncomparedFiles: [String] = [], results: ResultsFolder?,
    arguments: Arguments
  ) throws
    -> ExitStatus
  {
    for verdict in verdicts where !verdict.message.isEmpty {
      let folders = [
        ("--goldens", verdict.origin?.folder ?? arguments.text("--goldens")),
        ("--results", arguments.text("--results")),
      ]
      let accept =
        ([Tool.invocation, "accept"]
        + folders.compactMap { option, path in path.map { option + " " + $0.shellQuoted } }).joined(
          separator: " ")
      say(verdict.log(results: results, acceptCommand: accept), tint: verdict.passed ? nil : .red)
    }
    let failures = verdicts.count { !$0.passed }
    say(
      "\(verdicts.count - failures) passed, \(failures) failed", tint: failures == 0 ? .green : .red
    )
    if arguments.has("--json") {
      print(try JSONReport.text(for: verdicts, uncomparedFiles: uncomparedFiles))
    }
    if let results {
      try results.writeReport()
      let line = "Report: \(File.absolute(results.reportPath))"
      if arguments.has("--json") { say(line) } else { print(line) }
    }
    return verdicts.contains { $0.status == .error }
      ? .trouble : (failures == 0 ? .success : .failure)
  }
}
