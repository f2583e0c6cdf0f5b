import Foundation
import OnionskinGoldens
import OnionskinReport
import OnionskinSupport

/// What a test process owes at its exit: the reports, and a failure that no test was there to take.
enum TestRun {
  private struct State {
    var folders: Set<ResultsFolder> = []
    var failingFolders: Set<ResultsFolder> = []
    var hasUnclaimedFailure = false
    var locks: [String: NSRecursiveLock] = [:]
  }

  private static let state = Locked(State())
  private static let hook: Void = { atexit { TestRun.finish() } }()

  /// Rebuilding the report after each assertion would take quadratic time, so it waits for the exit.
  static func note(_ verdict: Verdict, in results: ResultsFolder) {
    hook
    state.withLock {
      $0.folders.insert(results)
      if !verdict.passed { $0.failingFolders.insert(results) }
    }
  }

  /// Keeps parallel cases that share a name from reading each other's files.
  static func takingTurns<Value>(at name: String, _ body: () throws -> Value) rethrows -> Value {
    let lock = state.withLock { state in
      let lock = state.locks[name] ?? NSRecursiveLock()
      state.locks[name] = lock
      return lock
    }
    lock.lock()
    defer { lock.unlock() }
    return try body()
  }

  /// Fails the whole process, for a failure that no running test can be given.
  static func fail(_ message: String) {
    hook
    state.withLock { $0.hasUnclaimedFailure = true }
    log("error: " + message)
  }

  static func log(_ message: String) {
    try? FileHandle.standardError.write(contentsOf: Data((message + "\n").utf8))
  }

  private static func finish() {
    let state = state.withLock { $0 }
    for results in state.folders where File.isDirectory(results.folder.path) {
      do {
        try results.writeReport()
        if state.failingFolders.contains(results) { log("Report: \(results.reportPath)") }
      } catch {
        log("warning: \(error)")
      }
    }
    guard state.hasUnclaimedFailure else { return }
    log("error: Onionskin failed this run outside any test. See the error above.")
    fflush(nil)
    _exit(1)
  }
}
