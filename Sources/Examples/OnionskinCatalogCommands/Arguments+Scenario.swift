import OnionskinCatalog
import OnionskinCommandLine
import OnionskinSupport

extension Option {
  static let set = Option("--set", "KEY=VALUE", repeats: true, "Change a setting of the effect.")
  static let event = Option(
    "--event", "T:NAME", repeats: true, "Add an event at T seconds, and lengthen the film by T.")
}

extension Arguments {
  func settings() throws -> [Assignment] {
    try all("--set", expecting: "KEY=VALUE") { text in
      text.firstIndex(of: "=").map {
        Assignment(String(text[..<$0]), String(text[$0...].dropFirst()))
      }
    }
  }

  func events() throws -> [Event] {
    try all("--event", expecting: "T:NAME with T in seconds, such as 0.25:play") { text in
      let parts = text.split(separator: ":", maxSplits: 1)
      guard parts.count == 2, let time = Double(parts[0]), time >= 0, time <= Limits.duration else {
        return nil
      }
      return Event(time, String(parts[1]))
    }
  }

  /// The scenario that the operand names, with the settings and events given.
  package func scenario() throws -> Scenario {
    try Catalog.scenario(named: operands[0]).amended(settings: settings(), events: events())
  }
}
