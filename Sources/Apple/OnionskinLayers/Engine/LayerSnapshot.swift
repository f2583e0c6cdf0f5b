import OnionskinDrawing
import OnionskinSupport

/// A committed layer tree with its animations applied for one instant.
struct LayerSnapshot {
  let layer: CALayer
  var box: Boxed<LayerValues>
  /// The time on the layer's own clock.
  let time: Time
  /// The sublayers, once for each replica. Empty if the layer is not shown.
  var copies: [(replica: Replica, children: [LayerSnapshot])] = []
  /// Nil without a mask, and empty if the mask is outside its own time.
  var mask: [LayerSnapshot]?
  /// What was committed at the time, which explains a change once it has been replaced.
  let animations: [RunningAnimation]

  var values: LayerValues {
    _read { yield box.wrappedValue }
    _modify { yield &box.wrappedValue }
  }

  /// An opacity that is no number goes on to the drawing, which reports it.
  var isShown: Bool { !values.isHidden && !(values.opacity <= 0) }

  static func of(_ root: CALayer, at stageTime: Time) throws -> [LayerSnapshot] {
    var budget = Limits.shapes
    return try take([root], at: stageTime, budget: &budget)
  }

  private static func take(_ layers: [CALayer], at parentTime: Time, budget: inout Int) throws
    -> [LayerSnapshot]
  {
    budget -= layers.count
    guard budget >= 0 else {
      throw Problem("A frame has more than \(Limits.shapes) layers, counting replicas. Draw fewer.")
    }
    return try layers.compactMap { layer in
      guard let time = layer.clock.time(at: parentTime), let values = layer.values(at: time) else {
        return nil
      }
      var snapshot = LayerSnapshot(
        layer: layer, box: values, time: time, animations: layer.status.committed?.animations ?? [])
      guard snapshot.isShown else { return snapshot }
      if !layer.children.isEmpty {
        snapshot.copies = try layer.replicas(values.wrappedValue).map {
          ($0, try take(layer.children, at: time - $0.delay, budget: &budget))
        }
      }
      snapshot.mask = try layer.maskLayer.map { try take([$0], at: time, budget: &budget) }
      return snapshot
    }
  }
}

/// One copy of a layer's sublayers.
struct Replica {
  var transform = Transform3D()
  var delay = Time.zero
  var tint = Color.white
}
