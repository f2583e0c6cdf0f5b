import OnionskinCatalog
import OnionskinDrawing
import OnionskinSupport
import TestSupport
import Testing

/// Each setting of each effect is changed a little, in a scenario that shows it. The right answers
/// are the layers and properties that the effect's code gives the setting to.
@MainActor @Suite struct EffectCauseTests {
  struct Row {
    let setting: String
    let answers: [String]
    /// Nil for a number that grows by a tenth, or a colour that gets a little lighter or darker.
    let value: String?

    init(_ setting: String, _ answers: String..., to value: String? = nil) {
      self.setting = setting
      self.answers = answers
      self.value = value
    }
  }

  static let glyphPath = ("glyph: path", "second glyph: path")
  static let glyphColor = ("glyph: fillColor", "second glyph: fillColor")

  static func glyphRows(_ settings: String...) -> [Row] {
    settings.map { Row($0, glyphPath.0, glyphPath.1) }
  }

  static let rows: KeyValuePairs<String, [Row]> = [
    "play-button/play-to-pause": [
      Row("play-background", "disc: fillColor"), Row("pause-background", "disc: fillColor"),
      Row("play-tint", glyphColor.0, glyphColor.1), Row("pause-tint", glyphColor.0, glyphColor.1),
      Row("disc-radius", "disc: path", to: "20"),
    ],
    "play-button/play-to-pause": glyphRows(
      "triangle-width", "triangle-corner-radius", "bar-length", "bar-thickness", "pause-offset",
      "step-duration"),
    "play-button/play-to-stop": glyphRows("square-size", "square-corner-radius"),
    "play-button/play-to-stop": [Row("bar-corner-radius", glyphPath.0, glyphPath.1, to: "1.5")],
    "play-button/buffering": glyphRows("buffering-duration"),
    "play-button/highlighted": [Row("highlight-scale", "face: sublayerTransform")],
    "play-button/disabled": [Row("disabled-opacity", "artwork: opacity")],
    "play-button/hover": [
      Row("hover-scale", "lift: transform.scale"), Row("hover-duration", "lift: transform"),
    ],
    "play-button/focus": [
      Row("focus-scale", "lift: transform.scale"), Row("press-scale", "lift: transform.scale"),
      Row("focus-shadow-opacity", "lift: shadowOpacity"),
      Row("focus-shadow-x", "lift: shadowOffset.width", to: "2"),
      Row("focus-shadow-y", "lift: shadowOffset.height"),
      Row("focus-shadow-radius", "lift: shadowRadius"),
      Row("press-duration", "lift: transform", "lift: shadowOpacity"),
    ],
    "play-button/tilt": [
      Row("tilt-angle", "face: transform"), Row("eye-distance", "lift: sublayerTransform"),
      Row("disc-pan", "disc: position"),
      Row("glyph-pan", "glyph: position", "second glyph: position"),
    ],
    "play-button/content-mode/fit": [Row("content-mode", "artwork: transform.scale", to: "fill")],
    "equalizer/start": [
      Row("background", "EqualizerLayer: backgroundColor"),
      Row("tint", "EqualizerLayer/CAShapeLayer: fillColor"),
      Row("step-duration", "EqualizerLayer/CAShapeLayer[4]: path"),
    ],
    "equalizer/loop": ["bar-width", "bar-pitch", "bar-height", "loop-duration"].map {
      Row($0, "EqualizerLayer/CAShapeLayer: path")
    },
    "morph/tuned": [Row("color", "MorphStudyLayer: fillColor")]
      + ["corner-radius", "bar-thickness", "duration"].map { Row($0, "MorphStudyLayer: path") },
    "split-morph/play-to-pause": [
      Row("color", "shape: color"), Row("bar-width", "shape: path"), Row("duration", "shape: path"),
    ],
    "slide-swap/play-to-pause": [
      Row("color", "SlideSwapView.triangle: fillColor", "SlideSwapView.bars: fillColor"),
      Row("symbol-size", "SlideSwapView.triangle: bounds", "SlideSwapView.triangle: path"),
      Row("bar-gap", "SlideSwapView.bars: path"),
      // One block moves all of these.
      Row(
        "duration", "SlideSwapView.: position", "SlideSwapView.: bounds", "SlideSwapView.: opacity",
        "SlideSwapView.: path"),
    ],
    "hero-rays/stroked": [
      Row("background", "HeroRaysView: backgroundColor"), Row("ray-color", "rays: fillColor"),
      Row("stroke-color", "rays: strokeColor"), Row("stroke-width", "rays: lineWidth"),
      Row("ray-count", "rays: path", to: "9"), Row("period", "rays: transform.rotation"),
      Row("label", "label: string", to: "You Won!"), Row("label-color", "label: foregroundColor"),
      Row("font-size", "label: fontSize"),
      Row("driver", "rays: transform.rotation", to: "display-link"),
    ],
    "hero-rays/timer": [
      Row("tick-angle", "rays: transform.rotation"),
      Row("miss-rate", "rays: transform.rotation", to: "0.45"),
      Row("seed", "rays: transform.rotation", to: "2"),
    ],
    "goal-burst/partial": [
      Row("count", "GoalBurstLayer/CATextLayer[0]: string", "ring: strokeEnd", to: "7100"),
      Row("goal", "GoalBurstLayer/CATextLayer[1]: string", "ring: strokeEnd", to: "10100"),
      Row("background", "GoalBurstLayer: backgroundColor"),
      Row("color", "ring: strokeColor", "GoalBurstLayer/CATextLayer[0]: foregroundColor"),
      Row("track-color", "track: strokeColor"),
      Row("caption-color", "GoalBurstLayer/CATextLayer[1]: foregroundColor"),
      Row("font-size", "GoalBurstLayer/CATextLayer: fontSize"),
      Row("ring-radius", "track: path", "ring: path"),
      Row("ring-width", "track: lineWidth", "ring: lineWidth"),
      Row("fill-duration", "ring: strokeEnd"),
    ],
    "goal-burst/complete": [
      Row("disc-radius", "disc: path", "cover: path"),
      Row("pulse-duration", "disc: transform.scale"), Row("pulse-scale", "disc: transform.scale"),
      Row("fade-delay", "disc: opacity", to: "0.8"),
      Row("fade-duration", "disc: opacity", to: "0.15"),
      Row("celebration", "overlay:", to: "confetti"),
      Row("burst-time", "stars:", to: "1.8"),
      Row("burst-duration", "star: position", "star: transform"),
      Row("star-count", "stars: instanceCount", "stars: instanceTransform", to: "29"),
      Row("star-size", "star: path"), Row("star-inner-radius", "star: path"),
      Row("star-start-radius", "star: position.x"), Row("star-end-radius", "star: position.x"),
      Row("star-end-scale", "star: transform.scale"), Row("star-spin", "star: transform.rotation"),
      Row("reveal-time", "cover: opacity"), Row("reveal-duration", "cover: opacity"),
      Row("cleanup-time", "overlay:", to: "3.3"),
      Row("group-duration", "disc: transform.scale", "disc: opacity", to: "0.8"),
    ],
    "goal-burst/confetti": [Row("seed", "confetti: seed", to: "2")],
  ]

