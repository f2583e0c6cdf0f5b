/// What a view's layer does about a change inside an animation block.
///
/// It is an animation with the block's timing, as on iOS, because layers ask for one to use as the
/// model for animating a property of their own.
final class ChangeAction: CABasicAnimation {
  private let body: () -> Void
  private let key: String
  /// The block's completion, which also waits for the animation of such a property.
  var completion: Completion?

  /// - Parameter body: Runs after the property has changed.
  init(for key: String, body: @escaping () -> Void) {
    self.key = key
    self.body = body
    super.init()
    keyPath = key
  }

  override func run(forKey event: String, object: Any, arguments: [AnyHashable: Any]?) {
    guard event != key else { return body() }
    TransactionStack.current.with(completion: completion) {
      super.run(forKey: event, object: object, arguments: arguments)
    }
  }
}

/// One property of one layer.
struct LayerKey: Hashable {
  private let serial: Int
  private let key: String

  init(_ layer: CALayer, _ key: String) {
    serial = layer.serial
    self.key = key
  }
}

/// One call of `UIView.animate`.
class BlockAnimation: ViewBlock {
  /// A property that the block has changed. A second change replaces the animations of the first.
  private final class Change {
    let layer: CALayer
    let property: AnyProperty
    /// The layer's values before the first change.
    let old: PropertyValues
    /// What the block last left the property at.
    var latest: Value
    var animationKeys: [String] = []

    init(_ property: AnyProperty, of layer: CALayer, from old: PropertyValues) {
      self.layer = layer
      self.property = property
      self.old = old
      latest = layer.values[any: property]
    }
  }

  private var changes: [LayerKey: Change] = [:]

  override func didChangeAll() { changes = [:] }

  override func action(for layer: CALayer, key: String) -> (any CAAction)? {
    if let animatorBlock { return animatorBlock.action(for: layer, key: key, asking: timing) }
    guard let property = layer.viewBlockProperty(key), timing.takesTime else { return nil }
    // What an inner block has done to the property since then is not this block's to animate.
    let earlier = changes[LayerKey(layer, key)]
    let change =
      earlier.flatMap { $0.latest == layer.values[any: property] ? $0 : nil }
      ?? begin(property, of: layer)
    let action = ChangeAction(for: key) { self.animate(change) }
    action.completion = completion
    timing.apply(to: action, on: layer)
    if let model = timing.makeSpringAnimation(key, for: layer) {
      action.duration = model.duration
      action.timingFunction = model.timingFunction
      action.borrowedSpring = model.spring
    }
    return action
  }

  private func begin(_ property: AnyProperty, of layer: CALayer) -> Change {
    let startsFromShown =
      timing.options.contains(.beginFromCurrentState) && !property.traits.contains(.addsInViewBlock)
    let old = (startsFromShown ? layer.shownValues : nil) ?? layer.values
    let change = Change(property, of: layer, from: old)
    changes[LayerKey(layer, property.key)] = change
    noteChange(of: layer)
    return change
  }

  private func animate(_ change: Change) {
    let layer = change.layer
    let property = change.property
    change.latest = layer.values[any: property]
    layer.removeAnimations(finished: true) { $0.key.map(change.animationKeys.contains) ?? false }
    for path in property.separatelyAnimatedParts {
      let (old, new) = (path.get(change.old), path.get(layer.values))
      guard old != new else { continue }
      let ends = AnimatedEnds(of: property, from: old, to: new)
      let animation = timing.makeAnimation(path.name, for: layer)
      ends.apply(to: animation)
      let key = ends.isAdditive ? layer.unusedAnimationKey(like: path.name) : path.name
      change.animationKeys.append(key)
      TransactionStack.current.with(completion: completion) { layer.add(animation, forKey: key) }
    }
  }
}

/// The two values of the animation that a block makes of a change.
struct AnimatedEnds {
  let isAdditive: Bool
  private let from: Value
  private let to: Value

  init(of property: AnyProperty, from old: Value, to new: Value) {
    isAdditive = property.traits.contains(.addsInViewBlock)
    // An additive animation cannot undo a scale of zero, so as on iOS such a view vanishes at once.
    from = isAdditive ? old.offset(from: new) ?? new.zero : old.visible(like: new)
    to = isAdditive ? new.zero : new.visible(like: old)
  }

  /// - Parameters:
  ///   - animation: What to give the values to.
  ///   - shares: How much of the way it starts at, and ends at.
  func apply(to animation: CABasicAnimation, shares: (from: Double, to: Double) = (0, 1)) {
    animation.isAdditive = isAdditive
    animation.fromValue = from.blended(to: to, by: shares.from).object
    animation.toValue = from.blended(to: to, by: shares.to).object
  }
}

extension AnyProperty {
  var separatelyAnimatedParts: [PropertyPath] {
    let names = self === layerProperties.bounds ? ["bounds.origin", "bounds.size"] : [key]
    return names.compactMap { PropertyPath($0, in: self) }
  }
}

extension CALayer {
  /// The property with a key, if a block of view changes animates it.
  func viewBlockProperty(_ key: String) -> AnyProperty? {
    guard TransactionStack.current.animatesViews, let property = path(named: key)?.property,
      property.key == key
    else { return nil }
    return property.traits.contains(.animatesInViewBlock) ? property : nil
  }

  /// `name`, or the first of `name-2`, `name-3` and so on that no animation has.
  func unusedAnimationKey(like name: String) -> String {
    var key = name
    var number = 1
    while animation(forKey: key) != nil {
      number += 1
      key = "\(name)-\(number)"
    }
    return key
  }
}
