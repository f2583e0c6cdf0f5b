/// Keyframes for one value, which play one after another.
public protocol KeyframeTrackContent<Value> {
  /// The type of the value.
  associatedtype Value: Animatable = Body.Value
  /// The type of the body.
  associatedtype Body: KeyframeTrackContent

  /// The keyframes that this is made of.
  @KeyframeTrackContentBuilder<Value> var body: Body { get }

  /// The single keyframes, in order.
  var _list: _KeyframeList<Value> { get }
}

extension KeyframeTrackContent where Body.Value == Value {
  /// The keyframes of the body.
  public var _list: _KeyframeList<Value> { body._list }
}

/// Keyframes in order, as the builders make them.
public struct _KeyframeList<Value: Animatable>: KeyframeTrackContent {
  let keyframes: [SingleKeyframe<Value.AnimatableData>]

  init(_ keyframes: [SingleKeyframe<Value.AnimatableData>]) { self.keyframes = keyframes }

  /// The list itself.
  public var body: Self { return self }
  /// The list itself.
  public var _list: Self { self }
}

/// A keyframe of any kind.
struct SingleKeyframe<Data: VectorArithmetic> {
  enum Kind {
    case linear(UnitCurve)
    case cubic(startVelocity: Data?, endVelocity: Data?)
    case spring(Spring, startVelocity: Data?)
  }

  let kind: Kind
  let to: Data
  /// It is nil for a spring that lasts until it settles.
  let duration: Double?
}

/// A keyframe that interpolates linearly to a value, eased by a timing curve.
public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
  /// The one keyframe.
  public let body: _KeyframeList<Value>

  /// Creates a keyframe that reaches a value after some seconds.
  public init(_ to: Value, duration: TimeInterval, timingCurve: UnitCurve = .linear) {
    body = _KeyframeList([
      SingleKeyframe(kind: .linear(timingCurve), to: to.animatableData, duration: duration)
    ])
  }
}

/// A keyframe that follows a cubic curve, which joins its neighbours smoothly.
public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
  /// The one keyframe.
  public let body: _KeyframeList<Value>

  /// Creates a keyframe that reaches a value after some seconds. A velocity that is not given
  /// comes from the neighbour on that side.
  public init(
    _ to: Value, duration: TimeInterval, startVelocity: Value? = nil, endVelocity: Value? = nil
  ) {
    let kind = SingleKeyframe<Value.AnimatableData>.Kind.cubic(
      startVelocity: startVelocity?.animatableData, endVelocity: endVelocity?.animatableData)
    body = _KeyframeList([SingleKeyframe(kind: kind, to: to.animatableData, duration: duration)])
  }
}

/// A keyframe that follows a spring.
public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
  /// The one keyframe.
  public let body: _KeyframeList<Value>

  /// Creates a keyframe that springs towards a value for some seconds, or else until it settles.
  /// The next keyframe starts from wherever the spring has got to.
  public init(
    _ to: Value, duration: TimeInterval? = nil, spring: Spring = Spring(),
    startVelocity: Value? = nil
  ) {
    let kind = SingleKeyframe<Value.AnimatableData>.Kind.spring(
      spring, startVelocity: startVelocity?.animatableData)
    body = _KeyframeList([SingleKeyframe(kind: kind, to: to.animatableData, duration: duration)])
  }
}

/// A keyframe that jumps to a value.
public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
  /// The one keyframe.
  public let body: _KeyframeList<Value>

  /// Creates a keyframe that takes no time.
  public init(_ to: Value) { body = LinearKeyframe(to, duration: 0).body }
}
