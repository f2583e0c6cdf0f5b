import OnionskinLayers

extension Stage {
  var center: CGPoint { CGPoint(x: size.width / 2, y: size.height / 2) }

  @discardableResult func addCentered<Layer: CALayer>(_ layer: Layer) -> Layer {
    layer.position = center
    root.addSublayer(layer)
    return layer
  }

  @MainActor func addCentered<View: UIView>(_ subview: View) -> View {
    subview.center = center
    view.addSubview(subview)
    return subview
  }
}
