import OnionskinDrawing

extension [RenderNode] {
  /// The siblings, back to front, in their superlayer's coordinates.
  package func drawing() throws -> Drawing { try drawing(under: Transform3D()) }

  /// - Parameter outer: What acts on each node after its own placement.
  fileprivate func drawing(under outer: Transform3D) throws -> Drawing {
    var drawing = Drawing()
    for node in byDepth where node.isShown {
      let placement = node.values.placement.then(outer).flattened
      guard node.values[layerProperties.isDoubleSided] || placement.determinant > 0 else {
        continue
      }
      drawing.draw(
        try node.appearance(), transform: placement, opacity: node.values[layerProperties.opacity],
        mask: try node.mask?.drawing())
    }
    return drawing
  }

  private var byDepth: [RenderNode] {
    let depths = map { $0.values[layerProperties.zPosition] }
    guard depths.contains(where: { $0 != 0 }) else { return self }
    return indices.sorted { depths[$0] < depths[$1] }.map { self[$0] }
  }
}

extension RenderNode {
  /// Shadow, background, content, sublayers and border, in the layer's own coordinates.
  fileprivate func appearance() throws -> Drawing {
    var body = Drawing()
    var border = values.border
    if let color = values[layerProperties.backgroundColor] {
      body.fill(values.backdrop, with: color)
    }
    // Particles alone lie over the border.
    if case .particles = content { body.draw(exchange(&border, with: Drawing())) }
    try drawContent(in: &body)
    for copy in copies {
      let placement = copy.replica.transform.then(values.sublayerPlacement)
      let sublayers = try copy.children.drawing(under: placement)
      body.draw(copy.replica.tint == .white ? sublayers : sublayers.tinted(by: copy.replica.tint))
    }
    var result = shadow(of: [body, border])
    result.draw(body)
    if values[layerProperties.masksToBounds] { result = result.clipped(to: values.outline()) }
    result.draw(border)
    return result
  }

  private func shadow(of parts: [Drawing]) -> Drawing {
    let opacity = values[layerProperties.shadowOpacity]
    guard opacity > 0, let color = values[layerProperties.shadowColor] else { return Drawing() }
    var caster = Drawing()
    if let path = values[layerProperties.shadowPath] {
      caster.fill(path, with: .black)
    } else {
      for part in parts { caster.draw(part) }
    }
    return Drawing {
      $0.drawShadow(
        of: caster, color: color.faded(by: min(1, opacity)),
        offset: Point(values[layerProperties.shadowOffset]),
        radius: values[layerProperties.shadowRadius])
    }
  }
}

extension PropertyValues {
  fileprivate var border: Drawing {
    let width = self[layerProperties.borderWidth]
    guard width > 0, let color = self[layerProperties.borderColor] else { return Drawing() }
    var ring = outline()
    if 2 * width < min(bounds.width, bounds.height) { ring.append(outline(inset: width)) }
    return Drawing { $0.fill(ring, with: color, rule: .evenOdd) }
  }
}
