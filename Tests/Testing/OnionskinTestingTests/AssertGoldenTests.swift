import OnionskinAssertions
import OnionskinTesting
import TestSupport
import Testing

/// Runs `body`, and expects it to fail with `text` at a line of this target.
func expectFailure(
  _ text: String, sourceLocation: SourceLocation = #_sourceLocation, _ body: () -> Void
) {
  withKnownIssue(sourceLocation: sourceLocation) {
    body()
  } matching: { issue in
    issue.comments.first?.rawValue.contains(text) == true
      && issue.sourceLocation?.fileID == sourceLocation.fileID
  }
}

@Suite struct AssertGoldenTests {
  let scratch = Scratch()

  func assertSquare(gray: CGFloat) {
    Assertion.$workspace.withValue(scratch.workspace) {
      assertGolden("square", size: CGSize(width: 4, height: 4)) {
        $0.root.backgroundColor = CGColor(genericGrayGamma2_2Gray: gray, alpha: 1)
      }
    }
  }

  @MainActor @Test func eachVariantHasAGoldenOfItsOwn() throws {
    let watch = Stage.Device(name: "watch", size: CGSize(width: 3, height: 2), scale: 3)
    func film(_ variants: [Stage.Variant], size: CGSize? = CGSize(width: 4, height: 4)) {
      Assertion.$workspace.withValue(scratch.workspace) {
        assertGolden("card", size: size, variants: variants) { $0.view.backgroundColor = .label }
      }
    }
    let variants: [Stage.Variant] = [.light, .device(watch) + .dark]
    expectFailure("no golden") { film(variants) }
    let results = scratch.workspace.results
    for name in ["card-light", "card-watch-dark"] {
      try scratch.workspace.accept(results.verdict(named: name))
    }
    film(variants)
    let dark = try Bitmap(contentsOfPNG: scratch["Goldens/card-watch-dark.png"])
    #expect(dark.width == 9 && dark.height == 6 && dark[0, 0] == [255, 255, 255, 255])
    #expect(try Bitmap(contentsOfPNG: scratch["Goldens/card-light.png"])[7, 7] == [0, 0, 0, 255])
    expectFailure("at least one variant") { film([]) }
    expectFailure("only once") { film([.dark, .dark]) }
    expectFailure("Give a size") { film([.dark], size: nil) }
  }

  @Test func bitmapsFunctionsAndFoldersAreFilmsToo() throws {
    func dot(_ level: Double) throws -> Bitmap {
      try Bitmap(width: 1, height: 1, rgba: [UInt8(level * 100), 0, 0, 255])
    }
    for index in 0..<3 { try dot(Double(index)).writePNG(to: scratch["frames/\(index).png"]) }
    let (still, brighter) = try (dot(0), dot(0.02))
    let assertions: [(String, (Tolerance) -> Void)] = [
      ("still", { assertGolden("still", bitmap: $0 == .exact ? still : brighter, tolerance: $0) }),
      ("function", { assertGolden("function", duration: 1, tolerance: $0, bitmap: dot) }),
      ("folder", { assertGolden("folder", framesIn: scratch["frames"], tolerance: $0) }),
    ]
    try Assertion.$workspace.withValue(scratch.workspace) {
      for (name, assertion) in assertions {
        expectFailure("There is no golden") { assertion(.exact) }
        try scratch.workspace.accept(scratch.workspace.results.verdict(named: name))
        assertion(Tolerance(maxDelta: 2))
      }
    }
    #expect(
      try scratch.workspace.results.verdict(named: "still").message.contains(
        "--max-delta 2 forgave 1 pixel"))
  }

  @Test func aFolderOfFramesSaysWhatItLeavesOut() throws {
    try Bitmap(width: 1, height: 1, rgba: [0, 0, 0, 255]).writePNG(to: scratch["frames/0.png"])
    try scratch.write([0xFF, 0xD8], to: "frames/1.jpg")
    let note = "Left out: \(scratch["frames/1.jpg"])."
    try Assertion.$workspace.withValue(scratch.workspace) {
      expectFailure(note) { assertGolden("folder", framesIn: scratch["frames"]) }
      try scratch.workspace.accept(scratch.workspace.results.verdict(named: "folder"))
      assertGolden("folder", framesIn: scratch["frames"])
    }
    #expect(try scratch.workspace.results.verdict(named: "folder").message.contains(note))
  }

  @Test func aFolderOfFramesSaysThatItsColourSpaceIsLost() throws {
    let wide = png(width: 1, depth: 8, type: 0, rows: [[5]], chunks: [("cICP", [12, 13, 0, 1])])
    try scratch.write(wide, to: "frames/0.png")
    try Assertion.$workspace.withValue(scratch.workspace) {
      expectFailure("no golden") { assertGolden("folder", framesIn: scratch["frames"]) }
      try scratch.workspace.accept(scratch.workspace.results.verdict(named: "folder"))
      assertGolden("folder", framesIn: scratch["frames"])
    }
    #expect(try scratch.workspace.results.verdict(named: "folder").message.contains("Display P3"))
  }

  @Test func failsUntilAcceptedAndAgainAfterAChange() throws {
    expectFailure("To accept: swift run onionskin accept square") { assertSquare(gray: 0) }
    try scratch.workspace.accept(scratch.workspace.results.verdict(named: "square"))
    assertSquare(gray: 0)
    expectFailure("64 pixels changed (100% of those drawn), by up to 1/255") {
      assertSquare(gray: 1 / 255)
    }
  }
}
