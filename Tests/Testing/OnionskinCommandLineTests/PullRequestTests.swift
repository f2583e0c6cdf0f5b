import OnionskinDiff
import OnionskinFiles
import OnionskinGoldens
import OnionskinSupport
import TestSupport
import Testing

@MainActor @Suite struct PullRequestTests {
  static let red: SIMD4<UInt8> = [0xF0, 0x10, 0x40, 255]
  static let blue: SIMD4<UInt8> = [0x50, 0xA0, 0xF0, 255]
  static let white = SIMD4<UInt8>(repeating: 255)

  let scratch = Scratch()
  let report = "report --results @results --markdown @out/comment.md --images @out/images"

  /// The frames of the one animation, found by its link in the Markdown.
  func animation() throws -> [Bitmap] {
    #expect(scratch.run(report).status == 1)
    let link = try #require(scratch.text(of: "out/comment.md").firstMatch(of: /!\[.*\]\((.*)\)/))
    #expect(try Footage(file: scratch["out/\(link.1)"]).isAnimation && link.1.hasSuffix(".png"))
    #expect(try #require(File.stamp(scratch["out/\(link.1)"])).size <= Triptych.mostBytes)
    return try scratch.frames(of: "out/\(link.1)")
  }

  func has(_ color: SIMD4<UInt8>, in frame: Bitmap) -> Bool {
    frame.pixels.contains(unsafeBitCast(color, to: UInt32.self))
  }

  @Test func thePanelsAreExpectedActualAndDiff() throws {
    scratch.record("a")
    scratch.verify("a", DotFilm(row: 1))
    let frames = try animation()
    let pitch = 24
    #expect(frames.count == 4 && frames[0].width == 68 && frames[0].height == 12)
    for (x, frame) in frames.enumerated() {
      #expect(frame[x, 0] == Self.white && frame[x, 1] != Self.white)
      #expect(frame[pitch + x, 1] == Self.white && frame[pitch + x, 0] != Self.white)
      #expect(frame[2 * pitch + x, 0] == Self.red && frame[2 * pitch + x, 2] != Self.red)
    }
  }

  @Test(
    arguments: [(nil, 4), (DotFilm(width: 30), 4), (DotFilm(count: 7), 7)] as [(DotFilm?, Int)])
  func whatOnlyOneSideReachesIsBlue(golden: DotFilm?, count: Int) throws {
    if let golden { scratch.record("a", golden) }
    scratch.verify("a")
    let frames = try animation()
    #expect(frames.count == count && has(Self.blue, in: frames[count - 1]))
  }

  @Test func onePixelInOneFrameOfALongFilmShows() throws {
    let dot = DotFilm(width: 480, height: 480, count: 80)
    scratch.record("a", dot)
    var frames = dot.frames
    frames[41].pixels[1000] = DotFilm.white
    let verdict = scratch.workspace.verify(Expectation(name: "a")) {
      try Film(duration: 7.9, fps: 10) { frames[Int(($0 * 10).rounded())] }
    }
    #expect(verdict.exhibits[.diff]?.count == 1)
    let shown = try animation()
    #expect((20..<40).contains(shown.count) && shown[0].height == 160)
    #expect(shown.count { has(Self.red, in: $0) } == 1)
  }

  @Test func noiseIsThinnedUntilItIsSmall() throws {
    var random = SystemRandomNumberGenerator()
    _ = scratch.workspace.verify(Expectation(name: "a")) {
      try Film(duration: 1, fps: 10) { _ in
        let pixels = (0..<160 * 200).map { _ in random.next() as UInt32 | 0xFF00_0000 }
        return Bitmap(width: 160, height: 200, pixels: pixels)
      }
    }
    #expect(try (2..<11).contains(animation().count))
  }

  @Test func aDamagedPictureCostsOnlyItsAnimation() throws {
    for name in ["a", "b"] { scratch.verify(name) }
    try scratch.write([1, 2, 3], to: "results/actual/a.png")
    let outcome = scratch.run(report + " --image-url https://example.com/run/")
    #expect(outcome.status == 1 && outcome.errors.contains("no animation of a"))
    let image = try #require(scratch.files(in: "out/images").first)
    let text = try scratch.text(of: "out/comment.md")
    #expect(text.contains("| a | added |") && text.contains("(https://example.com/run/\(image))"))
  }
}
