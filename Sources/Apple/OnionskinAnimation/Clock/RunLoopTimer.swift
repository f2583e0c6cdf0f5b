internal import CoreFoundation
import OnionskinSupport

/// Fires one of Foundation's timers on the stage's clock.
final class RunLoopTimer {
  private let timer: Timer
  private let address: UnsafeMutableRawPointer
  private var next = Time.forever
  /// Tells the firing that is on the agenda from those that a new `fireDate` has made void.
  private var generation = 0

  private init(_ timer: Timer, at address: UnsafeMutableRawPointer) {
    self.timer = timer
    self.address = address
  }

  /// Takes a CoreFoundation timer that is being added to a run loop.
  static func add(
    _ address: UnsafeMutableRawPointer, to runLoop: UnsafeMutableRawPointer, mode: UnsafeRawPointer
  ) {
    guard let stage = Stage.current, stage.timers.runLoopTimer(at: address) == nil else { return }
    // As on a device, nothing runs the loop of a background queue's thread, or another mode.
    let isMainLoop =
      stage.dispatcher.currentQueue == .main
      || runLoop == Unmanaged.passUnretained(CFRunLoopGetMain()).toOpaque()
    guard isMainLoop, RunLoop.Mode(cfString: mode).isRunOnStage else { return }
    // Foundation's timer is the context of CoreFoundation's.
    var context = CFRunLoopTimerContext()
    let reference = Unmanaged<CFRunLoopTimer>.fromOpaque(address).takeUnretainedValue()
    CFRunLoopTimerGetContext(reference, &context)
    guard let info = context.info else { return }
    let timer = RunLoopTimer(Unmanaged<Timer>.fromOpaque(info).takeUnretainedValue(), at: address)
    stage.timers.add(timer, at: address)
    timer.start()
  }

  /// Waits for the timer's `fireDate`.
  func start() {
    next = Stage.currentTime + max(.zero, Time(delay: timer.fireDate.timeIntervalSinceNow))
    schedule()
  }

  /// For when the film ends, so that code which keeps the timer can tell that it must make another.
  func invalidate() { timer.invalidate() }

  private func schedule() {
    generation += 1
    Stage.current?.schedule(after: next - Stage.currentTime, rank: .action) { [generation] in
      if generation == self.generation { self.fire() }
    }
  }

  private func fire() {
    guard let stage = Stage.current else { return }
    // A run loop commits before it fires a timer, and code puts work off by 0 s to wait for that.
    stage.flush()
    guard timer.isValid, timer.timeInterval > 0 else {
      timer.fire()
      return withExtendedLifetime(self) { stage.timers.removeRunLoopTimer(at: address) }
    }
    let interval = max(.tick, Time(seconds: timer.timeInterval))
    next = next + interval
    let date = Date(timeIntervalSinceNow: interval.seconds)
    offStage { timer.fireDate = date }
    schedule()
    stage.lastTickerTime = stage.now
    timer.fire()
  }
}

extension Time {
  /// A span between dates, which may lie as far off as `Date.distantFuture`.
  fileprivate init(delay seconds: Double) {
    self = seconds <= Limits.duration ? Time(seconds: seconds) : .forever
  }
}

extension RunLoop.Mode {
  /// The mode of the main run loop while a scroll view is dragged. A stage never enters it.
  public static let tracking: RunLoop.Mode = RunLoop.Mode("UITrackingRunLoopMode")

  var isRunOnStage: Bool { self == .default || self == .common }

  fileprivate init(cfString address: UnsafeRawPointer) {
    let string = Unmanaged<CFString>.fromOpaque(address).takeUnretainedValue()
    let units = (0..<CFStringGetLength(string)).map { CFStringGetCharacterAtIndex(string, $0) }
    self.init(String(decoding: units, as: UTF16.self))
  }
}
