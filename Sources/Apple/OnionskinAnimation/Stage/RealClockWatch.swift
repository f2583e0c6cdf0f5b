internal import CoreFoundation

/// Notices work that code on a stage leaves to the real clock. It would run after the film, or
/// after the process, and the test would pass without it.
struct RealClockWatch {
  private final class Token: Sendable {}

  /// Every `Task` that starts on the stage inherits this, and holds it until it ends.
  @TaskLocal private static var inherited: Token?
  private var token = Token()
  private let firstTimer = Self.nextTimer

  func watching<Value>(_ body: () throws -> Value) rethrows -> Value {
    try Self.$inherited.withValue(token, operation: body)
  }

  /// Whether a timer that was not there at the start is the next on this thread's run loop.
  var hasTimer: Bool { ![0, firstTimer].contains(Self.nextTimer) }

  /// Whether a task is still unfinished after a moment's grace, in which one that only logs ends.
  mutating func hasTask() -> Bool {
    for _ in 0..<250 {
      if isKnownUniquelyReferenced(&token) { return false }
      usleep(1000)
    }
    return true
  }

  private static var nextTimer: Double {
    CFRunLoopGetNextTimerFireDate(CFRunLoopGetCurrent(), defaultMode)
  }

  /// CoreFoundation's own constant cannot be read under strict concurrency, and modes match by name.
  nonisolated(unsafe) private static let defaultMode = CFStringCreateWithCString(
    nil, "kCFRunLoopDefaultMode", CFStringBuiltInEncodings.UTF8.rawValue)
}
