import OnionskinGeometry

/// Decides what a change to a view's layer does while an animation block runs.
protocol ViewAnimation: AnyObject {
  func action(for layer: CALayer, key: String) -> (any CAAction)?
}

/// An action that runs after its property has changed.
struct ChangeAction: CAAction {
  let body: () -> Void
  func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
    body()
  }
}

/// One call of `UIView.animate`.
final class BlockAnimation: ViewAnimation {
  private static let additiveKeys = ["position", "bounds", "transform", "cornerRadius"]
  static let keys = additiveKeys + ["opacity", "backgroundColor"]

  private var duration: Double
  private var delay: Double
  private var options: UIView.AnimationOptions
  var spring: (ratio: Double, velocity: Double)?
  private var completion: Completion?
  /// The first old value of each property, and the animations made from it. A second change in
  /// the same block replaces them.
  private var changes: [(layer: CALayer, key: String, old: LayerValues, animationKeys: [String])] =
    []

  init(duration: Double, delay: Double, options: UIView.AnimationOptions) {
    (self.duration, self.delay, self.options) = (duration, delay, options)
  }

  func perform(_ block: () -> Void, completion: ((Bool) -> Void)?) {
    if let outer = TransactionStack.current.top.viewAnimation as? BlockAnimation {
      if !options.contains(.overrideInheritedDuration) { duration = outer.duration }
      if !options.contains(.overrideInheritedCurve) {
        options = options.subtracting(.curveLinear).union(outer.options.intersection(.curveLinear))
      }
      delay += outer.delay
    }
    self.completion = completion.map(Completion.init)
    TransactionStack.current.with(viewAnimation: self) {
      block()
      if options.contains(.layoutSubviews) {
        for change in changes { change.layer.layoutIfNeeded() }
      }
    }
    self.completion?.leave(finished: true)
  }

  func action(for layer: CALayer, key: String) -> (any CAAction)? {
    guard Self.keys.contains(key), !(duration <= 0) || delay > 0 else { return nil }
    if !changes.contains(where: { $0.layer === layer && $0.key == key }) {
      let restarts = options.contains(.beginFromCurrentState) && !Self.additiveKeys.contains(key)
      changes.append((layer, key, (restarts ? layer.shownValues : nil) ?? layer.values, []))
    }
    return ChangeAction { self.animate(key, of: layer) }
  }

  private func animate(_ key: String, of layer: CALayer) {
    guard let index = changes.firstIndex(where: { $0.layer === layer && $0.key == key }) else {
      return
    }
    layer.removeAnimations(finished: true) {
      $0.key.map(changes[index].animationKeys.contains) ?? false
    }
    for path in key == "bounds" ? ["bounds.origin", "bounds.size"] : [key] {
      guard let property = Property.named(path, on: layer) else { continue }
      let (old, new) = (property.get(changes[index].old), property.get(layer.values))
      guard old != new else { continue }
      let animation = makeAnimation(path, for: layer)
      // A transform that collapses the view has no inverse, so no offset leads back from it.
      animation.isAdditive =
        Self.additiveKeys.contains(key)
        && (key != "transform" || layer.values.transform.matrix.inverse != nil)
      animation.fromValue =
        (animation.isAdditive ? old.offset(from: new) : old.visible(like: new)).object
      animation.toValue = (animation.isAdditive ? new.zero : new.visible(like: old)).object
      let name = (1...).lazy.map { $0 == 1 ? path : "\(path)-\($0)" }.first {
        !animation.isAdditive || layer.animation(forKey: $0) == nil
      }
      changes[index].animationKeys += [name].compactMap { $0 }
      TransactionStack.current.with(completion: completion) { layer.add(animation, forKey: name) }
    }
  }

  private func makeAnimation(_ keyPath: String, for layer: CALayer) -> CABasicAnimation {
    let animation =
      spring == nil ? CABasicAnimation(keyPath: keyPath) : CASpringAnimation(keyPath: keyPath)
    animation.timingFunction = (spring == nil ? options : .curveLinear).timingFunction
    animation.setViewTiming(on: layer, duration: duration, delay: delay, options: options)
    if let (ratio, velocity) = spring, let animation = animation as? CASpringAnimation {
      // The frequency at which the motion has died down to a thousandth at the end.
      let swell = min(10.2, 1 + ratio / max(1e-9, 1 - ratio * ratio).squareRoot())
      let omega = Math.log(1000 * swell) / (ratio * animation.duration)
      (animation.stiffness, animation.damping, animation.initialVelocity) = (
        omega * omega, 2 * ratio * omega, velocity
      )
    }
    return animation
  }
}

extension UIView.AnimationOptions {
  var timingFunction: CAMediaTimingFunction {
    CAMediaTimingFunction(
      name: [.easeInEaseOut, .easeIn, .easeOut, .linear][Int(rawValue >> 16 & 3)])
  }
}

extension CAAnimation {
  func setViewTiming(
    on layer: CALayer, duration: Double, delay: Double, options: UIView.AnimationOptions
  ) {
    self.duration = duration <= 0 ? 1e-9 : duration
    beginTime = delay > 0 ? layer.convertTime(CACurrentMediaTime(), from: nil) + delay : 0
    fillMode = .both
    repeatCount = options.contains(.repeat) ? .infinity : 0
    autoreverses = options.contains(.autoreverse)
  }
}
