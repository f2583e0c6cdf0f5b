import OnionskinSupport

/// What an animator does to one property of one layer, or to a part of it.
@MainActor final class AnimatedChange {
  /// Where the animations of a leg stand.
  enum Playhead {
    case held(at: Double)
    case running(from: Double, isBackwards: Bool)
  }

  private let layer: CALayer
  private let path: PropertyPath
  private let old: Value
  private let new: Value
  private let keyframes: CAKeyframeAnimation?
  /// The share of the duration that it waits for.
  private let start: Double
  private var keys: [String] = []
  /// Whether an earlier change is of the same property.
  private var hasPredecessor = false
  /// Whether it would cover up that earlier change during its delay.
  private var waitsUnseen: Bool {
    hasPredecessor && start > 0 && !path.property.traits.contains(.addsInViewBlock)
  }

  init(
    _ path: PropertyPath, of layer: CALayer, from old: Value, start: Double,
    keyframes: CAKeyframeAnimation? = nil
  ) {
    self.layer = layer
    self.path = path
    self.old = old
    self.start = start
    self.keyframes = keyframes
    new = path.get(layer.values)
  }

  func follow(_ earlier: [AnimatedChange]) {
    hasPredecessor = earlier.contains { $0.layer === layer && $0.path.name == path.name }
  }

  /// Replaces its animations with those of a leg.
  func show(_ leg: Leg, _ playhead: Playhead, adjust: (CAAnimation) -> Void) {
    hide()
    let (shares, window) = leg.course(startingAt: start)
    let wait = leg.duration * (1 - window)
    let now = layer.convertTime(CACurrentMediaTime(), from: nil)
    if waitsUnseen, !leg.isWhole, min(shares.from, shares.to) == 0 {
      reportMistake(
        .unsupported, property: "continueAnimation",
        "An animator that changes '\(path.name)' twice cannot continue with new timing. Give each change its own animator."
      )
    }
    for animation in animations(of: leg, shares: shares, duration: leg.duration * window) {
      animation.fillMode = .both
      switch playhead {
      case .held(let time):
        if waitsUnseen, time * leg.duration < wait { continue }
        animation.speed = 0
        animation.timeOffset = (time * leg.duration - wait).clamped(0, animation.duration)
      case .running(let time, isBackwards: false):
        if waitsUnseen { animation.fillMode = .forwards }
        animation.beginTime = now + wait - time * leg.duration
      case .running(let time, isBackwards: true):
        if waitsUnseen { animation.fillMode = .backwards }
        animation.speed = -1
        animation.beginTime = now - (1 - time) * leg.duration
      }
      animation.isRemovedOnCompletion = false
      adjust(animation)
      let key = layer.unusedAnimationKey(like: path.name)
      keys.append(key)
      layer.add(animation, forKey: key)
    }
  }

  func hide() { for key in exchange(&keys, with: []) { layer.removeAnimation(forKey: key) } }

  /// Makes the model what is shown at a share of a leg's time.
  func freeze(_ leg: Leg, at time: Double) {
    let shown = keyframes == nil ? nil : layer.shownValues.map(path.get)
    let progress = leg.progress(at: time, startingAt: start)
    // Until it starts, an earlier change of the same property says what is shown.
    if hasPredecessor, progress == 0 { return }
    write(shown ?? old.visible(like: new).blended(to: new.visible(like: old), by: progress))
  }

  func jump(toEnd: Bool) {
    write(toEnd ? new : old)
    (layer.owner as? UIView)?.recallBackground()
  }

  private func write(_ value: Value) {
    UIView.performWithoutAnimation { layer.setValue(value.object, forKeyPath: path.name) }
  }

  private func animations(of leg: Leg, shares: (from: Double, to: Double), duration: Double)
    -> [CAAnimation]
  {
    if let keyframes {
      if leg.isSpring {
        reportMistake(
          .unsupported, property: "animateKeyframes",
          "Keyframes inside an animator are drawn on a curve, and not on a spring. Give the animator a curve."
        )
      }
      return [leg.makeAnimation(of: keyframes, shares: shares, duration: duration)]
    }
    let parts = leg.hasTwoVelocities ? axes : [path]
    return parts.enumerated().map { index, part in
      var (before, after) = (layer.values, layer.values)
      path.set(&before, old)
      path.set(&after, new)
      let animation = leg.makeAnimation(duration: duration, isVertical: index == 1)
      animation.keyPath = part.name
      AnimatedEnds(of: path.property, from: part.get(before), to: part.get(after))
        .apply(to: animation, shares: shares)
      return animation
    }
  }

  /// The x and y parts of the property, or the whole property if it has no such parts.
  private var axes: [PropertyPath] {
    let names = [".x", ".y", ".width", ".height"].map { path.name + $0 }
    let parts = names.compactMap { PropertyPath($0, in: path.property) }
    return parts.count == 2 ? parts : [path]
  }
}

/// Notes the changes that one of an animator's closures makes.
final class AnimatorBlock: ViewBlock {
  private struct First {
    let layer: CALayer
    let property: AnyProperty
    let old: PropertyValues
  }

  private(set) var innerCompletions: [Completion] = []
  private let start: Double
  private var firsts: [First] = []
  private var seen: Set<LayerKey> = []
  private var keyframed: [(CAKeyframeAnimation, PropertyPath, Value, CALayer)] = []

  init(duration: Double, start: Double) {
    self.start = start
    super.init(BlockTiming(duration: duration, delay: 0, options: []))
  }

  override func action(for layer: CALayer, key: String) -> (any CAAction)? {
    action(for: layer, key: key, asking: timing)
  }

  /// - Parameter timing: That of the innermost block, of which only the animator's own is drawn.
  func action(for layer: CALayer, key: String, asking timing: BlockTiming) -> (any CAAction)? {
    guard let property = layer.viewBlockProperty(key) else { return nil }
    if timing.repeatCount > 1 || !timing.options.isDisjoint(with: [.repeat, .autoreverse]) {
      reportMistake(
        .unsupported, property: "repeatCount",
        "Changes inside an animator are not repeated. Use UIView.animate with the option .repeat.")
    }
    if seen.insert(LayerKey(layer, key)).inserted {
      firsts.append(First(layer: layer, property: property, old: layer.values))
    }
    let action = ChangeAction(for: key) {}
    timing.apply(to: action, on: layer)
    return action
  }

  /// Has the completion of a block inside this one wait for the animator.
  func delay(_ completion: Completion) {
    completion.enter()
    innerCompletions.append(completion)
  }

  func adopt(
    _ animation: CAKeyframeAnimation, of property: AnyProperty, from old: Value, on layer: CALayer
  ) {
    keyframed.append((animation, PropertyPath(property), old, layer))
  }

  @MainActor var changes: [AnimatedChange] {
    var changes: [AnimatedChange] = []
    for first in firsts {
      for path in first.property.separatelyAnimatedParts
      where path.get(first.old) != path.get(first.layer.values) {
        changes.append(
          AnimatedChange(path, of: first.layer, from: path.get(first.old), start: start))
      }
    }
    return changes
      + keyframed.map { AnimatedChange($1, of: $3, from: $2, start: start, keyframes: $0) }
  }
}
