extension LayerSnapshot {
  func children(inCopy index: Int) -> [LayerSnapshot] {
    index < copies.count ? copies[index].children : []
  }
}

extension [LayerSnapshot] {
  /// These layers with only the given changes of `later` made to them.
  func applying(_ changes: [Discontinuity], from later: [LayerSnapshot]) -> [LayerSnapshot] {
    func mate(of snapshot: LayerSnapshot, in list: [LayerSnapshot]) -> LayerSnapshot? {
      list.first { $0.layer === snapshot.layer }
    }
    func movesInTree(_ snapshot: LayerSnapshot) -> Bool {
      changes.contains { $0.cause == .tree && $0.layer === snapshot.layer }
    }
    var result: [LayerSnapshot] = filter { !movesInTree($0) }.map { old in
      guard let new = mate(of: old, in: later) else { return old }
      let own = changes.filter { $0.layer === old.layer }
      if old.isShown != new.isShown { return own.isEmpty ? old : new }
      var mixed = old
      for property in own.compactMap(\.property) {
        property.set(&mixed.values, property.get(new.values))
      }
      if own.contains(where: { $0.property == nil }) { mixed.values = new.values }
      let replicas =
        own.isEmpty && !old.copies.isEmpty
        ? old.copies : (new.copies.isEmpty ? old.copies : new.copies)
      mixed.copies = replicas.indices.map {
        (
          replicas[$0].replica,
          old.children(inCopy: $0).applying(changes, from: new.children(inCopy: $0))
        )
      }
      let mask = (old.mask ?? []).applying(changes, from: new.mask ?? [])
      mixed.mask = mask.isEmpty && (old.mask == nil || new.mask == nil) ? nil : mask
      return mixed
    }
    for (index, new) in later.enumerated() where movesInTree(new) {
      result.insert(new, at: Swift.min(index, result.count))
    }
    return result
  }
}
