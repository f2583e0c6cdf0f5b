import OnionskinDrawing
import OnionskinEffects
import OnionskinLayers

extension Catalog {
  static let equalizer: [Scenario] = [
    equalizer("start", isPlaying: false, [Event(0, "start")], duration: 0.9),
    equalizer("loop", isPlaying: true, [], duration: 1.2),
    equalizer("stop", isPlaying: true, [Event(0.3, "stop")], duration: 0.95),
  ]

  private static func equalizer(
    _ name: String, isPlaying: Bool, _ events: [Event], duration: Double
  ) -> Scenario {
    let subject = Subject(
      style: EqualizerStyle(),
      settings: [
        Setting("background", \.background), Setting("tint", \.tint),
        Setting("bar-width", \.barWidth), Setting("bar-pitch", \.barPitch),
        Setting("bar-height", \.barHeight), Setting("step-duration", seconds: \.stepDuration),
        Setting("loop-duration", seconds: \.loopDuration),
      ],
      events: [
        Trigger("start", { $0.setPlaying(true) }), Trigger("stop", { $0.setPlaying(false) }),
      ]
    ) { stage, style -> EqualizerLayer in
      stage.addCentered(EqualizerLayer(style: style, isPlaying: isPlaying))
    }
    return Scenario(
      name: "equalizer/" + name, subject: subject, size: CGSize(width: 44, height: 44),
      duration: duration, events: events)
  }

  static let morphStudies = MorphStudyLayer.Technique.allCases.map { technique in
    let subject = Subject(
      style: MorphStudyStyle(),
      settings: [
        Setting("color", \.color), Setting("corner-radius", \.cornerRadius, in: 0...60),
        Setting("bar-thickness", \.barThickness, in: 0...200),
        Setting("duration", seconds: \.duration),
      ],
      events: [Trigger("morph", { $0.toggle() })]
    ) { stage, style -> MorphStudyLayer in
      stage.addCentered(MorphStudyLayer(technique, style: style))
    }
    return Scenario(
      name: "morph/" + technique.rawValue, subject: subject, size: CGSize(width: 240, height: 240),
      scale: 1, duration: 0.6, fps: 15,
      events: [Event(0, "morph")], allowed: technique == .naive ? [.undefinedMorph] : [])
  }

  static let splitMorph: [Scenario] = [
    splitMorph("play-to-pause", isPlaying: false, taps: [0], duration: 0.3),
    splitMorph("pause-to-play", isPlaying: true, taps: [0], duration: 0.3),
    splitMorph("interrupted", isPlaying: false, taps: [0, 0.15], duration: 0.5),
  ]

  private static func splitMorph(_ name: String, isPlaying: Bool, taps: [Double], duration: Double)
    -> Scenario
  {
    let subject = Subject(
      style: SplitMorphStyle(),
      settings: [
        Setting("color", \.color), Setting("bar-width", \.barWidth, in: 0...0.5),
        Setting("duration", seconds: \.duration),
      ], events: ["tap"]
    ) { style in
      .function { size, events in
        var button = SplitMorphButton(
          frame: Rect(width: size.width, height: size.height), style: style, isPlaying: isPlaying)
        for time in events.map(\.time).sorted() { button.tap(at: time) }
        return button.drawing
      }
    }
    return Scenario(
      name: "split-morph/" + name, subject: subject, size: CGSize(width: 128, height: 128),
      scale: 1, duration: duration,
      events: taps.map { Event($0, "tap") })
  }

  static let slideSwap: [Scenario] = [
    slideSwap("play-to-pause", isPlaying: false, taps: [0]),
    slideSwap("pause-to-play", isPlaying: true, taps: [0]),
    slideSwap("tap-ignored", isPlaying: false, taps: [0, 0.2]),
  ]

  private static func slideSwap(_ name: String, isPlaying: Bool, taps: [Double]) -> Scenario {
    let subject = Subject(
      style: SlideSwapStyle(),
      settings: [
        Setting("color", \.color), Setting("symbol-size", \.symbolSize),
        Setting("bar-gap", \.barGap), Setting("duration", seconds: \.duration),
      ],
      events: [Trigger("tap", { $0.tap() })]
    ) { stage, style -> SlideSwapView in
      stage.addCentered(SlideSwapView(style: style, isPlaying: isPlaying))
    }
    return Scenario(
      name: "slide-swap/" + name, subject: subject, size: CGSize(width: 200, height: 200), scale: 1,
      duration: 0.6,
      events: taps.map { Event($0, "tap") })
  }
}
