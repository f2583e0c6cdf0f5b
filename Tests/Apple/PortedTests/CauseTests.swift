import OnionskinTesting
import TestSupport
import Testing

@testable import Ported

/// Each setting of each component is changed a little. The right answers are the layers and
/// properties that the component's code gives the setting to.
@MainActor @Suite struct CauseTests {
  typealias Row<Component> = (name: String, answer: String, change: (Component) -> Void)

  let frame = CGRect(x: 0, y: 0, width: 44, height: 44)

  func add<Component>(
    to tally: inout CauseTally, _ make: () -> Component, start: (Component, Stage) -> Void,
    _ rows: Row<Component>...
  ) throws {
    for row in rows {
      let regression = try Regression(size: frame.size, duration: 0.95, fps: 20) { stage, isNew in
        let component = make()
        if isNew { row.change(component) }
        start(component, stage)
      }
      tally.add("\(Component.self).\(row.name)", regression, answers: [row.answer])
    }
  }

  @Test func aChangedSettingNamesItsLayerAndProperty() throws {
    var tally = CauseTally()
    try addLoaders(to: &tally)
    try addControls(to: &tally)
    print(tally.summary)
    #expect(tally.isGood)
  }

  func addLoaders(to tally: inout CauseTally) throws {
    let dot = "BallPulseView/CAShapeLayer"
    try add(
      to: &tally, { BallPulseView(frame: frame) }, start: { $1.view.addSubview($0) },
      ("smallestScale", dot + ": transform.scale", { $0.smallestScale = 0.35 }),
      ("period", dot + ": transform", { $0.period = 0.8 }),
      ("stagger", dot + ": transform", { $0.stagger = 0.13 }))
    try add(
      to: &tally, { SpinnerView(frame: frame) }, start: { $1.view.addSubview($0) },
      ("lineWidth", "SpinnerView: lineWidth", { $0.lineWidth = 4.4 }),
      ("tailDelay", "SpinnerView: strokeStart", { $0.tailDelay = 0.27 }),
      ("turns", "SpinnerView: transform.rotation", { $0.turns = 1.1 }))
    try add(
      to: &tally, FlipLayer.init,
      start: { tile, stage in
        tile.frame = frame.insetBy(dx: 9, dy: 9)
        stage.root.addSublayer(tile)
        tile.start()
      },
      ("eyeDistance", "FlipLayer: transform", { $0.eyeDistance = 66 }),
      ("flipDuration", "FlipLayer: transform", { $0.flipDuration = 1.1 }))
    try add(
      to: &tally, PulseLayer.init,
      start: { pulse, stage in
        pulse.frame = frame
        stage.root.addSublayer(pulse)
        pulse.start(color: .systemIndigo)
      },
      ("waveCount", "PulseLayer: instanceCount", { $0.waveCount = 2 }),
      ("waveDelay", "PulseLayer: instanceDelay", { $0.waveDelay = 0.33 }),
      ("waveAlpha", "PulseLayer.wave: backgroundColor", { $0.waveAlpha = 0.7 }),
      ("period", "PulseLayer.wave: transform.scale", { $0.period = 1 }))
  }

  func addControls(to tally: inout CauseTally) throws {
    try add(
      to: &tally, { RecordButton(frame: frame) },
      start: { button, stage in
        stage.view.addSubview(button)
        stage.at(0.1) { button.isSelected = true }
      },
      ("stiffness", "RecordButton.shape: path", { $0.stiffness = 330 }),
      ("damping", "RecordButton.shape: path", { $0.damping = 20 }),
      ("selectedInset", "RecordButton.shape: path", { $0.selectedInset = 14 }),
      ("ringWidth", "RecordButton: contents", { $0.ringWidth = 2.2 }))
    try add(
      to: &tally, { ToggleControl(origin: CGPoint(x: 4, y: 11)) },
      start: { toggle, stage in
        stage.view.addSubview(toggle)
        toggle.turnOn()
      },
      ("slideDuration", "ToggleControl.knob: position", { $0.slideDuration = 0.44 }),
      ("dampingRatio", "ToggleControl.knob: position", { $0.dampingRatio = 0.6 }),
      ("travel", "ToggleControl.knob: position", { $0.travel = 13 }),
      ("onColor", "ToggleControl: backgroundColor", { $0.onColor = .systemMint }),
      ("shakeAngle", "ToggleControl: transform", { $0.shakeAngle = 0.44 }))
  }
}
