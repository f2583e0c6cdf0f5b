/// Lays out a layer, draws it, and chooses its implicit animations.
@preconcurrency public protocol CALayerDelegate: AnyObject {
  /// Arranges the sublayers.
  func layoutSublayers(of layer: CALayer)
  /// Sets the layer's `contents`, in place of its drawing.
  func display(_ layer: CALayer)
  /// Called before the layer draws.
  func layerWillDraw(_ layer: CALayer)
  /// Draws the layer's content.
  func draw(_ layer: CALayer, in ctx: CGContext)
  /// The action for a change of a property. Return nil to let the layer choose, or `NSNull()` for
  /// no animation.
  func action(for layer: CALayer, forKey event: String) -> (any CAAction)?
}

extension CALayerDelegate {
  /// Does nothing.
  public func layoutSublayers(of layer: CALayer) {
    sendIfPresent("layoutSublayersOf:", to: self, with: [layer])
  }

  /// Redraws the layer with `draw(in:)`.
  public func display(_ layer: CALayer) {
    let hasOwn = (self as? ObjCObject)?.member(named: "display:") != nil
    if hasOwn { sendIfPresent("display:", to: self, with: [layer]) } else { layer.redraw() }
  }

  /// Does nothing.
  public func layerWillDraw(_ layer: CALayer) {
    sendIfPresent("layerWillDraw:", to: self, with: [layer])
  }

  /// Draws nothing.
  public func draw(_ layer: CALayer, in ctx: CGContext) {
    sendIfPresent("draw:in:", to: self, with: [layer, ctx])
  }

  /// Leaves the choice to the layer.
  public func action(for layer: CALayer, forKey event: String) -> (any CAAction)? {
    sendIfPresent("actionFor:forKey:", to: self, with: [layer, event]) as? any CAAction
  }
}
