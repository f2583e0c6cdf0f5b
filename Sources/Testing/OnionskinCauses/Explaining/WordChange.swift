import OnionskinAnimation

/// One named part of a value or of an animation, before and after.
struct WordChange {
  /// What authors change most comes first, and before what is worked out from it.
  private static let order = [
    "text", "animation", "stiffness", "damping", "mass", "duration", "group duration",
  ]

  /// What a description means by leaving out a setting of an animation.
  private static let unsetWords = [
    "timingFunction": "linear", "calculationMode": "linear", "fillMode": "removed", "speed": "1",
    "delay": "0", "beginTime": "0", "timeOffset": "0", "repeatCount": "0", "repeatDuration": "0",
    "initialVelocity": "0", "autoreverses": "false", "isAdditive": "false", "isCumulative": "false",
  ]

  let name: String
  /// Nil if that side has no such part.
  let old: String?
  let new: String?

  static func all(from old: Reading.Words, to new: Reading.Words) -> [WordChange] {
    func place(_ name: String) -> Int { order.firstIndex(of: name) ?? order.count }
    return Set(old.keys).union(new.keys).filter { old[$0] != new[$0] }
      .ordered { (place($0), $0) < (place($1), $1) }
      .map { WordChange(name: $0, old: old[$0], new: new[$0]) }
  }

  /// Whether people can see how the two differ, and not only their digests.
  var isVisible: Bool { old?.withoutDigest != new?.withoutDigest }

  /// Such as "duration 0.45 -> 0.65".
  var text: String {
    let unset = Self.unsetWords[String(name.trimmingPrefix("group "))] ?? "unset"
    let (before, after) = (old?.withoutDigest ?? unset, new?.withoutDigest ?? unset)
    let change = isVisible ? "\(before) -> \(after)" : "changed"
    return (name.isEmpty ? change : "\(name) \(change)").printable
  }
}

extension [WordChange] {
  var sentence: String {
    let most = 3
    return (prefix(most).map(\.text) + (count > most ? ["and more"] : [])).joined(separator: ", ")
  }
}

extension Reading {
  var words: Words? { if case .words(let words) = self { words } else { nil } }
}
