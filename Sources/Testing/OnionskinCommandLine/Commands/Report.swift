import OnionskinFiles
import OnionskinReport

extension Command {
  package static let report = Command(
    name: "report",
    summary:
      "Rebuild the HTML report of the last run, and write it in other formats.\nIt has the latest result of each name, and the exit status is 1 if any is a failure.",
    operands: "", operandCount: 0...0,
    options: [
      .results, Option("--junit", "FILE", "Write JUnit XML; - for standard output."),
      Option("--markdown", "FILE", "Write Markdown; - for standard output."),
    ],
    examples: ["--junit junit.xml", "--markdown \"$GITHUB_STEP_SUMMARY\""]
  ) { arguments, console in
    let results = try arguments.workspace().results
    let verdicts = try results.existingVerdicts()
    let notes = try results.notes()
    for (option, text) in [("--junit", JUnitReport.text), ("--markdown", MarkdownReport.text)] {
      guard let path = arguments.text(option) else { continue }
      guard path != "-" else {
        console.print(text(verdicts, notes))
        continue
      }
      let file = try AtomicFile.at(path)
      try file.write(Array(text(verdicts, notes).utf8))
      try file.commit()
    }
    try results.writeReport()
    console.say("Report: \(File.absolute(results.reportPath))")
    return verdicts.allSatisfy(\.passed) ? .success : .failure
  }
}
