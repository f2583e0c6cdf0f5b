import OnionskinSupport

/// One stretch of an animator's run, from one fraction of its changes to another, with one timing.
@MainActor struct Leg {
  /// Stands for a duration of 0, which to an animation would mean the default.
  nonisolated static let instant = 1e-9

  let from: Double
  let to: Double
  let duration: Double
  private let curve: CAMediaTimingFunction
  private let spring: UISpringTimingParameters?

  /// - Parameter duration: Ignored by a spring that has a stiffness of its own.
  init(from: Double = 0, to: Double = 1, pace: (any UITimingCurveProvider)?, duration: Double) {
    self.from = from
    self.to = to
    spring = pace?.springTimingParameters
    curve = pace?.cubicTimingParameters?.function ?? CAMediaTimingFunction(name: .linear)
    let settling = spring.flatMap { $0.spring($0.initialVelocity.dx).settlingDuration }
    self.duration = max(settling ?? duration, Self.instant)
  }

  var isWhole: Bool { from == 0 && to == 1 }

  var isSpring: Bool { spring != nil }

  /// Whether the two parts of a point move differently.
  var hasTwoVelocities: Bool {
    spring.map { $0.initialVelocity.dx != $0.initialVelocity.dy } ?? false
  }

  /// The share of the changes that is shown after a share of the time.
  /// - Parameters:
  ///   - time: From 0 to 1.
  ///   - start: The delay factor of the changes.
  func progress(at time: Double, startingAt start: Double = 0) -> Double {
    let (shares, window) = course(startingAt: start)
    let own = window > 0 ? ((time - 1) / window + 1).clamped(0, 1) : time.rounded(.down)
    let animation = makeAnimation(duration: duration * window)
    let travel = (animation as? CASpringAnimation)?.spring?.travel(after: own * animation.duration)
    let share = own < 1 ? travel ?? curve.curve.value(at: own) : 1
    return shares.from + (shares.to - shares.from) * share
  }

  /// The first share of the time at which a whole leg's curve shows a share of the changes.
  func time(showing progress: Double) -> Double {
    var low = 0.0
    var step = 1.0
    for _ in 0..<Double.significandBitCount {
      step /= 2
      if curve.curve.value(at: low + step) < progress { low += step }
    }
    return progress >= 1 ? 1 : low
  }

  /// For changes with a delay factor: the fractions of the change that they go between, and the
  /// fraction of the leg's time that they take. They are delayed only if the leg is the whole run.
  func course(startingAt start: Double) -> (shares: (from: Double, to: Double), window: Double) {
    guard start > 0, !isWhole else { return ((from, to), 1 - start) }
    func own(_ share: Double) -> Double { share >= 1 ? 1 : max(0, (share - start) / (1 - start)) }
    return ((own(from), own(to)), 1)
  }

  /// An animation at this pace, with no key path or values yet.
  func makeAnimation(duration: Double, isVertical: Bool = false) -> CABasicAnimation {
    let animation = spring == nil ? CABasicAnimation() : CASpringAnimation()
    animation.duration = max(duration, Self.instant)
    animation.timingFunction = curve
    if let spring, let animation = animation as? CASpringAnimation {
      let velocity = spring.initialVelocity
      spring.spring(isVertical ? velocity.dy : velocity.dx).apply(to: animation)
    }
    return animation
  }

  /// Keyframes that play from one share to another at this leg's curve.
  func makeAnimation(
    of keyframes: CAKeyframeAnimation, shares: (from: Double, to: Double), duration: Double
  )
    -> CAAnimation
  {
    let inner = keyframes.copy() as? CAAnimation ?? keyframes
    inner.duration = max(duration, Self.instant)
    inner.speed = Float(shares.to - shares.from)
    // A negative speed plays from the end.
    inner.timeOffset = (inner.speed < 0 ? shares.from - 1 : shares.from) * inner.duration
    inner.fillMode = .both
    let group = CAAnimationGroup()
    group.animations = [inner]
    group.duration = inner.duration
    group.timingFunction = curve
    return group
  }
}