  static func nudged(_ value: String) -> String {
    if let number = Double(value) { return "\(number * 1.1)" }
    guard let color = Color(hex: value) else { return value }
    let step = color.green > 0.5 ? -0.1 : 0.1
    return Color(color.channels + SIMD4(0, step, 0, 0)).word
  }

  @Test func everySettingHasARow() throws {
    func effect(of name: String) -> Substring { name.prefix { $0 != "/" } }
    let listed = Set(
      Self.rows.flatMap { name, rows in rows.map { "\(effect(of: name)) \($0.setting)" } })
    let all = Catalog.scenarios.flatMap { scenario in
      scenario.subject.defaults.map { "\(effect(of: scenario.name)) \($0.key)" }
    }
    #expect(listed == Set(all))
  }

  @Test func aChangedSettingNamesItsLayerAndProperty() throws {
    var tally = CauseTally()
    for (name, rows) in Self.rows {
      let scenario = try Catalog.scenario(named: name)
      for row in rows {
        let present = (scenario.subject.defaults + scenario.settings).last { $0.key == row.setting }
        let value = try row.value ?? Self.nudged(#require(present).value)
        let changed = try scenario.amended(settings: [Assignment(row.setting, value)])
        let regression = try Regression(from: scenario.film(), to: changed.film())
        tally.add("\(name) \(row.setting)=\(value)", regression, answers: row.answers)
      }
    }
    print(tally.summary)
    #expect(tally.isGood)
  }
}
