/// Lays out a layer and chooses its implicit animations.
public protocol CALayerDelegate: AnyObject {
  /// Arranges the sublayers.
  func layoutSublayers(of layer: CALayer)
  /// The action for a change: nil to go on searching, `NSNull()` for none.
  func action(for layer: CALayer, forKey event: String) -> (any CAAction)?
}

extension CALayerDelegate {
  /// Does nothing.
  public func layoutSublayers(of layer: CALayer) {}
  /// Leaves the choice to the layer.
  public func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { nil }
}
