import OnionskinRewriter
import Testing

/// What changes when a target depends on SwiftUI or Combine.
@Suite struct ProductTests {
  func copy(_ source: String, with modules: String...) -> String {
    let copy = Rewriter.rewrite([(path: "a", bytes: Array(source.utf8))], dependingOn: Set(modules))
    return String(String(decoding: copy[0], as: UTF8.self).drop { $0 != "\n" }.dropFirst())
  }

  func words(_ text: String) -> String {
    text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  @Test(arguments: [
    (
      "import SwiftUI\nvar a: some View",
      "import OnionskinBridge; import OnionskinSwiftUI var a: some View"
    ),
    (
      "@_exported import SwiftUICore",
      "@_exported import OnionskinBridge; @_exported import OnionskinSwiftUI"
    ),
    ("import class Combine.Future", "import OnionskinBridge; import OnionskinCombine"),
    (
      "@SwiftUI.State var a: Combine.Just<A.SwiftUI.B>",
      "@OnionskinSwiftUI.State var a: OnionskinCombine.Just<A.SwiftUI.B>"
    ),
    ("#if canImport(SwiftUI) && canImport(Combine)\n#endif", "#if true && true #endif"),
  ])
  func namesBecomeThoseOfTheProducts(source: String, wanted: String) {
    #expect(words(copy(source, with: "OnionskinSwiftUI")).hasPrefix(wanted))
  }

  @Test func combineAloneDoesNotBringSwiftUI() {
    let condition = copy(
      "#if canImport(SwiftUI) || canImport(Combine)\n#endif", with: "OnionskinCombine")
    #expect(words(condition).hasPrefix("#if canImport(SwiftUI) || true #endif"))
    #expect(
      copy("import SwiftUI", with: "OnionskinCombine")
        == "import OnionskinBridge; import OnionskinCombine")
    #expect(copy("import SwiftUI\nvar a: some View", with: "OnionskinCombine").contains("left out"))
  }

  @Test func aMissingProductIsNamed() {
    #expect(copy("import SwiftUI\nvar a: some View").contains("Add the product OnionskinSwiftUI"))
    #expect(
      copy("\nimport Combine").contains(
        "line: 2)\n#error(\"This file uses Combine. Add the product OnionskinCombine"))
    #expect(
      copy("#if canImport(Combine)\nimport Combine\n#endif").contains(
        "#if canImport(Combine)\n#error("))
    #expect(copy("import Combine", with: "Combine") == "import Combine")
  }

  @Test func anEntryStaysOnItsLines() {
    let source =
      "import SwiftUI\nextension Transaction {\n@Entry\nvar a = f(\n1)\n@Entry var b: B?\n}"
    let copy = copy(source, with: "OnionskinSwiftUI")
    #expect(copy.count(where: \.isNewline) == source.count(where: \.isNewline))
    #expect(copy.contains("__Key_b: OnionskinSwiftUI.TransactionKey") && !copy.contains("@Entry"))
  }

  @Test func anAttributeOfTheUsersOwnIsLeft() {
    let source = "extension EnvironmentValues { @Entry var a = 1 }\n@Animatable struct B {}"
    #expect(copy(source) == source)
    let wrapper = "struct A { @Entry var a = 1 }"
    #expect(copy(wrapper, with: "OnionskinSwiftUI") == wrapper)
  }

  @Test(arguments: ["\nvar a = f()\n", "#if A\nvar a: Double\n#endif\n"])
  func aVariableThatCannotBeAnimatedIsAnError(member: String) {
    #expect(
      copy("@Animatable struct A {\n\(member)}", with: "OnionskinSwiftUI").contains(
        "#error(\"@Animatable"))
  }

  @Test func sourceThatIsCutShortKeepsItsText() {
    let source =
      "@Animatable struct A<B> { var a, b: C = 1, } extension Transaction { @Entry var a: B = 1 }"
    for count in 0...source.count {
      #expect(copy(source.prefix(count) + " } // end", with: "OnionskinSwiftUI").contains("// end"))
    }
  }
}
