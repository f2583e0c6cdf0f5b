/// Splits source into tokens. It takes any bytes: what is not Swift is left for the compiler.
struct Lexer {
  /// A string literal that is open.
  private struct Quote {
    let hashCount: Int
    let isMultiline: Bool
    /// How many parentheses are open in its present interpolation.
    var depth = 0
  }

  private let source: [UInt8]
  private var position = 0
  private var tokens: [Token] = []
  private var quotes: [Quote] = []
  /// Lines are counted up to `countedTo`.
  private var line = 1, countedTo = 0

  static func tokens(of source: [UInt8]) -> [Token] {
    var lexer = Lexer(source: source)
    while lexer.skipTrivia() { lexer.readToken() }
    return lexer.tokens
  }

  /// 0 outside the source.
  private subscript(offset: Int) -> UInt8 {
    source.indices.contains(position + offset) ? source[position + offset] : 0
  }

  private var isAtEnd: Bool { position >= source.count }

  private func sees(_ text: StaticString, at offset: Int = 0) -> Bool {
    text.withUTF8Buffer { bytes in bytes.indices.allSatisfy { self[offset + $0] == bytes[$0] } }
  }

  private func hashCount(at offset: Int, atMost limit: Int = .max) -> Int {
    var count = 0
    while count < limit, sees("#", at: offset + count) { count += 1 }
    return count
  }

  private mutating func skip(while isSkipped: (Lexer) -> Bool) {
    while !isAtEnd, isSkipped(self) { position += 1 }
  }

  /// - Returns: Whether there is a token to read.
  private mutating func skipTrivia() -> Bool {
    while !isAtEnd {
      if self[0].isSpace {
        position += 1
      } else if sees("//") {
        skip { !$0[0].isNewline }
      } else if sees("/*") {
        skipBlockComment()
      } else {
        return true
      }
    }
    return false
  }

  private mutating func skipBlockComment() {
    var depth = 0
    repeat {
      let step = sees("/*") ? 1 : sees("*/") ? -1 : 0
      depth += step
      position += step == 0 ? 1 : 2
    } while depth > 0 && !isAtEnd
  }

  private mutating func readToken() {
    let start = position
    let hashes = hashCount(at: 0)
    if sees("\"", at: hashes) { return readString(hashCount: hashes) }
    if sees("/", at: hashes), let length = regexLength(hashCount: hashes) {
      position += length
      return add(.literal, from: start)
    }
    if self[0].isInWord || (self[0].isOne(of: "@#") && self[1].isInWord) {
      let kind: Token.Kind =
        sees("@") ? .attribute : sees("#") ? .pound : self[0].isDigit ? .literal : .word
      position += 1
      skip { $0[0].isInWord }
      return add(kind, from: start)
    }
    if sees("`") {
      position += 1
      skip { !$0.sees("`") && !$0[0].isNewline }
      if sees("`") { position += 1 }
      return add(.word, from: start)
    }
    readSymbol(length: max(1, hashes))
  }

  private mutating func readSymbol(length: Int) {
    let start = position
    let first = self[0]
    position += length
    // `?` and `!` stand alone after a value, and so does each angle bracket of a generic type.
    if first.isOperator, !first.isOne(of: "?!<>") {
      skip { $0[0].isOperator && !$0.sees("//") && !$0.sees("/*") }
    }
    add(.symbol, from: start)
    guard first.isOne(of: "()"), var quote = quotes.popLast() else { return }
    quote.depth += first.isOne(of: "(") ? 1 : -1
    if quote.depth > 0 { quotes.append(quote) } else { readText(of: quote, from: position) }
  }

  // MARK: Strings

  private mutating func readString(hashCount: Int) {
    let start = position
    position += hashCount
    // `#"""#` is a raw string of one quote.
    let isOneQuote = hashCount > 0 && self.hashCount(at: 3, atMost: hashCount) == hashCount
    let isMultiline = sees("\"\"\"") && !isOneQuote
    position += isMultiline ? 3 : 1
    readText(of: Quote(hashCount: hashCount, isMultiline: isMultiline), from: start)
  }

  /// Reads to the end of a string, or to an interpolation, whose code is then read as any other.
  private mutating func readText(of quote: Quote, from start: Int) {
    let hashes = quote.hashCount
    let (closer, closerLength): (StaticString, Int) = quote.isMultiline ? ("\"\"\"", 3) : ("\"", 1)
    while !isAtEnd, quote.isMultiline || !self[0].isNewline {
      if sees(closer), hashCount(at: closerLength, atMost: hashes) == hashes {
        position += closerLength + hashes
        break
      }
      let isEscape = sees("\\") && hashCount(at: 1, atMost: hashes) == hashes
      position += isEscape ? 1 + hashes : 1
      if isEscape, sees("(") {
        quotes.append(quote)
        break
      }
      if isEscape { position += 1 }
    }
    add(.literal, from: start)
  }

  // MARK: Regexes

  /// Nil if the slash is an operator.
  private func regexLength(hashCount hashes: Int) -> Int? {
    let isBare = hashes == 0
    let followsValue = position > 0 && !self[-1].isSpace && !self[-1].isOne(of: "([{,:;=")
    if isBare, followsValue || self[1].isSpace { return nil }
    var offset = hashes + 1
    var depth = 0, isInClass = false
    while position + offset < source.count {
      let byte = self[offset]
      if sees("/", at: offset), hashCount(at: offset + 1, atMost: hashes) == hashes {
        return isBare && self[offset - 1].isSpace ? nil : offset + 1 + hashes
      }
      if byte.isOne(of: "[]") { isInClass = byte.isOne(of: "[") }
      if byte.isOne(of: "()"), !isInClass { depth += byte.isOne(of: "(") ? 1 : -1 }
      // As in `reduce(1, /)`.
      if isBare, byte.isNewline || depth < 0 { return nil }
      offset += sees("\\", at: offset) ? 2 : 1
    }
    return nil
  }

  private mutating func add(_ kind: Token.Kind, from start: Int) {
    position = min(position, source.count)
    let previousEnd = tokens.last?.bytes.upperBound
    let startsLine = previousEnd.map { source[$0..<start].contains(where: \.isNewline) } ?? true
    countLines(to: start)
    tokens.append(
      Token(
        kind: kind,
        text: kind == .literal ? "" : String(decoding: source[start..<position], as: UTF8.self),
        bytes: start..<position, line: line, startsLine: startsLine,
        isAttached: previousEnd == start))
  }

  /// The compiler numbers lines by line feeds alone, though a carriage return ends one too.
  private mutating func countLines(to end: Int) {
    line += source[countedTo..<end].count { $0 == UInt8(ascii: "\n") }
    countedTo = end
  }
}
