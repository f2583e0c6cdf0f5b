import OnionskinLexer

/// One declaration in the body of a type.
struct Member {
  struct Parameter {
    /// `_` if it has none.
    let label: String
    let type: Range<Int>
    /// The `=` and the value; empty if it has no default.
    let defaultValue: Range<Int>
  }

  private static let keywords: Set<String> = [
    "func", "var", "let", "init", "deinit", "subscript", "case", "typealias", "associatedtype",
    "class", "struct", "enum", "actor", "protocol",
  ]

  let heading: Heading
  let range: Range<Int>
  let keyword: String
  /// Without backticks.
  let name: String
  private(set) var parameters: [Parameter] = []
  /// What follows a function's parameters, up to its body: effects and the result.
  private(set) var tail = 0..<0
  private(set) var isGeneric = false
  /// The opening brace of a function's body, or of a property's accessors.
  private(set) var brace: Int?

  var nameIndex: Int { heading.range.upperBound + 1 }
  var isFunction: Bool { keyword == "func" }
  var isProperty: Bool { keyword == "var" || keyword == "let" }
  var isStatic: Bool { heading.has("static", "class") }
  var labels: [String] { parameters.map(\.label) }

  /// What tells it from the other members of a class, leaving types aside.
  var signature: String { isProperty ? name : "\(name)(\(labels.map { $0 + ":" }.joined()))" }

  static func all(in tokens: Tokens, _ body: Range<Int>) -> [Member] {
    var members: [Member] = []
    var index = body.lowerBound
    while index < body.upperBound {
      if let end = tokens.endOfDirective(at: index) {
        index = end
        continue
      }
      let heading = Heading(in: tokens, from: index)
      let keyword = heading.range.upperBound
      let rest = tokens.skipping(keyword).upTo(body.upperBound)
      let end = tokens.topLevel(rest).first { endsMember($0, in: tokens) } ?? rest.upperBound
      if keywords.contains(tokens[keyword].text) {
        members.append(Member(in: tokens, heading: heading, range: index..<end))
      }
      index = tokens[end].text == ";" ? end + 1 : end
    }
    return members
  }

  private static func endsMember(_ index: Int, in tokens: Tokens) -> Bool {
    let token = tokens[index]
    if token.text == ";" { return true }
    guard token.startsLine, ![":", "=", "->"].contains(tokens[index - 1].text) else { return false }
    return token.kind == .pound || keywords.contains(token.text)
      || Heading.isPart(index, in: tokens)
  }

  private init(in tokens: Tokens, heading: Heading, range: Range<Int>) {
    let keywordIndex = heading.range.upperBound
    self.heading = heading
    self.range = range
    keyword = tokens[keywordIndex].text
    let isNamed = ["func", "var", "let"].contains(keyword)
    name = isNamed ? tokens[keywordIndex + 1].text.filter { $0 != "`" } : keyword
    let rest = (keywordIndex + 1).upTo(range.upperBound)
    if isProperty { readAccessors(in: tokens, rest) } else { readSignature(in: tokens, rest) }
  }

  private mutating func readSignature(in tokens: Tokens, _ rest: Range<Int>) {
    guard let opener = tokens.first("(", in: rest), let list = tokens.inside(opener) else { return }
    isGeneric = tokens[opener - 1].text == ">"
    parameters = tokens.split(list).compactMap { entry in
      guard let colon = tokens.first(":", in: entry) else { return nil }
      let equals = tokens.first("=", in: colon..<entry.upperBound) ?? entry.upperBound
      return Parameter(
        label: tokens[entry.lowerBound].text, type: colon + 1..<equals,
        defaultValue: equals..<entry.upperBound)
    }
    let after = (list.upperBound + 1).upTo(rest.upperBound)
    brace = tokens.first("{", in: after)
    tail = after.lowerBound..<(brace ?? after.upperBound)
  }

  /// After an initial value, braces are a closure unless they hold observers.
  private mutating func readAccessors(in tokens: Tokens, _ rest: Range<Int>) {
    guard let last = Array(tokens.topLevel(rest)).last, tokens[last].text == "{" else { return }
    let observes = ["willSet", "didSet"].contains(tokens[last + 1].text)
    if observes || tokens.first("=", in: rest) == nil { brace = last }
  }

  /// The opening brace of one of a property's accessors, such as `didSet`.
  func accessor(_ name: String, in tokens: Tokens) -> Int? {
    guard let block = brace.flatMap(tokens.inside), let word = tokens.first(name, in: block),
      tokens[word - 1].text != "."
    else { return nil }
    let next = tokens[word + 1].text == "(" ? tokens.skipping(word + 1) : word + 1
    return tokens[next].text == "{" ? next : nil
  }

  func isSettable(in tokens: Tokens) -> Bool {
    let setters = ["set", "willSet", "didSet"]
    return keyword == "var"
      && (brace == nil || setters.contains { accessor($0, in: tokens) != nil })
  }

  /// `try`, `await`, both or neither, as a call needs them.
  func callPrefix(in tokens: Tokens) -> String {
    (tokens.first("throws", in: tail) == nil ? "" : "try ")
      + (tokens.first("async", in: tail) == nil ? "" : "await ")
  }

  /// Whether other code can take its arguments and hand them on.
  func isForwardable(in tokens: Tokens) -> Bool {
    let awkward: Set<String> = ["inout", "some", "@autoclosure"]
    return isFunction && !isGeneric
      && parameters.allSatisfy {
        let words = tokens.texts($0.type)
        return awkward.isDisjoint(with: words) && words.last != "."
      }
  }

  /// The arguments of a call, when its parameters are named `a0`, `a1` and so on.
  var arguments: String {
    labels.enumerated().map { $1 == "_" ? "a\($0)" : "\($1): a\($0)" }.joined(separator: ", ")
  }
}
