import OnionskinAssertions
import OnionskinDrawing
import OnionskinSwiftUI
import OnionskinXCTest
import TestSupport
import XCTest

/// The assertions for XCTest only forward their arguments. Each call here is given some that it
/// would fail without. XCTest on Linux cannot expect a failure, so `Scripts/test-client` checks
/// that failures are reported.
final class ForwardingTests: XCTestCase {
  private let scratch = Scratch()

  override func invokeTest() {
    Assertion.$workspace.withValue(scratch.workspace) { super.invokeTest() }
  }

  /// Records grey frames of 6 x 3 pixels, half a second apart, which are two levels too dark.
  private func recordGolden(_ name: String, duration: Double = 1) {
    var workspace = scratch.workspace
    workspace.record = .failed
    _ = workspace.verify(Expectation(name: name)) {
      try Film(duration: duration, fps: 2) { _ in try frame(level: 100) }
    }
  }

  /// Requires that an assertion has been judged, so that one which did nothing cannot pass.
  private func expectPass(_ name: String, line: UInt = #line) throws {
    XCTAssertTrue(try scratch.workspace.results.verdict(named: name).passed, line: line)
  }

  func testGoldenOfAStage() throws {
    for name in ["plain", "each-dark"] { recordGolden(name) }
    func setUp(_ stage: Stage) {
      stage.root.backgroundColor = CGColor(genericGrayGamma2_2Gray: grey, alpha: 1)
      stage.root.filters = ["blur"]
    }
    assertGolden(
      "plain", size: size, scale: 3, duration: 1, fps: 2, tolerance: twoLevels,
      allow: [.unsupported], setUp)
    assertGolden(
      "each", size: size, scale: 3, variants: [.dark], duration: 1, fps: 2, tolerance: twoLevels,
      allow: [.unsupported], setUp)
    for name in ["plain", "each-dark"] { try expectPass(name) }
  }

  func testGoldenOfAView() throws {
    for name in ["plain", "each-dark"] { recordGolden(name) }
    MainActor.assumeIsolated {
      let view: some View = OnionskinSwiftUI.Color(white: grey).blendMode(.softLight)
      assertGolden(
        "plain", size: size, scale: 3, duration: 1, fps: 2, tolerance: twoLevels,
        allow: [.unsupported], view: view)
      assertGolden(
        "each", size: size, scale: 3, variants: [.dark], duration: 1, fps: 2, tolerance: twoLevels,
        allow: [.unsupported], view: view)
    }
    for name in ["plain", "each-dark"] { try expectPass(name) }
  }

  func testGoldenOfADrawing() throws {
    recordGolden("drawing")
    assertGolden(
      "drawing", size: size, scale: 3, duration: 1, fps: 2, tolerance: twoLevels,
      drawing: { _ in flood(grey) })
    try expectPass("drawing")
  }

  func testGoldenOfBitmaps() throws {
    recordGolden("still", duration: 0)
    for name in ["film", "folder"] { recordGolden(name) }
    let bitmap = try frame(level: 102)
    for number in 1...3 { try bitmap.writePNG(to: scratch["frames/\(number).png"]) }
    assertGolden("still", bitmap: bitmap, tolerance: twoLevels)
    assertGolden("film", duration: 1, fps: 2, tolerance: twoLevels) { _ in bitmap }
    assertGolden("folder", framesIn: scratch["frames"], tolerance: twoLevels)
    for name in ["still", "film", "folder"] { try expectPass(name) }
  }

  func testMotionOfAStageAndOfADrawing() {
    var calls: [String] = []
    assertMotion("stage", size: size, duration: 1, cuts: [.at(0.5)], allow: [.unsupported]) {
      (stage: Stage) in
      stage.root.filters = ["blur"]
      stage.root.backgroundColor = .black
      stage.at(0.5) {
        CATransaction.setDisableActions(true)
        stage.root.backgroundColor = .white
        calls.append("stage")
      }
    }
    assertMotion(
      "drawing", size: size, duration: 1, cuts: [.at(0.5)],
      drawing: { time in
        if time == 1 { calls.append("drawing") }
        return flood(time < 0.5 ? 0 : 1)
      })
    XCTAssertEqual(Set(calls), ["stage", "drawing"])
  }

  func testMotionOfAView() {
    MainActor.assumeIsolated {
      var appearances = 0
      assertMotion(
        "view", size: size, duration: 1, allow: [.blank],
        view: OnionskinSwiftUI.Color.clear.onAppear { appearances += 1 })
      XCTAssertGreaterThan(appearances, 0)
    }
  }

  func testInterruptions() {
    MainActor.assumeIsolated {
      let plan = SweepPlan.replay([(0.25, "hide")])
      let hide: (Stage) -> Void = { stage in
        CATransaction.setDisableActions(true)
        stage.root.opacity = 0
      }
      var played: [[String]] = []
      func holds(_ settled: Settled<Stage>) -> Bool {
        played.append(settled.events)
        return settled.component.root.opacity == 0
      }
      assertInterruptible(
        "stage", size: size, settlesWithin: 1, events: ["hide": hide], plan: plan,
        cuts: [.at(0.25)],
        make: { stage in
          stage.root.backgroundColor = .black
          return stage
        }, holds: holds)
      assertInterruptible(
        "view", size: size, settlesWithin: 1, events: ["hide": hide], plan: plan,
        cuts: [.at(0.25)], view: OnionskinSwiftUI.Color.black, holds: holds)
      XCTAssertEqual(played, [["hide"], ["hide"]])
    }
  }
}

private let size = CGSize(width: 2, height: 1)
private let grey = 102.0 / 255
private let twoLevels = Tolerance(maxDelta: 2)

private func frame(level: UInt8) throws -> Bitmap {
  let pixels = repeatElement([level, level, level, 255], count: 6 * 3)
  return try Bitmap(width: 6, height: 3, rgba: Array(pixels.joined()))
}

private func flood(_ level: Double) -> Drawing {
  Drawing {
    $0.fill(
      .init(rect: Rect(width: 2, height: 1)), with: .init(red: level, green: level, blue: level))
  }
}
