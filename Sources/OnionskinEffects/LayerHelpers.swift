import OnionskinLayers

extension CATransaction {
  static func withoutActions(_ changes: () -> Void) {
    begin()
    setDisableActions(true)
    changes()
    commit()
  }
}

extension CALayer {
  /// Animates a property from `start` to its model value, with the transaction's timing.
  func animate(_ keyPath: String, from start: Any?) {
    let animation = CABasicAnimation(keyPath: keyPath)
    animation.fromValue = start
    add(animation, forKey: keyPath)
  }
}
