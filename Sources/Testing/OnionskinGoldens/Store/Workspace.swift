import Foundation
import OnionskinFiles
@_exported import OnionskinResults
import OnionskinSupport

/// Where one package keeps its goldens and results, and when it records.
package struct Workspace: Sendable {
  /// When an assertion writes its golden.
  package enum RecordMode: String, CaseIterable, Sendable {
    case never, missing, failed
    /// Also where a tolerance would let the old golden pass, or its label was stripped.
    case all
  }

  package var goldens: Folder
  package var results: ResultsFolder
  package var record = RecordMode.never
  /// The identity of the `update` or `preview` that is running the tests.
  package var run: String?
  /// Whose claims on names these are; nil outside an assertion.
  var owner: Claim.Owner?
  /// Whether the goldens are not the package's own, so that `accept` must be told where they are.
  private(set) var hasForeignGoldens = false

  package init(goldens: String, results: String) {
    self.goldens = Folder(goldens)
    self.results = ResultsFolder(results)
  }

  /// The workspace of a package. The environment overrides its defaults, and arguments override both.
  package init(
    packageRoot root: String, goldens: String? = nil, results: String? = nil,
    environment: (String) -> String? = { getenv($0).map { String(cString: $0) } }
  ) throws {
    func variable(_ name: String) -> String? { environment(name).flatMap { $0.isEmpty ? nil : $0 } }
    self.init(
      goldens: goldens ?? root + "/Goldens",
      results: results ?? variable("ONIONSKIN_RESULTS") ?? root + "/.build/onionskin")
    hasForeignGoldens = File.absolute(self.goldens.path) != File.absolute(root + "/Goldens")
    if let word = variable("ONIONSKIN_RECORD") {
      guard let mode = RecordMode(rawValue: word) else {
        throw Problem(
          "ONIONSKIN_RECORD is '\(word)'. Unset it, or use one of: never, missing, failed, all.")
      }
      record = mode
    }
    run = variable("ONIONSKIN_RUN")
    try self.results.requireApart(from: self.goldens.path)
  }

  /// The nearest folder at or above `path` that holds a Package.swift.
  package static func packageRoot(above path: String) -> String? {
    sequence(first: File.absolute(path)) { $0 == "/" ? nil : File.split($0).parent }
      .first { File.exists($0 + "/Package.swift") }
  }

  /// The root of the package around the working directory, for a command that needs one.
  package static func requirePackageRoot(for command: String) throws -> String {
    guard let root = packageRoot(above: ".") else {
      throw Problem("There is no Package.swift here or above. Run \(command) in a package.")
    }
    return root
  }
}
