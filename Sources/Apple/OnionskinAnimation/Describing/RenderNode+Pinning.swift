import OnionskinGeometry

// Holding layers still on the stage while those round them change. What is inside a replicator is
// in many places, and is left out.

/// A point of a layer, and where that is on the stage before the layer's own transform.
package struct Pin {
  /// In the unit square of the bounds, as an anchor point is.
  fileprivate let spot: Point
  fileprivate let place: Point
}

extension [RenderNode] {
  /// A pin for each of some layers, by serial.
  /// - Parameters:
  ///   - serials: The layers.
  ///   - others: Pins whose spots to use in place of the layers' anchor points.
  package func pins(in serials: Set<Int>, like others: [Int: Pin] = [:]) -> [Int: Pin] {
    var pins: [Int: Pin] = [:]
    _ = placing(under: .identity) { node, toStage in
      let serial = node.origin.serial
      guard serials.contains(serial) else { return }
      let spot = others[serial]?.spot ?? node.values[layerProperties.anchorPoint]
      pins[serial] = Pin(spot: spot, place: toStage.apply(to: node.values.place(of: spot)))
    }
    return pins
  }

  /// The tree with some layers moved to their pins.
  package func pinned(by pins: [Int: Pin]) -> [RenderNode] {
    guard !pins.isEmpty else { return self }
    // Less than this comes of rounding the values that the pins were worked out from.
    let leastMove = 0.002
    return placing(under: .identity) { node, toStage in
      guard let pin = pins[node.origin.serial], let fromStage = toStage.inverse else { return }
      let move = fromStage.apply(to: pin.place) - node.values.place(of: pin.spot)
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
  /// Where a spot of the bounds is in the superlayer, leaving out the transform.
  fileprivate func place(of spot: Point) -> Point {
    let anchor = bounds.point(at: self[layerProperties.anchorPoint])
    return self[layerProperties.position] + bounds.point(at: spot) - anchor
  }
}
