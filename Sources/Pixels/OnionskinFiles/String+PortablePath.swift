import OnionskinSupport

extension String {
  /// This relative path, with each name that Windows or GitHub's artifacts would refuse replaced.
  ///
  /// A replaced name keeps its extension and what is legible of its stem, and gains a hash of the
  /// stem: `a:b.png` becomes `a_b~e661911904a01160.png`. A name that already has that form is
  /// replaced too, so it cannot meet another's replacement. Goldens are stored under these paths,
  /// which makes the rule part of the format.
  package var portablePath: String {
    let steps = pathSteps
    if steps.allSatisfy({ $0.isPlainFileName }) { return self }
    return steps.map { FileName(Array($0.unicodeScalars)).portable }.joined(separator: "/")
  }
}

/// One step of a path. It is held as scalars, since a combining mark must not hide a colon.
private struct FileName {
  private static let mostBytes = 255
  /// Leaves room for the hash and the extension.
  private static let mostStemBytes = 200
  private static let mostExtensionLength = 5
  private static let hashLength = 16
  private static let refusedPunctuation = Set(#"":<>|*?\"#.unicodeScalars)
  private static let devices = Set(
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"]
      + "0123456789¹²³".flatMap { ["COM\($0)", "LPT\($0)"] })

  private let scalars: [Unicode.Scalar]
  private let stem: ArraySlice<Unicode.Scalar>

  init(_ scalars: [Unicode.Scalar]) {
    self.scalars = scalars
    let ending = scalars.reversed().prefix { $0.isASCII && Self.isAlphanumeric(Character($0)) }
    let rest = scalars.dropLast(ending.count)
    let hasExtension = rest.last == "." && (1...Self.mostExtensionLength).contains(ending.count)
    stem = hasExtension ? rest.dropLast() : scalars[...]
  }

  var portable: String {
    guard isRefused || looksReplaced else { return Self.text(scalars) }
    var legible = isDevice ? "_" : ""
    for scalar in stem where legible.utf8.count < Self.mostStemBytes {
      legible.unicodeScalars.append(Self.isRefused(scalar) ? "_" : scalar)
    }
    let hash = String(Fingerprint.hash(Array(Self.text(stem).utf8)), radix: 16)
    let zeros = String(repeating: "0", count: Self.hashLength - hash.count)
    return legible + "~" + zeros + hash + Self.text(scalars[stem.endIndex...])
  }

  private var isRefused: Bool {
    scalars.contains(where: Self.isRefused) || scalars.last == "." || scalars.last == " "
      || isDevice || Self.text(scalars).utf8.count > Self.mostBytes
  }

  /// Windows looks only at what comes before the first dot, less any spaces at its end.
  private var isDevice: Bool {
    var base = scalars.prefix { $0 != "." }
    while base.last == " " { base.removeLast() }
    return Self.devices.contains(Self.text(base).uppercased())
  }

  private var looksReplaced: Bool {
    stem.dropLast(Self.hashLength).last == "~"
      && stem.suffix(Self.hashLength).allSatisfy(\.properties.isASCIIHexDigit)
  }

  private static func isRefused(_ scalar: Unicode.Scalar) -> Bool {
    scalar < " " || scalar == "\u{7F}" || refusedPunctuation.contains(scalar)
  }

  private static func isAlphanumeric(_ character: Character) -> Bool {
    character.isLetter || character.isNumber
  }

  private static func text(_ scalars: some Sequence<Unicode.Scalar>) -> String {
    String(String.UnicodeScalarView(scalars))
  }
}
