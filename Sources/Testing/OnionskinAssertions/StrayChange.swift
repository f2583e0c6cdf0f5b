import OnionskinGoldens
import OnionskinSupport

/// A change to a staged layer from outside its stage, during or after the assertion that filmed it.
struct StrayChange: Sendable {
  let message: String
  /// Names the assertion's verdict, and stands in for it if it has none.
  let blank: Verdict
  let workspace: Workspace

  /// What a stage calls when it sees one.
  static func handler(for blank: Verdict, in workspace: Workspace) -> @Sendable (String) -> Void {
    { message in
      let change = StrayChange(message: message, blank: blank, workspace: workspace)
      TestRun.fail("\(blank.name): \(message)", for: change)
    }
  }

  /// Fails the assertion's verdict. This waits for the exit, when no later verdict can replace it.
  func save() {
    _ = workspace.saveVerdict(blank) {
      var verdict = (try? workspace.results.verdict(named: blank.name)) ?? blank
      if !verdict.message.contains(message) { verdict.fail(with: Problem(message)) }
      // The film missed the change, so it must not be copied over a golden.
      verdict.exhibits[.actual] = nil
      return verdict
    }
  }
}
