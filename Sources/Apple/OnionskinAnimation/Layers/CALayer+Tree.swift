import OnionskinSupport

extension CALayer {
  /// Inserts a sublayer at the index that `position` picks from the other sublayers.
  func insert(_ layer: CALayer, at position: (Siblings<CALayer>) -> Int) {
    guard mayChange("sublayers"), canHold(layer) else { return }
    let isNew = layer.parent !== self
    layer.detach()
    guard layer.parent == nil else { return }
    willRearrange()
    let index = min(position(children), children.count)
    children.insert(layer, at: index)
    note(.inserted(at: index))
    take(layer)
    setNeedsLayout()
    // Nothing else may be holding an owner whose layer is added straight to another layer.
    if let owner = layer.owner, self.owner == nil { Stage.current?.keep(owner) }
    if isNew { layer.runAction(for: kCAOnOrderIn) }
    runAction(for: "sublayers")
  }

  func setMask(_ layer: CALayer?) {
    guard layer !== maskLayer, mayChange("mask"), layer.map(canHold) ?? true else { return }
    // The old mask's `deinit` must not find the change half made.
    withExtendedLifetime(maskLayer) {
      maskLayer?.detach()
      layer?.detach()
      guard let layer, layer.parent == nil, maskLayer == nil else { return }
      willRearrange()
      maskLayer = layer
      note(.replacedMask(nil))
      layer.noteChange()
      take(layer)
    }
  }

  func detach() {
    guard let parent, mayChange("superlayer", isTeardown: true) else { return }
    parent.willRearrange()
    self.parent = nil
    parent.unmark(self)
    withExtendedLifetime(self) {
      parent.note(
        parent.children.index(of: self).map { .removed(self, at: $0) } ?? .replacedMask(self))
      parent.children.remove(self)
      if parent.maskLayer === self { parent.maskLayer = nil }
      didChangeClock()
      parent.setNeedsLayout()
    }
  }

  func isInTree(of root: CALayer) -> Bool { lineage.contains { $0 === root } }

  /// Detaches the layer, and runs the actions that go with that.
  func leaveSuperlayer() {
    guard let old = parent else { return }
    detach()
    guard parent == nil, Stage.current != nil else { return }
    runAction(for: kCAOnOrderOut)
    old.runAction(for: "sublayers")
  }

  private func note(_ edit: TreeEdit) {
    if status.ownership?.isCurrent == true {
      Stage.current?.committer.treeEdits.append((serial, edit))
    }
  }

  func replaceChildren(with layers: [CALayer]) {
    let old = children.all
    for child in old.reversed() { child.detach() }
    for layer in layers { insert(layer) { $0.count } }
    withExtendedLifetime(old) {}
  }

  /// Becomes the parent of a layer that has just been made a sublayer or the mask.
  private func take(_ layer: CALayer) {
    layer.parent = self
    layer.forEachInTree { member in
      member.mark(for: .commit)
      if member.status.needsLayout { member.mark(for: .layout) }
      if member.status.needsPreparing { member.setNeedsPreparing() }
    }
    if layer.awaits(.layout) { layer.markInSuperlayers(for: .layout) }
    layer.didChangeClock()
  }

  /// Called before a change of the tree or of a clock, which takes effect without a commit.
  func willRearrange() {
    if status.ownership?.isCurrent == true { Stage.current?.observer?.willRearrange() }
  }

  /// The layer and those that hold it, innermost first.
  package var lineage: some Sequence<CALayer> { sequence(first: self, next: \.parent) }

  /// Calls `visit` for the layer and then all that it holds.
  package func forEachInTree(_ visit: (CALayer) -> Void) {
    visit(self)
    for layer in children.all { layer.forEachInTree(visit) }
    maskLayer?.forEachInTree(visit)
  }

  private var height: Int {
    1 + children.all.reduce(maskLayer?.height ?? 0) { max($0, $1.height) }
  }

  /// Refuses cycles and depths that recursion could not survive.
  package func canHold(_ layer: CALayer) -> Bool {
    let ancestors = Array(lineage)
    if ancestors.contains(where: { $0 === layer }) {
      report(
        .limit,
        "A layer cannot contain itself or one of its superlayers. Check which layer is added to which."
      )
      return false
    }
    if ancestors.count + layer.height > Limits.depth {
      report(.limit, "Layers are nested more than \(Limits.depth) deep. Flatten the tree.")
      return false
    }
    return true
  }
}
