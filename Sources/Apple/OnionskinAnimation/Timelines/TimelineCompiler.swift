import OnionskinMotion
import OnionskinSupport

/// Turns Apple's loosely typed animation objects into timelines, and says what cannot be drawn.
struct TimelineCompiler {
  private let layer: CALayer
  /// What is wrong with the animation's values. A mistake in the code itself is reported at once.
  private(set) var flaws: [Flaw] = []
  /// That of the animation being compiled, whose values are then its arguments.
  private var valueFunction: CAValueFunction?

  init(for layer: CALayer) { self.layer = layer }

  /// An animation that cannot be drawn still takes its time, so its callbacks come when they should.
  mutating func compile(_ animation: CAAnimation, defaultDuration: Time) -> Timeline {
    let timing = timing(of: animation).resolved(defaultDuration: defaultDuration)
    var body = Timeline.Body.group([])
    if let group = animation as? CAAnimationGroup {
      let children = group.animations ?? []
      if children.contains(where: { $0 is CATransition }) {
        flaws.append(
          Flaw(unsupported: kCATransition, "Add it to the layer itself, and not in a group."))
      }
      body = .group(children.map { compile($0, defaultDuration: timing.duration) })
    } else if let transition = animation as? CATransition {
      body = .track(track(for: transition))
    } else if let animation = animation as? CAPropertyAnimation, let track = track(for: animation) {
      body = .track(track)
    }
    return Timeline(timing: timing, curve: animation.timingFunction?.curve ?? .linear, body: body)
  }

  private func timing(of animation: CAAnimation) -> TimingValues {
    let keyPath = (animation as? CAPropertyAnimation)?.keyPath
    if let mistake = animation.timingFunction?.mistake {
      layer.report(.invalidValue, property: keyPath, mistake)
    }
    if animation.timing.isValid { return animation.timing }
    layer.report(
      .invalidValue, property: keyPath,
      "An animation's timing is not a finite number. Check what its duration, beginTime and speed are computed from."
    )
    return TimingValues()
  }

  private mutating func track(for transition: CATransition) -> Track {
    if ![.fade, .moveIn, .push, .reveal, .flip].contains(transition.type) {
      flaws.append(
        Flaw(
          unsupported: kCATransition,
          "Apple does not publish the type '\(transition.type.rawValue)'."))
    }
    if layer is CATransformLayer || (layer as? CAReplicatorLayer)?.preservesDepth == true {
      flaws.append(
        Flaw(unsupported: kCATransition, "A layer that keeps depth has no one picture to mix."))
    }
    let ends = [transition.startProgress, transition.endProgress].map {
      Value.number(Double($0).clamped(0, 1))
    }
    return Track(
      PropertyPath(LayerProperties.transitionProgress),
      source: .between(from: ends[0], to: ends[1], by: nil))
  }

  private mutating func track(for animation: CAPropertyAnimation) -> Track? {
    // Without a key path an animation changes nothing, and serves as a timer. So does an action
    // that was made for any event, and got the name of one that is no property.
    guard let keyPath = animation.keyPath, !CALayer.treeEvents.contains(keyPath),
      let path = layer.requireAnimatablePath(keyPath)
    else { return nil }
    valueFunction = animation.valueFunction
    let isTransform = if case .transform = path.get(layer.values) { true } else { false }
    if valueFunction != nil, !isTransform {
      layer.report(
        .wrongType, property: keyPath,
        "A value function makes a transform, which '\(keyPath)' is not.")
      return nil
    }
    let basic = animation as? CABasicAnimation
    var source: Track.Source?
    if let basic {
      source = self.source(for: basic, path: path)
    } else if let keyframe = animation as? CAKeyframeAnimation {
      source = self.source(for: keyframe, path: path)
    }
    let isAddable = path.get(layer.values).isAddable
    if !isAddable, unwrapped(basic?.byValue) != nil {
      note(
        .unsupported, path, "Values of '\(path.name)' cannot be added, so byValue does not apply.")
      return nil
    }
    let spring = (animation as? CASpringAnimation)?.spring
    if animation is CASpringAnimation && spring == nil {
      note(
        .invalidValue, path, "A spring needs mass and stiffness above 0, and damping of 0 or more.")
    }
    let springSettings = (animation as? CASpringAnimation)?.settings ?? [:]
    let style = Track.Style(
      spring: spring ?? basic?.borrowedSpring, springSettings: springSettings,
      isAdditive: animation.isAdditive && isAddable,
      isCumulative: animation.isCumulative, fadesFlag: basic?.fadesFlag ?? false,
      valueFunction: valueFunction)
    return source.map { Track(path, source: $0, style: style) }
  }

