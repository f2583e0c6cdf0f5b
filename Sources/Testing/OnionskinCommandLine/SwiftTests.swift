import Foundation
import OnionskinSupport

/// Runs the test targets of a package that can hold golden assertions.
struct SwiftTests {
  struct Outcome {
    let succeeded: Bool
    let log: String
    /// Why the run may have left a golden unclaimed, though it succeeded.
    let doubt: String?
  }

  let packageRoot: String

  func run(environment: [String: String]) throws -> Outcome {
    let names = try goldenTargets().map { NSRegularExpression.escapedPattern(for: $0) }
    guard !names.isEmpty else {
      throw Problem(
        "No test target in \(packageRoot) depends on OnionskinTesting or OnionskinXCTest.")
    }
    let (succeeded, log) = try Subprocess.run(
      ["swift", "test", "--filter", "^(\(names.joined(separator: "|")))\\."], in: packageRoot,
      environment: environment, mergesErrors: true)
    return Outcome(succeeded: succeeded, log: log, doubt: Self.doubt(in: log))
  }

  /// Both frameworks print a line for each test that they skip or cancel, and for each known issue,
  /// which may have been an error that ended its test early.
  static func doubt(in log: String) -> String? {
    let marks = [
      (#"(?m)^\S* *(Test|Suite) .*( skipped(:|\.| \()| was cancelled)"#, "a test was skipped"),
      (
        #"(?m)^\S* *Test .*recorded a known issue .*: (Caught error|Expectation failed)"#,
        "a test with a known issue may have stopped early"
      ),
    ]
    return marks.first { log.range(of: $0.0, options: .regularExpression) != nil }?.1
  }

  /// A target that reaches no other package, and neither of our assertion modules, has no goldens.
  private func goldenTargets() throws -> [String] {
    struct Manifest: Decodable {
      struct Target: Decodable {
        let name: String, c99name: String, type: String
        let targetDependencies: [String]?, productDependencies: [String]?
      }
      let targets: [Target]
    }
    let (succeeded, text) = try Subprocess.run(
      ["swift", "package", "describe", "--type", "json"], in: packageRoot)
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    guard succeeded,
      let targets = try? decoder.decode(Manifest.self, from: Data(text.drop { $0 != "{" }.utf8))
        .targets
    else {
      throw Problem("Swift cannot describe the package in \(packageRoot). Fix the error above.")
    }
    var reaching = Set(
      ["OnionskinAssertions"]
        + targets.filter { $0.productDependencies?.isEmpty == false }.map(\.name))
    for _ in targets {
      reaching.formUnion(
        targets.filter { !reaching.isDisjoint(with: $0.targetDependencies ?? []) }.map(\.name))
    }
    return targets.filter { $0.type == "test" && reaching.contains($0.name) }.map(\.c99name)
  }
}
