import OnionskinSupport

/// A layer whose sublayers keep their depth, and are not flattened into its plane.
///
/// As on iOS it draws nothing of its own, neither masks nor clips, and fades each sublayer alone.
open class CATransformLayer: CALayer {
  /// A copy of the layer with the values now on screen, animations included.
  open override func presentation() -> CATransformLayer? { snapshot(as: CATransformLayer()) }

  override func content(at time: Time) -> RenderNode.Content { .space }
}
