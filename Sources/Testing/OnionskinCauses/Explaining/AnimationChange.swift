import OnionskinAnimation

/// An animation of a layer that is new, is gone, or has other settings.
struct AnimationChange {
  /// The settings that follow from a layer's values, as those of an implicit animation do.
  private static let valueSettings: Set = ["fromValue", "toValue", "byValue", "values", "path"]

  private let old: FilmDescription.Animation?
  private let new: FilmDescription.Animation?
  private let settings: [WordChange]

  private init(old: FilmDescription.Animation?, new: FilmDescription.Animation?) {
    self.old = old
    self.new = new
    let all = WordChange.all(from: old?.settings ?? [:], to: new?.settings ?? [:])
    // An animation with no duration of its own takes its group's.
    settings = all.filter { own in
      own.name != "duration"
        || !all.contains { ($0.name, $0.old, $0.new) == ("group duration", own.old, own.new) }
    }
  }

  /// Those that are the same on both sides are set aside, and the rest paired in order.
  static func all(from olds: [FilmDescription.Animation], to news: [FilmDescription.Animation])
    -> [AnimationChange]
  {
    var olds = olds
    func take(where matches: (FilmDescription.Animation) -> Bool) -> FilmDescription.Animation? {
      olds.firstIndex(where: matches).map { olds.remove(at: $0) }
    }
    let changed = news.filter { new in
      take { $0.keyPath == new.keyPath && $0.settings == new.settings } == nil
    }
    let pairs = changed.map { new in
      AnimationChange(old: take { $0.keyPath == new.keyPath }, new: new)
    }
    return (pairs + olds.map { AnimationChange(old: $0, new: nil) }).ordered {
      $0.firstFrame < $1.firstFrame
    }
  }

  var keyPath: String? { (new ?? old)?.keyPath }
  var site: CodeSite? { new?.site }

  /// When each side has it.
  var frames: [ClosedRange<Int>] { [old, new].compactMap { $0?.frames } }

  private var firstFrame: Int { frames.map(\.lowerBound).min() ?? 0 }

  private var isOnBothSides: Bool { old != nil && new != nil }

  /// Whether it only starts at another time, as when it waits for something else.
  var isOnlyLater: Bool { isOnBothSides && settings.allSatisfy { $0.name.hasSuffix("beginTime") } }

  /// Whether it is known to pass through the same values as it did, so that a frame in which it
  /// rests at another has only caught it at another point.
  var keepsValues: Bool {
    let givesItsEnd = new?.settings.keys.contains {
      $0 != "fromValue" && Self.valueSettings.contains($0)
    }
    return isOnBothSides && givesItsEnd == true && new?.settings["isAdditive"] == nil
      && !settings.contains { Self.valueSettings.contains($0.name) }
  }

  var text: String {
    guard isOnBothSides else { return "an animation was \(new == nil ? "removed" : "added")" }
    return settings.sentence
  }
}
