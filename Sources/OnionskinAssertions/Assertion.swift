import OnionskinDrawing
import OnionskinGoldens
import OnionskinLayers
import OnionskinReport
import OnionskinSupport

/// One call of an assertion, apart from the test framework that it reports to.
package struct Assertion {
  /// Replaces the package's own workspace, so that tests of the assertions leave it alone.
  @TaskLocal package static var workspace: Workspace?

  private let name: String
  private let filePath: String
  private let report: (_ message: String) -> Void

  /// - Parameter report: Fails the calling test.
  package init(_ name: String, filePath: String, report: @escaping (_ message: String) -> Void) {
    (self.name, self.filePath, self.report) = (name, filePath, report)
  }

  package func verify(
    size: CGSize, scale: CGFloat, duration: Double, fps: Double, allow: Set<Finding.Kind>,
    setUp: (Stage) throws -> Void
  ) {
    verify(allow: allow) { workspace in
      try Film(
        Shot(size: size, scale: scale, duration: duration, fps: fps),
        onStrayChange: strayChangeHandler(workspace), setUp: setUp)
    }
  }

  package func verify(
    size: CGSize, scale: CGFloat, duration: Double, fps: Double, allow: Set<Finding.Kind>,
    drawing: (Double) throws -> Drawing
  ) {
    withoutActuallyEscaping(drawing) { drawing in
      verify(allow: allow) { _ in
        Film(try Shot(size: size, scale: scale, duration: duration, fps: fps), drawing: drawing)
      }
    }
  }

  package func verify(allow: Set<Finding.Kind>, film: (Workspace) throws -> Film) {
    do {
      let workspace = try findWorkspace()
      let verdict = workspace.verify(Expectation(name: name, allowed: allow)) {
        try film(workspace)
      }
      guard !workspace.isLeftToUpdate(verdict) else { return }
      TestRun.note(verdict, in: workspace.results)
      let log = verdict.log(results: workspace.results, acceptCommand: "swift run onionskin accept")
      if !verdict.passed {
        report(log)
      } else if !verdict.message.isEmpty {
        TestRun.log("note: " + log)
      }
    } catch {
      report("\(name): \(error)")
    }
  }

  private func findWorkspace() throws -> Workspace {
    if let workspace = Self.workspace { return workspace }
    // The sources may be gone, as when tests are built in one place and run in another.
    guard let root = Workspace.packageRoot(above: filePath) ?? Workspace.packageRoot(above: ".")
    else {
      throw Problem(
        "There is no Package.swift above \(filePath) or the working directory, so Goldens/ cannot be found."
      )
    }
    return try Workspace(packageRoot: root)
  }

  private func strayChangeHandler(_ workspace: Workspace) -> @Sendable (String) -> Void {
    { [name] message in
      TestRun.fail("\(name): \(message)")
      if (try? GoldenName(name)) != nil {
        try? workspace.results.save(Verdict(name: name, status: .error, message: message))
      }
    }
  }
}
