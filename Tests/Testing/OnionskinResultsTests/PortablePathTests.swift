import OnionskinFiles
import Testing

@Suite struct PortablePathTests {
  static let refused = [
    "a\"b", "a:b", "a<b", "a>b", "a|b", "a*b", "a?b", "a\\b", "a\nb", "a\r\nb", "a\u{1}b", "a.",
    "a ", "a:\u{301}", "a:b.png", "a:b.json", "CON", "nul.png", "Com1.tar.png", "aux .png", "LPT²",
    "conin$", String(repeating: ":", count: 255), String(repeating: "é", count: 128) + ".json",
    String(repeating: "é", count: 129) + ".json",
  ]

  @Test(arguments: ["a/b.png", "再生/⏸️ é.png", "50%.png", "a..png", "console.png", "com10", "a~1"])
  func aNameThatAnySystemTakesIsKept(path: String) { #expect(path.portablePath == path) }

  @Test(arguments: refused) func aRefusedNameIsReplaced(name: String) throws {
    let forbidden = try Regex(
      #"["*:<>?\\|\x00-\x1F]|[. ]$|^(con|nul|aux|com1|lpt²|conin\$) *(\.|$)"#
    )
    .matchingSemantics(.unicodeScalar)
    let steps = "\(name)/\(name)".portablePath.split(separator: "/")
    #expect(steps.count == 2)
    for step in steps { #expect(!step.lowercased().contains(forbidden) && step.utf8.count <= 255) }
  }

  @Test func noTwoNamesMeet() {
    let names = Self.refused + Self.refused.map(\.portablePath) + ["a_b", "_CON"]
    #expect(Set(names.map(\.portablePath)).count == names.count)
  }

  /// Goldens are stored under these paths.
  @Test func theRuleIsFixed() {
    #expect("x/a:b.png".portablePath == "x/a_b~e661911904a01160.png")
    #expect("a:b/x.png".portablePath == "a_b~e661911904a01160/x.png")
  }
}
