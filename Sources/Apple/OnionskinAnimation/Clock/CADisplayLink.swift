import OnionskinSupport

/// The rates at which a display link would like to fire.
public struct CAFrameRateRange: Equatable, Sendable {
  /// The lowest acceptable rate. It has no effect on a stage.
  public var minimum: Float
  /// The highest rate, which is used if there is no preferred one.
  public var maximum: Float
  /// The rate to use.
  public var preferred: Float?

  /// Creates a range.
  public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
    self.minimum = minimum
    self.maximum = maximum
    self.preferred = preferred
  }

  /// The display's own rate.
  public static let `default`: CAFrameRateRange = CAFrameRateRange(minimum: 0, maximum: 0)
}

/// Calls a method at each refresh of the stage's display. Off a stage, it follows the real clock.
open class CADisplayLink: ObjCObject {
  private var target: Any?
  private let selector: Selector
  private var modes: Set<RunLoop.Mode> = []
  /// Tells the firing that is awaited from those that a pause has made void.
  private var generation = 0
  private var isRunning = false
  /// The stage that it last started on. One that is kept from an earlier film starts again here.
  private weak var stage: Stage?

  /// When the current frame is shown; 0 until the first call.
  open private(set) var timestamp: CFTimeInterval = 0
  /// When the link's next frame will be shown; 0 until the first call.
  open private(set) var targetTimestamp: CFTimeInterval = 0
  /// The time between refreshes of the display, whatever the link's rate; 0 until the first call.
  open private(set) var duration: CFTimeInterval = 0
  /// Whether the link stops calling its target for now.
  open var isPaused: Bool = false { didSet { update() } }
  /// The rate to fire at, which is rounded to a divisor of the display's.
  open var preferredFrameRateRange: CAFrameRateRange = .default

  /// The rate to fire at, in frames per second; 0 means the display's own rate.
  open var preferredFramesPerSecond: Int {
    get { Int(exactly: preferredRate.rounded()) ?? 0 }
    set { preferredFrameRateRange = CAFrameRateRange(minimum: 0, maximum: Float(newValue)) }
  }

  /// How many sixtieths of a second pass between calls.
  open var frameInterval: Int {
    get { step(atRate: Stage.usualDisplayRate) }
    set {
      let rate = Float(Stage.usualDisplayRate) / Float(max(1, newValue))
      preferredFrameRateRange = CAFrameRateRange(minimum: 0, maximum: rate)
    }
  }

  /// Creates a link, which retains its target until it is invalidated.
  public init(target: Any, selector sel: Selector) {
    self.target = target
    selector = sel
  }

  /// Starts the link, at the display's next refresh.
  open func add(to runloop: RunLoop, forMode mode: RunLoop.Mode) {
    if let target { selector.warnIfOffStage(target: target, sender: "A display link") }
    modes.insert(mode)
    update()
  }

  /// Removes the link from a run loop mode. It stops when it has been removed from them all.
  open func remove(from runloop: RunLoop, forMode mode: RunLoop.Mode) {
    modes.remove(mode)
    update()
  }

  /// Stops the link for good, and releases its target.
  open func invalidate() {
    withExtendedLifetime(target.take()) { update() }
  }

  private var preferredRate: Double {
    let range = preferredFrameRateRange
    return Double(range.preferred.flatMap { $0 > 0 ? $0 : nil } ?? range.maximum)
  }

  /// How many refreshes pass from one call to the next.
  private func step(atRate displayRate: Int) -> Int {
    guard preferredRate > 0 else { return 1 }
    let mostRefreshes = Limits.duration * Double(displayRate)
    return Int((Double(displayRate) / preferredRate).rounded().clamped(1, mostRefreshes))
  }

  private func update() {
    let shouldRun = target != nil && !isPaused && modes.contains(where: \.isRunOnStage)
    let isOnNewStage = Stage.current != nil && Stage.current !== stage
    guard shouldRun != isRunning || isOnNewStage else { return }
    isRunning = shouldRun
    stage = Stage.current
    generation += 1
    if shouldRun { wait(refreshes: 1) }
  }

  private func wait(refreshes: Int) {
    nonisolated(unsafe) let fire = { [generation] in
      if generation == self.generation { self.fire() }
    }
    if let stage = Stage.current { return stage.atRefresh(refreshes, fire) }
    let delay = Double(refreshes) / Double(Stage.usualDisplayRate)
    DispatchQueue.main.asyncAfter(deadline: .now() + delay) { fire() }
  }

  private func fire() {
    guard let target else { return }
    let displayRate = Stage.current?.displayRate ?? Stage.usualDisplayRate
    let step = step(atRate: displayRate)
    timestamp = Stage.current?.now.seconds ?? ProcessInfo.processInfo.systemUptime
    duration = 1 / Double(displayRate)
    targetTimestamp = timestamp + Double(step) * duration
    wait(refreshes: step)
    selector.send(to: target, with: [self])
  }
}
