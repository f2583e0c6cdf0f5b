// The implicit part of Unicode's bidirectional algorithm (UAX #9), without its rule for paired
// brackets. Embeddings, overrides and isolates are not followed.

private enum Direction {
  case leftToRight, rightToLeft, number, neutral

  init(_ character: Character) {
    switch character.unicodeScalars.first?.value ?? 0 {
    case 0x30...0x39, 0x660...0x669, 0x6F0...0x6F9: self = .number
    case 0x590...0x8FF, 0x200F, 0xFB1D...0xFDFF, 0xFE70...0xFEFC, 0x10800...0x10FFF,
      0x1E800...0x1EFFF:
      self = .rightToLeft
    case 0x200E: self = .leftToRight
    default: self = character.isLetter ? .leftToRight : .neutral
    }
  }

  var isStrong: Bool { self == .leftToRight || self == .rightToLeft }
}

extension [Cluster] {
  /// Whether a control character asks for an order that `resolveLevels` does not give.
  var hasUnfollowedControls: Bool {
    let scalars = lazy.compactMap(\.character.unicodeScalars.first?.value)
    if scalars.contains(where: { $0 == 0x202B || $0 == 0x202E || $0 == 0x2067 }) { return true }
    return scalars.contains { (0x202A...0x202E).contains($0) || (0x2066...0x2069).contains($0) }
      && contains { Direction($0.character) == .rightToLeft }
  }

  /// Gives each cluster of a paragraph its level.
  /// - Parameter isRightToLeft: The paragraph's direction; nil for that of its first letter.
  /// - Returns: Whether the paragraph runs from right to left.
  mutating func resolveLevels(isRightToLeft: Bool?) -> Bool {
    var directions = map { Direction($0.character) }
    let isRightToLeft = isRightToLeft ?? (directions.first(where: \.isStrong) == .rightToLeft)
    guard isRightToLeft || directions.contains(.rightToLeft) else { return false }
    let base: Direction = isRightToLeft ? .rightToLeft : .leftToRight
    joinSignsToNumbers(&directions)
    // A number after Latin letters goes with them (rule W7).
    var lastStrong = base
    for index in indices {
      if directions[index].isStrong { lastStrong = directions[index] }
      if directions[index] == .number, lastStrong == .leftToRight { directions[index] = lastStrong }
    }
    Self.resolveNeutrals(&directions, base: base)
    for index in indices {
      switch directions[index] {
      case .rightToLeft: self[index].level = 1
      case .number: self[index].level = 2
      default: self[index].level = isRightToLeft ? 2 : 0
      }
    }
    return isRightToLeft
  }

  /// Rules W4 and W5: "1.5", "$5" and "5%" are each one number.
  private func joinSignsToNumbers(_ directions: inout [Direction]) {
    let isDigit = [false] + directions.map { $0 == .number } + [false]
    for index in indices {
      let character = self[index].character
      let (followsDigit, precedesDigit) = (isDigit[index], isDigit[index + 2])
      let isSeparator = ".,:/+-".contains(character) && followsDigit && precedesDigit
      let isUnit = character.isCurrencySymbol || "%#°".contains(character)
      if isSeparator || (isUnit && (followsDigit || precedesDigit)) { directions[index] = .number }
    }
  }

  /// Rules N1 and N2: what lies between two stretches of one direction has it too.
  private static func resolveNeutrals(_ directions: inout [Direction], base: Direction) {
    var before = base
    var start = 0
    for index in 0...directions.count {
      let direction = index < directions.count ? directions[index] : base
      guard direction != .neutral else { continue }
      let after = direction == .number ? .rightToLeft : direction
      for neutral in start..<index { directions[neutral] = before == after ? after : base }
      before = after
      start = index + 1
    }
  }

  /// The clusters of a line from left to right (rule L2).
  var inVisualOrder: [Cluster] {
    var ordered = self
    for level in stride(from: map(\.level).max() ?? 0, to: 0, by: -1) {
      var start = 0
      for index in 0...count where index == count || ordered[index].level < level {
        ordered[start..<index].reverse()
        start = index + 1
      }
    }
    return ordered
  }
}

extension Character {
  private static let mirrorPairs: [Character] = Array("()[]{}<>«»‹›≤≥")

  /// What is drawn for it in text that runs from right to left.
  var mirrored: Character {
    // Partners lie at an even index and the odd one after it, so flipping the low bit finds one.
    Self.mirrorPairs.firstIndex(of: self).map { Self.mirrorPairs[$0 ^ 1] } ?? self
  }
}
