import OnionskinSupport

extension CALayer {
  /// Inserts a sublayer at the index that `position` picks from the other sublayers.
  func insert(_ layer: CALayer, at position: ([CALayer]) -> Int) {
    guard mayChange("sublayers"), canHold(layer) else { return }
    layer.detach()
    children.insert(layer, at: position(children))
    layer.parent = self
    setNeedsLayout()
    // Nothing else may be holding a view whose layer is added straight to another layer.
    if let view = layer.view, self.view == nil { Stage.current?.keep(view) }
  }

  func setMask(_ layer: CALayer?) {
    guard layer !== maskLayer, mayChange("mask"), layer.map(canHold) ?? true else { return }
    maskLayer?.detach()
    layer?.detach()
    maskLayer = layer
    layer?.parent = self
  }

  func detach() {
    guard let parent, mayChange("superlayer", isTeardown: true) else { return }
    if let index = parent.children.lastIndex(where: { $0 === self }) {
      parent.children.remove(at: index)
    }
    if parent.maskLayer === self { parent.maskLayer = nil }
    parent.setNeedsLayout()
    self.parent = nil
  }

  func replaceChildren(with layers: [CALayer]) {
    for child in children.reversed() { child.detach() }
    for layer in layers { insert(layer) { $0.count } }
  }

  /// The layer and those that hold it, innermost first.
  var lineage: some Sequence<CALayer> { sequence(first: self, next: \.parent) }

  /// The layers that this one holds.
  var dependents: [CALayer] { maskLayer.map { children + [$0] } ?? children }

  /// Calls `visit` for the layer and then all that it holds.
  func forEachInTree(_ visit: (CALayer) -> Void) {
    visit(self)
    for layer in dependents { layer.forEachInTree(visit) }
  }

  /// Refuses cycles and depths that recursion could not survive.
  func canHold(_ layer: CALayer) -> Bool {
    func height(_ layer: CALayer) -> Int { 1 + (layer.dependents.map(height).max() ?? 0) }
    let ancestors = Array(lineage)
    if ancestors.contains(where: { $0 === layer }) {
      report(.limit, "A layer cannot contain itself or one of its superlayers.")
    } else if ancestors.count + height(layer) > Limits.depth {
      report(.limit, "Layers are nested more than \(Limits.depth) deep. Flatten the tree.")
    } else {
      return true
    }
    return false
  }
}
