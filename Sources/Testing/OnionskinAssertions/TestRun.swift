import Foundation
import OnionskinFiles
import OnionskinGoldens
import OnionskinReport
import OnionskinSupport

/// The work that a test process does as it exits. It writes the reports, and it fails the process
/// if a failure came when no test was running.
///
/// Printing an error and choosing the exit status take the same lock, so an error that has been
/// printed always fails the run.
enum TestRun {
  private enum Phase {
    case testing
    /// The test framework has chosen its status, and the reports are being written.
    case exiting
    /// The status is final, and the process may end at any instant.
    case released
  }

  private struct State {
    var phase = Phase.testing
    var folders: Set<ResultsFolder> = []
    var failingFolders: Set<ResultsFolder> = []
    var strayChanges: [StrayChange] = []
    var hasUnclaimedFailure = false
    /// The failures that were handed to XCTest, which drops one that comes when no test is running.
    var xcTestFailures: [String] = []
    /// How many failures are being handed to the test framework at this moment.
    var handovers = 0
    var locks: [String: NSRecursiveLock] = [:]
  }

  private static let state = Locked(State())
  private static let exitHook: Void = {
    let isTooLate = on_exit({ status, _ in TestRun.finish(status: status) }, nil) != 0
    if isTooLate { state.withLock { $0.phase = .released } }
  }()

  /// Arranges for that work to be done at the exit.
  static func begin() { exitHook }

  /// Rebuilding the report after each assertion would take quadratic time, so it waits for the exit.
  static func note(_ verdict: Verdict, in results: ResultsFolder) {
    state.withLock {
      $0.folders.insert(results)
      if !verdict.passed { $0.failingFolders.insert(results) }
    }
  }

  /// Keeps parallel cases that share a golden from reading each other's files.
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

  /// Has `failTest` give a failure to the test framework, or fails the process if that is too late.
  static func handOver(_ message: String, to framework: Caller.Framework, by failTest: () -> Void) {
    let isInTime = state.withLock { state in
      state.handovers += 1
      if framework == .xcTest { state.xcTestFailures.append(message) }
      return state.phase == .testing
    }
    if isInTime { failTest() } else { fail(message) }
    state.withLock { $0.handovers -= 1 }
  }

  /// Fails the whole process, for a failure that no running test can be given.
  static func fail(_ message: String, for strayChange: StrayChange? = nil) {
    begin()
    state.withLock { state in
      if state.phase == .released { failReleasedProcess("error: " + message) }
      state.hasUnclaimedFailure = true
      if let strayChange {
        state.strayChanges.append(strayChange)
        state.folders.insert(strayChange.workspace.results)
        state.failingFolders.insert(strayChange.workspace.results)
      }
      log("error: " + message)
    }
  }

  static func log(_ message: String) {
    try? FileHandle.standardError.write(contentsOf: Data((message.terminalEscaped + "\n").utf8))
  }

  private static func finish(status: Int32) {
    let atExit = state.withLock { state in
      state.phase = .exiting
      let dropped = status == 0 ? state.xcTestFailures : []
      for message in dropped { log("error: " + message) }
      if state.handovers > 0 || !dropped.isEmpty { state.hasUnclaimedFailure = true }
      return state
    }
    do { try Roster.forgetDeletedTests() } catch { log("warning: \(error)") }
    writeReports(atExit, announcing: atExit.failingFolders)
    let latest = state.withLock { state in
      if !state.hasUnclaimedFailure { state.phase = .released }
      return state
    }
    guard latest.hasUnclaimedFailure else { return }
    // Other threads went on while the reports were written.
    writeReports(latest, announcing: latest.failingFolders.subtracting(atExit.failingFolders))
    log("error: Onionskin failed this run outside any test. See the error above.")
    fflush(nil)
    _exit(1)
  }

  private static func writeReports(_ state: State, announcing announced: Set<ResultsFolder>) {
    for results in state.folders where File.isDirectory(results.folder.path) {
      for change in state.strayChanges where change.workspace.results == results { change.save() }
      do {
        try results.writeReport()
        if announced.contains(results) { log("Report: \(results.reportPath)") }
      } catch {
        log("warning: \(error)")
      }
    }
  }

  /// Prints a line and exits with 1, while another thread may be about to exit with 0.
  ///
  /// That thread could win between a print and an exit. `exec` ends it first, so a shell does both.
  private static func failReleasedProcess(_ line: String) -> Never {
    fflush(nil)
    let words = ["sh", "-c", #"printf '%s\n' "$0" >&2; exit 1"#, line.terminalEscaped]
    execv("/bin/sh", words.map { strdup($0) } + [nil])
    log(line)
    _exit(1)
  }
}
