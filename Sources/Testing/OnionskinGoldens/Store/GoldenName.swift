import OnionskinSupport

/// The name of a golden: a relative path without its extension that stays inside its folder.
package struct GoldenName: Hashable, Sendable, CustomStringConvertible {
  package let description: String

  package init(_ name: String) throws {
    func refuse(_ reason: String) -> Problem {
      Problem("\(String(name.prefix(80)).debugDescription) cannot name a golden: \(reason)")
    }
    let steps = name.utf8.split(separator: 0x2F, omittingEmptySubsequences: false)
    guard steps.allSatisfy({ !$0.isEmpty && $0.first != 0x2E }) else {
      throw refuse(
        "no part between slashes may be empty or begin with a dot. Use a name such as 'player/pause'."
      )
    }
    guard !name.utf8.contains(where: { $0 < 0x20 || $0 == 0x7F || $0 == 0x5C }) else {
      throw refuse("it holds a control character or a backslash. Leave that out.")
    }
    guard steps.allSatisfy({ $0.count <= 240 }), name.utf8.count <= 800 else {
      throw refuse("it is too long. Keep each part to 240 bytes of UTF-8, and the whole to 800.")
    }
    description = name
  }
}
