import OnionskinDrawing
import OnionskinRaster

/// What a node takes from the layers that hold it.
struct Surroundings {
  /// What acts on the node after its own placement.
  var transform = Transform3D()
  /// The opacity of those that fade each of their sublayers alone.
  var opacity = 1.0
  /// Whether y points up the screen.
  var isFlipped = false
  /// Whether `transform` holds such a flip, which turns no layer's face away.
  var transformFlips = false
}

extension [RenderNode] {
  /// The picture of a stage, whose root is the one node.
  package func drawing() throws -> Drawing {
    guard let frame = first?.values.bounds else { return Drawing() }
    return try drawing(in: Surroundings()).resolvingBackdrops(in: frame) {
      try $0.paint(over: $1, in: $2)
    }
  }

  func drawing(in surroundings: Surroundings) throws -> Drawing {
    try planes(in: surroundings).stacked()
  }

  fileprivate func planes(in surroundings: Surroundings) throws -> [Plane] {
    var planes: [Plane] = []
    for node in self where node.isShown { planes += try node.planes(in: surroundings) }
    return planes
  }
}

extension RenderNode {
  /// The layer in its own coordinates, with its mask and its opacity.
  /// - Parameter isFlipped: Whether its own y points up the screen.
  func picture(isFlipped: Bool) throws -> Drawing {
    try picture(under: .identity, opacity: 1, isFlipped: isFlipped)
  }

  var keepsDepth: Bool {
    switch content {
    case .space: true
    case .replicas: values[replicatorProperties.preservesDepth]
    default: false
    }
  }

  /// The layer as one flat picture or, if it keeps their depth, its sublayers as theirs.
  fileprivate func planes(in surroundings: Surroundings) throws -> [Plane] {
    let flips = values[layerProperties.isGeometryFlipped]
    let inner = Surroundings(
      transform: values.placement.then(surroundings.transform), opacity: surroundings.opacity,
      isFlipped: surroundings.isFlipped != flips,
      transformFlips: surroundings.transformFlips != flips)
    if keepsDepth { return try planesOfSublayers(in: inner) }
    let placement = inner.transform.flattened
    let facesAway = (inner.transformFlips ? -placement.determinant : placement.determinant) <= 0
    let opacity = inner.opacity * (facesAway ? values.share(of: layerProperties.isDoubleSided) : 1)
    // An opacity that is no number goes on, so that the drawing reports it.
    guard opacity > 0 || opacity.isNaN else { return [] }
    let picture = try picture(under: placement, opacity: opacity, isFlipped: inner.isFlipped)
    return [Plane(filtered(picture, placement: placement), placedBy: inner.transform)]
  }

  private func planesOfSublayers(in own: Surroundings) throws -> [Plane] {
    try copies.flatMap { copy in
      var inner = own
      inner.transform = copy.replica.transform.then(values.sublayerPlacement).then(own.transform)
      inner.opacity *= values.shownOpacity
      return try copy.children.planes(in: inner).map { $0.tinted(by: copy.replica.tint) }
    }
  }

  private func filtered(_ picture: Drawing, placement: Transform) -> Drawing {
    guard let mode = values[layerProperties.compositingFilter].flatMap(BlendMode.init(filterName:))
    else { return picture }
    let blended = Drawing { $0.draw(picture, blendMode: mode) }
    guard mode.erasesUnderTransparency else { return blended }
    let edge = Path(rect: values.bounds).applying(placement)
    return Drawing { $0.draw(blended, clippedTo: .fill(edge, .nonZero)) }
  }

  private func picture(under placement: Transform, opacity: Double, isFlipped: Bool) throws
    -> Drawing
  {
    let progress = values[LayerProperties.transitionProgress]
    guard let transition = commit.transition, progress != 1 else {
      return try group(
        under: placement, opacity: opacity * values.shownOpacity, isFlipped: isFlipped)
    }
    let new = try group(under: .identity, opacity: values.shownOpacity, isFlipped: isFlipped)
    let mixed = transition.picture(at: progress, towards: new, bounds: values.bounds)
    return Drawing { $0.draw(mixed, transform: placement, opacity: opacity) }
  }

