import OnionskinFiles
import OnionskinGoldens
import OnionskinReport
import OnionskinSupport

extension Command {
  package static let review = Command(
    name: "review",
    summary:
      "Go through the failures of the last run, and open, accept or skip each.\nEach NAME is a name, a folder or a glob. The exit status is 1 if any failure is left.",
    operands: "[NAME]...", operandCount: 0...Int.max, options: [.goldens, .results],
    examples: ["", "ring", "--results ~/Downloads/onionskin-results"]
  ) { arguments, console in
    try Review(arguments, console: console).perform()
  }
}

/// One use of the `review` command.
private struct Review {
  private enum Choice: String, CaseIterable {
    case open, accept, skip, quit

    var prompt: String { "[\(rawValue.prefix(1))]\(rawValue.dropFirst())" }
  }

  private let console: Console
  private let workspace: Workspace
  private let failures: [Verdict]
  private let outdated: Set<String>

  init(_ arguments: Arguments, console: Console) throws {
    self.console = console
    workspace = try arguments.workspace()
    let verdicts = try workspace.results.existingVerdicts()
    failures = try verdicts.matching(arguments.operands).filter { !$0.passed }
    outdated = verdicts.outdatedNames
    try arguments.requireOneFolder(for: failures)
  }

  func perform() throws -> ExitStatus {
    guard !failures.isEmpty else {
      console.say("Nothing to review: no result is a failure.", tint: .green)
      return .success
    }
    var accepted = 0
    var hadTrouble = false
    for (index, verdict) in failures.enumerated() {
      let log = verdict.log(results: nil, acceptCommand: nil)
      console.say("(\(index + 1)/\(failures.count)) \(log)", tint: .red)
      if outdated.contains(verdict.name) {
        console.say("  An earlier build drew this, so the code has changed since.")
      }
      let choice = decide(on: verdict)
      if choice == .quit { break }
      if choice == .accept {
        let status = try Command.install(
          [verdict], in: workspace, isDryRun: false, console: console)
        if status == .success { accepted += 1 }
        if status == .trouble { hadTrouble = true }
      }
      console.say("")
    }
    let left = failures.count - accepted
    console.say("\(accepted) accepted, \(left) left", tint: left == 0 ? .green : nil)
    return hadTrouble ? .trouble : (left == 0 ? .success : .failure)
  }

  /// Asks until the answer is to accept, skip or quit. The end of the input is to quit.
  private func decide(on verdict: Verdict) -> Choice {
    let choices = Choice.allCases.filter { $0 != .accept || verdict.proposal != nil }
    let question = choices.map(\.prompt).joined(separator: ", ") + "? "
    while let line = console.ask(question) {
      let answer = line.lowercased().filter { !$0.isWhitespace }
      switch Choice.allCases.first(where: { !answer.isEmpty && $0.rawValue.hasPrefix(answer) }) {
      case .open: open(verdict)
      case .accept where verdict.proposal == nil:
        console.say("This failure has no film that could become a golden. Fix what it describes.")
      case let choice?: return choice
      case nil: console.say("Type one of the letters in brackets, and press Return.")
      }
    }
    return .quit
  }

  private func open(_ verdict: Verdict) {
    // A downloaded folder may be read-only, and then has its page already.
    do { try workspace.results.writeReport() } catch { console.say("\(error)") }
    let address = Browser.address(of: workspace.results.reportPath, showing: verdict.name)
    console.say(address)
    console.open(address)
  }
}
