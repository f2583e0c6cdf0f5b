/// Reads the inline Markdown of a literal: emphasis, strikethrough, code, links and escapes.
///
/// Emphasis follows CommonMark's rules for runs of delimiters.
struct Markdown {
  /// Stands for an argument, which is put in once the Markdown has been read.
  static let slot: Character = "\u{FFFC}"

  private struct Style: OptionSet {
    let rawValue: Int

    static let bold = Style(rawValue: 1), italic = Style(rawValue: 2), struck = Style(rawValue: 4)
    static let code = Style(rawValue: 8), link = Style(rawValue: 16)
  }

  /// A run of delimiters that may open emphasis, as far as it is not yet used.
  private struct Opener {
    var range: Range<Int>
    let length: Int
    let canClose: Bool
  }

  private static let signs = Set("*_~`[\\&<@:.")
  /// Reading takes up to the square of the length, so longer literals are not read.
  private static let mostCharacters = 5000

  private let characters: [Character]
  /// Nil for a character that is markup, and is not shown.
  private var styles: [Style?]
  private var openers: [Opener] = []
  /// Whether it has markup that is shown as it was written.
  private(set) var hasUnreadMarkup = false

  init(_ source: String) {
    characters = Array(source)
    styles = characters.map { _ in [] }
    guard characters.contains(where: Self.signs.contains) else { return }
    guard characters.count <= Self.mostCharacters else {
      hasUnreadMarkup = characters.contains(where: "*_~`[\\".contains)
      return
    }
    var index = 0
    while index < characters.count { index = styles[index] == nil ? index + 1 : read(at: index) }
  }

  /// The characters that are shown, in stretches of one look. Each slot is a stretch of its own,
  /// which is empty if the slot lies in markup.
  var stretches: [(string: String, isSlot: Bool, attributes: TextAttributes)] {
    var found: [(string: String, isSlot: Bool, style: Style)] = []
    for (character, style) in zip(characters, styles) {
      if character == Self.slot {
        found.append((style == nil ? "" : String(character), true, style ?? []))
      } else if let style, let last = found.last, !last.isSlot, last.style == style {
        found[found.count - 1].string.append(character)
      } else if let style {
        found.append((String(character), false, style))
      }
    }
    return found.map { ($0.string, $0.isSlot, Self.attributes(of: $0.style)) }
  }

  private static func attributes(of style: Style) -> TextAttributes {
    var attributes = style.contains(.link) ? TextAttributes.link : TextAttributes()
    if style.contains(.bold) { attributes.isBold = true }
    if style.contains(.italic) { attributes.isItalic = true }
    if style.contains(.code) { attributes.isMonospaced = true }
    if style.contains(.struck) { attributes.strikethrough = .single }
    return attributes
  }

  /// Reads what starts at an index, and returns the index after it.
  private mutating func read(at index: Int) -> Int {
    switch characters[index] {
    case "\\" where self[index + 1].isASCII && self[index + 1].isMark:
      styles[index] = nil
      return index + 2
    case "`": return readCode(run(at: index))
    case "*", "_", "~": return readDelimiters(run(at: index))
    case "[": readLink(at: index)
    case "&": hasUnreadMarkup = hasUnreadMarkup || isEntity(at: index)
    default:
      if self[index - 1].isWhitespace || "(<".contains(self[index - 1]) {
        return readAddress(at: index)
      }
    }
    return index + 1
  }

  /// The ends of the text count as spaces.
  private subscript(index: Int) -> Character {
    characters.indices.contains(index) ? characters[index] : " "
  }

  private func run(at index: Int) -> Range<Int> {
    index..<index + characters[index...].prefix { $0 == characters[index] }.count
  }

  private mutating func hide(_ range: Range<Int>) { for index in range { styles[index] = nil } }

  private mutating func add(_ style: Style, to range: Range<Int>) {
    for index in range { styles[index]?.insert(style) }
  }

