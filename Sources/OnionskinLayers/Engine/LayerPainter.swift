import OnionskinDrawing
import OnionskinMotion
import OnionskinSupport

/// Turns a committed layer tree into the drawing for one instant.
struct LayerPainter {
  /// A layer with its animations applied.
  private struct Instance {
    let layer: CALayer
    let values: LayerValues
    /// The time on the layer's own clock.
    let time: Time

    init?(_ layer: CALayer, parentTime: Time) {
      guard let time = layer.clock.phase(at: parentTime)?.time, let values = layer.values(at: time),
        !values.isHidden, values.opacity > 0
      else { return nil }
      (self.layer, self.values, self.time) = (layer, values, time)
    }
  }

  private var layersDrawn = 0

  static func drawing(of layer: CALayer, at parentTime: Time) throws -> Drawing {
    var painter = LayerPainter()
    return try painter.drawing(of: [layer], at: parentTime, under: Transform3D())
  }

  /// - Parameter outer: What acts on each layer after its own placement.
  private mutating func drawing(of layers: [CALayer], at parentTime: Time, under outer: Transform3D)
    throws -> Drawing
  {
    layersDrawn += layers.count
    guard layersDrawn <= Limits.shapes else {
      throw Problem("A frame has more than \(Limits.shapes) layers, counting replicas. Draw fewer.")
    }
    var instances = layers.compactMap { Instance($0, parentTime: parentTime) }
    if instances.contains(where: { $0.values.zPosition != 0 }) {
      instances.sort { $0.values.zPosition < $1.values.zPosition }
    }
    var drawing = Drawing()
    for instance in instances {
      let placement = instance.values.placement.then(outer).flattened
      guard instance.values.isDoubleSided || placement.determinant > 0 else { continue }
      let mask = try instance.layer.maskLayer.map {
        try self.drawing(of: [$0], at: instance.time, under: Transform3D())
      }
      drawing.draw(
        try appearance(of: instance), transform: placement, opacity: instance.values.opacity,
        mask: mask)
    }
    return drawing
  }

  /// Shadow, background, contents, sublayers and border, in the layer's own coordinates.
  private mutating func appearance(of instance: Instance) throws -> Drawing {
    let values = instance.values
    var body = Drawing()
    if let color = values.backgroundColor { body.fill(values.backdrop, with: color) }
    try instance.layer.drawContent(values, at: instance.time, in: &body)
    for replica in try instance.layer.replicas(values) where !instance.layer.children.isEmpty {
      let outer = replica.transform.then(values.sublayerPlacement)
      let children = try drawing(
        of: instance.layer.children, at: instance.time - replica.delay, under: outer)
      body.draw(replica.tint == .white ? children : children.tinted(by: replica.tint))
    }
    let border = values.border
    var result = Drawing()
    if values.shadowOpacity > 0, let color = values.shadowColor {
      let caster = Drawing { caster in
        if let path = values.shadowPath { return caster.fill(path, with: .black) }
        caster.draw(body)
        caster.draw(border)
      }
      result.drawShadow(
        of: caster, color: color.faded(by: min(1, values.shadowOpacity)),
        offset: Point(values.shadowOffset), radius: values.shadowRadius)
    }
    result.draw(body)
    if values.masksToBounds { result = result.clipped(to: values.outline()) }
    result.draw(border)
    return result
  }
}

/// One copy of a layer's sublayers.
struct Replica {
  var transform = Transform3D()
  var delay = Time.zero
  var tint = Color.white
}

extension LayerValues {
  /// The bounds with their corners rounded.
  func outline(inset: Double = 0) -> Path {
    let rect = bounds.inset(by: inset)
    let radius = min(cornerRadius, bounds.width / 2, bounds.height / 2) - inset
    let corners: [CACornerMask] = [
      .layerMaxXMaxYCorner, .layerMinXMaxYCorner, .layerMinXMinYCorner, .layerMaxXMinYCorner,
    ]
    func rounds(_ quarter: Int) -> Bool { maskedCorners.contains(corners[quarter]) }
    return cornerCurve == .continuous
      ? Path(continuouslyRoundedRect: rect, cornerRadius: radius, rounds: rounds)
      : Path(roundedRect: rect, radii: Point(x: radius, y: radius), rounds: rounds)
  }

  /// The shape to fill for a background. If the outline will clip it, it reaches past the outline,
  /// so that the edge is not anti-aliased twice.
  var backdrop: Path {
    masksToBounds ? Path(rect: bounds.inset(by: -max(bounds.width, bounds.height))) : outline()
  }

  fileprivate var border: Drawing {
    Drawing { drawing in
      guard borderWidth > 0, let borderColor else { return }
      var ring = outline()
      if 2 * borderWidth < min(bounds.width, bounds.height) {
        ring.append(outline(inset: borderWidth))
      }
      drawing.fill(ring, with: borderColor, rule: .evenOdd)
    }
  }
}
