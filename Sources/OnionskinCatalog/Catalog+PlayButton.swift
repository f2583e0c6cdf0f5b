import OnionskinEffects
import OnionskinLayers

extension Catalog {
  private typealias Mode = PlayButtonLayer.Mode

  static let playButton: [Scenario] = poses + transitions + interruptions + styles

  private static let poses = Mode.allCases.map {
    button("\($0)", from: $0, duration: $0 == .buffering ? 1 : 0)
  }

  private static let transitions = Mode.allCases.flatMap { start in
    Mode.allCases.filter { $0 != start }.map { end in
      let loopTime = start == .buffering ? 0.1 : 0
      return button(
        "\(start)-to-\(end)", from: start, [Event(0, end.rawValue)],
        duration: end == .buffering ? 0.9 : 0.7 + loopTime)
    }
  }

  /// Each step is turned back part of the way through.
  private static let interruptions: [Scenario] = [
    interruption("triangle-to-bar", .play, .pause, at: 0.12),
    interruption("bar-to-upright", .play, .pause, at: 0.32),
    interruption("upright-to-pause", .play, .pause, at: 0.52),
    interruption("upright-to-stop", .play, .stop, at: 0.52),
    interruption("pause-to-upright", .pause, .play, at: 0.12),
    interruption("stop-to-upright", .stop, .play, at: 0.12),
    interruption("upright-to-bar", .pause, .play, at: 0.32),
    interruption("bar-to-triangle", .pause, .play, at: 0.52),
    button(
      "interrupt/bar-to-buffering", from: .play, [Event(0, "buffering"), Event(0.4, "play")],
      duration: 0.9),
    button(
      "interrupt/buffering-to-bar", from: .buffering,
      [Event(0.25, "play"), Event(0.37, "buffering")], duration: 0.9),
  ]

  private static let styles: [Scenario] =
    PlayButtonStyle.ContentMode.allCases.map { mode in
      var scenario = button("content-mode/\(mode)", from: .play)
      scenario.size = CGSize(width: 60, height: 30)
      scenario.settings = [Assignment("content-mode", mode.rawValue)]
      return scenario
    } + [twoColors]

  private static var twoColors: Scenario {
    var scenario = button("two-colours", from: .play, [Event(0, "pause")], duration: 0.7)
    scenario.settings = [
      Assignment("play-background", "#007aff"), Assignment("play-tint", "#ffffff"),
      Assignment("pause-background", "#ff9500"), Assignment("pause-tint", "#000000"),
    ]
    return scenario
  }

  private static func interruption(_ step: String, _ start: Mode, _ end: Mode, at time: Double)
    -> Scenario
  {
    let events = [Event(0, end.rawValue), Event(time, start.rawValue)]
    return button("interrupt/" + step, from: start, events, duration: 2 * time + 0.16)
  }

  private static func button(
    _ name: String, from mode: Mode, _ events: [Event] = [], duration: Double = 0
  ) -> Scenario {
    let subject = Subject(style: PlayButtonStyle(), settings: buttonSettings, events: buttonEvents)
    { stage, style in
      let button = PlayButtonLayer(style: style, mode: mode)
      button.frame = stage.root.bounds
      stage.root.addSublayer(button)
      return button
    }
    return Scenario(
      name: "play-button/" + name, subject: subject, size: CGSize(width: 44, height: 44),
      duration: duration, events: events)
  }

  private static let buttonEvents: [(name: String, send: @MainActor (PlayButtonLayer) -> Void)] =
    Mode.allCases.map { mode in (mode.rawValue, { $0.setMode(mode) }) }

  private static let buttonSettings: [Setting<PlayButtonStyle>] = [
    Setting("play-background", \.playBackground),
    Setting("play-tint", \.playTint),
    Setting("pause-background", \.pauseBackground),
    Setting("pause-tint", \.pauseTint),
    Setting("disc-radius", \.discRadius),
    Setting("triangle-width", \.triangleWidth),
    Setting("triangle-corner-radius", \.triangleCornerRadius),
    Setting("bar-length", \.barLength),
    Setting("bar-thickness", \.barThickness),
    Setting("bar-corner-radius", \.barCornerRadius),
    Setting("pause-offset", \.pauseOffset),
    Setting("square-size", \.squareSize),
    Setting("square-corner-radius", \.squareCornerRadius),
    Setting("step-duration", seconds: \.stepDuration),
    Setting("buffering-duration", seconds: \.bufferingDuration),
    Setting("content-mode", \.contentMode),
  ]
}
