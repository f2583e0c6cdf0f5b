/// A piece of Swift source. Spaces and comments lie between tokens, and are never changed.
package struct Token: Sendable {
  package enum Kind: Sendable {
    /// A name or a keyword.
    case word
    /// `@` and a name.
    case attribute
    /// `#` and a name.
    case pound
    /// A bracket, one of `, : ; .`, or an operator.
    case symbol
    /// A number, a regex, or the text of a string up to an interpolation.
    case literal
  }

  package let kind: Kind
  /// Empty for a literal, so that no rule can match what one says.
  package let text: String
  package let bytes: Range<Int>
  /// Counted from 1.
  package let line: Int
  package let startsLine: Bool
  /// Whether nothing lies between it and the token before.
  package let isAttached: Bool

  /// What lies before the first token and after the last.
  static let none = Token(
    kind: .literal, text: "", bytes: 0..<0, line: 1, startsLine: true, isAttached: false)

  package var opens: Bool { text == "(" || text == "{" || text == "[" }
  package var closes: Bool { text == ")" || text == "}" || text == "]" }
}

extension UInt8 {
  func isOne(of characters: StaticString) -> Bool {
    characters.withUTF8Buffer { $0.contains(self) }
  }

  package var isNewline: Bool { isOne(of: "\n\r") }
  var isSpace: Bool { isOne(of: " \t\n\r\u{B}\u{C}") }
  var isDigit: Bool { isOne(of: "0123456789") }
  var isOperator: Bool { isOne(of: "/=-+!*%<>&|^~?") }

  /// Every character outside ASCII counts, as none of them matters to a rule.
  var isInWord: Bool {
    // ASCII capitals differ from their small letters only in this bit.
    let letter = self | 0x20
    return self >= 0x80 || isDigit || isOne(of: "_$")
      || (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(letter)
  }
}
