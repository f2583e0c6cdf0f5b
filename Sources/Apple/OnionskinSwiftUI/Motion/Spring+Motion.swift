import OnionskinGeometry

/// How a spring's state depends on the way that it started. A spring is linear, so these two
/// numbers serve for data of any type.
struct SpringShares {
  /// The multiple of the distance that there was to go.
  var ofDistance: Double
  /// The multiple of the velocity at the start.
  var ofVelocity: Double

  /// What there is still to go, when these are the shares of the position.
  func remainder<V: VectorArithmetic>(distance: V, velocity: V) -> V {
    distance.scaled(by: ofDistance) - velocity.scaled(by: ofVelocity)
  }

  /// The velocity, when these are the shares of the velocity.
  func velocity<V: VectorArithmetic>(distance: V, velocity: V) -> V {
    velocity.scaled(by: ofVelocity) - distance.scaled(by: ofDistance)
  }
}

extension Spring {
  /// An estimate of when the spring comes within 0.001 of rest, if it travels a distance of 1.
  public var settlingDuration: TimeInterval {
    settlingDuration(target: 1.0, epsilon: Self.usualEpsilon)
  }

  /// An estimate of when the spring, starting from zero, comes within `epsilon` of rest.
  public func settlingDuration<V: VectorArithmetic>(
    target: V, initialVelocity: V = .zero, epsilon: Double
  ) -> TimeInterval {
    let time = timeToSettle(target: target, initialVelocity: initialVelocity, epsilon: epsilon)
    // Core Animation gives whole tenths of a second for a spring that does not swing.
    let roundingError = 1e-9
    return dampingRatio >= 1 && time > 0
      ? (time * 10 * (1 - roundingError)).rounded(.up) / 10 : time
  }

  /// Where the spring is at a time, having started from zero.
  public func value<V: VectorArithmetic>(
    target: V, initialVelocity: V = .zero, time: TimeInterval
  ) -> V {
    target - shares(at: time).position.remainder(distance: target, velocity: initialVelocity)
  }

  /// The velocity of the spring at a time, having started from zero.
  public func velocity<V: VectorArithmetic>(
    target: V, initialVelocity: V = .zero, time: TimeInterval
  ) -> V {
    shares(at: time).velocity.velocity(distance: target, velocity: initialVelocity)
  }

  /// Moves a value and its velocity on by some time.
  public func update<V: VectorArithmetic>(
    value: inout V, velocity: inout V, target: V, deltaTime: TimeInterval
  ) {
    let distance = target - value
    let shares = shares(at: deltaTime)
    value = target - shares.position.remainder(distance: distance, velocity: velocity)
    velocity = shares.velocity.velocity(distance: distance, velocity: velocity)
  }

  /// The force on the mass at a position and a velocity.
  public func force<V: VectorArithmetic>(target: V, position: V, velocity: V) -> V {
    (target - position).scaled(by: stiffness) - velocity.scaled(by: damping)
  }

  /// An estimate of when the spring between two values comes within `epsilon` of rest.
  public func settlingDuration<V: Animatable>(
    fromValue: V, toValue: V, initialVelocity: V, epsilon: Double
  ) -> TimeInterval {
    settlingDuration(
      target: toValue.animatableData - fromValue.animatableData,
      initialVelocity: initialVelocity.animatableData, epsilon: epsilon)
  }

  /// Where the spring between two values is at a time.
  public func value<V: Animatable>(
    fromValue: V, toValue: V, initialVelocity: V, time: TimeInterval
  ) -> V {
    var result = fromValue
    result.animatableData += value(
      target: toValue.animatableData - fromValue.animatableData,
      initialVelocity: initialVelocity.animatableData, time: time)
    return result
  }

  /// The velocity of the spring between two values at a time.
  public func velocity<V: Animatable>(
    fromValue: V, toValue: V, initialVelocity: V, time: TimeInterval
  ) -> V {
    var result = fromValue
    result.animatableData = velocity(
      target: toValue.animatableData - fromValue.animatableData,
      initialVelocity: initialVelocity.animatableData, time: time)
    return result
  }

  /// The force on the mass of the spring between two values, at a position and a velocity.
  public func force<V: Animatable>(fromValue: V, toValue: V, position: V, velocity: V) -> V {
    var result = fromValue
    result.animatableData = force(
      target: toValue.animatableData, position: position.animatableData,
      velocity: velocity.animatableData)
    return result
  }

  static let usualEpsilon = 0.001

  /// Solves x'' + 2 z w x' + w² x = 0, where x is the offset from the target:
  /// x(t) = x(0) (even + z w odd) + x'(0) odd.
  func shares(at time: Double) -> (position: SpringShares, velocity: SpringShares) {
    if isRigid {
      let rest = SpringShares(ofDistance: 0, ofVelocity: 0)
      return (rest, rest)
    }
    let decay = dampingRatio * frequency
    let (even, odd) = solutions(at: time < 0 ? 0 : time)
    return (
      SpringShares(ofDistance: even + decay * odd, ofVelocity: odd),
      SpringShares(ofDistance: -frequency * (frequency * odd), ofVelocity: even - decay * odd)
    )
  }

  /// exp(-z w t) times cos(d t) and sin(d t) / d, where d = w √|1 - z²|. Past critical damping
  /// they are cosh and sinh.
  private func solutions(at time: Double) -> (even: Double, odd: Double) {
    let decay = dampingRatio * frequency
    let swing = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
    if dampingRatio > 1 {
      // The slow rate is decay - swing, written so that the two do not cancel.
      let slow = Math.exp(-frequency * (frequency / (decay + swing)) * time)
      let fast = Math.exp(-(decay + swing) * time)
      return ((slow + fast) / 2, (slow - fast) / (2 * swing))
    }
    let envelope = Math.exp(-decay * time)
    if envelope == 0 { return (0, 0) }
    if swing == 0 { return (envelope, envelope * time) }
    let (sin, cos) = Math.sinCos(swing * time)
    return (envelope * cos, envelope * sin / swing)
  }

  /// When a bound on the distance from the target falls to `epsilon`.
  func timeToSettle<V: VectorArithmetic>(target: V, initialVelocity: V, epsilon: Double) -> Double {
    let distance = target.magnitudeSquared.squareRoot()
    let speed = initialVelocity.magnitudeSquared.squareRoot()
    if isRigid || distance + speed == 0 { return 0 }
    guard isValid, dampingRatio > 0, epsilon > 0, (distance + speed).isFinite else {
      return .infinity
    }
    if dampingRatio < 1 {
      let decay = dampingRatio * frequency
      let lead = (target.scaled(by: decay) - initialVelocity).magnitudeSquared.squareRoot()
      return max(0, Math.log((distance + lead) / epsilon) / decay)
    }
    func isSettled(at time: Double) -> Bool {
      let position = shares(at: time).position
      return position.ofDistance * distance + position.ofVelocity * speed <= epsilon
    }
    // From 1 / w onwards both shares only fall.
    var (low, high) = (0.0, 1 / frequency)
    while high.isFinite, !isSettled(at: high) { (low, high) = (high, 2 * high) }
    for _ in 0..<Self.bisections {
      let middle = (low + high) / 2
      if isSettled(at: middle) { high = middle } else { low = middle }
    }
    return high
  }
}
