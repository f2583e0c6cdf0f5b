import OnionskinFiles
import OnionskinGoldens
import OnionskinReport
import OnionskinSupport

extension Command {
  package static let report = Command(
    name: "report",
    summary:
      "Rebuild the HTML report, write it in other formats, or merge the results of CI jobs.\nEach SHARD is one job's results folder, and is copied into --results. The exit status is 1 if any result is a failure.",
    operands: "[SHARD]...", operandCount: 0...Int.max,
    options: [
      .results, Option("--junit", "FILE", "Write JUnit XML; - for standard output."),
      Option("--markdown", "FILE", "Write Markdown; - for standard output."),
      Option(
        "--images", "DIR", "Write a small animation of each failure, for the Markdown to show."),
      Option("--image-url", "URL", "Where that folder will be served. Default: its relative path."),
    ],
    examples: [
      "--junit junit.xml", "--markdown \"$GITHUB_STEP_SUMMARY\"",
      "--markdown summary/comment.md --images summary/images", "shard-1 shard-2 --results merged",
    ]
  ) { arguments, console in
    let results = try arguments.workspace().results
    let images = try arguments.imageFolder()
    if !arguments.operands.isEmpty { try results.merge(arguments.operands.map(ResultsFolder.init)) }
    let verdicts = try results.existingVerdicts()
    let notes = try results.notes()
    let animations = images.map { animate(verdicts, from: results, into: $0, console: console) }
    try emit(JUnitReport.text(for: verdicts, notes: notes), to: arguments.text("--junit"), console)
    try emit(
      MarkdownReport.text(for: verdicts, notes: notes, animations: animations),
      to: arguments.text("--markdown"), console)
    try results.writeReport()
    let failures = verdicts.count { !$0.passed }
    console.say("\(verdicts.count - failures) passed, \(failures) failed")
    console.say("Report: \(File.absolute(results.reportPath))")
    return failures == 0 ? .success : .failure
  }

  /// A failure whose pictures cannot be read is still reported, without an animation.
  /// - Returns: The URL of each animation, by the name of its failure.
  private static func animate(
    _ verdicts: [Verdict], from results: ResultsFolder, into images: ImageFolder, console: Console
  ) -> [String: String] {
    let failures = verdicts.filter { !$0.passed }.prefix(MarkdownReport.rowLimit)
    let advance = console.progress("Animated", total: failures.count)
    var urls: [String: String] = [:]
    for verdict in failures {
      do {
        let file = try results.writeTriptych(of: verdict, in: images.folder)
        urls[verdict.name] = file.map { images.url + "/" + $0 }
      } catch {
        console.say("There is no animation of \(verdict.name.onOneLine): \(error)")
      }
      advance()
    }
    return urls
  }

  private static func emit(_ text: @autoclosure () -> String, to path: String?, _ console: Console)
    throws
  {
    guard let path else { return }
    guard path != "-" else { return console.print(text()) }
    let file = try AtomicFile.at(path)
    try file.write(Array(text().utf8))
    try file.commit()
  }
}

/// Where the animations of failures are written, and where the Markdown will find them.
private struct ImageFolder {
  let folder: Folder
  let url: String
}

extension Arguments {
  /// Creates the folder of `--images`; nil without that option.
  fileprivate func imageFolder() throws -> ImageFolder? {
    let url = try all("--image-url", expecting: "a URL with no spaces, brackets or quotes") {
      $0.contains { $0.isWhitespace || "()<>[]|\\\"'`".contains($0) } ? nil : Folder($0).path
    }
    guard let path = text("--images") else {
      guard url.isEmpty else { throw Problem("--image-url needs --images DIR.") }
      return nil
    }
    guard let markdown = text("--markdown") else {
      throw Problem("--images needs --markdown FILE.")
    }
    let folder = Folder(path)
    try folder.create()
    let base = File.absolute(File.split(markdown).parent)
    let relative = relativePath(from: base, to: File.absolute(path))
    return ImageFolder(folder: folder, url: url.first ?? relative.percentEncoded)
  }
}
