import OnionskinSupport

/// What shows the value of a motion: an element, or the node of an animatable view.
protocol MotionOwner: AnyObject {
  /// Whether showing a value runs code of the user's that may have effects.
  var runsUserCode: Bool { get }
  /// The node whose body must run for each value, if there is one.
  var nodeToRun: Node? { get }

  /// The layer that `show()` changes, if there is one.
  var layer: SampledLayer? { get }

  /// Gives its layer the values of the present time.
  func show()
  /// Says why what it shows next may leap.
  func expectLeap(_ cause: LeapCause)
}

extension MotionOwner where Self: Node {
  var runsUserCode: Bool { true }
  var nodeToRun: Node? { self }
  var layer: SampledLayer? { nil }

  func show() {}

  func expectLeap(_ cause: LeapCause) {
    for element in elements { element.expectLeapInTree(cause) }
  }
}

/// Something that changes with time, as a schedule sees it.
class AnyMotion {
  weak var owner: (any MotionOwner)?
  /// Whether the schedule has it.
  var isListed = false
  /// The event that the stage has been asked to stop for.
  var alarm = Time.forever

  var isRunning: Bool { false }
  /// When `advance(to:)` next has something to do.
  var nextEvent: Time { .forever }

  func advance(to time: Time) {}
  func nextSeam(after time: Time) -> Time { .forever }
  func boundary(at time: Time) -> AnimationBoundary? { nil }
  /// Stops for good.
  func cancel() {}
}

/// One value of a view, which follows its target under the animations of the view's node.
final class Motion<Data: VectorArithmetic>: AnyMotion {
  private var animator: Animator<Data>
  private var tracker = VelocityTracker<Data>()
  private let schedule: MotionSchedule
  /// Set while the newest animation is a custom one.
  private var environmentUse: EnvironmentUse?

  init(_ value: Data, for owner: any MotionOwner, in host: ViewHost) {
    animator = Animator(value)
    schedule = host.motions
    super.init()
    self.owner = owner
  }

  var target: Data { animator.target }

  /// The value at the present time.
  var shown: Data { animator.value(at: schedule.now) }

  /// Follows a new target, with the animation that `node` has in this update.
  func move(to new: Data, with node: Node) {
    if new != target { move(to: new, under: node.transaction, in: node.environment) }
    guard let use = environmentUse, use.wasRead, isRunning,
      !use.environment.isCopy(of: node.environment)
    else { return }
    node.report(
      .unsupported, property: "AnimationContext.environment",
      "The environment changed while a custom animation that reads it was running, and the animation does not see that. Pass the value to the animation as a property."
    )
  }

  func move(to new: Data, under transaction: Transaction, in environment: EnvironmentValues) {
    // Off a stage, no time passes.
    let animation = Stage.current == nil ? nil : transaction.animation
    if let animation {
      environmentUse =
        if case .custom = animation.core { EnvironmentUse(of: environment) } else { nil }
      owner?.layer?.noteAnimation(animation.words, site: animation.site, at: schedule.now)
    }
    let isTracked = animation == nil && transaction.tracksVelocity
    if isTracked { tracker.note(new, at: schedule.now) }
    animator.change(
      to: new, at: schedule.now, animation: animation, completions: transaction.completions,
      environment: environmentUse?.watchedEnvironment ?? environment,
      velocity: isTracked ? nil : tracker.takeVelocity(at: schedule.now))
    if isRunning { schedule.watch(self) }
  }

  override var isRunning: Bool { animator.isRunning }
  override var nextEvent: Time { animator.nextEvent }

  override func advance(to time: Time) { animator.advance(to: time) }
  override func nextSeam(after time: Time) -> Time { animator.nextSeam(after: time) }
  override func boundary(at time: Time) -> AnimationBoundary? { animator.boundary(at: time) }
  override func cancel() { animator.cancel() }
}
