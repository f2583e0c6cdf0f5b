import OnionskinSupport

extension Stage {
  /// The layers as text, for a test to print: one to a line, each with the values that it shows now
  /// and its animations. The wording is for people, and may change.
  ///
  /// Layout comes after the code that sets the scene, so print it in an action:
  ///
  /// ```swift
  /// stage.at(0.3) { print(stage.treeDescription) }
  /// ```
  public var treeDescription: String {
    whileCurrent {
      for sampler in samplers { sampler.sample(at: now) }
      var names = LayerNames()
      names.learn(from: root)
      return root.lines(named: names, indent: "").joined(separator: "\n")
    }
  }
}

extension CALayer {
  fileprivate func lines(named names: LayerNames, indent: String, role: String = "") -> [String] {
    let current = Commit(
      values: finiteValues, animations: committed?.animations ?? [],
      sampledAnimations: sampledAnimations)
    let shown = current.values(at: localTime(at: Stage.currentTime), isPaused: rate == 0)
    var words = owner?.drawingInputs ?? [:]
    for property in shown.properties(differingFrom: PropertyValues()) {
      let reading = shown[any: property].reading
      guard case .words(let parts) = reading, parts[""] == nil else {
        words[property.key] = property.word(for: reading)
        continue
      }
      for (name, word) in parts { words["\(property.key).\(name)"] = word }
    }
    // SwiftUI gives these to every layer.
    if self is SampledLayer {
      for key in ["anchorPoint", "allowsGroupOpacity"] { words[key] = nil }
    }

    let inner = indent + "  "
    let name = names[origin(index: nil)].text.printable
    let head = indent + role + name + (words.isEmpty ? "" : ": " + words.listing)
    let animations = current.startedAnimations.flatMap { $0.notes() }.map { note in
      inner + "~ " + (note.keyPath.map { $0 + ": " } ?? "") + note.settings.listing
    }
    return [head] + animations + children.all.flatMap { $0.lines(named: names, indent: inner) }
      + (maskLayer?.lines(named: names, indent: inner, role: "mask ") ?? [])
  }
}

extension Reading.Words {
  fileprivate var listing: String {
    ordered { $0.key < $1.key }.map { "\($0.key) \($0.value.withoutDigest)".printable }
      .joined(separator: ", ")
  }
}
