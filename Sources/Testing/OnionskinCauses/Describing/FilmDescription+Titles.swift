import OnionskinAnimation

extension FilmDescription {
  /// What to call each layer, so that no two read the same.
  ///
  /// A layer that has only the name of Apple's class goes by the nearest layer outside it that has
  /// a better one, as in `badge/CALayer`. Layers that would share a title are numbered from 0.
  package var titles: [String] {
    var titles = [String](repeating: "", count: layers.count)
    // Named layers come first, as the others' titles are made from theirs.
    for isGeneric in [false, true] {
      let indices = layers.indices.filter { layers[$0].isGeneric == isGeneric }
      let groups = Dictionary(grouping: indices) { index in
        let name = layers[index].name.withoutDigest.printable
        guard isGeneric else { return name }
        let role = layers[index].isMask ? "mask" : name
        return namedAncestor(of: index).map { "\(titles[$0])/\(role)" } ?? role
      }
      for (title, group) in groups {
        for (number, index) in group.enumerated() {
          titles[index] = group.count == 1 ? title : "\(title)[\(number)]"
        }
      }
    }
    return titles
  }

  /// The stage's own root and view say nothing of where a layer is.
  private func namedAncestor(of index: Int) -> Int? {
    ancestors(of: index).first { ancestor in
      let isStages =
        ancestor == 0 || (layers[ancestor].parent == 0 && layers[ancestor].name == "view")
      return !layers[ancestor].isGeneric && !isStages
    }
  }
}

extension FilmDescription.Layer {
  var isMask: Bool { place.values.contains { $0 != nil && $0?.index == nil } }
}
