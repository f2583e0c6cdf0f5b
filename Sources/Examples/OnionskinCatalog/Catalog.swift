import OnionskinFiles
import OnionskinSupport

/// The scenarios of the effects that ship with Onionskin.
package enum Catalog {
  package static let scenarios: [Scenario] =
    playButton + equalizer + morphStudies + splitMorph + slideSwap + goalBurst + heroRays

  /// The scenarios that a name, a folder or a glob picks; all of them for nil.
  package static func scenarios(matching pattern: String?) throws -> [Scenario] {
    guard let pattern else { return scenarios }
    let found = scenarios.filter { $0.name.fits(pattern: pattern) }
    guard found.isEmpty else { return found }
    let folders = scenarios.map { File.split($0.name).parent }
    throw Problem(
      "No scenario matches '\(pattern)'.\(pattern.suggestion(from: scenarios.map(\.name) + folders)) `onionskin list` shows them all."
    )
  }

  package static func scenario(named name: String) throws -> Scenario {
    let found = try scenarios(matching: name)
    guard found.count == 1 else {
      throw Problem(
        "'\(name)' matches \(found.count) scenarios. Name one, such as '\(found[0].name)'.")
    }
    return found[0]
  }
}
