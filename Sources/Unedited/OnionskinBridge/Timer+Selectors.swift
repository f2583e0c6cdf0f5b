extension Timer {
  /// Starts a timer that calls a method. It retains its target until it is invalidated.
  @discardableResult public class func scheduledTimer(
    timeInterval interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?,
    repeats: Bool
  ) -> Timer {
    let timer = Timer(
      timeInterval: interval, target: target, selector: selector, userInfo: userInfo,
      repeats: repeats)
    RunLoop.current.add(timer, forMode: .default)
    return timer
  }
}

/// Only the initialiser of a protocol can give an instance of a subclass.
public protocol _TimerWithTarget {}

extension Timer: _TimerWithTarget {}

extension _TimerWithTarget where Self: Timer {
  /// Creates a timer that calls a method, once it is added to a run loop.
  public init(
    timeInterval interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?,
    repeats: Bool
  ) {
    self.init(
      fireAt: Date(timeIntervalSinceNow: interval > 0 ? interval : 0), interval: interval,
      target: target,
      selector: selector, userInfo: userInfo, repeats: repeats)
  }

  /// Creates a timer that first calls a method at a date, once it is added to a run loop.
  public init(
    fireAt date: Date, interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?,
    repeats: Bool
  ) {
    selector.warnIfOffStage(target: target, sender: "A timer")
    let interval = Timer.usableInterval(interval)
    let timer = SelectorTimer(fire: date, interval: interval, repeats: repeats) { timer in
      if let target = (timer as? SelectorTimer)?.target { selector.send(to: target, with: [timer]) }
    }
    timer.target = target
    timer.info = userInfo
    self = unsafeDowncast(timer, to: Self.self)
  }
}

private final class SelectorTimer: Timer {
  var target: Any?
  var info: Any?

  override var userInfo: Any? { bridged(info) }

  override func invalidate() {
    super.invalidate()
    // The target's `deinit` may invalidate the timer again.
    withExtendedLifetime((target.take(), info.take())) {}
  }
}
