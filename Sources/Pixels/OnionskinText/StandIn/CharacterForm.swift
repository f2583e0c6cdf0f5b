import Foundation

/// How the stand-in shows a character, whatever the font.
struct CharacterForm {
  enum Look {
    /// Nothing, as on iOS.
    case blank
    /// A glyph of the table, with accents.
    case drawn(Character, marks: [Unicode.Scalar])
    /// A pattern that spells out these scalars.
    case lattice([Unicode.Scalar])
  }

  enum Room {
    case none, emoji
    case ems(Double)
    /// That of some copies of an ASCII character.
    case like(UInt8, count: Double)

    static func like(_ scalar: Unicode.Scalar) -> Room { .like(UInt8(ascii: scalar), count: 1) }
  }

  private static let textSelector: Unicode.Scalar = "\u{FE0E}"
  private static let emojiSelector: Unicode.Scalar = "\u{FE0F}"

  let look: Look
  let room: Room

  init(_ character: Character) {
    if let row = Skeleton.rows[character] {
      look = .drawn(character, marks: [])
      room = row.room
      return
    }
    if let blank = Self.room(ofBlank: character) {
      look = .blank
      room = blank
      return
    }
    // Characters that are equal may be spelt with different scalars.
    let composed = Array(String(character).precomposedStringWithCanonicalMapping.unicodeScalars)
    let isEmoji = character.isEmoji
    if let (base, marks) = Self.baseAndMarks(of: composed), let row = Skeleton.rows[base] {
      look = .drawn(base, marks: marks)
      room = isEmoji ? .emoji : row.room
    } else {
      look = .lattice(composed.isEmpty ? Array(character.unicodeScalars) : composed)
      room = isEmoji ? .emoji : Self.room(ofUnknown: character)
    }
  }

  /// Only accents that Unicode composes with their letter count. Others could mimic a character:
  /// a dotless i with a dot would be an i.
  private static func baseAndMarks(of composed: [Unicode.Scalar]) -> (Character, [Unicode.Scalar])?
  {
    if composed.count == 2, composed[1] == textSelector || composed[1] == emojiSelector {
      return (Character(composed[0]), [composed[1]])
    }
    guard composed.count == 1 else { return nil }
    let parts = String(composed[0]).decomposedStringWithCanonicalMapping.unicodeScalars
    let marks = Array(parts.dropFirst())
    guard let base = parts.first, base.properties.isAlphabetic, base != "ı",
      marks.allSatisfy({ Skeleton.marks[$0] != nil })
    else { return nil }
    return (Character(base), marks)
  }

  private static func room(ofBlank character: Character) -> Room? {
    if character.isNewline { return Room.none }
    let scalars = character.unicodeScalars.filter { !$0.properties.isDefaultIgnorableCodePoint }
    guard let scalar = scalars.first else { return Room.none }
    guard scalars.count == 1 else { return nil }
    switch scalar {
    case " ", "\t", "\u{A0}": return .like(" ")
    case "\u{2000}", "\u{2002}": return .ems(1.0 / 2)
    case "\u{2001}", "\u{2003}", "\u{3000}": return .ems(1)
    case "\u{2004}": return .ems(1.0 / 3)
    case "\u{2005}", "\u{205F}": return .ems(1.0 / 4)
    case "\u{2006}", "\u{2009}", "\u{202F}": return .ems(1.0 / 6)
    case "\u{2007}": return .like("0")
    case "\u{2008}": return .like(".")
    case "\u{200A}": return .ems(1.0 / 12)
    default: return nil
    }
  }

  private static func room(ofUnknown character: Character) -> Room {
    if character.isFullWidth { return .ems(1) }
    if character.isUppercase { return .like("A") }
    if character.isNumber { return .like("0") }
    guard character.isLetter else { return .like("O") }
    // A syllable of an Indian script is one character, and as wide as its letters.
    let letters = character.unicodeScalars.count {
      $0.properties.generalCategory != .nonspacingMark
    }
    return .like(UInt8(ascii: "n"), count: Double(max(1, letters)))
  }
}

extension Character {
  /// Whether iOS shows it as a picture.
  var isEmoji: Bool {
    guard !isASCII, let first = unicodeScalars.first, first.properties.isEmoji else { return false }
    if unicodeScalars.contains("\u{FE0E}") { return false }
    return first.properties.isEmojiPresentation || unicodeScalars.count > 1
  }

  /// Whether it is one of the square characters of Chinese, Japanese and Korean.
  var isFullWidth: Bool {
    switch unicodeScalars.first?.value ?? 0 {
    case 0x1100...0x11FF, 0x2E80...0xA4CF, 0xAC00...0xD7FF, 0xF900...0xFAFF, 0xFF01...0xFF60,
      0x20000...0x3FFFF:
      true
    default: false
    }
  }
}