  private mutating func source(for animation: CABasicAnimation, path: PropertyPath) -> Track.Source?
  {
    let objects = [animation.fromValue, animation.toValue, animation.byValue].map(unwrapped)
    let ends = objects.map { $0.flatMap { value(from: $0, for: path) } }
    let givenCount = objects.count { $0 != nil }
    guard ends.count(where: { $0 != nil }) == givenCount else { return nil }
    if givenCount == objects.count {
      note(
        .unsupported, path,
        "Apple leaves an animation with fromValue, toValue and byValue undefined. Give two at most."
      )
    }
    let startsFromShown = givenCount == 0 && !animation.isAdditive
    let shown = startsFromShown ? layer.shownValues.map(path.get) : nil
    let from = shown.map { valueFunction?.arguments(of: $0) ?? $0 } ?? ends[0]
    return .between(from: from, to: ends[1], by: ends[2])
  }

  private mutating func source(for animation: CAKeyframeAnimation, path: PropertyPath) -> Track
    .Source?
  {
    if let mistake = animation.mistake {
      note(.invalidValue, path, mistake)
      return nil
    }
    let mode = animation.calculationMode
    let isPaced = mode == .paced || mode == .cubicPaced
    let times = isPaced ? [] : animation.keyTimes?.map(\.doubleValue) ?? []
    let curves = animation.timingFunctions?.map(\.curve) ?? []
    if let route = animation.path?.path {
      guard layer.value(from: CGPoint.zero, for: path) != nil else { return nil }
      guard route.isFinite else {
        flaws.append(Flaw(notFinite: path.name))
        return nil
      }
      let turn = animation.rotationMode.map { $0 == .rotateAutoReverse ? Double.pi : 0 }
      let pace: MotionPath.Pace = isPaced ? .constant : (mode == .discrete ? .discrete : .bySegment)
      let motion = MotionPath(route, times: times, curves: curves, pace: pace)
      return motion.map { .path($0, turn: turn) }
    }
    let objects = animation.values ?? []
    let values = objects.compactMap { value(from: unwrapped($0) ?? $0, for: path) }
    guard values.count == objects.count,
      let keyframes = Keyframes(
        values: values, times: times, curves: curves, mode: animation.keyframeMode)
    else { return nil }
    return .keyframes(isPaced ? keyframes.paced { $0.distance(to: $1) } : keyframes)
  }

  private mutating func value(from object: Any, for path: PropertyPath) -> Value? {
    guard let value = typedValue(from: object, for: path) else { return nil }
    if case .image(let contents?) = value { flaws += contents.image.flaws }
    if value.isFinite { return value }
    flaws.append(Flaw(notFinite: path.name))
    return nil
  }

  private func typedValue(from object: Any, for path: PropertyPath) -> Value? {
    guard let valueFunction else { return layer.value(from: object, for: path) }
    if let arguments = valueFunction.arguments(from: object) { return arguments }
    layer.report(
      .wrongType, property: path.name,
      "The value function '\(valueFunction.name.rawValue)' takes \(valueFunction.argumentTypeName), not \(type(of: object))."
    )
    return nil
  }

  private mutating func note(_ kind: Finding.Kind, _ path: PropertyPath, _ message: String) {
    flaws.append(Flaw(kind: kind, keyPath: path.name, message: message))
  }
}

extension CAKeyframeAnimation {
  fileprivate var keyframeMode: Keyframes<Value>.Mode {
    if calculationMode == .discrete { return .discrete }
    if calculationMode == .linear || calculationMode == .paced { return .linear }
    let shapes = (values ?? []).indices.map { index in
      func entry(_ list: [NSNumber]?) -> Double { list?.dropFirst(index).first?.doubleValue ?? 0 }
      return Keyframes<Value>.Shape(
        tension: entry(tensionValues), continuity: entry(continuityValues), bias: entry(biasValues))
    }
    return .cubic(shapes)
  }

  fileprivate var mistake: String? {
    guard [.linear, .discrete, .paced, .cubic, .cubicPaced].contains(calculationMode) else {
      return "There is no calculation mode '\(calculationMode.rawValue)'."
    }
    let numbers = [keyTimes, tensionValues, continuityValues, biasValues].flatMap { $0 ?? [] }
    guard numbers.allSatisfy(\.doubleValue.isFinite) else {
      return "A key time or a spline value is not finite. Look for a division by zero."
    }
    return timingFunctions?.lazy.compactMap(\.mistake).first
  }
}
