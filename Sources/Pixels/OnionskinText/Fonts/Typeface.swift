import Foundation

/// One face of a font family, at no size.
package struct Typeface: Hashable, Sendable {
  /// The raw value is the hundreds of OpenType's weight class.
  package enum Weight: Int, CaseIterable, Sendable {
    case ultraLight = 1
    case thin, light, regular, medium, semibold, bold, heavy, black
  }

  package enum Width: String, CaseIterable, Sendable {
    case compressed, condensed, standard, expanded
  }

  package enum Design: String, CaseIterable, Sendable {
    case plain, rounded, serif, monospaced
  }

  /// What tells the faces of one family apart.
  package struct Traits: Hashable, Sendable {
    package var weight = Weight.regular
    package var isItalic = false
    package var width = Width.standard

    package init(weight: Weight = .regular, isItalic: Bool = false, width: Width = .standard) {
      self.weight = weight
      self.isItalic = isItalic
      self.width = width
    }
  }

  /// Heights in ems. The descent is positive.
  package struct Heights: Hashable, Sendable {
    package var ascent: Double
    package var descent: Double
    package var leading = 0.0
    package var capHeight: Double
    package var xHeight: Double
  }

  /// Where the glyphs and their advances come from.
  package enum Source: Hashable, Sendable {
    /// The stand-in, with San Francisco's advances.
    case system
    /// The stand-in, with Helvetica's advances times a factor.
    case helvetica(widening: Double)
    /// The stand-in, with one advance in ems for every glyph.
    case fixedPitch(Double)
    case file(FontFile)
  }

  /// The PostScript name.
  package var name: String
  package var family: String
  package var traits: Traits
  package var design = Design.plain
  package var heights: Heights
  package var source: Source
  /// The ems that UIKit adds to the ascent, and Core Text does not.
  package var padding = 0.0

  package var file: FontFile? {
    if case .file(let file) = source { file } else { nil }
  }

  /// Whether it is one of the designs of the system font.
  package var isSystem: Bool { family.hasPrefix(".") }

  package var fullName: String { file?.name(.full) ?? family + " " + styleName }

  /// What sets the face apart in its family, such as "Bold Oblique".
  package var styleName: String {
    guard let ending = name.split(separator: "-").dropFirst().last else { return "Regular" }
    let letters = ending.hasSuffix("MT") ? ending.dropLast(2) : ending
    return String(letters.flatMap { $0.isUppercase ? [" ", $0] : [$0] }.drop { $0 == " " })
  }
}

extension Typeface.Traits {
  /// The words that name a weight. One that holds another comes before it.
  private static let weightWords: [(word: String, weight: Typeface.Weight)] = [
    ("ultralight", .ultraLight), ("extralight", .thin), ("thin", .thin), ("light", .light),
    ("medium", .medium), ("semibold", .semibold), ("demibold", .semibold), ("extrabold", .heavy),
    ("ultrabold", .black), ("bold", .bold), ("heavy", .heavy), ("black", .black),
  ]

  /// The traits that a name such as "CondensedBoldOblique" speaks of.
  package init(styleName: String) {
    let words = styleName.lowercased()
    weight = Self.weightWords.first { words.contains($0.word) }?.weight ?? .regular
    isItalic = words.contains("ita") || words.contains("oblique")
    width = Typeface.Width.allCases.first { words.contains($0.rawValue) } ?? .standard
  }

  /// The traits in words, such as "CondensedBoldItalic".
  package var styleName: String {
    let widthWord = width == .standard ? "" : width.rawValue.capitalized
    return widthWord + "\(weight)".capitalized + (isItalic ? "Italic" : "")
  }

  /// How badly these serve for others. The width counts most, and the weight least.
  func distance(to wanted: Self) -> Int {
    let steps = weight.rawValue - wanted.weight.rawValue
    // Of two weights that are equally near, the one further from regular is taken.
    let isTowardsRegular =
      (steps < 0) == (wanted.weight.rawValue > Typeface.Weight.regular.rawValue)
    let weightDistance = 2 * abs(steps) + (steps != 0 && isTowardsRegular ? 1 : 0)
    return (width == wanted.width ? 0 : 200) + (isItalic == wanted.isItalic ? 0 : 100)
      + weightDistance
  }
}

extension [Typeface] {
  /// The face that is most like some traits; the first of those that are equally so.
  package func nearest(to traits: Typeface.Traits) -> Typeface? {
    self.min { $0.traits.distance(to: traits) < $1.traits.distance(to: traits) }
  }
}
