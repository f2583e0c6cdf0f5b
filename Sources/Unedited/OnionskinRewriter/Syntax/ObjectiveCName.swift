import OnionskinLexer

/// The name that Swift gives a method in Objective-C: `move(to:by:)` is `moveTo:by:`, and
/// `tap(sender:)` is `tapWithSender:`.
func objectiveCName(of base: String, labels: [String]) -> String {
  guard let first = labels.first else { return base }
  let rest = labels.dropFirst().map { $0 == "_" ? ":" : $0 + ":" }.joined()
  guard first != "_" else { return base + ":" + rest }
  let firstWord = String(first.prefix { !$0.isUppercase })
  let lastWord = base[(base.lastIndex(where: \.isUppercase) ?? base.startIndex)...].lowercased()
  let isJoined = prepositions.contains(firstWord) || prepositions.contains(lastWord)
  return base + (isJoined ? "" : "With") + first.withCapital + ":" + rest
}

private let prepositions: Set<String> = [
  "above", "after", "along", "alongside", "as", "at", "before", "below", "by", "following", "for",
  "from", "given", "in", "including", "inside", "into", "matching", "of", "on", "passing",
  "preceding", "since", "to", "until", "using", "via", "when", "with", "within",
]

extension String {
  var withCapital: String { prefix(1).uppercased() + dropFirst() }
}

extension Member {
  /// The selector of a method, or the key of a property.
  func objectiveCName(in tokens: Tokens) -> String {
    let given = heading.arguments(of: "@objc", in: tokens).joined()
    return given.isEmpty ? OnionskinRewriter.objectiveCName(of: name, labels: labels) : given
  }
}
