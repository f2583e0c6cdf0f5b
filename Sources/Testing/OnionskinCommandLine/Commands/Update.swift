import Foundation
import OnionskinGoldens
import OnionskinSupport

extension Command {
  package static let update = Command(
    name: "update",
    summary:
      "Run the package's golden tests, and rewrite the goldens that fail.\nThis is what Scripts/update-goldens runs. PATTERN is a name, a folder or a glob.",
    operands: "[PATTERN]", operandCount: 0...1,
    options: [
      .dryRun,
      Option(flag: "--prune", "Also delete goldens that no test claims. Needs a whole, clean run."),
    ],
    examples: ["--dry-run", "player", "--prune"]
  ) { arguments, console in
    guard let root = Workspace.packageRoot(above: ".") else {
      throw Problem("There is no Package.swift here or above. Run update in a package.")
    }
    guard !arguments.has("--prune") || arguments.operands.isEmpty else {
      throw Problem("--prune needs a whole run, so it takes no PATTERN.")
    }
    let workspace = try Workspace(packageRoot: root)
    let run = try UpdateRun(in: workspace.results)
    let tests = try SwiftTests(packageRoot: root).run(environment: [
      "ONIONSKIN_RUN": run.identity, "ONIONSKIN_RECORD": "never",
      "ONIONSKIN_RESULTS": File.absolute(workspace.results.folder.path),
    ])
    let fresh = try workspace.results.verdicts().all.filter {
      !$0.isMotionCheck && run.hasSeen($0.name)
    }
    let verdicts = fresh.filter { $0.run == run.identity }
    guard !tests.succeeded || fresh.count == verdicts.count else {
      throw Problem(
        "Another run wrote to \(workspace.results.folder.path) meanwhile, so nothing was changed. Run the update alone."
      )
    }
    if !tests.succeeded { console.say(tests.log) }
    guard tests.succeeded || !verdicts.isEmpty else {
      throw Problem("The build or the tests failed before any golden was checked.")
    }

    let isDryRun = arguments.has("--dry-run")
    let chosen =
      arguments.operands.isEmpty ? verdicts : try select(arguments.operands, from: verdicts)
    let failures = chosen.filter { !$0.passed }
    let orphans = try workspace.orphans(claimed: verdicts.map(\.name)).filter { !run.hasSeen($0) }
    let renames = workspace.renames(of: orphans, among: failures)
    for (old, new) in renames.sorted(by: <) {
      console.print("Renamed \(old) to \(new): the pixels are the same.")
    }
    var status = try install(failures, in: workspace, isDryRun: isDryRun, console: console)
    try workspace.results.writeReport()
    console.say("\(chosen.count.counting("golden")) checked, \(failures.count) out of date.")
    if case let others = verdicts.count(where: { !$0.passed }) - failures.count, others > 0 {
      console.say("Outside the pattern, \(others.counting("golden")) still out of date.")
    }
    if arguments.operands.isEmpty {
      var doubt = tests.succeeded ? tests.doubt : "a test failed or stopped early"
      if verdicts.isEmpty { doubt = "the package ran no golden assertion" }
      for orphan in orphans {
        let path = workspace.goldens.path(of: orphan) + ".png"
        if arguments.has("--prune") && doubt == nil && status == .success {
          if !isDryRun { try workspace.prune(orphan) }
          console.print("\(isDryRun ? "Would remove" : "Removed") \(path)")
        } else {
          console.print("Orphaned \(path)")
        }
      }
      if arguments.has("--prune"), !orphans.isEmpty,
        let reason = doubt ?? (status == .success ? nil : "a golden was not updated")
      {
        console.say(
          "Nothing was pruned, because \(reason), and its goldens would look unclaimed.", tint: .red
        )
        if status == .success { status = .failure }
      }
    }
    guard !tests.succeeded else { return status }
    console.say(
      "Some tests failed for reasons that new goldens do not cure. Their output is above.",
      tint: .red)
    return status == .success ? .failure : status
  }
}
