import OnionskinGeometry

// Holding layers still on the stage while those round them change. What is inside a replicator is
// in many places, and is left out.

extension [RenderNode] {
  /// Where the middles of some layers are on the stage before their own transforms, by serial.
  package func middles(of serials: Set<Int>) -> [Int: Point] {
    var middles: [Int: Point] = [:]
    _ = placing(under: .identity) { node, toStage in
      guard serials.contains(node.origin.serial) else { return }
      middles[node.origin.serial] = toStage.apply(to: node.values.middle)
    }
    return middles
  }

  /// The tree with some layers moved so that their middles are at those points.
  package func pinning(_ middles: [Int: Point]) -> [RenderNode] {
    guard !middles.isEmpty else { return self }
    // Less than this comes of rounding the values that the points were worked out from.
    let leastMove = 0.002
    return placing(under: .identity) { node, toStage in
      guard let target = middles[node.origin.serial], let fromStage = toStage.inverse else {
        return
      }
      let move = fromStage.apply(to: target) - node.values.middle
      guard move.isFinite, move.length > leastMove else { return }
      node.values[layerProperties.position] = node.values[layerProperties.position] + move
    }
  }

  /// Passes each node to `edit`, outermost first, with what maps its superlayer to the stage.
  private func placing(under toStage: Transform, _ edit: (inout RenderNode, Transform) -> Void)
    -> [RenderNode]
  {
    map { node in
      var node = node
      edit(&node, toStage)
      if case .replicas = node.content { return node }
      let own = node.values.placement.flattened.then(toStage)
      let inner = node.values.sublayerPlacement.flattened.then(own)
      node.editSublayers { $0.placing(under: inner, edit) }
      node.mask = node.mask?.placing(under: own, edit)
      return node
    }
  }
}

extension PropertyValues {
  /// The middle of the bounds in the superlayer, leaving out the transform.
  fileprivate var middle: Point {
    let anchor = bounds.point(at: self[layerProperties.anchorPoint])
    return self[layerProperties.position] + bounds.center - anchor
  }
}
