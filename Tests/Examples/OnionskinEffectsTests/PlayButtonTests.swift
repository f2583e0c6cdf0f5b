import OnionskinEffects
import OnionskinLayers
import TestSupport
import Testing

@Suite struct PlayButtonTests {
  typealias Mode = PlayButtonLayer.Mode

  func button(_ mode: Mode, _ script: (Stage, PlayButtonLayer) -> Void = { _, _ in }) throws
    -> Rehearsal
  {
    try Rehearsal(width: 44, height: 44, scale: 2) { stage in
      let button = PlayButtonLayer(style: PlayButtonStyle(), mode: mode)
      stage.root.addSublayer(button)
      script(stage, button)
    }
  }

  @Test(arguments: [
    (Mode.play, Mode.pause, 0.6), (.pause, .stop, 0.4), (.stop, .play, 0.6),
    (.buffering, .play, 0.4),
  ])
  func aTransitionTakesOneStepForEachEdge(start: Mode, end: Mode, time: Double) throws {
    let (moving, pose) = (try button(start) { $1.setMode(end) }, try button(end).bitmap())
    #expect(try moving.bitmap(at: time - 0.002) != pose)
    #expect(try moving.bitmap(at: time) == pose)
  }

  @Test func aStepThatLeadsTowardsTheNewModeGoesOn() throws {
    let redirected = try button(.play) { stage, button in
      button.setMode(.pause)
      stage.at(0.1) { button.setMode(.pause) }
      stage.at(0.3) { button.setMode(.stop) }
    }
    let direct = try button(.play) { $1.setMode(.stop) }
    for time in [0.15, 0.35, 0.5] {
      #expect(try redirected.bitmap(at: time) == direct.bitmap(at: time))
    }
  }

  @Test func anyOtherStepTurnsBackFromWhatIsShown() throws {
    let turned = try button(.play) { stage, button in
      button.setMode(.pause)
      stage.at(0.1) { button.setMode(.play) }
    }
    let direct = try button(.play) { $1.setMode(.pause) }
    let (quarter, half) = try (direct.bitmap(at: 0.05), direct.bitmap(at: 0.1))
    #expect(try turned.bitmap(at: 0.1) == half)
    #expect(try turned.bitmap(at: 0.2).distance(to: quarter) <= 1)
    #expect(try turned.bitmap(at: 0.3) == button(.play).bitmap())
  }

  @Test func withoutAnimationThePoseIsSetAtOnce() throws {
    let rehearsal = try button(.play) { stage, button in
      button.setMode(.pause)
      stage.at(0.1) {
        button.setMode(.stop, animated: false)
        button.setMode(.play)
      }
    }
    #expect(try rehearsal.bitmap(at: 0.1) == button(.stop).bitmap())
  }
}
