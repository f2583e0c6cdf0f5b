extension CALayer {
  /// Whether the layer draws its contents again for each value of a property.
  func isDisplayed(_ property: AnyProperty) -> Bool {
    property.traits.contains(.needsDisplay)
      || (property !== layerProperties.contents && Self.needsDisplay(forKey: property.key))
  }

  /// Replaces `contents` with what `draw(in:)` draws.
  func redraw() {
    let context = CGContext()
    context.translateBy(x: -bounds.minX, y: -bounds.minY)
    draw(in: context)
    // Every view is asked to draw, and one that does not must keep the contents it was given.
    guard !context.drawing.isEmpty || status.hasDrawnContents else { return }
    status.hasDrawnContents = true
    contents = CGImage(context.drawing, size: bounds.size, scale: Stage.currentScale)
  }

  /// The display step of a frame: what the layer draws while it holds that frame's values.
  ///
  /// Apple's layer draws on a copy that `init(layer:)` makes. A subclass that lacks that
  /// initialiser would end the process, so here the layer itself stands in for the copy.
  func contents(displayedWith shown: PropertyValues) -> LayerImage? {
    let stage = Stage.current
    let model = exchange(&values, with: shown)
    status.isPresenting = true
    stage?.presentingLayer = self
    display()
    stage?.presentingLayer = nil
    status.isPresenting = false
    return exchange(&values, with: model)[layerProperties.contents]
  }

  /// Such a change would come only with the frames that are sampled, so it is not made.
  func reportChangeWhileDrawing(of key: String, on other: CALayer) {
    report(
      .unsupported, property: key,
      "While drawing a frame of its animation, the layer changed '\(key)' of \(other.treePath), which the film does not show. Animate that layer itself."
    )
  }
}
