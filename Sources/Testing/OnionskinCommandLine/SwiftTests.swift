import Foundation
import OnionskinFiles
import OnionskinGoldens
import OnionskinSupport

/// Runs the test targets of a package that can hold golden assertions.
struct SwiftTests {
  struct Outcome {
    let succeeded: Bool
    let log: String
    /// Swift Testing's event stream; nil if it was not asked for, or not written.
    let events: [UInt8]?
  }

  private let packageRoot: String
  private let targets: [String]

  init(packageRoot: String) throws {
    self.packageRoot = packageRoot
    targets = try Self.goldenTargets(in: packageRoot)
    guard !targets.isEmpty else {
      throw Problem(
        "No test target in \(packageRoot) depends on OnionskinTesting or OnionskinXCTest. `onionskin init` adds one."
      )
    }
  }

  /// Runs the tests so that they write no golden, and do not fail for a film that could become one.
  func run(as run: UpdateRun, in results: ResultsFolder, recordsEvents: Bool) throws -> Outcome {
    let environment = [
      "ONIONSKIN_RUN": run.identity, "ONIONSKIN_RECORD": "never",
      "ONIONSKIN_RESULTS": File.absolute(results.folder.path),
    ]
    let names = targets.map { NSRegularExpression.escapedPattern(for: $0) }
    var words = ["swift", "test", "--filter", "^(\(names.joined(separator: "|")))\\."]
    let stream = recordsEvents ? Collector() : nil
    if let stream {
      words += ["--event-stream-output-path", stream.path, "--event-stream-version", "0"]
    }
    let (succeeded, log) = try Subprocess.run(
      words, in: packageRoot, environment: environment, mergesErrors: true)
    // The compiler colours its errors even in a pipe, and the console would spell the codes out.
    let plain = log.replacingOccurrences(
      of: "\u{1B}\\[[0-9;]*m", with: "", options: .regularExpression)
    return Outcome(succeeded: succeeded, log: plain, events: try stream?.finish())
  }

  /// Why a run may have left a golden unclaimed; nil if every test is known to have run to its end.
  func doubt(about outcome: Outcome) -> String? {
    guard outcome.succeeded else { return "a test failed or stopped early" }
    guard
      let listing = try? Subprocess.run(
        ["swift", "test", "list", "--skip-build"], in: packageRoot),
      listing.succeeded
    else { return "Swift cannot list the tests" }
    let tests = listing.output.split(separator: "\n").map(String.init).filter { test in
      targets.contains { test.hasPrefix($0 + ".") }
    }
    return RollCall(tests: tests, events: outcome.events, log: outcome.log).doubt
  }

  /// The test targets that may use an assertion: those that depend, however indirectly, on another
  /// package or, in Onionskin itself, on the assertions.
  private static func goldenTargets(in packageRoot: String) throws -> [String] {
    let outline = try PackageOutline(packageRoot: packageRoot)
    let users = outline.targets.filter { $0.productDependencies?.isEmpty == false }.map(\.name)
    let reaching = outline.dependents(of: ["OnionskinAssertions"] + users)
    return outline.targets.filter { $0.isTest && reaching.contains($0.name) }.map(\.c99name)
  }
}
