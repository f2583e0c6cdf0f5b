import OnionskinDiff
import OnionskinDrawing
import OnionskinFiles
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport
import TestSupport
import Testing

/// A square that crosses 24 frames of 40 x 10 pixels, and turns red at `redFrom`.
func slider(redFrom: Double = 9, duration: Double = 2.3, fps: Double = 10) throws -> Film {
  Film(try Shot(size: CGSize(width: 40, height: 10), scale: 1, duration: duration, fps: fps)) {
    time in
    let square = Path(rect: Rect(x: (time * 10).rounded(), y: 2, width: 4, height: 4))
    return Drawing { $0.fill(square, with: Color(red: time >= redFrom ? 1 : 0, green: 0, blue: 0)) }
  }
}

extension Scratch {
  @discardableResult
  func verify(
    _ name: String = "a/b", record: Workspace.RecordMode = .never,
    _ film: @autoclosure () throws -> Film = try slider()
  ) -> Verdict {
    var workspace = workspace
    workspace.record = record
    return workspace.verify(Expectation(name: name), film: film)
  }
}

@Suite struct VerifyTests {
  let scratch = Scratch()
  var golden: String { scratch["Goldens/a/b.png"] }

  @Test func aMissingGoldenFailsOnEveryRetry() {
    #expect([scratch.verify().status, scratch.verify().status] == [.added, .added])
    #expect(!File.exists(scratch["Goldens"]))
  }

  @Test func recordingFailsOnceAndNeverRewritesTheSame() throws {
    #expect(scratch.verify(record: .missing).message.contains("recorded"))
    #expect(scratch.verify(record: .all).passed)
    #expect(!scratch.verify(record: .missing, try slider(redFrom: 1)).passed)
    #expect(scratch.verify().passed)
    #expect(!scratch.verify(record: .failed, try slider(redFrom: 1)).passed)
    #expect(scratch.verify("a/b", try slider(redFrom: 1)).passed)
  }

  @Test func aLateChangeIsExplainedAndItsSheetIsWhole() throws {
    scratch.verify(record: .missing)
    let verdict = scratch.verify("a/b", try slider(redFrom: 2.2))
    for part in [
      "2 of 24 frames differ: 22-23", "frame 22 at 2.2 s", "32 pixels", "255/255",
      "5 x 4 at (22, 2)",
    ] {
      #expect(verdict.message.contains(part))
    }
    #expect(
      try scratch.files(in: "results").filter { $0.hasSuffix(".png") } == [
        "actual/a/b.png", "diff/a/b.png", "expected/a/b.png", "layers/a/b.png",
      ])
    scratch.verify("fresh", record: .missing, try slider(redFrom: 2.2))
    #expect(
      try File.read(scratch["results/actual/a/b.png"]) == File.read(scratch["Goldens/fresh.png"]))
    #expect(scratch.verify().passed)
    #expect(try !scratch.files(in: "results").contains { $0.hasSuffix("b.png") })
  }

  @Test(arguments: [(2, 3), (399, 29)]) func oneLevelOfOnePixelFails(x: Int, y: Int) throws {
    scratch.verify(record: .missing)
    var sheet = try Bitmap(contentsOfPNG: golden)
    try sheet.writePNG(to: golden)
    #expect(scratch.verify().passed && scratch.verify().message.contains("times are unverified"))
    sheet.pixels[y * sheet.width + x] ^= 1
    try sheet.writePNG(to: golden)
    #expect(scratch.verify().status == .different && scratch.verify().comparison?.pixels == 1)
  }

  @Test func otherTimesOrCountsFailEvenWithEqualPixels() throws {
    scratch.verify(record: .missing)
    #expect(
      scratch.verify("a/b", try slider(duration: 2.29)).message.contains("times differ: frame 23"))
    #expect(scratch.verify("a/b", try slider(duration: 2)).status == .size)
    try Bitmap(contentsOfPNG: golden).writePNG(to: golden)
    #expect(!scratch.verify("a/b", try slider(duration: 2.2)).passed)
  }

  @Test func anUnreadableGoldenFailsWithItsCause() throws {
    scratch.verify(record: .missing)
    try scratch.write(File.read(golden).dropLast(5), to: "Goldens/a/b.png")
    #expect(
      scratch.verify().status == .error && scratch.verify().message.contains("b.png is truncated"))
  }

  @Test(arguments: [(0.0, 1), (0.6, 19), (0.61, 20)]) func framesEndAtTheDuration(
    duration: Double, count: Int
  ) throws {
    let shot = try Shot(
      size: CGSize(width: 10.1, height: 0.1 + 0.2), scale: 10, duration: duration, fps: 30)
    #expect(shot.times.count == count && shot.duration.seconds == duration)
    #expect(shot.label.layout.frameWidth == 101 && shot.label.layout.frameHeight == 3)
  }

  @Test func anUnknownRecordModeIsAnError() {
    #expect(throws: Problem.self) {
      try Workspace(packageRoot: scratch.path) { $0 == "ONIONSKIN_RECORD" ? "true" : nil }
    }
  }
}
