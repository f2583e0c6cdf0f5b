import Foundation
import OnionskinReport
import OnionskinSupport
import Synchronization

/// The user's terminal: standard output for results, and standard error for messages and progress.
///
/// All that it writes is escaped first, since names may hold what a terminal or a CI runner obeys.
package final class Console: Sendable {
  package enum Tint: Int { case red = 31, green = 32 }

  private let output: @Sendable (String) throws -> Void
  private let errors: @Sendable (String) -> Void
  private let input: @Sendable () -> String?
  /// Opens a URL, and says whether that may have worked.
  private let browser: @Sendable (String) -> Bool
  /// Whether a person is watching.
  let isTerminal: Bool
  private let usesColor: Bool
  private let isShowingProgress = Locked(false)
  private let lostOutput = Locked(false)

  /// Whether some result could not be written, as when it is sent to a full disk.
  var hasLostOutput: Bool { lostOutput.withLock { $0 } }

  package init(
    output: @escaping @Sendable (String) throws -> Void,
    errors: @escaping @Sendable (String) -> Void,
    input: @escaping @Sendable () -> String? = { nil },
    browser: @escaping @Sendable (String) -> Bool = { _ in false },
    isTerminal: Bool = false, usesColor: Bool = false
  ) {
    self.output = output
    self.errors = errors
    self.input = input
    self.browser = browser
    self.isTerminal = isTerminal
    self.usesColor = usesColor
  }

  /// The process's own streams.
  package convenience init() {
    func variable(_ name: String) -> String { getenv(name).map { String(cString: $0) } ?? "" }
    let isTerminal = isatty(STDERR_FILENO) == 1 && variable("TERM") != "dumb"
    self.init(
      output: { try FileHandle.standardOutput.write(contentsOf: Data($0.utf8)) },
      errors: { try? FileHandle.standardError.write(contentsOf: Data($0.utf8)) },
      input: { readLine() }, browser: Browser.open, isTerminal: isTerminal,
      usesColor: isTerminal && variable("NO_COLOR").isEmpty)
  }

  package func print(_ text: String) {
    replaceProgress {
      do { try output(text.terminalEscaped + "\n") } catch { lostOutput.withLock { $0 = true } }
    }
  }

  /// Prints a message, with its first line in colour on a terminal.
  package func say(_ text: String, tint: Tint? = nil) {
    var text = text.terminalEscaped
    if usesColor, let tint {
      text.insert(contentsOf: "\u{1B}[0m", at: text.firstIndex(of: "\n") ?? text.endIndex)
      text = "\u{1B}[\(tint.rawValue)m" + text
    }
    replaceProgress { errors(text + "\n") }
  }

  /// Prints a question, and reads a line; nil at the end of the input.
  func ask(_ question: String) -> String? {
    replaceProgress { errors(question) }
    let answer = input()
    // Only a terminal shows the Return that ended the answer.
    if answer == nil || !isTerminal { errors("\n") }
    return answer
  }

  /// Opens a URL in the user's browser. The caller has printed it.
  func open(_ address: String) {
    if !browser(address) { say("No browser started. Open that page yourself, or set BROWSER.") }
  }

  /// Returns a function that any thread calls when one of `total` jobs is done.
  package func progress(_ verb: String, total: Int) -> @Sendable () -> Void {
    guard isTerminal else { return {} }
    let done = Counter()
    let start = ContinuousClock.now
    return { [self] in
      let count = done.value.add(1, ordering: .relaxed).newValue
      // A run that is over in a blink shows nothing.
      guard start.duration(to: .now) > .milliseconds(200) else { return }
      replaceProgress(staying: count < total) {
        if count < total { errors("\(verb) \(count) of \(total)") }
      }
    }
  }

  private final class Counter: Sendable { let value = Atomic(0) }

  private func replaceProgress(staying: Bool = false, _ write: () -> Void) {
    isShowingProgress.withLock { isShowing in
      if isShowing { errors("\r" + String(repeating: " ", count: 40) + "\r") }
      write()
      isShowing = staying
    }
  }
}
