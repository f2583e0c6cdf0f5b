import OnionskinEffects
import OnionskinLayers

private struct StagedButton {
  let button: PlayButtonLayer
  let stage: Stage
}

extension Catalog {
  private typealias Mode = PlayButtonLayer.Mode

  static let playButton: [Scenario] = poses + transitions + interruptions + styles + touches

  private static let touches: [Scenario] = [
    touch("highlighted", [Event(0, "highlight"), Event(0.3, "unhighlight")], duration: 0.6),
    touch("disabled", [Event(0, "disable")], duration: 0.3),
    touch("hover", [Event(0, "hover"), Event(0.4, "unhover")], duration: 0.8),
    touch(
      "focus", [Event(0, "focus"), Event(0.4, "press"), Event(0.6, "release")], duration: 0.8,
      room: CGSize(width: 84, height: 128)),
    touch(
      "tilt", [Event(0, "tilt-up-left"), Event(0.3, "tilt-down-right"), Event(0.6, "level")],
      duration: 0.9),
    button(
      "return-to-foreground", from: .buffering,
      [Event(0.5, "background"), Event(0.7, "foreground")], duration: 1.2),
  ]

  /// A button that keeps its own size, with room round it to grow into.
  private static func touch(
    _ name: String, _ events: [Event], duration: Double,
    room: CGSize = CGSize(width: 52, height: 52)
  ) -> Scenario {
    var scenario = button(name, from: .play, events, duration: duration, fillsStage: false)
    scenario.size = room
    scenario.fps = 20
    return scenario
  }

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
    _ name: String, from mode: Mode, _ events: [Event] = [], duration: Double = 0,
    fillsStage: Bool = true
  ) -> Scenario {
    let subject = Subject(style: PlayButtonStyle(), settings: buttonSettings, events: buttonEvents)
    { stage, style in
      let button = PlayButtonLayer(style: style, mode: mode)
      if fillsStage { button.frame = stage.root.bounds }
      stage.addCentered(button)
      return StagedButton(button: button, stage: stage)
    }
    return Scenario(
      name: "play-button/" + name, subject: subject, size: CGSize(width: 44, height: 44),
      duration: duration, events: events)
  }

  private static let buttonEvents: [Trigger<StagedButton>] =
    Mode.allCases.map { mode in Trigger(mode.rawValue, { $0.button.setMode(mode) }) } + touchEvents

  private static let touchEvents: [Trigger<StagedButton>] = [
    Trigger("highlight", { $0.button.isHighlighted = true }),
    Trigger("unhighlight", { $0.button.isHighlighted = false }),
    Trigger("disable", { $0.button.isEnabled = false }),
    Trigger("enable", { $0.button.isEnabled = true }),
    Trigger("hover", { $0.button.isHovered = true }),
    Trigger("unhover", { $0.button.isHovered = false }),
    Trigger("focus", { $0.button.isFocused = true }),
    Trigger("unfocus", { $0.button.isFocused = false }),
    Trigger("press", { $0.button.isPressed = true }),
    Trigger("release", { $0.button.isPressed = false }),
    Trigger("tilt-up-left", { $0.button.tilt = CGPoint(x: -1, y: -1) }),
    Trigger("tilt-down-right", { $0.button.tilt = CGPoint(x: 1, y: 1) }),
    Trigger("level", { $0.button.tilt = .zero }),
    Trigger("background", { $0.stage.enterBackground() }),
    Trigger("foreground", { $0.stage.enterForeground() }),
  ]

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
    Setting("highlight-scale", \.highlightScale),
    Setting("disabled-opacity", \.disabledOpacity, in: 0...1),
    Setting("hover-scale", \.hoverScale),
    Setting("hover-duration", seconds: \.hoverDuration),
    Setting("focus-scale", \.focusScale),
    Setting("focus-shadow-opacity", \.focusShadowOpacity, in: 0...1),
    Setting("focus-shadow-x", \.focusShadowOffset.width, in: -1000...1000),
    Setting("focus-shadow-y", \.focusShadowOffset.height, in: -1000...1000),
    Setting("focus-shadow-radius", \.focusShadowRadius),
    Setting("press-scale", \.pressScale),
    Setting("press-duration", seconds: \.pressDuration),
    Setting("tilt-angle", \.tiltAngle, in: 0...1.5),
    Setting("eye-distance", \.eyeDistance, in: 1...10_000),
    Setting("disc-pan", \.discPan),
    Setting("glyph-pan", \.glyphPan),
    Setting("content-mode", \.contentMode),
  ]
}
