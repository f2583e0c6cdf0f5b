import OnionskinFiles
import OnionskinGoldens
import OnionskinReport
import OnionskinSupport

extension Command {
  package static let preview = Command(
    name: "preview",
    summary:
      "Run your golden tests, and play their films in a browser.\nThe films need no goldens, and no golden is changed. PATTERN is a name, a folder or a glob.",
    operands: "[PATTERN]", operandCount: 0...1,
    options: [Option(flag: "--watch", "Do it again each time a file is saved, until Ctrl-C.")],
    examples: ["", "ring --watch"]
  ) { arguments, console in
    var preview = try Preview(patterns: arguments.operands, console: console)
    guard arguments.has("--watch") else { return try preview.refresh() }
    var watch = SourceWatch(root: preview.root, ignoring: preview.outputs)
    while true {
      // A mistake is usual while editing, and the next save may mend it.
      do { _ = try preview.refresh() } catch { console.say("\(error)", tint: .red) }
      watch.waitForSave { console.say("Waiting for a file to be saved. Press Ctrl-C to stop.") }
    }
  }
}

/// One use of the `preview` command. It leaves alone the results that `accept` reads.
private struct Preview {
  let root: String
  /// The folders that running tests write to.
  let outputs: [String]
  private let patterns: [String]
  private let console: Console
  /// The page, and the films that it plays.
  private let page: ResultsFolder
  /// What the tests write. They would replace an open page with a report of their own.
  private let draft: ResultsFolder
  private var hasOpenedPage = false

  init(patterns: [String], console: Console) throws {
    self.patterns = patterns
    self.console = console
    root = try Workspace.requirePackageRoot(for: "preview")
    page = ResultsFolder(root + "/.build/onionskin-preview")
    draft = ResultsFolder(page.folder.path(of: ".tests"))
    let workspace = try Workspace(packageRoot: root)
    outputs = [workspace.goldens.path, workspace.results.folder.path]
    guard File.absolute(workspace.results.folder.path) != File.absolute(page.folder.path) else {
      throw Problem("preview needs \(page.folder.path) for itself. Change ONIONSKIN_RESULTS.")
    }
  }

  /// Runs the tests, and rewrites the page. If that throws, the page keeps the films that it had.
  mutating func refresh() throws -> ExitStatus {
    console.say("Building and running the tests…")
    let run = try UpdateRun(in: draft)
    let outcome = try SwiftTests(packageRoot: root).run(as: run, in: draft, recordsEvents: false)
    // A motion check leaves a film only if it fails.
    let fresh = try draft.verdicts().all.filter {
      run.hasSeen($0.name) && !($0.isMotionCheck && $0.passed)
    }
    if !outcome.succeeded { console.say(outcome.log) }
    guard !fresh.isEmpty else {
      throw Problem(
        outcome.succeeded
          ? "The tests drew no film. Call assertGolden in one of them."
          : "The build or the tests failed before any film was drawn. See the output above.")
    }
    let shown = try fresh.matching(patterns)
    try publish(shown)
    let films = shown.count { !$0.exhibits.isEmpty }
    console.say("Drew \(films.counting("film")).", tint: .green)
    console.print("Preview: \(page.reportPath)")
    if console.isTerminal && !hasOpenedPage { console.open(Browser.address(of: page.reportPath)) }
    hasOpenedPage = true
    guard !outcome.succeeded else { return .success }
    console.say("Some tests failed, so films may be missing. See the output above.", tint: .red)
    return .failure
  }

  private func publish(_ verdicts: [Verdict]) throws {
    try page.prepare()
    let names = Set(verdicts.map(\.name))
    for old in try page.verdicts().all where !names.contains(old.name) { try page.forget(old) }
    for var verdict in verdicts {
      verdict.proposal = nil
      try page.adopt(verdict, from: draft)
    }
    try page.writeReport(as: .preview)
  }
}
