/// The tokens of a file, with its brackets paired and its `#if` lines found.
package struct Tokens {
  /// An `#if`, `#elseif`, `#else` or `#endif`, with its condition.
  package struct Directive {
    package let range: Range<Int>
    /// For each `#if` that is open after it, the directives up to the present branch.
    package let branches: [[Range<Int>]]
  }

  private let all: [Token]
  /// For an opening bracket, the index of its partner.
  private var partners: [Int: Int] = [:]
  package private(set) var directives: [Directive] = []

  package init(_ source: [UInt8]) {
    all = Lexer.tokens(of: source)
    var open: [Int] = []
    for index in all.indices {
      if all[index].opens { open.append(index) }
      if all[index].closes, let opener = open.popLast() { partners[opener] = index }
    }
    findDirectives()
  }

  package var indices: Range<Int> { all.indices }

  package subscript(index: Int) -> Token { all.indices.contains(index) ? all[index] : .none }

  package func partner(of index: Int) -> Int? { partners[index] }

  /// The index after a token, or after the whole of what it opens.
  package func skipping(_ index: Int) -> Int { (partners[index] ?? index) + 1 }

  /// The index after a token and the parentheses that are attached to it, as in `@objc(name)`.
  package func skippingArguments(of index: Int) -> Int {
    self[index + 1].text == "(" && self[index + 1].isAttached ? skipping(index + 1) : index + 1
  }

  /// What lies between a bracket and its partner; nil if it has none.
  package func inside(_ opener: Int) -> Range<Int>? { partners[opener].map { opener + 1..<$0 } }

  /// The indices in a range that are in no bracket of their own. A bracket stands for its contents.
  package func topLevel(_ range: Range<Int>) -> some Sequence<Int> {
    sequence(first: range.lowerBound, next: skipping).prefix { $0 < range.upperBound }
  }

  package func first(_ text: String, in range: Range<Int>) -> Int? {
    topLevel(range).first { self[$0].text == text }
  }

  package func texts(_ range: Range<Int>) -> [String] { range.map { self[$0].text } }

  /// The parts of a list between its commas. Those inside angle brackets do not count.
  package func split(_ range: Range<Int>) -> [Range<Int>] {
    var parts: [Range<Int>] = []
    var start = range.lowerBound, depth = 0
    for index in topLevel(range) {
      if self[index].text == "<", self[index].isAttached { depth += 1 }
      if self[index].text == ">" { depth = max(0, depth - 1) }
      guard self[index].text == ",", depth == 0 else { continue }
      parts.append(start..<index)
      start = index + 1
    }
    return start < range.upperBound ? parts + [start..<range.upperBound] : parts
  }

  // MARK: Conditional compilation

  /// The `#if` branches that a token lies in, outermost first.
  package func branches(at index: Int) -> [[Range<Int>]] {
    directives.last { $0.range.lowerBound < index }?.branches ?? []
  }

  /// The index after the directive that starts at a token; nil if none does.
  package func endOfDirective(at start: Int) -> Int? {
    guard ["#if", "#elseif", "#else", "#endif"].contains(self[start].text) else { return nil }
    func joins(_ index: Int) -> Bool { self[index].text == "||" || self[index].text == "&&" }
    var end = start + 1
    while !self[end].startsLine || joins(end) || (joins(end - 1) && end < all.count) {
      end = skipping(end)
    }
    return end
  }

  private mutating func findDirectives() {
    var branches: [[Range<Int>]] = []
    for index in all.indices where all[index].kind == .pound {
      guard let end = endOfDirective(at: index) else { continue }
      let earlier = all[index].text == "#if" ? [] : branches.popLast() ?? []
      if all[index].text != "#endif" { branches.append(earlier + [index..<end]) }
      directives.append(Directive(range: index..<end, branches: branches))
    }
  }
}

extension Int {
  /// The range from here to `end`, which is empty if broken source has put them out of order.
  package func upTo(_ end: Int) -> Range<Int> { self..<Swift.max(self, end) }
}