  private func group(under placement: Transform, opacity: Double, isFlipped: Bool) throws -> Drawing
  {
    let isRasterized = values[layerProperties.shouldRasterize]
    let fadesAsOne = values[layerProperties.allowsGroupOpacity] || isRasterized
    var content = try appearance(opacity: fadesAsOne ? 1 : opacity, isFlipped: isFlipped)
    if isRasterized {
      content = try content.rasterized(scale: values[layerProperties.rasterizationScale])
    }
    let mask = try mask?.drawing(in: Surroundings(isFlipped: isFlipped))
    let groupOpacity = fadesAsOne ? opacity : 1
    // A layer that is faded or masked is drawn off screen, so the filters inside it see only it.
    let isOffscreen = Color.level(of: groupOpacity) < 255 || mask != nil
    return Drawing {
      $0.draw(
        content, transform: placement, opacity: groupOpacity, mask: mask, isIsolated: isOffscreen)
    }
  }

  /// Shadow, background, content, sublayers and border, in the layer's own coordinates.
  /// - Parameters:
  ///   - opacity: Fades each of them alone.
  ///   - isFlipped: Whether the layer's y points up the screen.
  private func appearance(opacity: Double, isFlipped: Bool) throws -> Drawing {
    if case .sampled = content { return try sampledAppearance(opacity: opacity) }
    var body = Drawing()
    var border = values.border.faded(to: opacity)
    if let color = values[layerProperties.backgroundColor] {
      body.fill(values.backdrop, with: color.faded(by: min(opacity, 1)))
    }
    // Particles alone lie over the border.
    if case .particles = content { body.draw(exchange(&border, with: Drawing())) }
    var own = Drawing()
    try drawContent(in: &own, isFlipped: isFlipped)
    body.draw(own, opacity: opacity)
    for copy in copies {
      let placement = copy.replica.transform.then(values.sublayerPlacement)
      let inner = Surroundings(transform: placement, opacity: opacity, isFlipped: isFlipped)
      let sublayers = try copy.children.drawing(in: inner)
      body.draw(copy.replica.tint == .white ? sublayers : sublayers.tinted(by: copy.replica.tint))
    }
    var result = shadow(of: [body, border], fadedTo: opacity)
    result.draw(body)
    result = clipping(result)
    result.draw(border)
    return result
  }

  private func clipping(_ drawing: Drawing) -> Drawing {
    let share = values.share(of: layerProperties.masksToBounds)
    guard share > 0 else { return drawing }
    let clipped = drawing.clipped(to: values.outline())
    return share < 1 ? Drawing(fading: drawing, to: clipped, by: share) : clipped
  }

  private func shadow(of parts: [Drawing], fadedTo share: Double) -> Drawing {
    let opacity = values[layerProperties.shadowOpacity]
    guard opacity > 0, let color = values[layerProperties.shadowColor] else { return Drawing() }
    var caster = Drawing()
    if let path = values[layerProperties.shadowPath] {
      caster.fill(path, with: Color.black.faded(by: min(share, 1)))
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
  var border: Drawing {
    let width = self[layerProperties.borderWidth]
    guard width > 0, let color = self[layerProperties.borderColor] else { return Drawing() }
    var ring = outline()
    if 2 * width < min(bounds.width, bounds.height) { ring.append(outline(inset: width)) }
    return Drawing { $0.fill(ring, with: color, rule: .evenOdd) }
  }
}

extension Drawing {
  /// The drawing as a bitmap. One too large for a device to keep is drawn as it is.
  func rasterized(scale: Double) throws -> Drawing {
    let longestSide = 4096.0
    let enlarged = applying(.scale(scale))
    guard scale > 0, isFinite, case .within(let extent) = enlarged.extent else { return self }
    // A clear pixel all round lets the edge fade out.
    let box = Rect(extent.cgRect.integral).inset(by: -1)
    guard max(box.width, box.height) <= longestSide else { return self }
    let texture = try Texture(
      enlarged.applying(.translation(box.origin * -1)), width: Int(box.width),
      height: Int(box.height))
    return Drawing { $0.draw(texture, in: box) }.applying(.scale(1 / scale))
  }
}
