import OnionskinMotion
import OnionskinSupport

/// Turns Apple's loosely typed animation objects into clips, and reports what cannot be drawn.
struct ClipCompiler {
  let layer: CALayer

  /// An animation that cannot be drawn still takes its time, so its callbacks come when they should.
  func compile(_ animation: CAAnimation, defaultDuration: Time) -> Clip {
    var values = animation.timing
    let keyPath = (animation as? CAPropertyAnimation)?.keyPath
    for key in animation.keysSetInVain {
      layer.report(
        .unsupported, property: keyPath,
        "An animation's '\(key)' cannot be set by key. Set the property itself.")
    }
    if let mistake = animation.timingFunction?.mistake {
      layer.report(.invalidValue, property: keyPath, mistake)
    }
    if !values.isValid {
      layer.report(
        .invalidValue, property: keyPath,
        "An animation's timing is not a finite number. Check what its duration, beginTime and speed are computed from."
      )
      values = TimingValues()
    }
    let timing = values.resolved(defaultDuration: defaultDuration)
    var body = Clip.Body.group([])
    if let group = animation as? CAAnimationGroup {
      body = .group((group.animations ?? []).map { compile($0, defaultDuration: timing.duration) })
    } else if let track = track(for: animation) {
      body = .track(track)
    }
    return Clip(timing: timing, curve: animation.timingFunction?.curve ?? .linear, body: body)
  }

  private func track(for animation: CAAnimation) -> Track? {
    // Without a key path an animation changes nothing, and serves as a timer.
    guard let animation = animation as? CAPropertyAnimation, let keyPath = animation.keyPath,
      let property = layer.property(at: keyPath)
    else { return nil }
    let source =
      switch animation {
      case let basic as CABasicAnimation: source(for: basic, property: property)
      case let keyframe as CAKeyframeAnimation: source(for: keyframe, property: property)
      default: Track.Source?.none
      }
    let adds =
      animation.isAdditive || animation.isCumulative
      || unwrapped((animation as? CABasicAnimation)?.byValue) != nil
    guard !adds || property.get(layer.values).isAddable else {
      layer.report(
        .unsupported, property: keyPath,
        "Values of '\(keyPath)' cannot be added, so isAdditive, isCumulative and byValue do not apply."
      )
      return nil
    }
    let spring = (animation as? CASpringAnimation)?.spring
    if animation is CASpringAnimation && spring == nil {
      layer.report(
        .invalidValue, property: keyPath,
        "A spring needs mass and stiffness above 0, and damping of 0 or more.")
    }
    return source.map {
      Track(
        property: property, source: $0, spring: spring, isAdditive: animation.isAdditive,
        isCumulative: animation.isCumulative)
    }
  }

  private func source(for animation: CABasicAnimation, property: Property) -> Track.Source? {
    let objects = [animation.fromValue, animation.toValue, animation.byValue].map(unwrapped)
    let ends = objects.map { $0.flatMap { layer.value(from: $0, for: property) } }
    guard zip(objects, ends).allSatisfy({ ($0 == nil) == ($1 == nil) }) else { return nil }
    if !ends.contains(nil) {
      layer.report(
        .unsupported, property: property.keyPath,
        "Apple leaves an animation with fromValue, toValue and byValue undefined. Give two at most."
      )
    }
    let shown =
      ends.allSatisfy { $0 == nil } && !animation.isAdditive
      ? layer.shownValues.map(property.get) : nil
    return .between(from: ends[0] ?? shown, to: ends[1], by: ends[2])
  }

  private func source(for animation: CAKeyframeAnimation, property: Property) -> Track.Source? {
    let mode = animation.calculationMode
    if let mistake = mistake(in: animation) {
      layer.report(.invalidValue, property: property.keyPath, mistake)
      return nil
    }
    let isPaced = mode == .paced || mode == .cubicPaced
    let times = animation.keyTimes?.map(\.doubleValue) ?? []
    let curves = animation.timingFunctions?.map(\.curve) ?? []
    if let path = animation.path?.path {
      guard
        layer.value(
          from: path.isFinite ? CGPoint.zero : CGPoint(x: CGFloat.nan, y: 0), for: property) != nil
      else { return nil }
      let turn = animation.rotationMode.map { $0 == .rotateAutoReverse ? Double.pi : 0 }
      let pace: MotionPath.Pace = isPaced ? .constant : (mode == .discrete ? .discrete : .bySegment)
      return MotionPath(path, times: times, curves: curves, pace: pace).map {
        .path($0, turn: turn)
      }
    }
    let objects = animation.values ?? []
    let values = objects.compactMap { layer.value(from: unwrapped($0) ?? $0, for: property) }
    guard values.count == objects.count else { return nil }
    let shapes = values.indices.map { index in
      func entry(_ list: [NSNumber]?) -> Double { list?.dropFirst(index).first?.doubleValue ?? 0 }
      return Keyframes<Value>.Shape(
        tension: entry(animation.tensionValues), continuity: entry(animation.continuityValues),
        bias: entry(animation.biasValues))
    }
    let keyframes = Keyframes(
      values: values, times: times, curves: curves,
      mode: mode == .discrete
        ? .discrete : (mode == .linear || mode == .paced ? .linear : .cubic(shapes)))
    return keyframes.map { .keyframes(isPaced ? $0.paced { $0.distance(to: $1) } : $0) }
  }

  private func mistake(in animation: CAKeyframeAnimation) -> String? {
    guard [.linear, .discrete, .paced, .cubic, .cubicPaced].contains(animation.calculationMode)
    else {
      return "There is no calculation mode '\(animation.calculationMode.rawValue)'."
    }
    let lists = [
      animation.keyTimes, animation.tensionValues, animation.continuityValues, animation.biasValues,
    ]
    guard lists.allSatisfy({ $0?.allSatisfy { $0.doubleValue.isFinite } ?? true }) else {
      return "A key time or a spline value is not finite. Look for a division by zero."
    }
    return animation.timingFunctions?.lazy.compactMap(\.mistake).first
  }
}
