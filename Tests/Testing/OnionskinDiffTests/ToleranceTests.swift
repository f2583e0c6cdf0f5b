import OnionskinDiff
import TestSupport
import Testing

@Suite struct ToleranceTests {
  @Test(
    .enabled(
      if: externalData("pixelmatch") != nil,
      "pixelmatch's fixtures are not here: see docs/contributing.md"),
    arguments: [
      (1, 0.05, [143, 251, 12933]), (1, 0.1, [106, 167, 12933]), (3, 0.05, [212, 404, 583]),
      (5, 0.05, [6, 256, 256]),
    ])
  func countsArePixelmatchs(pair: Int, threshold: Double, counts: [Int]) throws {
    let stem = try #require(externalData("pixelmatch")) + "/\(pair)"
    let tolerances = [
      Tolerance(perceptual: threshold, ignoresAntialiasing: true), Tolerance(perceptual: threshold),
      .exact,
    ]
    #expect(
      try tolerances.map {
        try ImageComparison(expectedFile: stem + "a.png", actualFile: stem + "b.png", tolerance: $0)
          .pixels
      } == counts)
  }

  @Test(arguments: [
    (Tolerance.exact, 2, false), (Tolerance(maxDelta: 3), 1, false),
    (Tolerance(maxDelta: 9), 0, true),
    (Tolerance(maxPixels: 1), 2, false), (Tolerance(maxPixels: 2), 2, true),
    (
      Tolerance(maxDelta: 3, ignored: [PixelRegion(x: 599, y: 499, width: .max, height: 1)]), 0,
      true
    ),
  ])
  func aToleranceIsPrintedWithWhatItForgave(tolerance: Tolerance, pixels: Int, passes: Bool) throws
  {
    let plain = Bitmap(
      width: 600, height: 500, pixels: Array(repeating: 0xFF10_1010, count: 300_000))
    var changed = plain
    changed.pixels[0] += 3
    changed.pixels[299_999] += 9 << 8
    let comparison = try ImageComparison(expected: plain, actual: changed, tolerance: tolerance)
    #expect(comparison.pixels == pixels && comparison.isSame == passes)
    #expect(comparison.summary.contains("The tolerance --") == (tolerance != .exact))
  }

  @Test func sizesAndCountsFailAtAnyTolerance() throws {
    let (small, large, lax) = (
      noise(seed: 1), noise(seed: 1, width: 8), Tolerance(maxDelta: 255, maxPixels: .max)
    )
    #expect(
      try ImageComparison(expected: small, actual: large, tolerance: lax).mismatch?.contains(
        "expected 7 x 5, actual 8 x 5") == true)
    #expect(
      try ImageComparison(expected: [small], actual: [small, small], tolerance: lax).mismatch?
        .contains(
          "1 frame of 7 x 5, actual 2 frames") == true)
  }

  @Test func framesAreTakenInNaturalOrder() throws {
    let scratch = Scratch()
    for index in 0..<12 {
      try noise(seed: UInt64(index)).writePNG(to: scratch["a/f\(index).png"])
      try noise(seed: UInt64(index)).writePNG(to: scratch["b/\(1000 + index).PNG"])
    }
    #expect(try ImageComparison(expectedFrames: scratch["a"], actualFrames: scratch["b"]).isSame)
  }
}
