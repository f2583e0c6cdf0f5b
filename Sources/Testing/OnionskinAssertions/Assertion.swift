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
  let caller: Caller
  private let report: (_ message: String, _ attachments: [(name: String, path: String)]) -> Void

  /// - Parameter report: Fails the calling test.
  package init(
    _ expectation: Expectation, from caller: Caller,
    report: @escaping (_ message: String, _ attachments: [(name: String, path: String)]) -> Void
  ) {
    self.expectation = expectation
    self.caller = caller
    self.report = report
  }

  package func verify(
    size: CGSize, scale: CGFloat, duration: Double, fps: Double, setUp: (Stage) throws -> Void
  ) {
    verify { workspace in
      let blank = Verdict(name: expectation.name, status: .same)
      return try Film(
        Shot(size: size, scale: scale, duration: duration, fps: fps),
        onStrayChange: StrayChange.handler(for: blank, in: workspace), setUp: setUp)
    }
  }

  /// Verifies one film for each variant, each under its own name.
  package func verify(
    _ variants: [Stage.Variant], size: CGSize?, scale: CGFloat, duration: Double, fps: Double,
    setUp: (Stage) throws -> Void
  ) {
    let names = variants.map(\.name)
    guard !variants.isEmpty, Set(names).count == names.count else {
      return verify { _ in throw Problem("Give at least one variant, and each only once.") }
    }
    for variant in variants {
      var expectation = expectation
      expectation.name += "-" + variant.name
      let assertion = Assertion(expectation, from: caller, report: report)
      guard let size = variant.device?.size ?? size else {
        assertion.verify { _ in throw Problem("Give a size, or a device in each variant.") }
        continue
      }
      assertion.verify(
        size: size, scale: variant.device?.scale ?? scale, duration: duration, fps: fps
      ) { stage in
        nonisolated(unsafe) let stage = stage
        asMainActor { stage.apply(variant) }
        try setUp(stage)
      }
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

  package func verify(framesIn folder: String) {
    var expectation = expectation
    // A folder that cannot be read fails as a film.
    expectation.uncomparedFiles = (try? Listing(framesIn: folder).otherPaths) ?? []
    expectation.colorSpaces = (try? Footage(framesIn: folder).unusualColorSpaces()) ?? []
    Assertion(expectation, from: caller, report: report).verify { _ in try Film(framesIn: folder) }
  }

  package func verify(film: (Workspace) throws -> Film) {
    var expectation = expectation
    expectation.claimant = caller.test ?? caller.site
    expectation.isShownOff = true
    conclude(claiming: expectation.name) { workspace in
      TestRun.takingTurns(at: expectation.name) {
        workspace.verify(expectation) { try film(workspace) }
      }
    }
  }

  /// Reaches a verdict in the caller's workspace, and tells the test of it.
  /// - Parameter name: The name that `judge` will claim.
  func conclude(claiming name: String, _ judge: (Workspace) -> Verdict) {
    TestRun.begin()
    guard !caller.isMisplaced else {
      return TestRun.fail(
        "\(caller.site): this assertion is from \(caller.framework.rawValue), and its test is not. Import \(Caller.Framework.running.rawValue) instead."
      )
    }
    do {
      var workspace = try findWorkspace()
      if let build = Build.current {
        workspace.signClaims(as: Roster.enter(caller, claiming: name, in: workspace), of: build)
      }
      let verdict = judge(workspace)
      if !workspace.isLeftToUpdate(verdict) { announce(verdict, in: workspace.results) }
    } catch {
      fail("\(expectation.name): \(error)")
    }
  }

  private func announce(_ verdict: Verdict, in results: ResultsFolder) {
    TestRun.note(verdict, in: results)
    let log = verdict.log(results: results, acceptCommand: "swift run onionskin accept")
    if !verdict.passed {
      fail(log, attachments: verdict.attachments(in: results))
    } else if !verdict.message.isEmpty {
      TestRun.log("note: " + log)
    }
  }

  private func fail(_ message: String, attachments: [(name: String, path: String)] = []) {
    let message = message.terminalEscaped
    let located = "\(caller.site): \(message)"
    guard caller.test != nil else { return TestRun.fail(located) }
    TestRun.handOver(located, to: caller.framework) { report(message, attachments) }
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
}
