import OnionskinAssertions
import OnionskinFiles
import OnionskinReport
import OnionskinSupport
import OnionskinTesting
import TestSupport
import Testing

@Suite struct ParameterisedMotionTests {
  let scratch = Scratch()

  /// A function that jumps at 0.5 s, in frames of a width that tells the cases apart.
  func assertJump(width: Int, name: String = #function) {
    Assertion.$workspace.withValue(scratch.workspace) {
      assertMotion(name, size: CGSize(width: width, height: 4), scale: 1, duration: 1, fps: 1) {
        (stage: Stage) in
        let layer = CALayer()
        layer.frame = CGRect(x: 0, y: 0, width: 4, height: 4)
        layer.backgroundColor = .black
        stage.root.addSublayer(layer)
        stage.at(0.5) { layer.removeFromSuperlayer() }
      }
    }
  }

  @Test func parallelCasesKeepTheirOwnVerdictsAndSheets() async throws {
    await withTaskGroup(of: Void.self) { group in
      for width in 4...9 {
        group.addTask { expectFailure("jump") { assertJump(width: width, name: "spins(speed:)") } }
      }
    }
    let results = scratch.workspace.results
    let widths = try results.verdicts().all.map {
      try Bitmap(contentsOfPNG: results.path(.rejected, of: $0)).width / 2
    }
    #expect(widths.sorted() == Array(4...9))
    #expect(try !scratch.files(in: "").contains { $0.contains(":") })
  }

  @Test(arguments: [7], ["seven"]) func aFailureNamesItsCase(width: Int, word: String) {
    expectFailure(#"The test's arguments: 7, "seven""#) { assertJump(width: width) }
  }

  @Test func aLaterRunLeavesNoFailureOfAnEarlierOne() throws {
    let workspace = scratch.workspace
    for _ in 1...3 { _ = workspace.inspect("a:", inRun: "1") { _ in throw Problem("Broken.") } }
    let names = try workspace.results.verdicts().all.map(\.name)
    #expect(Set(names) == ["a: (motion)", "a: (motion 2)", "a: (motion 3)"])
    for _ in 1...2 { _ = workspace.inspect("a:", inRun: "2", judge: Verdict.init(motionCheck:)) }
    #expect(try workspace.results.verdicts().all.map(\.passed) == [true, true])
  }

  @Test func anAttachmentHasANameThatAnySystemTakes() throws {
    expectFailure("jump") { assertJump(width: 4, name: "a/spins(speed:)") }
    let results = scratch.workspace.results
    let verdict = try results.verdict(named: "a/spins(speed:) (motion)")
    let attachment = try #require(verdict.attachments(in: results).first)
    #expect(attachment.name.hasPrefix("a-spins(speed_) (motion).actual~"))
    #expect(attachment.name.hasSuffix(".png") && File.exists(attachment.path))
  }

  @Test(arguments: [3]) func anErrorNamesItsCaseToo(count: Int) {
    Assertion.$workspace.withValue(scratch.workspace) {
      expectFailure("The test's arguments: 3") {
        assertMotion(size: CGSize(width: count, height: count), duration: 1) { (_: Stage) in
          throw Problem("Broken.")
        }
      }
    }
  }

  @Test func anEarlierPassIsGoneBeforeTheUsersCodeRuns() {
    let workspace = scratch.workspace
    _ = workspace.inspect("a", inRun: "1", judge: Verdict.init(motionCheck:))
    let verdict = workspace.inspect("a", inRun: "2") { name in
      let saved = try workspace.results.verdict(named: name)
      #expect(!saved.passed && saved.isMotionCheck)
      return Verdict(motionCheck: name)
    }
    #expect(verdict.passed)
  }
}
