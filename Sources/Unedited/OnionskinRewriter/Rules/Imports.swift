import OnionskinLexer

// Imports, the conditions of `#if`, and attributes: what needs no knowledge of other files.

extension SourceFile {
  /// The modules that the bridge stands in for.
  private static let frameworks: Set<String> = [
    "UIKit", "QuartzCore", "CoreGraphics", "Foundation", "CoreFoundation", "ObjectiveC", "Darwin",
    "CoreText", "AudioToolbox",
  ]

  /// The two names of Combine's that Apple's Foundation has. Importing them also brings the members
  /// that Combine adds to other types, such as `Timer.publish`.
  private static let combineInFoundation = [
    "struct \(Dependencies.combine).Published", "protocol \(Dependencies.combine).ObservableObject",
  ]

  private static let objectiveCAttributes: Set<String> = [
    "@objc", "@objcMembers", "@nonobjc", "@IBAction", "@IBOutlet", "@IBInspectable",
    "@IBDesignable", "@IBSegueAction", "@GKInspectable",
  ]

  /// Makes each question about the platform get iOS's answer. `os(Linux)` stays true as well, so
  /// that tests which a package keeps for Linux are not dropped.
  func rewriteConditions(with dependencies: Dependencies) {
    // Code that asks for Darwin has another branch for Linux, and that one is sure to compile.
    let importable = Self.frameworks.subtracting(["Darwin"])
    for index in tokens.directives.flatMap(\.range) where !isBlank(index) {
      guard let inside = tokens.inside(index + 1) else { continue }
      let subject = tokens[inside.lowerBound].text
      let isTrue =
        switch tokens[index].text {
        case "os": subject == "iOS"
        case "canImport":
          (importable.contains(subject) && subject != "Foundation")
            || dependencies.standIn(for: subject) != nil
        case "_runtime": subject == "_ObjC"
        default: false
        }
      if isTrue { replace(index..<inside.upperBound + 1, with: "true") }
    }
  }

  func rewriteImports(with dependencies: Dependencies) {
    for index in tokens.indices where !isBlank(index) && tokens[index - 1].text != "." {
      if tokens[index].text == "import" {
        rewriteImport(at: index, with: dependencies)
      } else if tokens[index + 1].text == "." {
        rewriteQualifier(at: index, with: dependencies)
      }
    }
  }

  /// As in `UIKit.UIView` and `@SwiftUI.State`.
  private func rewriteQualifier(at index: Int, with dependencies: Dependencies) {
    let sign = tokens[index].kind == .attribute ? "@" : ""
    let name = String(tokens[index].text.dropFirst(sign.count))
    let module = Self.frameworks.contains(name) ? bridgeModule : dependencies.standIn(for: name)
    if let module { replace(index, with: sign + module) }
  }

  private func rewriteImport(at keyword: Int, with dependencies: Dependencies) {
    // As in `import class UIKit.UIView`.
    let hasKind = tokens[keyword + 2].kind == .word && !tokens[keyword + 2].startsLine
    let module = keyword + (hasKind ? 2 : 1)
    var end = module + 1
    while tokens[end].text == ".", tokens[end + 1].kind == .word { end += 2 }
    let name = tokens[module].text
    var imports = [bridgeModule]
    if let standIn = dependencies.standIn(for: name) {
      imports.append(standIn)
    } else if name == "SwiftUI" || name == "SwiftUICore" {
      leaveOutIfItUsesSwiftUI(importedAt: module)
      if dependencies.hasCombine { imports.append(Dependencies.combine) }
    } else if name == "Combine", !dependencies.modules.contains(name) {
      refuse(
        at: module,
        "This file uses Combine. Add the product \(Dependencies.combine) to this target's dependencies."
      )
      return replace(keyword + 1..<end, with: bridgeModule)
    } else if Self.frameworks.contains(name) {
      if dependencies.hasCombine { imports += Self.combineInFoundation }
    } else {
      return
    }
    // Each import has the attributes and the access level of the original.
    let opening = oneLine(Heading(in: tokens, before: keyword).range.lowerBound..<keyword + 1)
    replace(keyword + 1..<end, with: imports.joined(separator: "; \(opening) "))
    if !isGuardedBySwiftUI(module) { importsBridge = true }
  }

  /// Without its product, `canImport(SwiftUI)` is false, and what that guards is not compiled.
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
      let before = tokens[index - 1].text
      let word = tokens[index].text
      let isExtended = before == "extension" && ["View", "Color"].contains(word)
      return signs.contains(word) || isExtended || (before == "some" && word == "View")
        || (word == "SwiftUI" && tokens[index + 1].text == ".")
    }
    let isUsed = tokens.indices.contains {
      isSign($0) && !isBlank($0) && !isGuardedBySwiftUI($0) && !isForAnotherSystem($0)
    }
    guard isUsed else { return }
    let remedy = "Add the product \(Dependencies.swiftUI) to this target's dependencies."
    omission = (tokens[module].line, "This file uses SwiftUI, and is left out. " + remedy)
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
