import OnionskinSupport

/// A value as a golden's description keeps it: rounded, so that it is the same on every machine.
package enum Reading: Hashable, Sendable {
  /// Counts of `1 / Reading.unit`.
  case numbers([Int])
  /// The parts of a value that is not made of numbers, by name. A lone part has an empty name.
  case words(Words)

  package typealias Words = [String: String]

  /// Fine enough that a rounded scale moves an edge by a small part of a pixel.
  package static let unit = 10_000.0

  /// In a word, what follows this is a digest. It tells values apart, and is not for people to read.
  package static let digestMark: Character = "\t"

  init(rounding numbers: [Double]) { self = .numbers(numbers.map(Self.count)) }

  static func count(of number: Double) -> Int {
    let largest = 1e15
    return Int((number * unit).clamped(-largest, largest).rounded())
  }

  /// The numbers, if it has any.
  var numbers: [Double] {
    guard case .numbers(let counts) = self else { return [] }
    return counts.map { Double($0) / Self.unit }
  }
}

extension Double {
  /// The number as exactly as a reading has it.
  package var word: String { formatted(places: 4) }
}

extension String {
  private static let longestWord = 60

  /// The text with a digest after it.
  func marked(with digest: Digest) -> String { "\(self)\(Reading.digestMark)\(digest.short)" }

  /// The text, or else its start and a digest of all of it.
  package var shortened: String {
    guard unicodeScalars.count > Self.longestWord else { return self }
    let start = String(String.UnicodeScalarView(unicodeScalars.prefix(Self.longestWord)))
    return (start + "...").marked(with: Digest { $0.add(self) })
  }

  /// A user's text as a word.
  package var quotedWord: String { debugDescription.shortened }

  /// A word as people read it.
  package var withoutDigest: String { String(prefix { $0 != Reading.digestMark }) }

  /// The text on one line, with nothing in it that a terminal would act on.
  package var printable: String {
    let unseen: [Unicode.GeneralCategory] = [
      .control, .format, .lineSeparator, .paragraphSeparator,
    ]
    return unicodeScalars.map {
      unseen.contains($0.properties.generalCategory) ? $0.escaped(asASCII: true) : String($0)
    }.joined()
  }
}
