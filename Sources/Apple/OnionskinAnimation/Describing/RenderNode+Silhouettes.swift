import OnionskinDrawing

/// What one layer draws itself, where it is on screen, whatever its opacity and whatever covers it.
package struct Silhouette: Sendable {
  package let serial: Int
  package fileprivate(set) var drawing: Drawing
  /// How far past the drawing its shadow or blur may reach, in points of the stage.
  package fileprivate(set) var halo = 0.0
}

extension [RenderNode] {
  /// The silhouettes of a stage's tree, back to front. Shadows and masks have none.
  package func silhouettes() throws -> [Silhouette] {
    try silhouettes(under: Transform3D(), then: .identity, isFlipped: false)
  }

  /// - Parameters:
  ///   - depth: What acts on the nodes before they are flattened into a layer.
  ///   - flat: Maps that layer to the stage.
  ///   - isFlipped: Whether y points up the screen.
  fileprivate func silhouettes(under depth: Transform3D, then flat: Transform, isFlipped: Bool)
    throws -> [Silhouette]
  {
    let placed = filter(\.isShown).map { (node: $0, matrix: $0.values.placement.then(depth)) }
    return try placed.ordered { $0.matrix.w.z < $1.matrix.w.z }.flatMap {
      try $0.node.silhouettes(placedBy: $0.matrix, then: flat, isFlipped: isFlipped)
    }
  }
}

extension RenderNode {
  fileprivate func silhouettes(placedBy matrix: Transform3D, then flat: Transform, isFlipped: Bool)
    throws -> [Silhouette]
  {
    let isFlipped = isFlipped != values[layerProperties.isGeometryFlipped]
    let toStage = matrix.flattened.then(flat)
    let inner = try copies.flatMap { copy in
      let step = copy.replica.transform.then(values.sublayerPlacement)
      return try copy.children.silhouettes(
        under: keepsDepth ? step.then(matrix) : step, then: keepsDepth ? flat : toStage,
        isFlipped: isFlipped)
    }
    let facesAway = (toStage.determinant < 0) != isFlipped
    guard !keepsDepth else { return inner }
    guard !facesAway || values[layerProperties.isDoubleSided] else { return [] }

    func own(_ drawing: Drawing) -> [Silhouette] {
      drawing.isEmpty ? [] : [Silhouette(serial: origin.serial, drawing: drawing.applying(toStage))]
    }
    let window = try window(isFlipped: isFlipped)?.applying(toStage)
    let stretch = max(abs(toStage.a) + abs(toStage.c), abs(toStage.b) + abs(toStage.d))
    let halo = values.halo * stretch
    return (own(try ownDrawing(isFlipped: isFlipped)) + inner + own(values.border)).map { part in
      var part = part
      part.halo += halo
      if let window { part.drawing = Drawing { $0.draw(part.drawing, mask: window) } }
      return part
    }
  }

  /// Its background and its content.
  private func ownDrawing(isFlipped: Bool) throws -> Drawing {
    var drawing = Drawing()
    switch content {
    case .sampled: return values.figure(opacity: 1)
    case .backdrop: drawing.fill(values.outline(), with: .black)
    default:
      if let color = values[layerProperties.backgroundColor] {
        drawing.fill(values.outline(), with: color)
      }
      try drawContent(in: &drawing, isFlipped: isFlipped)
    }
    return drawing
  }

  /// What its clip and its mask let through; nil if it has neither.
  private func window(isFlipped: Bool) throws -> Drawing? {
    let mask = try mask?.drawing(in: Surroundings(isFlipped: isFlipped))
    let outline = values[layerProperties.masksToBounds] ? values.outline() : nil
    guard let clip = values[sampledProperties.clip] ?? outline else { return mask }
    return mask?.clipped(to: clip) ?? Drawing { $0.fill(clip, with: .black) }
  }
}

extension PropertyValues {
  /// How far the layer's shadow or blur may reach past what it draws.
  fileprivate var halo: Double {
    let blur = Drawing.blurReach * max(0, self[sampledProperties.blurRadius])
    guard self[layerProperties.shadowOpacity] > 0 else { return blur }
    let offset = Point(self[layerProperties.shadowOffset])
    return blur + offset.length + Drawing.blurReach * max(0, self[layerProperties.shadowRadius])
  }
}
