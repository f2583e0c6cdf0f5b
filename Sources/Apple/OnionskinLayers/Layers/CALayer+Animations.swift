import OnionskinMotion
import OnionskinSupport

extension CALayer {
  func start(_ animation: CAAnimation, forKey key: String?) {
    guard mayChange(key ?? "animations") else { return }
    let transactions = TransactionStack.current
    guard (animation as? CAAnimationGroup)?.isWithinLimits != false else {
      return report(
        .limit,
        "An animation group contains itself, or has more than \(Limits.animations) animations or \(Limits.depth) levels. Flatten it."
      )
    }
    let copy = animation.duplicate()
    if copy.duration <= 0 { copy.duration = transactions.top.duration }
    copy.timingFunction = copy.timingFunction ?? transactions.top.timingFunction
    let clip = ClipCompiler(layer: self).compile(copy, defaultDuration: .zero)
    if key != nil { removeAnimations { $0.key == key } }
    animations.append(
      RunningAnimation(copy, key: key, clip: clip, completions: transactions.completions))
    Stage.current?.watch(self)
  }

  func removeAnimations(finished: Bool = false, where isDoomed: (RunningAnimation) -> Bool) {
    guard animations.contains(where: isDoomed), mayChange("animations", isTeardown: true) else {
      return
    }
    for animation in animations where isDoomed(animation) { animation.stop(finished: finished) }
    animations.removeAll(where: isDoomed)
  }

  /// Starts and stops the animations whose time has come. A paused clock stops none, so that it
  /// can be scrubbed back.
  func updateAnimations(at stageTime: Time) {
    guard rate > 0 else { return }
    let time = localTime(at: stageTime)
    for animation in animations { animation.update(at: time) }
    func isSpent(_ running: RunningAnimation) -> Bool {
      running.state == .stopped && running.animation.isRemovedOnCompletion
    }
    guard animations.contains(where: isSpent) else { return }
    animations.removeAll(where: isSpent)
    status.hasChanged = true
  }

  /// The stage time at which one of the layer's animations next starts or stops.
  func nextAnimationChange(after now: Time) -> Time {
    guard let next = animations.lazy.map(\.nextChange).min(), next < .forever, rate > 0 else {
      return .forever
    }
    return stageTime(at: next, now: now)
  }

  func commitAnimations(at stageTime: Time) {
    guard animations.contains(where: { $0.state == .added }) else { return }
    let time = localTime(at: stageTime)
    for animation in animations { animation.commit(at: time) }
  }

  /// Puts the model values and animations on screen.
  func commit(on stage: Stage) {
    if status.tenure !== stage.tenure {
      status.tenure = stage.tenure
      for (kind, property, message) in status.findings { report(kind, property: property, message) }
      status.findings = []
      status.hasChanged = true
    }
    guard status.hasChanged else { return }
    status.hasChanged = false
    let (time, added) = (localTime(at: stage.now), animations.filter { $0.state == .added })
    publish(at: time)
    if stage.checksTiming { checkTiming(of: added, at: time) }
    if !animations.isEmpty { stage.watch(self) }
    if !timing.isValid { report(.invalidValue, "The layer's timing is not a finite number.") }
    checkMorphs()
  }

  /// The committed values under the committed animations, at a time on the layer's clock.
  func values(at time: Time) -> Boxed<LayerValues>? {
    guard let committed = status.committed else { return nil }
    var values = committed.values
    for running in committed.animations { running.clip.apply(at: time, to: &values.wrappedValue) }
    return values
  }

  var shownValues: LayerValues? { values(at: localTime(at: Stage.currentTime))?.wrappedValue }

  func snapshot<Layer: CALayer>(as copy: Layer) -> Layer? {
    guard let shown = status.model == nil ? shownValues : values else { return nil }
    copy.adopt(self, values: shown)
    copy.status.model = model()
    return copy
  }

  func adopt(_ other: CALayer, values: LayerValues) {
    (self.values, timing, name, status.storage) = (
      values, other.timing, other.name, other.status.storage
    )
    // Angles read back as the matrix has them, within half a turn.
    self.values.transform = LayerTransform(values.transform.matrix)
  }

  private func checkMorphs() {
    for track in animations.flatMap({ $0.clip.tracks })
    where track.property.root == "path" || track.property.root == "shadowPath" {
      if case .keyframes(let keyframes) = track.source, keyframes.isDiscrete { continue }
      let stops = track.stops(over: track.property.get(values))
      for case (.path(let from?), .path(let to?)) in zip(stops, stops.dropFirst())
      where !from.pairs(with: to) {
        report(
          .undefinedMorph, property: track.property.keyPath,
          "The paths' elements do not pair up, so Apple leaves the morph undefined. Give both the same "
            + "elements, as Path.matched(to:) does.\n" + from.listing(beside: to))
      }
    }
  }
}
