import OnionskinCatalog
import OnionskinCommandLine

extension Command {
  static let list = Command(
    name: "list", summary: "Name the built-in scenarios.\nPATTERN is a name, a folder or a glob.",
    operands: "[PATTERN]", operandCount: 0...1, options: [],
    examples: ["play-button", "'*-to-pause'"]
  ) { arguments, console in
    console.print(
      try Catalog.scenarios(matching: arguments.operands.first).map(\.name).joined(separator: "\n"))
    return .success
  }
}
