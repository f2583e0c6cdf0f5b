import OnionskinAssertions
import OnionskinCatalog
import OnionskinTesting
import Testing

@Test(arguments: Catalog.scenarios.map(\.name)) func golden(name: String) async throws {
  let scenario = try Catalog.scenario(named: name)
  let recording = try await MainActor.run { try scenario.film().recorded() }
  Assertion(name, .exact, scenario.allowed, at: #_sourceLocation).verify { _ in recording() }
}
