import OnionskinDiff
import OnionskinDrawing
import OnionskinFiles
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport
import TestSupport
import Testing

/// Frames of 512 x 512, ten a second, in which a ring crosses a gradient.
/// The format 2 fixture holds them, so they must never change.
/// - Parameter speck: A frame and a place at which one pixel is a level darker.
func longFilm(count: Int = 70, fps: Double = 10, speck: (frames: Range<Int>, at: Point)? = nil)
  throws -> Film
{
  let size = CGSize(width: 512, height: 512)
  return Film(try Shot(size: size, scale: 1, duration: Double(count - 1) / fps, fps: fps)) { time in
    let frame = Int((time * fps).rounded())
    let stops = [
      Gradient.Stop(.white, at: 0), Gradient.Stop(Color(red: 0.2, green: 0.5, blue: 1), at: 1),
    ]
    var drawing = Drawing()
    drawing.fill(
      Path(rect: Rect(width: 512, height: 400)),
      with: Gradient(stops: stops, start: Point(x: 0, y: 100), end: Point(x: 0, y: 400)))
    // It reaches transparency at frame 64, and is at rest in frames 65 to 67.
    let step = Double(frame < 65 ? frame : max(65, frame - 2))
    let ring = Path(ellipseIn: Rect(x: 20 + 6.3 * step, y: 110 + 4.3 * step, width: 16, height: 16))
    drawing.stroke(ring, with: .black, style: StrokeStyle(width: 0.7))
    if let speck, speck.frames.contains(frame) {
      let pixel = Path(rect: Rect(x: speck.at.x, y: speck.at.y, width: 1, height: 1))
      drawing.fill(pixel, with: Color.black.faded(by: 1 / 255))
    }
    return drawing
  }
}

/// Films whose sheet would pass 2²⁴ pixels.
@Suite struct LongFilmTests {
  let scratch = Scratch()
  var golden: String { scratch["Goldens/a/b.png"] }

  func write(_ film: Film, form: FilmWriter.Form) throws {
    let writer = try FilmWriter(to: .at(golden), label: film.label, form: form)
    try film.forEachFrame { try writer.append($0.scanlines) }
  }

  @Test func aSheetHoldsUpToTheLimitAndAnAnimationAnyMore() throws {
    func form(_ width: Int, _ height: Int, _ count: Int) throws -> FilmWriter.Form {
      try SheetLayout(frameWidth: width, frameHeight: height, count: count).form
    }
    #expect(try form(2048, 1024, 8) == .sheet && form(2048, 1025, 8) == .animation)
    // Unused cells count, and a still is never animated.
    #expect(try form(512, 512, 60) == .sheet && form(512, 512, 61) == .animation)
    #expect(try form(8000, 8000, 1) == .sheet && form(1179, 2556, 100_000) == .animation)
  }

