import OnionskinRewriter
import Testing

/// The text of copies. UneditedTests compiles and runs what the rules write.
@Suite struct RewriterTests {
  static let header = "#sourceLocation(file: \"/a/0.swift\", line: 1)\n"

  func copies(_ sources: String...) -> [String] {
    let files = sources.enumerated().map { (path: "/a/\($0).swift", bytes: Array($1.utf8)) }
    return Rewriter.rewrite(files).map { String(decoding: $0, as: UTF8.self) }
  }

  func copy(_ source: String) -> String { String(copies(source)[0].dropFirst(Self.header.count)) }

  @Test(arguments: [
    "", "\n\n", "// import UIKit @objc", "/* @objc /* #selector(a) */ import UIKit */ let a = 1",
    #"let a = "@objc \" #selector(b) \(c("import UIKit")) @objc""#,
    ##"let a = #"\(@objc) " @objc"#, b = #"""#, c = "@objc""##,
    "let a = \"\"\"\n  \" @objc\n  import UIKit \\\"\"\" @objc\n  \"\"\"",
    ##"let a = #/"@objc/#, b = "@objc", c = /[)"]@objc\/ #keyPath(a)/"##,
    "let a = #/\n  @objc \"\n/#", "let `@objc` = 1, UIKitten = a.Foundation.b",
    "class A: B { override func f() {} }\r\n#if os(macOS)\r\nimport AppKit\r\n#endif\r\n",
    "func os(_ iOS: Int) {}; let a = os(iOS)", "class { ( \"unterminated",
  ])
  func aFileWithNothingToRewriteComesOutTheSame(source: String) {
    #expect(copies(source) == [Self.header + source])
  }

  @Test(arguments: [
    "let a = b / c; @objc let d = e / f", "let a = b/c; @objc let d = e/f",
    "let a = b.reduce(1, /); @objc let d = e/f", "let a = b!/2; @objc let d = e!/3",
    #"let a = "\\"; @objc let b = """#, #"let a = "\((b))"; @objc let c = """#,
  ])
  func codeBetweenSlashesOrQuotesIsStillCode(source: String) {
    #expect(copy(source).hasPrefix(source.replacing("@objc", with: "     ")))
  }

  @Test(arguments: ["\r\n", "\r"])
  func anyLineEndingGivesTheSameCode(ending: String) {
    let lines = [
      "import UIKit", "class A: UIView {", "#if os(iOS)", "@objc var a = 1", "@objc func b() {}",
      "#endif", "}",
    ]
    func code(_ ending: String) -> [Substring] {
      copy(lines.joined(separator: ending))
        .split(whereSeparator: \.isNewline)
        .filter { !$0.hasPrefix("#sourceLocation") }
    }
    #expect(code(ending) == code("\n"))
  }

  @Test(arguments: [
    ("import UIKit", "import OnionskinBridge"),
    ("@_exported public import QuartzCore.CAAnimation", "@_exported public import OnionskinBridge"),
    ("import struct CoreGraphics.CGFloat", "import OnionskinBridge"),
    ("import SwiftUI\n@available(iOS 17, *)\n#Preview { Text(\"\") }", "import OnionskinBridge"),
    ("import SwiftUI\nstruct P: PreviewProvider { var a: some View }", "import OnionskinBridge"),
    ("import Darwin\nlet a = Darwin.sin", "import OnionskinBridge let a = OnionskinBridge.sin"),
    (
      "#if os(tvOS) ||\n  os(iOS) && !canImport(UIKit)\nimport UIKit\n#endif",
      "#if os(tvOS) || true && !true import OnionskinBridge #endif"
    ),
    (
      "import UIKit\nlet a = \"\\(#keyPath(A.B.c.d))\"",
      #"import OnionskinBridge let a = "\("c.d" )""#
    ),
  ])
  func wordsAreReplacedOnTheirOwnLines(source: String, words: String) {
    let copy = copy(source)
    #expect(copy.split(whereSeparator: \.isWhitespace).joined(separator: " ") == words)
    #expect(copy.count(where: \.isNewline) == source.count(where: \.isNewline))
  }

  @Test func aByteOrderMarkIsDroppedAndAPathIsQuoted() {
    let copy = Rewriter.rewrite([(path: "/é \"\\\n'.swift", bytes: Array("\u{FEFF}let a".utf8))])
    let wanted = #"#sourceLocation(file: "/é \"\\\n'.swift", line: 1)"# + "\nlet a"
    #expect(copy == [Array(wanted.utf8)])
  }

  @Test(arguments: [("os(visionOS) || os(macOS)", false), ("!os(macOS)", true), ("os(iOS)", true)])
  func swiftUIForAnotherSystemDoesNotCount(condition: String, isLeftOut: Bool) {
    let source = "import SwiftUI\n#if \(condition)\nvar a: some View\n#endif"
    #expect(copies(source)[0].contains("left out") == isLeftOut)
  }

  @Test func onlyAFileThatUsesTheNetworkImportsItsModule() {
    let copies = copies("let a = URLSession.shared", "let a = \"URLSession\"")
    #expect(copies.map { $0.contains("import FoundationNetworking") } == [true, false])
  }

  @Test func aFileOfSwiftUIIsLeftOutWithAWarning() {
    let copy = copies("// A\nimport SwiftUI\nstruct A { var body: some View }")[0]
    #expect(copy.contains("line: 2)\n#warning(") && !copy.contains("struct"))
    let guarded = "#if canImport(SwiftUI)\nimport SwiftUI\nextension View {}\n#endif\nstruct B {}"
    #expect(self.copy(guarded).contains("struct B"))
  }

  @Test(arguments: [
    (
      "extension UIView {\n\n  open override func awakeFromNib() {}\n}", "Override it in a subclass"
    ),
    ("@objc protocol P { optional func f() }\n\nlet a = p.f != nil", "Call it with ?"),
  ])
  func whatCannotWorkIsAnErrorAtItsLine(source: String, remedy: String) throws {
    let error = try #require(copy(source).firstMatch(of: /line: (\d+)\)\n#error\((.*)/))
    #expect(error.1 == "3" && error.2.contains(remedy))
  }

  @Test func aLocationComesBeforeTheConditionsAndAllowsForTheirLines() {
    let source = "extension UIView {\n#if A\n#else\n\n\noverride func f() {}\n#endif\n}"
    #expect(copy(source).contains("line: 4)\n#if A\n#else\n#error("))
  }

  @Test func anEditInsideAMethodChangesOneCopy() {
    let base = "class A: UIView { @objc func f() {} }"
    let other = "extension A { override func layoutSubviews() { g(1) }\n@objc func h() {} }"
    let (before, after) = (copies(base, other), copies(base, other.replacing("1", with: "2")))
    #expect(before[0] == after[0] && before[1] != after[1])
  }
}
