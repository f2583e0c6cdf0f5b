import OnionskinSupport

/// The velocity of each track's animatable data, by the track's key path.
typealias KeyframeVelocities = [AnyKeyPath: Any]

/// A track that has been laid out in time.
struct TimedKeyframeTrack<Root> {
  let keyPath: AnyKeyPath
  let length: Time
  let jumps: [Time]
  /// Sets the track's part of a value to what it is at a time.
  let apply: (inout Root, Double) -> Void
  let velocity: (Double) -> Any

  init<Part: Animatable>(
    _ keyPath: WritableKeyPath<Root, Part>, _ keyframes: [SingleKeyframe<Part.AnimatableData>],
    from initial: Root, velocities: KeyframeVelocities
  ) {
    let path = KeyframePath(
      keyframes, from: initial[keyPath: keyPath].animatableData,
      velocity: velocities[keyPath] as? Part.AnimatableData ?? .zero)
    self.keyPath = keyPath
    length = path.length
    jumps = path.jumps
    apply = { root, time in root[keyPath: keyPath].animatableData = path.value(at: time) }
    velocity = { path.velocity(at: $0) }
  }
}

/// A value that keyframes change over time.
public struct KeyframeTimeline<Value> {
  private let initialValue: Value
  private let tracks: [TimedKeyframeTrack<Value>]
  /// The length of the longest track.
  let length: Time

  /// Creates a timeline whose tracks start from a value, at rest.
  public init(
    initialValue: Value, @KeyframesBuilder<Value> content: () -> some Keyframes<Value>
  ) {
    self.init(initialValue: initialValue, velocities: [:], keyframes: content())
  }

  /// Creates a timeline that starts from the value and the velocities that another has at a time.
  init(
    interrupting old: KeyframeTimeline, at time: Double,
    @KeyframesBuilder<Value> keyframes: (Value) -> some Keyframes<Value>
  ) {
    let value = old.value(time: time)
    var velocities = KeyframeVelocities()
    for track in old.tracks { velocities[track.keyPath] = track.velocity(time) }
    self.init(initialValue: value, velocities: velocities, keyframes: keyframes(value))
  }

  private init(
    initialValue: Value, velocities: KeyframeVelocities, keyframes: some Keyframes<Value>
  ) {
    self.initialValue = initialValue
    tracks = keyframes._list.tracks.map { $0(initialValue, velocities) }
    length = tracks.map(\.length).max() ?? .zero
  }

  /// The seconds that the longest track lasts.
  public var duration: TimeInterval { length.seconds }

  /// The value some seconds from the start. A track that has ended holds its last value.
  public func value(time: Double) -> Value {
    var value = initialValue
    for track in tracks { track.apply(&value, time.isNaN ? 0 : time) }
    return value
  }

  /// The value at a fraction of the duration, which is limited to 0...1.
  public func value(progress: Double) -> Value { value(time: progress.clamped(0, 1) * duration) }

  /// The first time from the start, after `time`, at which a track jumps; `.forever` if none.
  func nextJump(after time: Time) -> Time {
    tracks.compactMap { $0.jumps.first { $0 > time } }.min() ?? .forever
  }
}
