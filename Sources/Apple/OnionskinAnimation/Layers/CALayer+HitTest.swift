import OnionskinGeometry
import OnionskinSupport

extension CALayer {
  /// A layer more transparent than this takes no hit.
  package static let leastHitOpacity = 0.01

  /// The deepest layer at a point of the superlayer. Sublayers count even outside the bounds, unless
  /// those clip them.
  func layer(at point: CGPoint) -> CALayer? {
    guard !isHidden, values[layerProperties.opacity] >= Self.leastHitOpacity,
      let local = pointInside(fromSuperlayer: point)
    else { return nil }
    let isInside = contains(local)
    guard isInside || !masksToBounds else { return nil }
    let frontToBack = (sublayers ?? []).ordered { $0.zPosition < $1.zPosition }.reversed()
    return frontToBack.lazy.compactMap { $0.hitTest(local) }.first ?? (isInside ? self : nil)
  }

  package var isAnimatingWithoutInteraction: Bool {
    animations.contains { $0.state != .stopped && $0.animation.blocksTouches }
  }

  /// A point of the superlayer in the layer's coordinates; nil if the layer is collapsed.
  package func pointInside(fromSuperlayer point: CGPoint) -> CGPoint? {
    let shown = animations.contains(where: \.animation.movesHitArea) ? shownValues : nil
    let placement = shown?.placement.flattened ?? placementInSuperlayer
    return placement.inverse?.apply(to: Point(point)).cgPoint
  }
}
