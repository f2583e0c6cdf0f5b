import OnionskinDrawing
import OnionskinSupport

extension DiscreteValue {
  var words: Reading.Words { ["": "\(self)".shortened] }
}

extension NamedConstant {
  var words: Reading.Words { ["": rawValue.shortened] }
}

extension CACornerMask {
  var words: Reading.Words { ["": "\(rawValue)"] }
}

extension DashPattern {
  var words: Reading.Words { ["": lengths.map(\.word).listed] }
}

extension Drawing {
  /// A digest, with the ends of its first gradient. The stops between may not be the user's own.
  var words: Reading.Words {
    var words = ["": "a drawing".marked(with: Digest { $0.add(self) })]
    guard totalItemCount <= Limits.shapes, let gradient = firstGradient else { return words }
    words["gradient's first colour"] = gradient.stops.first?.color.word
    words["gradient's last colour"] = gradient.stops.last?.color.word
    words["gradient's start"] = Value.point(gradient.start).word
    words["gradient's end"] = Value.point(gradient.end).word
    return words
  }

  private var firstGradient: Gradient? {
    for item in items {
      let gradient: Gradient? =
        switch item {
        case .shape(_, .gradient(let gradient), _): gradient
        case .clip(let content, _): content.firstGradient
        case .group(let group): group.content.firstGradient
        case .shape, .shadow: nil
        }
      if let gradient { return gradient }
    }
    return nil
  }
}

extension StrokeStyle {
  var words: Reading.Words {
    [
      "lineCap": "\(cap)", "lineJoin": "\(join)", "miterLimit": miterLimit.word,
      "dash": dashes.map(\.word).listed, "dashPhase": dashPhase.word,
    ]
  }
}

extension EmitterProperties.Cells {
  var words: Reading.Words { kinds.words(under: "") }
}

extension [ParticleKind] {
  /// Each value by a key path such as `spark.birthRate`. Numbers that are 0 are left out.
  fileprivate func words(under prefix: String) -> Reading.Words {
    var words: Reading.Words = [:]
    for (index, kind) in enumerated() {
      let isUnique = kind.name != nil && count { $0.name == kind.name } == 1
      let path = prefix + (isUnique ? kind.name ?? "" : "cell[\(index)]") + "."
      for number in CellNumber.allCases where kind[number] != 0 {
        words[path + "\(number)"] = kind[number].word
      }
      words[path + "color"] = Color(kind.color).word
      words[path + "contents"] = kind.picture.words[""]
      words[path + "beginTime"] = kind.window.lowerBound.word
      words[path + "speed"] = kind.speed.word
      words.merge(kind.children.words(under: path)) { own, _ in own }
    }
    return words
  }
}
