import OnionskinTesting
import Testing

@testable import Ported

@MainActor @Suite struct PortedTests {
  let frame = CGRect(x: 0, y: 0, width: 44, height: 44)

  func film(
    _ name: String, sourceLocation: SourceLocation = #_sourceLocation, _ setUp: (Stage) -> Void
  ) {
    assertGolden(
      "ported/" + name, size: frame.size, duration: 0.95, fps: 20, sourceLocation: sourceLocation,
      setUp)
  }

  @Test func groupedKeyframes() {
    film("ball-pulse") { $0.view.addSubview(BallPulseView(frame: frame)) }
  }

  @Test func strokeSpinner() { film("spinner") { $0.view.addSubview(SpinnerView(frame: frame)) } }

  @Test func flip() {
    film("flip") { stage in
      let tile = FlipLayer()
      tile.frame = frame.insetBy(dx: 9, dy: 9)
      stage.root.addSublayer(tile)
      tile.start()
    }
  }

  @Test func replicatorPulse() {
    film("pulse") { stage in
      let pulse = PulseLayer()
      pulse.frame = frame
      stage.root.addSublayer(pulse)
      pulse.start(color: .systemIndigo)
    }
  }

  @Test func springMorph() {
    film("record-button") { stage in
      let button = RecordButton(frame: frame)
      stage.view.addSubview(button)
      stage.at(0.1) { button.isSelected = true }
    }
  }

  @Test func viewAnimation() {
    film("toggle") { stage in
      let toggle = ToggleControl(origin: CGPoint(x: 4, y: 11))
      stage.view.addSubview(toggle)
      toggle.turnOn()
    }
  }
}
