import OnionskinDiff
import OnionskinSupport

/// A command line made of subcommands.
package struct Tool: Sendable {
  static let version = "1.1.0"
  private let groups: [(title: String, commands: [Command])]
  private var commands: [Command] { groups.flatMap(\.commands) }

  /// - Parameter groups: The commands, as help lists them.
  package init(groups: [(title: String, commands: [Command])]) { self.groups = groups }

  /// How the user can run the tool again.
  static var invocation: String {
    CommandLine.arguments.first?.split(separator: "/").contains(".build") == true
      ? "swift run onionskin" : "onionskin"
  }

  @MainActor package func run(_ words: [String], console: Console = Console()) -> ExitStatus {
    do {
      let status = try parse(words, console: console).map { try $0.run($1, console) }
      guard !console.hasLostOutput else {
        throw Problem("Cannot write to standard output. Check that it is open, and has room.")
      }
      return status ?? (words.isEmpty ? .trouble : .success)
    } catch {
      console.say("onionskin: \(error)", tint: .red)
      return .trouble
    }
  }

  /// Nil if the words asked only for help or the version.
  package func parse(_ words: [String], console: Console) throws -> (Command, Arguments)? {
    switch words.first {
    case nil: console.say(help)
    case "help" where words.count > 1: return try parse([words[1], "--help"], console: console)
    case "--help", "-h", "help": console.print(help)
    case "--version":
      console.print(
        "onionskin \(Self.version) (golden format \(SheetLabel.formatVersion), renderer \(SheetLabel.rendererVersion))"
      )
    case let name?:
      guard let command = commands.first(where: { $0.name == name }) else {
        throw Problem(
          "There is no command '\(name)'.\(name.suggestion(from: commands.map(\.name))) See `onionskin --help`."
        )
      }
      guard words.prefix(while: { $0 != "--" }).contains(where: ["--help", "-h"].contains) else {
        return (command, try Arguments(Array(words.dropFirst()), for: command))
      }
      console.print(command.help)
    }
    return nil
  }

  private var help: String {
    let tables = groups.map { title, commands in
      let rows = commands.map { ($0.name, String($0.summary.prefix { $0 != "\n" })) }
      return "\(title):\n\(Command.table(rows, width: self.commands.map(\.name.count).max()))"
    }
    return """
      Usage: onionskin COMMAND [ARGUMENTS]

      Golden-image tests for animated iOS components. `swift test` draws each animation as a film,
      and compares it with its golden: the film that you accepted, kept in Goldens/.

      \(tables.joined(separator: "\n\n"))

      `onionskin COMMAND --help` gives options and examples, and `onionskin --version` the version.
      Exit status: 0 if all is well, 1 if something differs or fails, 2 for bad usage or input.
      """
  }
}
