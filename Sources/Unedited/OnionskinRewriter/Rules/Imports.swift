import OnionskinLexer

// Imports, the conditions of `#if`, and attributes: what needs no knowledge of other files.

extension SourceFile {
  /// The modules that the bridge stands in for.
  private static let frameworks: Set<String> = [
    "UIKit", "QuartzCore", "CoreGraphics", "Foundation", "CoreFoundation", "ObjectiveC", "Darwin",
    "CoreText", "AudioToolbox",
  ]

  private static let objectiveCAttributes: Set<String> = [
    "@objc", "@objcMembers", "@nonobjc", "@IBAction", "@IBOutlet", "@IBInspectable",
    "@IBDesignable", "@IBSegueAction", "@GKInspectable",
  ]

  /// Makes each question about the platform get iOS's answer. `os(Linux)` stays true as well, so
  /// that tests which a package keeps for Linux are not dropped.
  func rewriteConditions() {
    // Code that asks for Darwin has another branch for Linux, and that one is sure to compile.
    let importable = Self.frameworks.subtracting(["Darwin"])
    for index in tokens.directives.flatMap(\.range) where !isBlank(index) {
      guard let inside = tokens.inside(index + 1) else { continue }
      let subject = tokens[inside.lowerBound].text
      let isTrue =
        switch tokens[index].text {
        case "os": subject == "iOS"
        case "canImport": importable.contains(subject) && subject != "Foundation"
        case "_runtime": subject == "_ObjC"
        default: false
        }
      if isTrue { replace(index..<inside.upperBound + 1, with: "true") }
    }
  }

  func rewriteImports() {
    for index in tokens.indices where tokens[index].kind == .word && !isBlank(index) {
      guard tokens[index - 1].text != "." else { continue }
      if tokens[index].text == "import" {
        rewriteImport(at: index)
      } else if Self.frameworks.contains(tokens[index].text), tokens[index + 1].text == "." {
        replace(index, with: bridgeModule)
      }
    }
  }

  private func rewriteImport(at keyword: Int) {
    // As in `import class UIKit.UIView`.
    let hasKind = tokens[keyword + 2].kind == .word && !tokens[keyword + 2].startsLine
    let module = keyword + (hasKind ? 2 : 1)
    var end = module + 1
    while tokens[end].text == ".", tokens[end + 1].kind == .word { end += 2 }
    if tokens[module].text == "SwiftUI" {
      leaveOutIfItUsesSwiftUI(importedAt: module)
    } else if !Self.frameworks.contains(tokens[module].text) {
      return
    }
    replace(keyword + 1..<end, with: bridgeModule)
    if !isGuardedBySwiftUI(module) { importsBridge = true }
  }

  /// `canImport(SwiftUI)` is false, so what it guards is not compiled.
  private func isGuardedBySwiftUI(_ index: Int) -> Bool {
    tokens.branches(at: index).contains { tokens.texts($0[$0.count - 1]).contains("SwiftUI") }
  }

  /// Whether a token is under a condition such as `os(macOS) || os(visionOS)`.
  private func isForAnotherSystem(_ index: Int) -> Bool {
    let words: Set<String> = ["os", "(", ")", "||", "macOS", "OSX", "tvOS", "watchOS", "visionOS"]
    return tokens.branches(at: index).contains { branch in
      let condition = tokens.texts(branch[branch.count - 1]).dropFirst()
      return !condition.isEmpty && condition.allSatisfy(words.contains)
    }
  }

  /// On Linux, Foundation keeps these in a module of their own.
  func importNetworkingIfItIsUsed() {
    let names = ["URLSession", "URLRequest", "URLResponse", "HTTPURLResponse", "URLCache"]
    let use = tokens.indices.first { index in
      tokens[index].kind == .word && !isBlank(index)
        && names.contains(where: tokens[index].text.hasPrefix)
    }
    if let use { append(standing(for: use, "import FoundationNetworking")) }
  }

  /// Many files import SwiftUI only for a preview, which is gone by now.
  private func leaveOutIfItUsesSwiftUI(importedAt module: Int) {
    let signs: Set<String> = [
      "ViewModifier", "UIViewRepresentable", "UIViewControllerRepresentable", "UIHostingController",
      "@State", "@Binding", "@Environment", "@ViewBuilder",
    ]
    func isSign(_ index: Int) -> Bool {
      let (before, word) = (tokens[index - 1].text, tokens[index].text)
      let isExtended = before == "extension" && ["View", "Color"].contains(word)
      return signs.contains(word) || isExtended || (before == "some" && word == "View")
        || (word == "SwiftUI" && tokens[index + 1].text == ".")
    }
    let isUsed = tokens.indices.contains {
      isSign($0) && !isBlank($0) && !isGuardedBySwiftUI($0) && !isForAnotherSystem($0)
    }
    guard isUsed else { return }
    omission = (tokens[module].line, "Onionskin has no SwiftUI, so this file is left out.")
  }

  func dropObjectiveCAttributes() {
    for index in tokens.indices where Self.objectiveCAttributes.contains(tokens[index].text) {
      blank(index..<tokens.skippingArguments(of: index))
    }
  }

  /// Drops `#Preview` and each `PreviewProvider`, so that what they hold need not compile.
  func dropPreviews() {
    for index in tokens.indices where tokens[index].text == "#Preview" {
      var end = tokens[index + 1].text == "(" ? tokens.skipping(index + 1) : index + 1
      if tokens[end].text == "{" { end = tokens.skipping(end) }
      // Further closures, each with a label.
      while tokens.texts(end + 1..<end + 3) == [":", "{"] { end = tokens.skipping(end + 2) }
      blank(Heading(in: tokens, before: index).range.lowerBound..<end)
    }
    for type in types where type.inherited.contains(where: { tokens[$0].text == "PreviewProvider" })
    {
      blank(type.heading.range.lowerBound.upTo(type.closingBrace + 1))
    }
  }
}
