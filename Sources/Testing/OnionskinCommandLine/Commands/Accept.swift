import OnionskinFiles
import OnionskinGoldens
import OnionskinReport
import OnionskinSupport

extension Command {
  package static let accept = Command(
    name: "accept",
    summary:
      "Make the films of the last run the new goldens, without running it again.\nEach NAME is a name, a folder or a glob. With none, every failure of the latest build is accepted.",
    operands: "[NAME]...", operandCount: 0...Int.max, options: [.goldens, .results, .dryRun],
    examples: ["--dry-run", "player/interrupted", "--results ~/Downloads/onionskin-results"]
  ) { arguments, console in
    let workspace = try arguments.workspace()
    let verdicts = try workspace.results.existingVerdicts()
    let chosen = try verdicts.matching(arguments.operands)
    let outdated = arguments.operands.isEmpty ? verdicts.outdatedNames : []
    for verdict in chosen where verdict.proposal != nil && outdated.contains(verdict.name) {
      console.say(
        "Left \(verdict.name): an earlier build drew it. Run its test again, or accept it by name.")
    }
    let failures = chosen.filter { !$0.passed && !outdated.contains($0.name) }
    try arguments.requireOneFolder(for: failures)
    if failures.isEmpty { console.say("Nothing to accept.") }
    return try install(
      failures, in: workspace, isDryRun: arguments.has("--dry-run"), console: console)
  }

  /// Accepts each failure, and says so. If one is refused, the others are still accepted.
  static func install(
    _ failures: [Verdict], in workspace: Workspace, isDryRun: Bool, console: Console
  ) throws -> ExitStatus {
    var status = ExitStatus.success
    for verdict in failures {
      do {
        let warning = workspace.sizeWarning(for: verdict)
        try workspace.accept(verdict, isDryRun: isDryRun)
        let verbs = verdict.status == .added ? ("Would add", "Added") : ("Would update", "Updated")
        let path = workspace.goldens.path(of: workspace.goldenFile(of: verdict))
        console.print("\(isDryRun ? verbs.0 : verbs.1) \(path.onOneLine)")
        if let warning { console.say(warning) }
      } catch {
        console.say("Not accepted: \(error)", tint: .red)
        status = error is Workspace.Refusal && status != .trouble ? .failure : .trouble
      }
    }
    if !isDryRun && !failures.isEmpty { try? workspace.results.writeReport() }
    return status
  }
}

extension Arguments {
  /// Refuses to accept films into a folder other than the one that they were compared with.
  func requireOneFolder(for failures: [Verdict]) throws {
    if let origin = failures.compactMap(\.origin).first, !has("--goldens") {
      throw Problem(
        "These results were compared with \(origin.folder). Name the folder to change with --goldens."
      )
    }
    let origins = Set(failures.map { $0.origin?.folder ?? "the goldens" })
    guard origins.count <= 1 else {
      throw Problem(
        "These results belong to different folders: \(origins.sorted().joined(separator: ", ")). Name those of one folder."
      )
    }
  }
}

extension [Verdict] {
  /// Those that any of the patterns picks, or all if there are no patterns. A whole name picks
  /// only itself, even if it could be read as a glob or a folder.
  /// - Throws: If a pattern picks nothing.
  func matching(_ patterns: [String]) throws -> [Verdict] {
    guard !patterns.isEmpty else { return self }
    let names = map(\.name)
    let known = Set(names)
    let picked = try Set(
      patterns.flatMap { pattern in
        let found = known.contains(pattern) ? [pattern] : names.filter { $0.fits(pattern: pattern) }
        guard found.isEmpty else { return found }
        // The command that the log offers has the name escaped, and in quotes.
        let escaped = names.filter { "'\($0)'".onOneLine.terminalEscaped == "'\(pattern)'" }
        guard !escaped.isEmpty else {
          throw Problem("No result matches '\(pattern)'.\(pattern.suggestion(from: names))")
        }
        return escaped
      })
    return filter { picked.contains($0.name) }
  }
}

extension ResultsFolder {
  /// Every verdict, for a command that has nothing to do without any.
  func existingVerdicts() throws -> [Verdict] {
    guard File.isDirectory(folder.path(of: "verdicts")) else {
      throw Problem(
        "There are no results in \(folder.path). Run the tests first, or name the folder with --results."
      )
    }
    return try verdicts().all
  }
}
