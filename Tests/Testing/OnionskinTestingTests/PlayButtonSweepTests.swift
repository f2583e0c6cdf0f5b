import OnionskinEffects
import OnionskinTesting
import Testing

/// Every pair of requests from every mode at 10 ms spacing, and 10,000 longer sequences in all.
@Test(arguments: PlayButtonLayer.Mode.allCases.indices) func playButtonSurvivesAnyInterruption(
  index: Int
) {
  func addButton(_ mode: PlayButtonLayer.Mode, to stage: Stage) -> PlayButtonLayer {
    let button = PlayButtonLayer(style: PlayButtonStyle(), mode: mode)
    stage.root.addSublayer(button)
    return button
  }
  func isLooping(_ layer: CALayer) -> Bool {
    layer.animation(forKey: "path")?.repeatCount == .infinity
      || layer.sublayers?.contains(where: isLooping) == true
  }
  let start = PlayButtonLayer.Mode.allCases[index]
  assertInterruptible(
    "play-button/from-\(start)", size: CGSize(width: 44, height: 44), settlesWithin: 0.6,
    events: [
      "play": { $0.setMode(.play) }, "pause": { $0.setMode(.pause) }, "stop": { $0.setMode(.stop) },
      "buffering": { $0.setMode(.buffering) },
    ],
    plan: SweepPlan(spacing: 0.01, sequences: 2500, length: 8, seed: UInt64(index))
  ) { stage in
    addButton(start, to: stage)
  } holds: { settled in
    let mode = try #require(settled.events.last.flatMap(PlayButtonLayer.Mode.init))
    return try mode == .buffering
      ? isLooping(settled.component) : settled.looks { _ = addButton(mode, to: $0) }
  }
}
