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

  func title(of difference: Difference) -> String {
    difference.new.map { newTitles[$0] } ?? difference.old.map { oldTitles[$0] } ?? ""
  }

  func account(of difference: Difference) -> Account {
    let title = title(of: difference)
    func account(_ change: String, _ rank: Account.Rank, property: String? = nil) -> Account {
      Account(cause: Cause(layer: title, property: property, change: change), rank: rank)
    }
    guard let old = difference.old, let new = difference.new else {
      return accountOfStranger(difference, titled: title)
    }
    let frame = difference.frames[0]
    switch difference.kind {
    case .value(let property):
      return PropertyChange(
        property, part: difference.part, old: old, new: new, frames: difference.frames, in: pair
      )
      .account(layer: title, times: times)
    case .inputs:
      let (before, after) = pair.readings(
        of: FilmDescription.inputsKey, old: old, new: new, at: frame)
      let changes = WordChange.all(from: before?.words ?? [:], to: after?.words ?? [:])
      return account(changes.sentence, .setting, property: changes.first?.name.printable)
    case .extra:
      let hasLeft = pair.expected.layers[old].place.frames.first.map { $0 < frame } ?? false
      let change = hasLeft ? "it is still there" : "it is already there"
      return account("\(change) at \(times[frame].inSeconds)", .consequence)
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
