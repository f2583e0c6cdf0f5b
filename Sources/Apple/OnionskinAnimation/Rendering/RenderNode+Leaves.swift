import OnionskinDrawing
import OnionskinRaster

// The picture of a `SampledLayer`, whose effects act on each leaf inside it alone.

extension RenderNode {
  /// What the node shows, in its own coordinates.
  /// - Parameter opacity: Fades each leaf alone.
  func sampledAppearance(opacity: Double) throws -> Drawing {
    guard !values.hasLeafEffect else {
      let leaves = try affectedLeaves()
      return Drawing { for leaf in leaves { $0.draw(leaf, opacity: opacity) } }
    }
    var body = values.figure(opacity: opacity)
    body.draw(try children.drawing(in: Surroundings(opacity: opacity)))
    if values[layerProperties.allowsGroupOpacity] {
      return Drawing { $0.draw(body, isIsolated: true) }
    }
    guard let clip = values[sampledProperties.clip] else { return body }
    return Drawing { $0.draw(body, clippedTo: .fill(clip, values[sampledProperties.fillRule])) }
  }

  private var children: [RenderNode] { copies.first?.children ?? [] }

  private var isOneLeaf: Bool {
    guard case .sampled = content, !children.isEmpty, mask == nil else { return true }
    return values[layerProperties.allowsGroupOpacity] || values[sampledProperties.clip] != nil
  }

  /// Each leaf inside the node under the node's effect, in the node's coordinates.
  private func affectedLeaves() throws -> [Drawing] {
    try children.filter(\.isShown).flatMap { try $0.leaves() }.map(values.applyingLeafEffect)
  }

  /// Each leaf at or inside the node, in the coordinates of the node that holds it.
  private func leaves() throws -> [Drawing] {
    guard !isOneLeaf else { return [try [self].drawing(in: Surroundings())] }
    return try affectedLeaves().map { leaf in
      Drawing { $0.draw(leaf, transform: values.placement.flattened, opacity: values.shownOpacity) }
    }
  }
}

extension PropertyValues {
  func figure(opacity: Double) -> Drawing {
    let own = sampledProperties
    if let drawing = self[own.drawing] { return drawing.faded(to: opacity) }
    guard let path = self[own.path], let color = self[own.color]?.faded(by: opacity) else {
      return Drawing()
    }
    guard var style = self[own.strokeStyle] else {
      return Drawing { $0.fill(path, with: color, rule: self[own.fillRule]) }
    }
    style.width = self[own.lineWidth]
    return Drawing { $0.stroke(path, with: color, style: style) }
  }

  fileprivate var hasLeafEffect: Bool {
    self[layerProperties.shadowOpacity] > 0 || self[sampledProperties.blurRadius] > 0
      || !self[sampledProperties.colorMatrix].isEmpty
      || self[sampledProperties.blendMode] != .normal
  }

  /// A layer has at most one effect.
  fileprivate func applyingLeafEffect(to leaf: Drawing) throws -> Drawing {
    let own = sampledProperties
    if self[layerProperties.shadowOpacity] > 0, let color = self[layerProperties.shadowColor] {
      return Drawing {
        $0.drawShadow(
          of: leaf, color: color, offset: Point(self[layerProperties.shadowOffset]),
          radius: self[layerProperties.shadowRadius])
        $0.draw(leaf)
      }
    }
    if self[own.blurRadius] > 0 {
      return try leaf.blurred(
        sigma: self[own.blurRadius], scale: self[layerProperties.rasterizationScale], visible: nil,
        opaqueIn: self[own.isBlurOpaque] ? bounds : nil)
    }
    if !self[own.colorMatrix].isEmpty {
      return leaf.filtered(by: ColorFilter(numbers: self[own.colorMatrix]))
    }
    guard self[own.blendMode] != .normal else { return leaf }
    return Drawing { $0.draw(leaf, blendMode: self[own.blendMode]) }
  }
}
