import OnionskinLayers

extension CATransaction {
  static func withoutActions(_ changes: () -> Void) {
    begin()
    setDisableActions(true)
    changes()
    commit()
  }

  static func with(
    duration: CFTimeInterval, curve: CAMediaTimingFunctionName, _ changes: () -> Void
  ) {
    begin()
    setAnimationDuration(duration)
    setAnimationTimingFunction(CAMediaTimingFunction(name: curve))
    changes()
    commit()
  }
}

extension CABasicAnimation {
  /// Without `end`, it runs to the model value. Without `duration`, it takes the transaction's.
  static func of(
    _ keyPath: String, from start: Any?, to end: Any? = nil, duration: CFTimeInterval = 0
  ) -> CABasicAnimation {
    let animation = CABasicAnimation(keyPath: keyPath)
    animation.fromValue = start
    animation.toValue = end
    animation.duration = duration
    return animation
  }
}

extension CAShapeLayer {
  /// A filled circle about the layer's position.
  static func disc(named name: String, radius: CGFloat, color: CGColor?) -> CAShapeLayer {
    let layer = CAShapeLayer()
    layer.name = name
    layer.path = CGPath(
      ellipseIn: CGRect(center: .zero, width: 2 * radius, height: 2 * radius), transform: nil)
    layer.fillColor = color
    return layer
  }
}

extension CGColor {
  static func rgb(_ red: CGFloat, _ green: CGFloat, _ blue: CGFloat) -> CGColor {
    CGColor(srgbRed: red / 255, green: green / 255, blue: blue / 255, alpha: 1)
  }
}

extension CGRect {
  init(center: CGPoint, width: CGFloat, height: CGFloat) {
    self.init(x: center.x - width / 2, y: center.y - height / 2, width: width, height: height)
  }

  var center: CGPoint { CGPoint(x: midX, y: midY) }
}
