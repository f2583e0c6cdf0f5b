import OnionskinSupport

/// An animation that a layer holds, and how far through its life it is.
package final class RunningAnimation {
  enum State { case added, waiting, started, stopped }

  package let key: String?
  /// The layer's own copy.
  package let animation: CAAnimation
  /// What user code gets back: the copy, unless the animation is of the user's own class. Such a
  /// class may lack `init()`, and calling that would end the process, so the original stands in.
  let visibleAnimation: CAAnimation
  let transition: Transition?
  private let serial = Serial.next()
  private let site = CodeSite.ofCaller()
  private(set) var timeline: Timeline
  private(set) var state = State.added
  /// What is wrong with its values.
  let flaws: [Flaw]
  private var completions: [Completion]

  init(
    _ animation: CAAnimation, of original: CAAnimation, key: String?, on layer: CALayer,
    completions: [Completion]
  ) {
    var compiler = TimelineCompiler(for: layer)
    self.animation = animation
    visibleAnimation = type(of: original) == type(of: animation) ? animation : original
    transition = (animation as? CATransition).map { Transition($0, from: layer.still()) }
    self.key = key
    self.completions = completions
    timeline = compiler.compile(animation, defaultDuration: .zero)
    flaws = compiler.flaws
    for completion in completions { completion.enter() }
  }

  /// What the render tree keeps of it.
  var committed: Commit.Animation {
    Commit.Animation(serial: serial, timeline: timeline, site: site)
  }

  /// The next time on the layer's clock at which the state changes.
  var nextChange: Time {
    switch state {
    case .waiting: timeline.timing.begin
    case .started: timeline.timing.end
    case .added, .stopped: .forever
    }
  }

  /// Fixes the start. A `beginTime` of 0 means the moment of the first commit.
  func commit(at layerTime: Time) {
    guard state == .added else { return }
    state = .waiting
    guard animation.beginTime == 0 else { return }
    timeline.timing.begin = layerTime
    animation.beginTime = layerTime.seconds
  }

  func update(at layerTime: Time) {
    if state == .waiting, layerTime >= timeline.timing.begin {
      state = .started
      notify { $0.animationDidStart($1) }
    }
    if state == .started, layerTime >= timeline.timing.end { stop(finished: true) }
  }

  func stop(finished: Bool) {
    guard state != .stopped else { return }
    state = .stopped
    notify { $0.animationDidStop($1, finished: finished) }
    for completion in exchange(&completions, with: []) { completion.leave(finished: finished) }
  }

  private func notify(_ call: @escaping (any CAAnimationDelegate, CAAnimation) -> Void) {
    guard let delegate = animation.delegate else { return }
    Stage.current?.enqueue { [visibleAnimation] in call(delegate, visibleAnimation) }
  }
}
