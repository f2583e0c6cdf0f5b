import OnionskinLayers
import OnionskinSupport
import TestSupport
import Testing

func basic(
  _ keyPath: String, from: Any? = nil, to: Any? = nil, by: Any? = nil, duration: Double = 1
) -> CABasicAnimation {
  let animation = CABasicAnimation(keyPath: keyPath)
  (animation.fromValue, animation.toValue, animation.byValue, animation.duration) = (
    from, to, by, duration
  )
  return animation
}

extension Rehearsal {
  convenience init(_ layer: CALayer, _ setUp: (Stage) -> Void = { _ in }) throws {
    try self.init { stage in
      stage.root.addSublayer(layer)
      setUp(stage)
    }
  }
}

final class Log: CAAnimationDelegate {
  var lines: [String] = []
  func add(_ text: String) {
    lines.append("\(text) \(Time(seconds: CACurrentMediaTime() - 1000).seconds)")
  }
  func animationDidStart(_ anim: CAAnimation) { add("start") }
  func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {
    add(flag ? "finish" : "cancel")
  }
}

@Suite struct StageTests {
  let layer = CALayer()
  let log = Log()

  @Test func thingsHappenAtTheirOwnTimesAndInOrder() throws {
    let rehearsal = try Rehearsal(layer) { stage in
      stage.at(0.2) { log.add("first") }
      stage.at(0.2) { log.add("second") }
      let animation = basic("opacity", to: 0, duration: 0.2)
      animation.delegate = log
      layer.add(animation, forKey: "fade")
      log.add("added")
    }
    try rehearsal.at(5) {}
    #expect(log.lines == ["added 0.0", "start 0.0", "finish 0.2", "first 0.2", "second 0.2"])
    #expect(layer.animationKeys() == nil)
  }

  @Test func evictionStopsAnAnimationButNeverInsideAdd() throws {
    let rehearsal = try Rehearsal(layer) { stage in
      let animation = basic("opacity", to: 0)
      animation.delegate = log
      layer.add(animation, forKey: "key")
      stage.at(0.5) {
        layer.add(basic("zPosition", to: 1), forKey: "key")
        log.add("replaced")
      }
    }
    try rehearsal.at(2) {}
    #expect(log.lines == ["start 0.0", "replaced 0.5", "cancel 0.5"])
  }

  @Test func aCompletionWaitsForEveryAnimationAddedAfterIt() throws {
    let rehearsal = try Rehearsal(layer) { _ in
      CATransaction.begin()
      layer.add(basic("opacity", to: 0, duration: 9), forKey: nil)
      CATransaction.setCompletionBlock { log.add("outer") }
      CATransaction.begin()
      CATransaction.setAnimationDuration(0.75)
      layer.add(basic("zPosition", to: 1, duration: 0), forKey: nil)
      CATransaction.setCompletionBlock { log.add("empty") }
      CATransaction.commit()
      CATransaction.commit()
    }
    try rehearsal.at(2) {}
    #expect(log.lines == ["empty 0.0", "outer 0.75"])
  }

  @Test func presentationShowsWhatWasCommitted() throws {
    let rehearsal = try Rehearsal(layer) { _ in #expect(layer.presentation() == nil) }
    try rehearsal.at(1) {
      layer.opacity = 0
      #expect(layer.presentation()?.opacity == 1 && layer.presentation()?.model() === layer)
    }
  }

  @Test(arguments: [
    (-1, "in the past"), (1001, "after the film ends"), (Double.nan, "in the past"),
  ])
  func anActionOutsideTheFilmIsAnError(time: Double, cause: String) {
    let error = #expect(throws: (any Error).self) { try Rehearsal { $0.at(time) {} } }
    #expect(error.map { "\($0)" }?.contains(cause) == true)
  }

  @Test func aChangeAfterTheEndIsReported() throws {
    let messages = Locked<[String]>([])
    let stage = Stage(size: .zero, scale: 1, duration: .zero) { message in
      messages.withLock { $0.append(message) }
    }
    try stage.setUp { $0.root.addSublayer(layer) }
    stage.end()
    layer.removeFromSuperlayer()
    #expect(messages.withLock { $0.isEmpty })
    layer.opacity = 0
    #expect(messages.withLock { $0.first?.contains("'opacity' of a CALayer") } == true)
  }

  @Test func mistakesAreFindingsByName() throws {
    layer.add(basic("opactiy", to: 0), forKey: nil)
    let rehearsal = try Rehearsal(layer) { _ in
      layer.add(basic("position", to: 3), forKey: nil)
      layer.position.x = .nan
    }
    let findings = rehearsal.stage.findings
    #expect(findings.map(\.kind) == [.wrongType, .invalidValue, .unknownKeyPath])
    #expect(findings.last?.message.contains("Did you mean 'opacity'?") == true)
  }
}
