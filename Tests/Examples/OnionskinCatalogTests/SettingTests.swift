import OnionskinCatalog
import OnionskinDiff
import OnionskinGoldens
import TestSupport
import Testing

/// Every setting of every effect, changed a little, must change the pixels of some golden.
@MainActor @Suite struct SettingTests {
  static let cannotShow = [
    "goal-burst group-duration":
      "The group outlasts its children by 0.6 s, in which nothing is shown.",
    "goal-burst cleanup-time": "By then the overlay is invisible, so removing it changes nothing.",
  ]

  nonisolated static let effects = Set(
    Catalog.scenarios.map { String($0.name.prefix { $0 != "/" }) }
  ).sorted()

  @Test(arguments: effects) func everySettingShows(effect: String) throws {
    let scenarios = try Catalog.scenarios(matching: effect)
    let originals = try scenarios.map { try $0.film().recorded() }
    for setting in scenarios[0].subject.defaults {
      let shows = try zip(scenarios, originals).reversed().contains { scenario, original in
        let value = (scenario.settings.last { $0.key == setting.key } ?? setting).value
        return try fails(
          scenario.amended(settings: [Assignment(setting.key, nudge(value, of: setting.key))]),
          original: original())
      }
      #expect(shows == (Self.cannotShow["\(effect) \(setting.key)"] == nil), "\(setting.key)")
    }
  }

  /// One per cent, one unit, one level of red, or the next choice.
  func nudge(_ value: String, of key: String) -> String {
    // The least change that a miss rate can make is one of the film's 18 ticks.
    if key == "miss-rate", let rate = Double(value) { return "\(rate + 1.0 / 18)" }
    if let whole = Int(value) { return "\(whole + 1)" }
    if let number = Double(value) { return "\(number * 0.99)" }
    if value.hasPrefix("#"), let color = UInt64("1\(value.dropFirst())", radix: 16) {
      return "#" + String(color ^ 1 << (4 * value.count - 12), radix: 16).dropFirst()
    }
    let next = [
      "fit": "fill", "fill": "fit", "stretch": "fit", "stars": "confetti", "confetti": "stars",
      "none": "#ffffff",
    ]
    return next[value] ?? ["animation": "timer", "display-link": "timer", "timer": "display-link"][
      value] ?? value + "."
  }

  /// Only frames whose drawings differ can differ in pixels, so only those are drawn.
  func fails(_ scenario: Scenario, original: Film) throws -> Bool {
    let film = try scenario.film()
    return try (0..<film.label.layout.count).contains { index in
      guard case .drawing(let new, let scale) = try film.picture(index),
        case .drawing(let old, _) = try original.picture(index), new != old
      else { return false }
      let golden = try Footage(file: "\(packageRoot)/Goldens/\(scenario.name).png").play()
      for _ in 0..<index { _ = try golden() }
      let expected = try golden().bitmap()
      return try Bitmap(new, width: expected.width, height: expected.height, scale: scale)
        != expected
    }
  }
}
