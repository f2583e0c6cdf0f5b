/// What the process tells its caller.
package enum ExitStatus: Int32 {
  /// Everything passed, or the work was done.
  case success = 0
  /// Something differs from its golden, has none, or has findings.
  case failure = 1
  /// Bad usage or unreadable input.
  case trouble = 2
}

/// A flag, or an option that takes a value.
package struct Option: Sendable {
  let name: String
  /// The placeholder in help; nil for a flag.
  let value: String?
  let help: String
  var repeats = false
  var alias: String?

  package init(flag name: String, _ help: String) { self.init(name, nil, help) }

  package init(
    _ name: String, _ value: String?, repeats: Bool = false, alias: String? = nil, _ help: String
  ) {
    self.name = name
    self.value = value
    self.repeats = repeats
    self.alias = alias
    self.help = help
  }

  package static let goldens = Option(
    "--goldens", "DIR", "The folder of goldens. Default: Goldens in this package.")
  package static let results = Option(
    "--results", "DIR", "The results folder. Default: $ONIONSKIN_RESULTS, or .build/onionskin.")
  package static let json = Option(flag: "--json", "Print the results as JSON.")
  static let dryRun = Option(flag: "--dry-run", "Say what would change, and change nothing.")
}

/// A subcommand: its grammar, its help and its work.
package struct Command: Sendable {
  let name: String
  let summary: String
  /// The operands as help shows them.
  package let operands: String
  let operandCount: ClosedRange<Int>
  let options: [Option]
  let examples: [String]
  let run: @MainActor (Arguments, Console) throws -> ExitStatus

  package init(
    name: String, summary: String, operands: String, operandCount: ClosedRange<Int>,
    options: [Option], examples: [String],
    run: @escaping @MainActor (Arguments, Console) throws -> ExitStatus
  ) {
    self.name = name
    self.summary = summary
    self.operands = operands
    self.operandCount = operandCount
    self.options = options
    self.examples = examples
    self.run = run
  }

  var help: String {
    let labels = options.map {
      [$0.alias.map { $0 + "," }, $0.name, $0.value].compactMap { $0 }.joined(separator: " ")
    }
    let rows = zip(labels, options).map { ($0, $1.help + ($1.repeats ? " Repeatable." : "")) }
    let usage = ["Usage: onionskin", name, operands, options.isEmpty ? "" : "[OPTIONS]"].filter {
      !$0.isEmpty
    }
    let sections = [
      usage.joined(separator: " "), summary,
      options.isEmpty ? nil : "Options:\n" + Self.table(rows),
      "Examples:\n"
        + examples.map { "  onionskin \(name)\($0.isEmpty ? "" : " ")\($0)" }.joined(
          separator: "\n"),
    ]
    return sections.compactMap { $0 }.joined(separator: "\n\n")
  }

  static func table(_ rows: [(String, String)], width: Int? = nil) -> String {
    let width = width ?? rows.map(\.0.count).max() ?? 0
    return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }.joined(
      separator: "\n")
  }
}
