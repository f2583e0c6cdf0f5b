import OnionskinAnimation
import OnionskinResults

/// A difference in words.
struct Account {
  /// How likely it is to be what the author changed, as against what followed from that.
  enum Rank: Comparable {
    /// A layer was added or removed.
    case tree
    /// A value at rest or an animation's setting is new.
    case setting
    /// Only when something happens is new, or nothing is known but that the values differ.
    case consequence
  }

  var cause: Cause
  var rank: Rank
  var site: CodeSite?
}

/// Puts differences into words.
struct Narrator {
  let pair: DescriptionPair
  /// The time of each frame, in seconds.
  let times: [Double]
  private let oldTitles: [String]
  private let newTitles: [String]

  init(_ pair: DescriptionPair, times: [Double]) {
    self.pair = pair
    self.times = times
    oldTitles = pair.expected.titles
    newTitles = pair.actual.titles
  }

  func account(of difference: Difference) -> Account {
    let title = difference.new.map { newTitles[$0] } ?? difference.old.map { oldTitles[$0] } ?? ""
    func account(_ change: String, _ rank: Account.Rank, property: String? = nil) -> Account {
      Account(cause: Cause(layer: title, property: property, change: change), rank: rank)
    }
    guard let old = difference.old, let new = difference.new else {
      return accountOfStranger(difference, titled: title)
    }
    let frame = difference.frames[0]
    switch difference.kind {
    case .value(let property):
      return PropertyChange(property, old: old, new: new, frames: difference.frames, in: pair)
        .account(layer: title, times: times)
    case .inputs:
      let (before, after) = pair.readings(
        of: FilmDescription.inputsKey, old: old, new: new, at: frame)
      let changes = WordChange.all(from: before?.words ?? [:], to: after?.words ?? [:])
      return account(changes.sentence, .setting, property: changes.first?.name.printable)
    case .extra:
      return account(
        "it is there at \(times[frame].inSeconds), but is not in the golden", .consequence)
    case .missing:
      return account("it is missing at \(times[frame].inSeconds)", .consequence)
    case .order: return account("its sublayers are in another order", .tree)
    case .inside:
      return account(
        "a layer inside it changed, which the golden had no room to describe", .consequence)
    }
  }

  /// Of a layer that only one side has.
  private func accountOfStranger(_ difference: Difference, titled title: String) -> Account {
    let isNew = difference.new != nil
    let layer =
      difference.new.map { pair.actual.layers[$0] } ?? pair.expected.layers[difference.old ?? 0]
    let holder = layer.parent.flatMap { isNew ? $0 : pair.matching.actualIndices[$0] } ?? 0
    let name = title.trimmingPrefix(newTitles[holder] + "/")
    let verb = isNew ? "added" : "removed"
    let change = layer.isMask ? "a mask was \(verb)" : "a sublayer was \(verb): \(name)"
    return Account(
      cause: Cause(layer: newTitles[holder], property: nil, change: change), rank: .tree)
  }
}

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
