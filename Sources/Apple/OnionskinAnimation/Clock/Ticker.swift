import OnionskinSupport

/// A repeating timer on the stage's clock, which calls a closure.
///
/// The stage retains it until it is invalidated. One that is made outside a stage never fires.
public final class Ticker {
  /// The seconds between calls.
  public let interval: CFTimeInterval
  /// Whether calls are skipped for now.
  public var isPaused: Bool = false
  private let start = Stage.currentTime
  private var action: ((Ticker) -> Void)?

  /// Starts the ticker. It first fires one interval from now.
  @discardableResult public init(
    interval: CFTimeInterval = 1.0 / 60, action: @escaping (Ticker) -> Void
  ) {
    self.interval = interval
    self.action = action
    if interval >= 1e-4 {
      schedule(tick: 1)
    } else {
      Stage.current?.fail("A ticker's interval must be 0.0001 s or more, not \(interval).")
    }
  }

  /// The time of the current call, as `CACurrentMediaTime()` gives it.
  public var timestamp: CFTimeInterval { CACurrentMediaTime() }

  /// Stops the ticker for good.
  public func invalidate() { action = nil }

  private func schedule(tick: Double) {
    Stage.current?.schedule(
      after: start + Time(seconds: tick * interval) - Stage.currentTime, rank: .ticker
    ) { [self] in
      if !isPaused, let action {
        Stage.current?.lastTickerTime = Stage.currentTime
        Stage.current?.wasAnimated = true
        action(self)
      }
      if action != nil { schedule(tick: tick + 1) }
    }
  }
}
