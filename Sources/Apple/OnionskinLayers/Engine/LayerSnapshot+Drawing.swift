import OnionskinDrawing

extension [LayerSnapshot] {
  /// - Parameter outer: What acts on each layer after its own placement.
  func drawing(under outer: Transform3D = Transform3D()) throws -> Drawing {
    let ordered =
      contains { $0.values.zPosition != 0 }
      ? sorted { $0.values.zPosition < $1.values.zPosition } : self
    var drawing = Drawing()
    for snapshot in ordered where snapshot.isShown {
      let placement = snapshot.values.placement.then(outer).flattened
      guard snapshot.values.isDoubleSided || placement.determinant > 0 else { continue }
      drawing.draw(
        try snapshot.appearance(), transform: placement, opacity: snapshot.values.opacity,
        mask: try snapshot.mask?.drawing())
    }
    return drawing
  }
}

extension LayerSnapshot {
  /// Shadow, background, contents, sublayers and border, in the layer's own coordinates.
  fileprivate func appearance() throws -> Drawing {
    var body = Drawing()
    if let color = values.backgroundColor { body.fill(values.backdrop, with: color) }
    // Particles alone lie over the border.
    if layer is CAEmitterLayer { body.draw(values.border) }
    try layer.drawContent(values, at: time, in: &body)
    for (replica, children) in copies {
      let copy = try children.drawing(under: replica.transform.then(values.sublayerPlacement))
      body.draw(replica.tint == .white ? copy : copy.tinted(by: replica.tint))
    }
    let border = layer is CAEmitterLayer ? Drawing() : values.border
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
