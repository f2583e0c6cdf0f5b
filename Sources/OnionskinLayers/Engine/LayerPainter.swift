import OnionskinDrawing
import OnionskinMotion

/// Turns a committed layer tree into the drawing for one instant.
struct LayerPainter {
  /// A layer with its animations applied.
  struct Instance {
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

  func drawing(of layer: CALayer, at parentTime: Time) -> Drawing {
    Drawing { drawing in
      if let instance = Instance(layer, parentTime: parentTime) {
        draw(instance, under: Transform3D(), in: &drawing)
      }
    }
  }

  /// - Parameter outer: What acts on the layer after its own placement.
  private func draw(_ instance: Instance, under outer: Transform3D, in drawing: inout Drawing) {
    let (layer, values) = (instance.layer, instance.values)
    let placement = values.placement.then(outer).flattened
    guard values.isDoubleSided || placement.determinant > 0 else { return }
    var content = Drawing()
    if let color = values.backgroundColor { content.fill(values.outline, with: color) }
    layer.drawContent(values, at: instance.time, in: &content)
    let children = layer.children.compactMap { Instance($0, parentTime: instance.time) }
    for child in children.sorted(by: { $0.values.zPosition < $1.values.zPosition }) {
      draw(child, under: values.sublayerPlacement, in: &content)
    }
    if values.masksToBounds { content = content.clipped(to: values.outline) }
    drawing.draw(content, transform: placement, opacity: values.opacity)
  }
}

extension LayerValues {
  /// The bounds with their corners rounded.
  var outline: Path { Path(roundedRect: bounds, cornerRadius: cornerRadius) }
}
