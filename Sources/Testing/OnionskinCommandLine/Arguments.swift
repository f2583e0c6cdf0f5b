import OnionskinGoldens
import OnionskinSupport

/// The words after a command, checked against its grammar.
package struct Arguments {
  package private(set) var operands: [String] = []
  private var values: [String: [String]] = [:]

  init(_ words: [String], for command: Command) throws {
    func misuse(_ message: String) -> Problem {
      Problem("\(message) See `onionskin \(command.name) --help`.")
    }
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      guard word.hasPrefix("-"), word.count > 1 else {
        operands.append(word)
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(
        String.init)
      guard
        let option = command.options.first(where: { $0.name == parts[0] || $0.alias == parts[0] })
      else {
        throw misuse(
          "There is no option '\(parts[0])'.\(parts[0].suggestion(from: command.options.map(\.name)))"
        )
      }
      guard option.repeats || values[option.name] == nil else {
        throw misuse("\(option.name) is given twice.")
      }
      if let placeholder = option.value {
        guard let value = parts.count > 1 ? parts[1] : rest.popFirst(), !value.isEmpty,
          !value.hasPrefix("--")
        else {
          throw misuse("\(option.name) needs \(placeholder).")
        }
        values[option.name, default: []].append(value)
      } else {
        guard parts.count == 1 else { throw misuse("\(option.name) takes no value.") }
        values[option.name] = []
      }
    }
    guard operands.count >= command.operandCount.lowerBound else {
      throw misuse("\(command.name) needs \(command.operands).")
    }
    if let extra = operands.dropFirst(command.operandCount.upperBound).first {
      throw misuse("'\(extra)' is one argument too many.")
    }
  }

  package func has(_ option: String) -> Bool { values[option] != nil }

  package func text(_ option: String) -> String? { values[option]?.first }

  /// Every value of an option, converted.
  package func all<Value>(
    _ option: String, expecting expectation: String, _ convert: (String) -> Value?
  )
    throws -> [Value]
  {
    try values[option, default: []].map { text in
      guard let value = convert(text) else {
        throw Problem("\(option) takes \(expectation), not '\(text)'.")
      }
      return value
    }
  }

  package func number(_ option: String) throws -> Double? {
    try all(option, expecting: "a number") { Double($0).flatMap { $0.isFinite ? $0 : nil } }.first
  }

  package func workspace() throws -> Workspace {
    try Workspace(
      packageRoot: Workspace.packageRoot(above: ".") ?? ".", goldens: text("--goldens"),
      results: text("--results"))
  }
}
