import OnionskinLexer

/// The attributes and modifiers before the keyword of a declaration.
struct Heading {
  private static let modifiers: Set<String> = [
    "open", "public", "package", "internal", "fileprivate", "private", "static", "class", "final",
    "override", "required", "convenience", "dynamic", "lazy", "weak", "unowned", "optional",
    "mutating", "nonmutating", "nonisolated", "isolated", "indirect", "prefix", "postfix", "infix",
  ]
  static let accessLevels: Set<String> = [
    "open", "public", "package", "internal", "fileprivate", "private",
  ]

  /// Each with its arguments.
  let parts: [(name: String, range: Range<Int>)]
  let range: Range<Int>

  /// Reads forwards, from the start of a declaration.
  init(in tokens: Tokens, from start: Int) {
    var parts: [(String, Range<Int>)] = []
    var index = start
    while Self.isPart(index, in: tokens) {
      let end = tokens.skippingArguments(of: index)
      parts.append((tokens[index].text, index..<end))
      index = end
    }
    self.parts = parts
    range = start..<index
  }

  /// Reads backwards, from the keyword.
  init(in tokens: Tokens, before keyword: Int) {
    var start = keyword
    while true {
      // The arguments of an attribute or a modifier are few.
      let opener = (start - 64..<start).last { tokens.partner(of: $0) == start - 1 }
      let previous = (opener ?? start) - 1
      guard Self.isPart(previous, in: tokens), tokens.skippingArguments(of: previous) == start,
        tokens[previous - 1].text != "."
      else { break }
      start = previous
    }
    self.init(in: tokens, from: start)
  }

  /// `class` is a modifier unless it declares one.
  static func isPart(_ index: Int, in tokens: Tokens) -> Bool {
    let text = tokens[index].text
    guard text == "class" else {
      return tokens[index].kind == .attribute || modifiers.contains(text)
    }
    let next = tokens[index + 1].text
    return ["func", "var", "let", "subscript"].contains(next) || modifiers.contains(next)
  }

  /// Whether it has any of some attributes or modifiers.
  func has(_ names: String...) -> Bool { parts.contains { names.contains($0.name) } }

  /// Leaves out that of a setter, such as `private(set)`.
  var access: String? {
    parts.first { Self.accessLevels.contains($0.name) && $0.range.count == 1 }?.name
  }

  var isPrivate: Bool { access == "private" || access == "fileprivate" }

  /// The words between the parentheses of each attribute with a name.
  func arguments(of name: String, in tokens: Tokens) -> [String] {
    parts.filter { $0.name == name }.flatMap { tokens.texts($0.range).dropFirst(2).dropLast() }
  }
}
