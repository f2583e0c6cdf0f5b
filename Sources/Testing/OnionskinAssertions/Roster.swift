import Foundation
import OnionskinFiles
import OnionskinGoldens
import OnionskinSupport

/// Which tests have made assertions in this process, and which the program has at all.
///
/// A test is named as in `swift test list`, but with dots for slashes. An XCTest has no module.
package enum Roster {
  private struct State {
    var testsRun: Set<String> = []
    var workspaces: [String: Workspace] = [:]
    /// The XCTest that is running; nil if none is, or it began before the first assertion.
    var xcTest: String?
    /// The names that have been claimed while `xcTest` was nil.
    var uncredited: [(name: String, workspace: Workspace)] = []
  }

  private static let state = Locked(State())

  package static func xcTestWillStart(_ test: String) {
    state.withLock {
      $0.xcTest = test
      $0.uncredited = []
    }
  }

  package static func xcTestDidFinish(_ test: String) {
    state.withLock { state in
      for (name, workspace) in state.uncredited {
        // Without the credit, the result only stays in the report for longer.
        try? workspace.credit(test, withClaimOn: name)
        state.testsRun.insert(test)
      }
      state.xcTest = nil
      state.uncredited = []
    }
  }

  /// Notes that a caller is about to claim a name.
  /// - Returns: Its test; nil if that is not known yet.
  static func enter(_ caller: Caller, claiming name: String, in workspace: Workspace) -> String? {
    state.withLock { state in
      state.workspaces[workspace.goldens.path] = workspace
      let test = caller.framework == .xcTest ? state.xcTest : caller.test.map(dotted)
      if let test {
        state.testsRun.insert(test)
      } else if caller.framework == .xcTest {
        state.uncredited.append((name, workspace))
      }
      return test
    }
  }

  /// At the end of a process of a whole run, removes the results of tests that no longer exist.
  static func forgetDeletedTests() throws {
    let state = state.withLock { $0 }
    guard TestRunIdentity.isUnderSwiftTest, let build = Build.current else { return }
    // `update` filters by target, and leaves out only those that can have no goldens.
    for workspace in state.workspaces.values
    where workspace.run != nil || TestRunIdentity.isUnfiltered {
      guard File.isDirectory(workspace.results.folder.path) else { continue }
      try workspace.forgetDeletedTests(of: build, testsRun: state.testsRun, listTests: listTests)
    }
  }

  /// Asks this program for its tests in both frameworks; nil if it fails to answer.
  private static func listTests() -> Set<String>? {
    guard let xcTests = lines(printedWith: "--list-tests"),
      let swiftTests = lines(printedWith: "--list-tests --testing-library swift-testing")
    else { return nil }
    let classAndMethod = xcTests.map { dotted($0).split(separator: ".").suffix(2) }
    // An overloaded test is listed with its source location, as a last step.
    let overloads = swiftTests.map { $0.split(separator: "/").dropLast() }
    return Set(
      swiftTests.map(dotted) + (classAndMethod + overloads).map { $0.joined(separator: ".") })
  }

  /// `Process` needs threads and a run loop, which a process that is exiting cannot count on.
  private static func lines(printedWith options: String) -> [String]? {
    guard let pipe = popen("/proc/\(getpid())/exe \(options) 2>/dev/null", "r") else { return nil }
    let output = try? FileHandle(fileDescriptor: fileno(pipe)).readToEnd() ?? Data()
    guard pclose(pipe) == 0, let output else { return nil }
    return String(decoding: output, as: UTF8.self).split(separator: "\n").map(String.init)
  }

  private static func dotted(_ test: String) -> String {
    test.replacingOccurrences(of: "/", with: ".")
  }
}
