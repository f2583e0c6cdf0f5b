import OnionskinFiles
import OnionskinGoldens
import OnionskinSupport

extension Command {
  package static let update = Command(
    name: "update",
    summary:
      "Run your golden tests, and rewrite the goldens that fail.\nPATTERN limits which are rewritten. It is a name, a folder or a glob.",
    operands: "[PATTERN]", operandCount: 0...1,
    options: [
      .dryRun,
      Option(
        flag: "--prune", "Also delete the goldens that no test uses. Every test must run and pass."),
    ],
    examples: ["--dry-run", "player", "--prune"]
  ) { arguments, console in
    try Update(arguments, console: console).perform()
  }
}

/// One use of the `update` command.
private struct Update {
  private let patterns: [String]
  private let isDryRun: Bool
  private let prunes: Bool
  private let console: Console
  private let workspace: Workspace
  private let run: UpdateRun
  private let tests: SwiftTests

  init(_ arguments: Arguments, console: Console) throws {
    patterns = arguments.operands
    isDryRun = arguments.has("--dry-run")
    prunes = arguments.has("--prune")
    self.console = console
    let root = try Workspace.requirePackageRoot(for: "update")
    guard !prunes || patterns.isEmpty else {
      throw Problem("--prune needs a whole run, so it takes no PATTERN.")
    }
    workspace = try Workspace(packageRoot: root)
    run = try UpdateRun(in: workspace.results)
    tests = try SwiftTests(packageRoot: root)
  }

  func perform() throws -> ExitStatus {
    let outcome = try tests.run(as: run, in: workspace.results, recordsEvents: patterns.isEmpty)
    let verdicts = try verdicts(of: outcome)
    if patterns.isEmpty && !isDryRun { try forgetLeftovers(after: outcome) }
    let orphans = try workspace.orphans(claimed: verdicts.map(\.name), during: run)
    var status = try rewriteFailures(among: verdicts, orphans: orphans)
    if prunes && !orphans.isEmpty {
      if let doubt = doubt(about: outcome, verdicts: verdicts, status: status) {
        list(orphans)
        console.say(
          "Nothing was pruned, because \(doubt), so a golden that is in use could look unused.",
          tint: .red)
        status = status.atLeastFailure
      } else {
        try prune(orphans)
      }
    } else if patterns.isEmpty {
      list(orphans)
    }
    guard !outcome.succeeded else { return status }
    console.say(
      "Some tests failed for reasons that new goldens do not cure. Their output is above.",
      tint: .red)
    return status.atLeastFailure
  }

  /// Removes the results that no test renewed, if every test is known to have run to its end.
  private func forgetLeftovers(after outcome: SwiftTests.Outcome) throws {
    let leftovers = try workspace.leftovers(after: run)
    guard !leftovers.isEmpty, tests.doubt(about: outcome) == nil else { return }
    for verdict in leftovers { try workspace.results.forget(verdict) }
  }

  /// The verdicts on goldens that this run's tests left.
  private func verdicts(of outcome: SwiftTests.Outcome) throws -> [Verdict] {
    let fresh = try workspace.results.verdicts().all.filter {
      !$0.isMotionCheck && run.hasSeen($0.name)
    }
    let ours = fresh.filter { $0.run == run.identity }
    guard !outcome.succeeded || fresh.count == ours.count else {
      throw Problem(
        "Another run wrote to \(workspace.results.folder.path) meanwhile, so nothing was changed. Run the update alone."
      )
    }
    if !outcome.succeeded { console.say(outcome.log) }
    guard outcome.succeeded || !ours.isEmpty else {
      throw Problem("The build or the tests failed before any golden was checked.")
    }
    return ours
  }

  private func rewriteFailures(among verdicts: [Verdict], orphans: [String]) throws -> ExitStatus {
    let chosen = try verdicts.matching(patterns)
    let failures = chosen.filter { !$0.passed }
    for (old, new) in workspace.renames(of: orphans, among: failures).sorted(by: <) {
      console.print("Renamed \(old) to \(new): the pixels are the same.")
    }
    let status = try Command.install(failures, in: workspace, isDryRun: isDryRun, console: console)
    try workspace.results.writeReport()
    console.say("\(chosen.count.counting("golden")) checked, \(failures.count) out of date.")
    let others = verdicts.count { !$0.passed } - failures.count
    if others > 0 {
      console.say("Outside the pattern, \(others.counting("golden")) still out of date.")
    }
    return status
  }

  /// Why the orphans must stay; nil if they may go.
  private func doubt(about outcome: SwiftTests.Outcome, verdicts: [Verdict], status: ExitStatus)
    -> String?
  {
    guard !verdicts.isEmpty else { return "the package ran no golden assertion" }
    return tests.doubt(about: outcome) ?? (status == .success ? nil : "a golden was not updated")
  }

  private func list(_ orphans: [String]) {
    for orphan in orphans { console.print("Orphaned \(path(of: orphan))") }
  }

  private func prune(_ orphans: [String]) throws {
    for orphan in orphans {
      if !isDryRun { try workspace.prune(orphan) }
      console.print("\(isDryRun ? "Would remove" : "Removed") \(path(of: orphan))")
    }
  }

  private func path(of orphan: String) -> String { workspace.goldens.path(of: orphan + ".png") }
}

extension ExitStatus {
  fileprivate var atLeastFailure: ExitStatus { self == .success ? .failure : self }
}
