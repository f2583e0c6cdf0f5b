import OnionskinAnimation

extension DescriptionPair {
  /// What takes a difference back at a frame; nil if the golden's description does not hold enough.
  func undoing(_ difference: Difference, at frame: Int) -> Retouch? {
    guard let new = difference.new else { return nil }
    let serial = sources[new].node.origin.serial
    switch difference.kind {
    case .value(let property):
      // A layer that is not shown has none of its content or sublayers in the tree.
      guard let old = difference.old, !property.actsIndirectly,
        actual.layers[new].place[frame]?.isShown == true,
        case let (former, present) = readings(of: property.key, old: old, new: new, at: frame),
        let value = property.value(of: former ?? property.initialReading)
      else { return nil }
      if let part = difference.part {
        return Retouch(serial: serial) { part.set(&$0.values, part.part(of: value)) }
      }
      var retouch = Retouch(serial: serial) { node in
        // Replicas on other clocks have other values, which the description does not hold.
        guard node.values[any: property].reading == present ?? property.initialReading else {
          return
        }
        node.set(property, to: value)
      }
      retouch.isMove = property === layerProperties.position
      return retouch
    case .extra:
      let holdsOldLayers = difference.old == nil && holdersOfOldLayers.contains(new)
      return holdsOldLayers ? Retouch(serial: serial) { $0.dissolve() } : Retouch(removing: serial)
    case .order:
      let serials = formerOrder(of: new, at: frame).map {
        sources[$0].node.origin.serial
      }
      return Retouch(serial: serial) { $0.editSublayers { $0.reordered(as: serials) } }
    case .inputs, .missing, .inside:
      return nil
    }
  }

  /// What takes away all that a difference may act through, to see which pixels that is; nil if the
  /// new film has nothing left of it.
  func blanking(_ difference: Difference, at frame: Int) -> Retouch? {
    guard let new = difference.new, actual.layers[new].place[frame]?.isShown == true else {
      return nil
    }
    let serial = sources[new].node.origin.serial
    switch difference.kind {
    case .value(let property):
      let isSet = actual.layers[new].properties[property.key]?[frame] != nil
      guard isSet || property.actsIndirectly else { return nil }
      return Retouch(serial: serial) { $0.removeEffect(of: property) }
    case .inputs: return Retouch(serial: serial) { $0.removeEffect(of: layerProperties.contents) }
    case .inside: return Retouch(serial: serial) { $0.editSublayers { _ in [] } }
    case .extra, .missing, .order: return nil
    }
  }
}

extension [RenderNode] {
  /// With the nodes that have some serials put in that order, in the places that they take up.
  fileprivate func reordered(as serials: [Int]) -> [RenderNode] {
    let ranks = Dictionary(zip(serials, 0...)) { first, _ in first }
    let places = indices.filter { ranks[self[$0].origin.serial] != nil }
    let moved = places.map { self[$0] }.ordered {
      ranks[$0.origin.serial] ?? 0 < ranks[$1.origin.serial] ?? 0
    }
    var nodes = self
    for (place, node) in zip(places, moved) { nodes[place] = node }
    return nodes
  }
}
