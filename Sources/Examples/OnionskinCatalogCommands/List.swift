import OnionskinCatalog
import OnionskinCommandLine
import OnionskinGoldens
import OnionskinSupport

extension Command {
  static let list = Command(
    name: "list",
    summary:
      "Name your goldens, and then the built-in examples.\nPATTERN is a name, a folder or a glob. To use your goldens' names in a script, give --mine.",
    operands: "[PATTERN]", operandCount: 0...1,
    options: [
      .goldens, Option(flag: "--mine", "Name only your goldens."),
      Option(flag: "--examples", "Name only the built-in examples."),
    ],
    examples: ["--mine", "play-button", "'*-to-pause'"]
  ) { arguments, console in
    let pattern = arguments.operands.first
    let isOnlyMine = arguments.has("--mine")
    guard !isOnlyMine || !arguments.has("--examples") else {
      throw Problem("--mine and --examples exclude each other. Give neither to list both.")
    }
    let isInUsersPackage = Workspace.packageRoot(above: ".") != nil && !isInOnionskinPackage
    let asksForGoldens = isOnlyMine || arguments.has("--goldens")
    guard !arguments.has("--examples"), isInUsersPackage || asksForGoldens else {
      console.print(try Catalog.scenarios(matching: pattern).map(\.name).joined(separator: "\n"))
      return .success
    }

    let workspace = try arguments.workspace()
    let names = try (workspace.goldenNames(), isOnlyMine ? [] : Catalog.scenarios.map(\.name))
    func fits(_ name: String) -> Bool { pattern.map(name.fits(pattern:)) ?? true }
    let goldens = names.0.filter(fits)
    let examples = names.1.filter(fits)
    if let pattern, goldens.isEmpty, examples.isEmpty {
      throw Problem(
        "No scenario matches '\(pattern)', and no golden in \(workspace.goldens.path) does.\(pattern.suggestion(from: names.0 + names.1))"
      )
    }
    if !goldens.isEmpty {
      console.say("Your goldens, in \(workspace.goldens.path):", tint: .green)
      let lines = goldens.joined(separator: "\n")
      // Scripts pass what a plain `list` prints to `render`, which takes only examples.
      if asksForGoldens || examples.isEmpty { console.print(lines) } else { console.say(lines) }
    } else if pattern == nil {
      console.say(
        "You have no goldens in \(workspace.goldens.path) yet. Run `swift test`, and then `onionskin accept`."
      )
    }
    if !examples.isEmpty {
      console.say("Built-in examples, for render, check and inspect:", tint: .green)
      console.print(examples.joined(separator: "\n"))
    }
    return .success
  }
}
