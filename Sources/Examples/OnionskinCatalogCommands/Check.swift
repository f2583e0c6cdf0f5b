import OnionskinCatalog
import OnionskinCommandLine
import OnionskinFiles
import OnionskinGoldens
import OnionskinSupport

extension Command {
  static let check = Command(
    name: "check",
    summary:
      "Compare the examples with their goldens.\nYour own goldens are checked by `swift test`.",
    operands: "[PATTERN]", operandCount: 0...1, options: [.goldens, .results, .set, .json],
    examples: [
      "play-button", "play-button --set step-duration=0.201",
      "--goldens Goldens --results out --json",
    ]
  ) { arguments, console in
    let scenarios = try amend(
      Catalog.scenarios(matching: arguments.operands.first), with: arguments.settings())
    let workspace = try arguments.workspace()
    // In another package, a later `accept` would add our goldens to theirs.
    guard arguments.has("--goldens") || isInOnionskinPackage else {
      throw Problem(
        "check covers Onionskin's own scenarios, so outside its checkout it needs --goldens DIR. For your goldens, run `swift test`."
      )
    }
    try workspace.results.prepare()
    let verdicts = verify(
      scenarios, in: workspace, advance: console.progress("Checked", total: scenarios.count))
    return try console.conclude(verdicts, results: workspace.results, arguments: arguments)
  }

  /// Whether the package around the working directory is the one that the scenarios belong to.
  static var isInOnionskinPackage: Bool {
    guard let root = Workspace.packageRoot(above: "."),
      let manifest = try? File.read(root + "/Package.swift")
    else { return false }
    let unspaced = String(decoding: manifest, as: UTF8.self).filter { !$0.isWhitespace }
    return unspaced.contains(#"=Package(name:"Onionskin","#)
  }

  /// Gives each scenario the settings that it has. Every setting must suit at least one.
  private static func amend(_ scenarios: [Scenario], with settings: [Assignment]) throws
    -> [Scenario]
  {
    guard !settings.isEmpty else { return scenarios }
    let keys = Set(scenarios.flatMap { $0.subject.defaults.map(\.key) })
    if let unknown = settings.first(where: { !keys.contains($0.key) }) {
      throw Problem(unknown: "setting", unknown.key, valid: keys.sorted())
    }
    return try scenarios.map { scenario in
      try scenario.amended(
        settings: settings.filter { setting in
          scenario.subject.defaults.contains { $0.key == setting.key }
        })
    }
  }

  /// Views must be staged on the main thread. It hands each film to a free thread for drawing and
  /// comparing, and does that work itself when there is none.
  @MainActor private static func verify(
    _ scenarios: [Scenario], in workspace: Workspace, advance: @escaping @Sendable () -> Void
  ) -> [Verdict] {
    let work = WorkQueue<Verdict>()
    for scenario in scenarios {
      let recording = Result { try scenario.film().recorded() }
      var expectation = Expectation(name: scenario.name, allowed: scenario.allowed)
      expectation.isShownOff = true
      work.add { [expectation] in
        defer { advance() }
        return workspace.verify(expectation) { try recording.get()() }
      }
    }
    return work.finish()
  }
}
