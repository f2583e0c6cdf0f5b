import OnionskinCatalog
import TestSupport
import Testing

@MainActor @Suite struct InspectTests {
  static let expected = [
    "goal-burst/as-published": ["never-plays 0.0", "jump 2.0"],
    "morph/naive": ["undefined-morph 0.0"],
  ]

  @Test(arguments: Catalog.scenarios.map(\.name)) func onlyTheKnownMistakesAreFound(name: String)
    throws
  {
    let outcome = Scratch().run("inspect \(name) --json")
    let findings = try #require(outcome.results.first?["findings"] as? [[String: Any]])
    let found = findings.map { "\($0["kind"] ?? "") \($0["time"] as? Double ?? -1)" }
    #expect(Set(found) == Set(Self.expected[name] ?? []), "\(outcome.errors)")
    #expect(outcome.status == (found.isEmpty ? 0 : 1))
  }
}
