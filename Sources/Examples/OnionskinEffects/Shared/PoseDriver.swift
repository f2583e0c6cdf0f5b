import OnionskinLayers

/// A resting shape of a control. The poses of one control form a tree.
protocol Pose: Hashable {
  /// The neighbour that lies on the way to `target`; nil when already there.
  func next(towards target: Self) -> Self?
}

/// Walks layers from pose to pose in linear steps, and can be redirected at any instant.
///
/// A running step that leads towards the new goal goes on. Any other turns back at once, from the
/// values on screen. A goal may end in a loop, which is left by a step back to its pose.
final class PoseDriver<Place: Pose> {
  /// For each layer, the values that a pose gives it.
  typealias Look = [[(keyPath: String, value: Any)]]

  /// What the driver needs to know of a control's style.
  struct Design {
    var stepDuration: CFTimeInterval
    var look: (Place) -> Look
    /// The repeating path animation of the layer at an index, if it has one.
    var loop: (Int) -> CAAnimation?
  }

  private enum Activity {
    case resting
    /// `origin` is the pose to turn back to; nil when leaving the loop.
    case stepping(origin: Place?, from: Look)
    case looping
  }

  var design: Design {
    didSet {
      looks = [:]
      isFresh = true
      jump()
    }
  }
  private var looks: [Place: Look] = [:]
  /// Whether the layers have yet to be given any values of this design.
  private var isFresh = true
  private let layers: [CALayer]
  private var goal: (pose: Place, loops: Bool)
  /// The pose that the model values hold: the end of the running step, if there is one.
  private var pose: Place
  private var activity = Activity.resting { didSet { activityStart = CACurrentMediaTime() } }
  private var activityStart = 0.0
  /// Tells the completion of the running step from those of steps that were cut short.
  private var stepNumber = 0
  private var observer: (any NSObjectProtocol)? {
    didSet { oldValue.map(NotificationCenter.default.removeObserver) }
  }

  init(layers: [CALayer], design: Design, pose: Place, loops: Bool) {
    self.layers = layers
    self.design = design
    self.pose = pose
    goal = (pose, loops)
    jump()
  }

  deinit { observer.map(NotificationCenter.default.removeObserver) }

  func head(for target: Place, loops: Bool, animated: Bool) {
    let isNew = target != goal.pose || loops != goal.loops
    goal = (target, loops)
    switch activity {
    case .stepping(let origin, _):
      if !animated { return jump() }
      if let origin, origin.next(towards: target) != pose { step(to: origin, origin: pose) }
    case .looping where isNew: animated ? step(to: pose, origin: nil) : jump()
    case .resting where isNew: animated ? proceed() : jump()
    case .looping, .resting: break
    }
  }

  private func look(of place: Place) -> Look {
    if looks[place] == nil { looks[place] = design.look(place) }
    return looks[place] ?? []
  }

  private func jump() {
    setModel(to: goal.pose)
    proceed()
  }

  private func proceed() {
    activity = .resting
    if let next = pose.next(towards: goal.pose) { return step(to: next, origin: pose) }
    guard goal.loops else { return }
    activity = .looping
    addLoop()
    // The system removes every animation when the app leaves the screen.
    observer = NotificationCenter.default.addObserver(
      forName: UIApplication.willEnterForegroundNotification, object: nil, queue: nil
    ) { [weak self] _ in
      self?.addLoop()
    }
  }

  private func addLoop() {
    for (index, layer) in layers.enumerated() where layer.animation(forKey: "path") == nil {
      design.loop(index).map { layer.add($0, forKey: "path") }
    }
  }

  private func step(to target: Place, origin: Place?) {
    let start = shownLook
    setModel(to: target)
    activity = .stepping(origin: origin, from: start)
    CATransaction.with(duration: design.stepDuration, curve: .linear) {
      CATransaction.setCompletionBlock { [weak self, stepNumber] in
        if self?.stepNumber == stepNumber { self?.proceed() }
      }
      var isTimed = false
      for (layer, (from, to)) in zip(layers, zip(start, look(of: target))) {
        // The first animation is always added, since the step's completion waits for it.
        for ((keyPath, value), end) in zip(from, to) where !isTimed || !Self.same(value, end.value)
        {
          layer.add(CABasicAnimation.of(keyPath, from: value), forKey: keyPath)
          isTimed = true
        }
      }
    }
  }

  /// Stops whatever is running, and puts a pose in the model values.
  private func setModel(to target: Place) {
    let old = isFresh ? nil : look(of: pose)
    pose = target
    observer = nil
    stepNumber += 1
    isFresh = false
    CATransaction.withoutActions {
      for (index, (layer, values)) in zip(layers, look(of: target)).enumerated() {
        for (place, (keyPath, value)) in values.enumerated() {
          layer.removeAnimation(forKey: keyPath)
          if old.map({ Self.same($0[index][place].value, value) }) != true {
            layer.setValue(value, forKeyPath: keyPath)
          }
        }
      }
    }
  }

  private static func same(_ a: Any, _ b: Any) -> Bool {
    guard type(of: a) == CATransform3D.self else { return a as AnyObject === b as AnyObject }
    return CATransform3DEqualToTransform(
      a as? CATransform3D ?? CATransform3DIdentity, b as? CATransform3D ?? CATransform3DIdentity)
  }

  /// Presentation layers know nothing of what was started since the last commit, so they are asked
  /// only once time has passed.
  private var shownLook: Look {
    let start: Look
    switch activity {
    case .resting: return look(of: pose)
    case .looping: start = look(of: pose)
    case .stepping(_, let from): start = from
    }
    guard CACurrentMediaTime() > activityStart else { return start }
    return zip(layers, look(of: pose)).map { layer, model in
      let animated = layer.animationKeys() ?? []
      let shown = animated.isEmpty ? nil : layer.presentation()
      return model.map {
        (
          $0.keyPath,
          (animated.contains($0.keyPath) ? shown?.value(forKeyPath: $0.keyPath) : nil) ?? $0.value
        )
      }
    }
  }
}
