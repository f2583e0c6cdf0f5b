import OnionskinSupport

/// An animation that a layer holds, and how far through its life it is.
final class RunningAnimation {
  enum State { case added, waiting, started, stopped }

  let key: String?
  /// The layer's own copy, which callbacks receive.
  let animation: CAAnimation
  private(set) var clip: Clip
  /// The properties that it animates.
  let properties: Property.Mask
  private(set) var state = State.added
  private var completions: [Completion]

  init(_ animation: CAAnimation, key: String?, clip: Clip, completions: [Completion]) {
    (self.animation, self.key, self.clip, self.completions) = (animation, key, clip, completions)
    properties = clip.tracks.reduce(0) { $0 | $1.property.mask }
    for completion in completions { completion.enter() }
  }

  /// The next time on the layer's clock at which the state changes.
  var nextChange: Time {
    switch state {
    case .waiting: clip.timing.begin
    case .started: clip.timing.end
    case .added, .stopped: .forever
    }
  }

  /// Fixes the start. A `beginTime` of 0 means the moment of the first commit.
  func commit(at layerTime: Time) {
    guard state == .added else { return }
    state = .waiting
    guard animation.beginTime == 0 else { return }
    clip.timing.begin = layerTime
    animation.beginTime = layerTime.seconds
  }

  func update(at layerTime: Time) {
    if state == .waiting, layerTime >= clip.timing.begin {
      state = .started
      notify { $0.animationDidStart($1) }
    }
    if state == .started, layerTime >= clip.timing.end { stop(finished: true) }
  }

  func stop(finished: Bool) {
    guard state != .stopped else { return }
    state = .stopped
    notify { $0.animationDidStop($1, finished: finished) }
    for completion in completions { completion.leave(finished: finished) }
    completions = []
  }

  private func notify(_ call: @escaping (any CAAnimationDelegate, CAAnimation) -> Void) {
    guard let delegate = animation.delegate else { return }
    Stage.current?.enqueue { [animation] in call(delegate, animation) }
  }
}
