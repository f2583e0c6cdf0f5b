import OnionskinFiles
import OnionskinGoldens
import OnionskinReport
import OnionskinSupport

extension Command {
  package static let accept = Command(
    name: "accept",
    summary:
      "Make the new sheets of the last run the goldens, without running it again.\nEach NAME is a name, a folder or a glob. With none, every failure of the latest build is accepted.",
    operands: "[NAME]...", operandCount: 0...Int.max, options: [.goldens, .results, .dryRun],
    examples: ["--dry-run", "player/interrupted", "--results ~/Downloads/onionskin-results"]
  ) { arguments, console in
    let workspace = try arguments.workspace()
    let verdicts = try workspace.results.existingVerdicts()
    let chosen =
      arguments.operands.isEmpty ? verdicts : try select(arguments.operands, from: verdicts)
    let outdated = arguments.operands.isEmpty ? verdicts.outdatedNames : []
    for verdict in chosen where verdict.proposal != nil && outdated.contains(verdict.name) {
      console.say(
        "Left \(verdict.name): an earlier build drew it. Run its test again, or accept it by name.")
    }
    let failures = chosen.filter { !$0.passed && !outdated.contains($0.name) }
    if let origin = failures.compactMap(\.origin).first, !arguments.has("--goldens") {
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
    if failures.isEmpty { console.say("Nothing to accept.") }
    return try install(
      failures, in: workspace, isDryRun: arguments.has("--dry-run"), console: console)
  }

  /// A word that is a whole name picks that alone, even if it could be read as a glob or a folder.
  static func select(_ patterns: [String], from verdicts: [Verdict]) throws -> [Verdict] {
    let names = verdicts.map(\.name)
    let known = Set(names)
    let picked = try Set(
      patterns.flatMap { pattern in
        let found = known.contains(pattern) ? [pattern] : names.filter { $0.fits(pattern: pattern) }
        guard !found.isEmpty else {
          throw Problem("No result matches '\(pattern)'.\(pattern.suggestion(from: names))")
        }
        return found
      })
    return verdicts.filter { picked.contains($0.name) }
  }

  /// One refusal does not stop the others.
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
        console.print("\(isDryRun ? verbs.0 : verbs.1) \(path)")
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

extension ResultsFolder {
  func existingVerdicts() throws -> [Verdict] {
    guard File.isDirectory(folder.path(of: "verdicts")) else {
      throw Problem(
        "There are no results in \(folder.path). Run the tests first, or name the folder with --results."
      )
    }
    return try verdicts().all
  }
}
