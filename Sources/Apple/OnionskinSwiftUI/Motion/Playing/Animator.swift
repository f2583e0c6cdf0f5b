import OnionskinSupport

/// A tick at which an animated value may jump.
enum AnimationBoundary {
  /// A repeat starts a new pass.
  case seam
  /// An animation ends.
  case end
}

/// A value, and the animations that are taking it to its target.
///
/// A method leaves its completion groups last of all, once the animator's state is consistent.
struct Animator<Data: VectorArithmetic> {
  private typealias Link = AnimationChain<Data>.Link

  private(set) var target: Data
  private var chain = AnimationChain<Data>()
  /// A boundary at the tick of the last change, which may have dropped the animation that had it.
  private var boundaryOfChange: (time: Time, kind: AnimationBoundary)?

  init(_ value: Data) { target = value }

  var isRunning: Bool { !chain.links.isEmpty }

  /// How many animations are running.
  var animationCount: Int { chain.links.count }

  /// Moves the target. Without an animation the value jumps, and what is running stays on top.
  ///
  /// Enters the groups if an animation starts, and leaves them at its logical and real end, or when
  /// it is merged away or dropped. A spring that merges with nothing starts at `velocity`.
  mutating func change(
    to new: Data, at time: Time, animation: Animation?, completions: Completions,
    environment: EnvironmentValues, velocity: Data? = nil
  ) {
    let old = target
    target = new
    guard new != old, let animation, animation.checkNumbers() else { return }
    if let kind = boundary(at: time) { boundaryOfChange = (time, kind) }
    let change = new - old
    // Nothing lies part of the way to infinity, or from it.
    guard change.magnitudeSquared.isFinite else { return Self.leave(chain.removeAll()) }

    var finished = chain.removeEnded(by: time)
    var link: Link
    if let merged = springTakingOver(animation, by: change, at: time, environment: environment) {
      link = merged
      finished += chain.removeAll()
    } else if let merged = customTakingOver(animation, by: change, at: time, in: environment) {
      link = merged
      finished += chain.removeLast()
    } else {
      link = newLink(animation, by: change, at: time, environment: environment, velocity: velocity)
    }

    if link.end > time {
      link.completions = completions
      for group in completions.all { group.enter() }
      finished += chain.append(link, at: time)
    } else if !link.isAdditive || !isRunning {
      finished += chain.removeAll()
    }
    Self.leave(finished)
  }

  /// The value shown, which is exactly `target` when nothing runs.
  mutating func value(at time: Time) -> Data {
    guard let remainder = chain.remainder(at: time) else { return target }
    return target - remainder
  }

  /// The next time at which `advance` has something to do: an end, or a logical end that someone
  /// waits for. It is `.forever` if there is none.
  var nextEvent: Time { chain.nextEvent }

  /// Drops what has ended by then, and leaves its groups.
  mutating func advance(to time: Time) {
    boundaryOfChange = nil
    if chain.nextEvent <= time { Self.leave(chain.removeEnded(by: time)) }
  }

  /// The first time after `time` at which a repeat starts a new pass; `.forever` if none.
  func nextSeam(after time: Time) -> Time { chain.nextSeam(after: time) }

  /// Whether a pass restarts, or an animation ends, at exactly this tick. Ask before `advance`.
  func boundary(at time: Time) -> AnimationBoundary? {
    if chain.hasEnd(at: time) { return .end }
    if let boundaryOfChange, boundaryOfChange.time == time { return boundaryOfChange.kind }
    return chain.nextSeam(after: time - .tick) == time ? .seam : nil
  }

  /// Leaves all groups and stops, for a view that has gone.
  mutating func cancel() {
    boundaryOfChange = nil
    Self.leave(chain.removeAll())
  }

  private static func leave(_ groups: [CompletionGroup]) {
    for group in groups { group.leave() }
  }

  /// A link that cross-fades, or adds if it and the newest are both interpolating springs.
  private func newLink(
    _ animation: Animation, by change: Data, at time: Time, environment: EnvironmentValues,
    velocity: Data?
  ) -> Link {
    let previous = chain.links.last?.playback.animation
    let adds = animation.interpolatedSpring != nil && previous?.interpolatedSpring != nil
    let gap = adds ? change : change + (chain.remainder(at: time) ?? .zero)
    var context = AnimationContext<Data>(environment: environment)
    if let velocity, animation.isSteppedSpring, animation.timingWrappers.isEmpty {
      context.state.handover = SpringHandover(
        elapsed: .zero, part: .zero, velocity: velocity, blend: nil)
    }
    let playback = AnimationPlayback(
      animation, change: gap, context: context, elapsed: .zero,
      horizon: AnimationClock.horizon(from: time))
    return Link(playback, change: change, start: time, now: time, adds: adds)
  }

  /// A link to replace the whole chain, if the animation is a spring that may merge with it.
  private func springTakingOver(
    _ animation: Animation, by change: Data, at time: Time, environment: EnvironmentValues
  ) -> Link? {
    guard animation.isSteppedSpring, let last = chain.links.last,
      animation.mayMerge(with: last.playback.animation)
    else { return nil }
    let elapsed = time - last.start
    let earlier = chain.links.reduce(Data.zero) { $0 + $1.change }
    let (remainder, velocity) = chain.state(ofFirst: chain.links.count, at: time)
    var context = AnimationContext<Data>(environment: environment)
    context.state.handover = SpringHandover(
      elapsed: elapsed, part: earlier - remainder, velocity: velocity,
      blend: last.playback.blend(at: elapsed))
    let playback = AnimationPlayback(
      animation, change: earlier + change, context: context, elapsed: elapsed,
      horizon: AnimationClock.horizon(from: time))
    return Link(playback, change: earlier + change, start: last.start, now: time, adds: false)
  }

  /// A link to replace the newest, if the animation is a custom one that asks to merge with it.
  private func customTakingOver(
    _ animation: Animation, by change: Data, at time: Time, in environment: EnvironmentValues
  ) -> Link? {
    guard case .custom = animation.core, let last = chain.links.last else { return nil }
    let elapsed = time - last.start
    let older = chain.state(ofFirst: chain.links.count - 1, at: time).remainder
    let gap = last.isAdditive ? last.change : last.change + older
    var context = last.playback.context(at: elapsed)
    context.environment = environment
    let merges = animation.shouldMerge(
      previous: last.playback.animation, value: gap, time: elapsed.seconds, context: &context)
    guard merges else { return nil }
    let playback = AnimationPlayback(
      animation, change: gap + change, context: context, elapsed: elapsed,
      horizon: AnimationClock.horizon(from: time))
    return Link(
      playback, change: last.change + change, start: last.start, now: time, adds: last.isAdditive)
  }
}
