import OnionskinDrawing

// Changes to a render tree, to see what a frame would have looked like otherwise.

extension RenderNode {
  /// The sublayers of its first replica, and then its mask.
  package var parts: [RenderNode] { (copies.first?.children ?? []) + (mask ?? []) }

  /// The built-in property of its class that has a key.
  package func property(forKey key: String) -> AnyProperty? {
    let unreachable: [AnyProperty] = [LayerProperties.heading, LayerProperties.transitionProgress]
    return (origin.layerClass as? CALayer.Type)?.propertyTable[key]
      ?? unreachable.first { $0.key == key }
  }

  /// Sets a value, and makes the replicas again if they depend on it.
  package mutating func set(_ property: AnyProperty, to value: Value) {
    values[any: property] = value
    guard case .replicas = content, let replicas = try? Replica.all(of: content, values, named: "")
    else { return }
    copies = zip(replicas, copies).map { Copy($0, children: $1.children) }
  }

  /// Takes away whatever a property gives to the picture.
  package mutating func removeEffect(of property: AnyProperty) {
    if property.traits.contains(.shapesNewParticles) {
      content = .plain
    } else if property.traits.contains(.needsDisplay) {
      values[layerProperties.contents] = nil
    } else if property.actsIndirectly {
      copies = []
    } else {
      values.remove(property)
    }
  }

  /// Leaves only its sublayers, as if they were its superlayer's.
  package mutating func dissolve() {
    values = PropertyValues()
    values[layerProperties.allowsGroupOpacity] = false
    mask = nil
    if case .sampled = content { return }
    content = .plain
  }

  /// Changes the sublayers of each replica.
  package mutating func editSublayers(_ edit: ([RenderNode]) -> [RenderNode]) {
    copies = copies.map { Copy($0.replica, children: edit($0.children)) }
  }
}

extension [RenderNode] {
  /// The tree with each node passed through `edit`, which returns nil to take one out.
  package func editing(_ edit: (RenderNode) -> RenderNode?) -> [RenderNode] {
    compactMap { node in
      guard var node = edit(node) else { return nil }
      node.editSublayers { $0.editing(edit) }
      if let mask = node.mask, !mask.isEmpty {
        let edited = mask.editing(edit)
        node.mask = edited.isEmpty ? nil : edited
      }
      return node
    }
  }

  /// A tree that shows a drawing, with a layer for each of its items unless they are very many.
  package init(showing drawing: Drawing, size: CGSize) {
    let mostLayers = 256
    func node(_ name: String, serial: Int, index: Int?, values: PropertyValues) -> RenderNode {
      RenderNode(
        origin: RenderNode.Origin(
          serial: serial, name: name, layerClass: SampledLayer.self, index: index),
        commit: Commit(values: values), time: .zero, values: values, content: .sampled)
    }
    let parts = drawing.items.count > mostLayers ? [drawing] : drawing.separated
    let children = parts.enumerated().map { index, part in
      var values = PropertyValues()
      values[layerProperties.allowsGroupOpacity] = false
      SampledLayer.forEachValue(showing: part) { values[any: $0] = $1 }
      return node("shape", serial: index + 1, index: index, values: values)
    }
    var values = PropertyValues()
    values[layerProperties.allowsGroupOpacity] = false
    values[layerProperties.anchorPoint] = .zero
    values[layerProperties.bounds] = Rect(CGRect(origin: .zero, size: size))
    var root = node("root", serial: 0, index: nil, values: values)
    root.copies = [RenderNode.Copy(Replica(), children: children)]
    self = [root]
  }
}