  @Test func itIsRecordedAsAnAnimationOfEveryFrame() throws {
    #expect(!scratch.verify(record: .missing, try longFilm()).message.contains("Warning"))
    let footage = try Footage(file: golden)
    #expect(footage.delays == Array(repeating: 0.1, count: 70))
    #expect(footage.label?.ticks == (0..<70).map { $0 * 70_560_000 })
    #expect(
      try PNGReader(possiblyAnimated: golden).text(for: "Onionskin")?.hasPrefix("format 2\n")
        == true)
    let next = try footage.play()
    let film = try longFilm()
    for index in 0..<70 {
      guard case .drawing(let drawing, _) = try film.picture(index) else { break }
      #expect(
        try next().matches(BitmapScanlines(Bitmap(drawing, width: 512, height: 512)), in: 0..<512))
    }
    var sides: [Int] = []
    try footage.forEachPatch { sides.append(max($0.box.width, $0.box.height)) }
    // The ring is 17 pixels wide and moves by 7, and one later patch may cover those before it.
    #expect(sides[0] == 512 && sides.dropFirst().count { $0 > 25 } <= 1)
    #expect(scratch.verify("a/b", try longFilm()).passed)
  }

  /// Each side in turn changes a row that the other leaves alone.
  @Test(arguments: [0..<1, 33..<34, 33..<70, 69..<70], [false, true])
  func oneLevelOfOnePixelFails(frames: Range<Int>, isInGolden: Bool) throws {
    let speck = (frames, Point(x: 511, y: frames.lowerBound == 33 ? 0 : 511))
    scratch.verify(record: .missing, try longFilm(speck: isInGolden ? speck : nil))
    let verdict = scratch.verify("a/b", try longFilm(speck: isInGolden ? nil : speck))
    #expect(
      verdict.comparison?.failingFrames == Array(frames)
        && verdict.comparison?.pixels == frames.count)
    try scratch.workspace.accept(verdict)
    #expect(scratch.verify("a/b", try longFilm(speck: isInGolden ? nil : speck)).passed)
  }

  @Test func aLateChangeLeavesTheFileThatRecordingWouldAndADiffOfOneFrame() throws {
    let speck = (50..<52, Point(x: 9, y: 9))
    scratch.verify(record: .missing, try longFilm())
    scratch.verify("a/b", try longFilm(speck: speck))
    scratch.verify("fresh", record: .missing, try longFilm(speck: speck))
    #expect(
      try File.read(scratch["results/actual/a/b.png"]) == File.read(scratch["Goldens/fresh.png"]))
    let diff = try Bitmap(contentsOfPNG: scratch["results/diff/a/b.png"])
    #expect(
      diff.width == 512 && diff[9, 9] == [0xF0, 0x10, 0x40, 0xFF] && diff[10, 9].x == diff[10, 9].z)
  }

  @Test func otherTimesAndCountsFail() throws {
    scratch.verify(record: .missing, try longFilm())
    #expect(
      scratch.verify("a/b", try longFilm(fps: 10.0001)).message.contains(
        "The times differ: frame 1"))
    #expect(
      scratch.verify("a/b", try longFilm(count: 69)).message.contains("The frame counts differ"))
  }

  @Test func aLargeSheetPassesUntouchedUntilItFails() throws {
    try write(longFilm(), form: .sheet)
    let stamp = File.stamp(golden)
    #expect(scratch.verify(record: .all, try longFilm()).passed && File.stamp(golden) == stamp)
    let speck = (50..<51, Point.zero)
    #expect(scratch.verify(record: .failed, try longFilm(speck: speck)).comparison?.pixels == 1)
    #expect(
      try Footage(file: golden).isAnimation && scratch.verify("a/b", longFilm(speck: speck)).passed)
  }

  @Test func aDamagedGoldenIsNamedAndCanBeReplaced() throws {
    scratch.verify(record: .missing, try longFilm())
    let bytes = try File.read(golden)
    var flipped = bytes
    flipped[bytes.count - 30] ^= 1
    for damaged in [flipped, bytes.dropLast(40)] {
      try scratch.write(damaged, to: "Goldens/a/b.png")
      let verdict = scratch.verify("a/b", try longFilm())
      #expect(verdict.status == .error && verdict.message.contains("b.png is"))
      try scratch.workspace.accept(verdict)
      #expect(try File.read(golden) == bytes)
    }
  }

  @Test func aRenamedGoldenIsKnownByItsPixels() throws {
    scratch.verify("old", record: .missing, try longFilm())
    scratch.verify("other", record: .missing, try longFilm(speck: (69..<70, .zero)))
    let added = scratch.verify("new", try longFilm())
    #expect(scratch.workspace.renames(of: ["other", "old"], among: [added]) == ["old": "new"])
  }

  @Test func aHugeGoldenIsRecordedWithAWarning() throws {
    var random = SeededRandom(seed: 1)
    let grain = (0..<16_384).map { _ in UInt32(truncatingIfNeeded: random.next()) | 0xFF00_0000 }
    let frames = [grain, grain.reversed()].map { grain in
      Bitmap(
        width: 1024, height: 1024,
        pixels: (0..<64).reduce(into: []) { pixels, _ in pixels += grain })
    }
    let verdict = scratch.verify(
      record: .missing, try Film(duration: 16, fps: 1) { frames[Int($0) % 2] })
    #expect(try OpenFile(golden).size > 25_000_000)
    #expect(verdict.message.contains("over 25 MB. Lower its scale, fps or duration"))
  }

  /// The files in Tests/Fixtures/format-2 are never changed: every later version must open them.
  @Test func theFixtureOfFormatTwoStillPassesAndItsResultIsAccepted() throws {
    let fixture = Folder(packageRoot + "/Tests/Fixtures/format-2")
    for file in try fixture.files(where: { _ in true }) {
      try scratch.write(File.read(fixture.path(of: file)), to: file)
    }
    let failure = try scratch.workspace.results.verdict(named: "ring")
    #expect(failure.comparison?.failingFrames == [50, 51])
    try scratch.workspace.accept(failure)
    #expect(scratch.verify("ring", try longFilm(speck: (50..<52, Point(x: 9, y: 9)))).passed)
    try scratch.write(File.read(fixture.path(of: "Goldens/ring.png")), to: "Goldens/ring.png")
    #expect(scratch.verify("ring", try longFilm()).passed)
  }
}