  private mutating func readCode(_ opening: Range<Int>) -> Int {
    var index = opening.upperBound
    while let start = characters[index...].firstIndex(of: "`") {
      let closing = run(at: start)
      index = closing.upperBound
      guard closing.count == opening.count else { continue }
      hide(opening)
      hide(closing)
      add(.code, to: opening.upperBound..<start)
      return index
    }
    return opening.upperBound
  }

  private mutating func readLink(at start: Int) {
    guard let middle = characters[start...].firstIndex(of: "]"), self[middle + 1] == "(",
      !characters[start + 1..<middle].contains("["),
      let end = characters[middle...].firstIndex(of: ")")
    else { return }
    // These are an image, and Apple's attributes such as `inflect`.
    guard !"!^".contains(self[start - 1]) else { return hasUnreadMarkup = true }
    hide(start..<start + 1)
    hide(middle..<end + 1)
    add(.link, to: start..<middle)
  }

  /// A web or mail address is a link as it stands.
  private mutating func readAddress(at start: Int) -> Int {
    var word = characters[start...].prefix { !$0.isWhitespace && $0 != ">" }
    while word.last?.isMark == true, word.last != "/" { word.removeLast() }
    let text = String(word)
    let parts = text.split(separator: "@")
    let isMail = parts.count == 2 && parts[1].contains(".") && !text.contains(Self.slot)
    guard isMail || ["http://", "https://", "www."].contains(where: text.hasPrefix) else {
      return start + 1
    }
    add(.link, to: word.indices)
    if self[start - 1] == "<", self[word.endIndex] == ">" {
      hide(start - 1..<start)
      hide(word.endIndex..<word.endIndex + 1)
    }
    return word.endIndex
  }

  private func isEntity(at index: Int) -> Bool {
    let name = characters[(index + 1)...].prefix { $0.isLetter || $0.isNumber || $0 == "#" }
    return name.count > 1 && self[name.endIndex] == ";"
  }

  private mutating func readDelimiters(_ run: Range<Int>) -> Int {
    let sign = characters[run.lowerBound]
    let (before, after) = (self[run.lowerBound - 1], self[run.upperBound])
    func leans(on inner: Character, from outer: Character) -> Bool {
      !inner.isWhitespace && (!inner.isMark || outer.isWhitespace || outer.isMark)
    }
    let startsWord = leans(on: after, from: before)
    let endsWord = leans(on: before, from: after)
    // An underscore inside a word is just a character.
    let canOpen = startsWord && (sign != "_" || !endsWord || before.isMark)
    let canClose = endsWord && (sign != "_" || !startsWord || after.isMark)
    var rest = run
    while canClose, !rest.isEmpty,
      let match = openers.lastIndex(where: { pairs($0, with: run, thatCanOpen: canOpen) })
    {
      let opening = openers[match].range
      let count = min(opening.count, rest.count, 2)
      let style: Style = sign == "~" ? .struck : count == 2 ? .bold : .italic
      add(style, to: opening.upperBound..<rest.lowerBound)
      hide(opening.suffix(count))
      hide(rest.prefix(count))
      rest = rest.dropFirst(count)
      openers[match].range = opening.dropLast(count)
      openers.removeSubrange((opening.count == count ? match : match + 1)...)
    }
    if canOpen, !rest.isEmpty {
      openers.append(Opener(range: rest, length: run.count, canClose: canClose))
    }
    return run.upperBound
  }

  private func pairs(_ opener: Opener, with run: Range<Int>, thatCanOpen canOpen: Bool) -> Bool {
    let sign = characters[run.lowerBound]
    guard characters[opener.range.lowerBound] == sign else { return false }
    if sign == "~" { return opener.length == run.count && run.count <= 2 }
    // CommonMark's rule of three keeps the inner stars of `*a**b**c*` from closing the first.
    let isAmbiguous = (opener.canClose || canOpen) && (opener.length + run.count).isMultiple(of: 3)
    return !isAmbiguous || run.count.isMultiple(of: 3)
  }
}

extension Character {
  /// Whether CommonMark counts it as punctuation.
  fileprivate var isMark: Bool { isPunctuation || (isASCII && isSymbol) }
}
