import OnionskinLayers

extension CALayer {
  /// Adds a red square of 10 points a side.
  @discardableResult func addSquare<Layer: CALayer>(
    _ name: String?, x: CGFloat = 5, y: CGFloat = 5, as layer: Layer = CALayer()
  ) -> Layer {
    layer.name = name
    layer.frame = CGRect(x: x, y: y, width: 10, height: 10)
    layer.backgroundColor = UIColor.red.cgColor
    addSublayer(layer)
    return layer
  }

  /// Adds a shape layer that fills this one, with a disc in its middle.
  @discardableResult func addDisc(_ name: String, radius: CGFloat) -> CAShapeLayer {
    let disc = CAShapeLayer()
    disc.name = name
    disc.frame = bounds
    let middle = CGRect(x: bounds.midX, y: bounds.midY, width: 0, height: 0)
    disc.path = CGPath(ellipseIn: middle.insetBy(dx: -radius, dy: -radius), transform: nil)
    addSublayer(disc)
    return disc
  }
}

func growth(duration: Double, to scale: Double = 2) -> CABasicAnimation {
  let animation = CABasicAnimation(keyPath: "transform.scale")
  animation.fromValue = 1
  animation.toValue = scale
  animation.duration = duration
  return animation
}
