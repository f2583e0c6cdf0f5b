import OnionskinDiff
import OnionskinDrawing
import OnionskinGoldens
import OnionskinLayers
import OnionskinReport
import OnionskinSupport

/// One call of an assertion, apart from the test framework that it reports to.
package struct Assertion {
  /// Replaces the package's own workspace, so that tests of the assertions leave it alone.
  @TaskLocal package static var workspace: Workspace?

  let expectation: Expectation
  private let caller: Caller
  private let report: (_ message: String, _ attachments: [(name: String, path: String)]) -> Void

  /// - Parameter report: Fails the calling test.
  package init(
    _ expectation: Expectation, from caller: Caller,
    report: @escaping (_ message: String, _ attachments: [(name: String, path: String)]) -> Void
  ) {
    (self.expectation, self.caller, self.report) = (expectation, caller, report)
  }

  package func verify(
    size: CGSize, scale: CGFloat, duration: Double, fps: Double, setUp: (Stage) throws -> Void
  ) {
    verify { workspace in
      try Film(
        Shot(size: size, scale: scale, duration: duration, fps: fps),
        onStrayChange: strayChangeHandler(workspace, isMotionCheck: false), setUp: setUp)
    }
  }

  package func verify(
    size: CGSize, scale: CGFloat, duration: Double, fps: Double, drawing: (Double) throws -> Drawing
  ) {
    withoutActuallyEscaping(drawing) { drawing in
      verify { _ in
        Film(try Shot(size: size, scale: scale, duration: duration, fps: fps), drawing: drawing)
      }
    }
  }

  package func verify(duration: Double, fps: Double, bitmap: (Double) throws -> Bitmap) {
    withoutActuallyEscaping(bitmap) { bitmap in
      verify { _ in try Film(duration: duration, fps: fps, bitmap: bitmap) }
    }
  }

  package func verify(framesIn folder: String) { verify { _ in try Film(framesIn: folder) } }

  package func verify(film: (Workspace) throws -> Film) {
    var expectation = expectation
    expectation.claimant = caller.test ?? caller.site
    conclude { workspace in workspace.verify(expectation) { try film(workspace) } }
  }

  func conclude(_ judge: (Workspace) throws -> Verdict) {
    guard !caller.isMisplaced else {
      return TestRun.fail(
        "\(caller.site): this assertion is from \(caller.framework.rawValue), and its test is not. Import \(Caller.Framework.running.rawValue) instead."
      )
    }
    func report(_ message: String, _ attachments: [(name: String, path: String)]) {
      if caller.test == nil {
        TestRun.fail("\(caller.site): \(message)")
      } else {
        self.report(message, attachments)
      }
    }
    do {
      let workspace = try findWorkspace()
      let verdict = try TestRun.takingTurns(at: expectation.name) { try judge(workspace) }
      guard !workspace.isLeftToUpdate(verdict) else { return }
      TestRun.note(verdict, in: workspace.results)
      let log = verdict.log(results: workspace.results, acceptCommand: "swift run onionskin accept")
      guard !verdict.passed else {
        return verdict.message.isEmpty ? () : TestRun.log("note: " + log)
      }
      let stem = String(verdict.name.map { $0 == "/" ? "-" : $0 }.suffix(50))
      report(
        log, verdict.pictures(in: workspace.results).map { ("\(stem).\($0.role).png", $0.path) })
    } catch {
      report("\(expectation.name): \(error)", [])
    }
  }

  private func findWorkspace() throws -> Workspace {
    if let workspace = Self.workspace { return workspace }
    // The sources may be gone, as when tests are built in one place and run in another.
    guard
      let root = Workspace.packageRoot(above: caller.filePath) ?? Workspace.packageRoot(above: ".")
    else {
      throw Problem(
        "There is no Package.swift above \(caller.filePath) or the working directory, so Goldens/ cannot be found."
      )
    }
    return try Workspace(packageRoot: root)
  }

  func strayChangeHandler(_ workspace: Workspace, isMotionCheck: Bool) -> @Sendable (String) -> Void
  {
    { [name = expectation.name] message in
      TestRun.fail("\(name): \(message)")
      let blank = isMotionCheck ? Verdict(motionCheck: name) : Verdict(name: name, status: .same)
      _ = workspace.settle(blank) { _ in throw Problem(message) }
    }
  }
}
