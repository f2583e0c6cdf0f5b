import OnionskinCatalog
import OnionskinDiff
import OnionskinEffects
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport
import Testing

/// Each diagnosis must follow from a real change to an effect, and none from noise.
@MainActor @Suite struct DiagnosisTests {
  func frames(_ film: Film) throws -> [Bitmap] {
    var frames: [Bitmap] = []
    try film.forEachFrame { frames.append($0.bitmap) }
    return frames
  }

  func frames(_ name: String, _ change: (inout Scenario) -> Void = { _ in }) throws -> [Bitmap] {
    var scenario = try Catalog.scenario(named: name)
    change(&scenario)
    return try frames(scenario.film())
  }

  func kinds(_ expected: [Bitmap], _ actual: [Bitmap]) throws -> [String] {
    let comparison = try ImageComparison(expected: expected, actual: actual)
    #expect(!comparison.isSame)
    return comparison.diagnoses.map(\.kind)
  }

  @Test(arguments: [
    ("play-button/play-to-pause", 2), ("split-morph/play-to-pause", 1),
    ("slide-swap/play-to-pause", 5),
  ])
  func lateAndEarly(name: String, lag: Int) throws {
    let (prompt, late) = try (
      frames(name), frames(name) { $0.events = $0.events.map { Event(Double(lag) / 30, $0.name) } }
    )
    #expect(try ImageComparison(expected: prompt, actual: late).lagFrames == lag)
    #expect(
      try ImageComparison(expected: late, actual: prompt).summary.hasPrefix(
        "The same motion, \(lag.counting("frame")) early."))
  }

  @Test(arguments: [
    ("play-button/play-to-pause", "step-duration", "0.25", ["slower"]),
    ("play-button/play-to-pause", "step-duration", "0.15", ["faster"]),
    ("play-button/play-to-pause", "step-duration", "0.201", ["edges"]),
    ("play-button/play-to-pause", "step-duration", "0.21", ["slower"]),
    ("split-morph/play-to-pause", "duration", "0.2", ["faster"]),
    ("hero-rays/spin", "period", "15", ["slower"]),
    ("play-button/buffering", "buffering-duration", "0.8", ["faster"]),
    ("play-button/buffering", "play-tint", "#c00000", ["recoloured"]),
    ("play-button/play", "play-background", "#abaaaa", ["recoloured"]),
    ("play-button/play-to-pause", "disc-radius", "21.9", ["edges"]),
    ("play-button/stop", "square-corner-radius", "2", ["edges"]),
    ("split-morph/play-to-pause", "color", "#00000000", ["blank"]),
    ("play-button/stop", "square-size", "20", []),
    ("play-button/play-to-pause", "bar-thickness", "9", []),
  ])
  func aChangedSetting(name: String, key: String, value: String, expected: [String]) throws {
    #expect(
      try kinds(frames(name), frames(name) { $0.settings.append(Assignment(key, value)) })
        == expected)
  }

  @Test func frozenAndReversed() throws {
    let whole = try frames("play-button/play-to-pause")
    #expect(try kinds(whole, frames("play-button/play-to-pause") { $0.events = [] }) == ["frozen"])
    #expect(try kinds(whole, frames("play-button/pause-to-play")) == ["reversed"])
    #expect(try kinds(whole, frames("play-button/play-to-stop")).isEmpty)
  }

  @Test(arguments: [(0.0, 44.0), (0.4, 60)]) func moved(duration: Double, side: Double) throws {
    func button(x: Double, y: Double) throws -> [Bitmap] {
      try frames(
        Film(Shot(size: CGSize(width: side, height: side), scale: 2, duration: duration, fps: 30)) {
          stage in
          let button = PlayButtonLayer()
          button.position = CGPoint(x: side / 2 + x, y: side / 2 + y)
          stage.root.addSublayer(button)
          button.setMode(.pause)
        })
    }
    #expect(
      try ImageComparison(expected: button(x: 0, y: 0), actual: button(x: 1.5, y: -1)).summary
        .hasPrefix(
          "The same picture, moved by (3, -2) pixels."))
  }

  @Test(
    arguments: ["play-button/play-to-pause", "play-button/play", "hero-rays/spin"], [1, 40, 4000])
  func noiseGetsNoDiagnosis(name: String, specks: Int) throws {
    var random = SeededRandom(seed: UInt64(specks))
    let clean = try frames(name)
    let noisy = clean.map { frame in
      var frame = frame
      for _ in 0..<specks {
        frame.pixels[Int(random.uniform(0, Double(frame.pixels.count)))] =
          UInt32(truncatingIfNeeded: random.next()) | 0xFF00_0000
      }
      return frame
    }
    #expect(try kinds(clean, noisy).isEmpty)
  }
}
