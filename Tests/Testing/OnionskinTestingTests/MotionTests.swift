import OnionskinAssertions
import OnionskinDrawing
import OnionskinTesting
import TestSupport
import Testing

private let side = CGSize(width: 60, height: 60)

private func addSquare(to holder: CALayer) -> CALayer {
  let layer = CALayer()
  (layer.name, layer.frame, layer.backgroundColor) = (
    "square", CGRect(x: 5, y: 25, width: 10, height: 10), .black
  )
  holder.addSublayer(layer)
  return layer
}

private func slide(
  _ from: Any?, _ to: Any?, duration: Double = 0.5, _ keyPath: String = "position.x"
) -> CABasicAnimation {
  let animation = CABasicAnimation(keyPath: keyPath)
  (animation.fromValue, animation.toValue, animation.duration) = (from, to, duration)
  return animation
}

/// A component with one classic mistake, or with that mistake repaired.
struct Mistake: Sendable, CustomTestStringConvertible {
  let testDescription: String
  let kind: Finding.Kind
  let time: Double
  let property: String?
  let build: @Sendable (Stage, _ square: CALayer, _ isRepaired: Bool) -> Void

  init(
    _ title: String, _ kind: Finding.Kind, at time: Double, _ property: String?,
    _ build: @escaping @Sendable (Stage, CALayer, Bool) -> Void
  ) {
    (testDescription, self.kind, self.time, self.property, self.build) = (
      title, kind, time, property, build
    )
  }

  static let all = [
    Mistake("model value not set", .jump, at: 0.5, "position.x") { _, square, isRepaired in
      square.add(slide(10, 50), forKey: nil)
      if isRepaired { square.position.x = 50 }
    },
    Mistake("no fromValue from the presentation layer", .jump, at: 0.27, "position") {
      stage, square, isRepaired in
      square.add(slide(10, 50), forKey: "move")
      stage.at(0.27) {
        square.add(slide(isRepaired ? square.presentation()?.position.x : 50, 10), forKey: "move")
      }
    },
    Mistake("a loop whose first value was replaced", .loopSeam, at: 3, "position.x") {
      _, square, isRepaired in
      let loop = CAKeyframeAnimation(keyPath: "position.x")
      (loop.values, loop.duration, loop.repeatCount) = (
        [isRepaired ? 10 : 20, 50, 10], 3, .infinity
      )
      square.add(loop, forKey: nil)
    },
    Mistake("a turn that does not close", .loopSeam, at: 0.4, "transform.rotation") {
      _, square, isRepaired in
      let spin = slide(0, isRepaired ? Double.pi / 2 : 1, duration: 0.4, "transform.rotation")
      spin.repeatCount = .infinity
      square.add(spin, forKey: nil)
    },
    Mistake("a delay without backwards fill", .jump, at: 0.3, "opacity") { _, square, isRepaired in
      let fade = slide(0, 1, "opacity")
      (fade.beginTime, fade.fillMode) = (
        CACurrentMediaTime() + 0.3, isRepaired ? .backwards : .removed
      )
      square.add(fade, forKey: nil)
    },
    Mistake("a delay that is not from now", .neverPlays, at: 0, "position.x") {
      _, square, isRepaired in
      let move = slide(10, 50, duration: 0.3)
      (move.beginTime, move.autoreverses) = ((isRepaired ? CACurrentMediaTime() : 0) + 0.2, true)
      square.add(move, forKey: nil)
    },
    Mistake("a child that ends before its eased group", .jump, at: 0.4, "position.x") {
      _, square, isRepaired in
      let (group, move) = (CAAnimationGroup(), slide(10, 50, duration: 0.4))
      move.fillMode = isRepaired ? .forwards : .removed
      (group.animations, group.duration, group.autoreverses) = ([move], 0.8, true)
      group.timingFunction = CAMediaTimingFunction(controlPoints: 0.25, 0, 0.75, 1)
      square.add(group, forKey: nil)
    },
    Mistake("a spring cut off by its duration", .jump, at: 0.25, "position.x") {
      _, square, isRepaired in
      let spring = CASpringAnimation(keyPath: "position.x")
      (spring.fromValue, spring.stiffness) = (50, 30)
      spring.duration = isRepaired ? spring.settlingDuration : 0.25
      square.add(spring, forKey: nil)
    },
    Mistake("removed before it has faded", .jump, at: 0.3, nil) { stage, square, isRepaired in
      square.opacity = 0
      square.add(slide(1, 0, "opacity"), forKey: nil)
      stage.at(isRepaired ? 0.5 : 0.3) { square.removeFromSuperlayer() }
    },
    Mistake("a replica that starts late from another value", .jump, at: 0.2, "opacity") {
      stage, square, isRepaired in
      let (row, fade) = (CAReplicatorLayer(), slide(0.1, 1, duration: 3, "opacity"))
      (row.instanceCount, row.instanceDelay, row.instanceTransform) = (
        2, 0.2, CATransform3DMakeTranslation(20, 0, 0)
      )
      fade.fillMode = isRepaired ? .backwards : .removed
      stage.root.addSublayer(row)
      row.addSublayer(square)
      square.add(fade, forKey: nil)
    },
    Mistake("animating what cannot be seen", .still, at: 0, nil) { _, square, isRepaired in
      square.add(slide(0, 5, duration: 5, isRepaired ? "cornerRadius" : "zPosition"), forKey: nil)
    },
    Mistake("never given a size", .blank, at: 0, nil) { _, square, isRepaired in
      if !isRepaired { square.bounds = .zero }
    },
  ]
}

@Suite struct MotionTests {
  let scratch = Scratch()

  func verdict(failing text: String?, _ assertion: () -> Void) throws -> Verdict {
    let scratch = Scratch()
    Assertion.$workspace.withValue(scratch.workspace) {
      if let text { expectFailure(text, assertion) } else { assertion() }
    }
    return try scratch.workspace.results.verdict(named: "m (motion)")
  }

  @Test(arguments: Mistake.all) func aMistakeIsCaughtAndItsTwinIsClean(mistake: Mistake) throws {
    func check(isRepaired: Bool) {
      assertMotion("m", size: side, duration: 2, fps: 3) {
        mistake.build($0, addSquare(to: $0.root), isRepaired)
      }
    }
    let finding = try #require(
      verdict(failing: mistake.kind.rawValue) { check(isRepaired: false) }.findings.first)
    #expect(
      finding.kind == mistake.kind && abs(finding.time - mistake.time) < 1e-6
        && finding.property == mistake.property)
    #expect(try verdict(failing: nil) { check(isRepaired: true) }.passed)
  }

  @Test func speedAndHiddenLayersAreNoJumps() throws {
    let outcome = try verdict(failing: nil) {
      assertMotion("m", size: side, duration: 1) { stage in
        let (hidden, covered, dart) = (
          addSquare(to: stage.root), addSquare(to: stage.root), slide(10, 50, duration: 1e-4)
        )
        (hidden.isHidden, dart.autoreverses, dart.beginTime) = (
          true, true, CACurrentMediaTime() + 0.49995
        )
        hidden.add(slide(10, 50), forKey: nil)
        covered.add(slide(1, 0.2, duration: 0.2, "transform.scale"), forKey: nil)
        addSquare(to: stage.root).add(dart, forKey: nil)
      }
    }
    #expect(outcome.passed)
  }

  @Test(arguments: [Cut.discreteKeyframes, .at(0.5), .layer("square", property: "position.x")])
  func aDeclaredCutHidesOnlyItself(cut: Cut) throws {
    let outcome = try verdict(failing: "jump") {
      assertMotion("m", size: side, duration: 0.9, cuts: [cut]) { stage in
        let (square, steps) = (
          addSquare(to: stage.root), CAKeyframeAnimation(keyPath: "position.x")
        )
        (steps.values, steps.duration, steps.calculationMode) = ([10, 40], 1, .discrete)
        square.add(steps, forKey: nil)
        square.add(slide(1, 0.2, duration: 0.7, "opacity"), forKey: nil)
      }
    }
    #expect(outcome.findings.map(\.property) == ["opacity"])
  }

  @Test func aFunctionsJumpIsFoundBetweenFrames() throws {
    let outcome = try verdict(failing: "jump at 0.123 s") {
      assertMotion("m", size: side, duration: 1) { (time: Double) in
        Drawing {
          $0.fill(
            Path(rect: Rect(x: 40 * time + (time < 0.123 ? 0 : 1), width: 9, height: 9)),
            with: .black)
        }
      }
    }
    #expect(outcome.findings.count == 1)
  }

  @Test func aBlankFilmIsNotOfferedAsAGoldenUnlessAllowed() throws {
    try Assertion.$workspace.withValue(scratch.workspace) {
      expectFailure("blank") { assertGolden("b", size: side) { _ in } }
      let refused = try scratch.workspace.results.verdict(named: "b")
      #expect(refused.proposal == nil)
      expectFailure("To accept") { assertGolden("b", size: side, allow: [.blank]) { _ in } }
    }
  }

  @Test func aSweepShrinksAFailureThatNeedsThreeEvents() throws {
    final class Switch {
      let square: CALayer
      var flips = 0
      init(_ stage: Stage) { square = addSquare(to: stage.root) }
      func flip() {
        flips += 1
        square.position.x = flips == 1 ? 50 : 10
      }
    }
    func sweep(_ plan: SweepPlan) {
      assertInterruptible(
        "m", size: side, settlesWithin: 0.3, events: ["flip": { $0.flip() }, "wait": { _ in }],
        plan: plan, make: Switch.init
      ) {
        $0.component.square.position.x == ($0.component.flips % 2 == 1 ? 50 : 10)
      }
    }
    let outcome = try verdict(failing: "unsettled") { sweep(SweepPlan(spacing: 0.1)) }
    let lines = outcome.message.split(separator: "\n")
    #expect(
      lines[2].hasPrefix("  plan: .replay([(0.1, \"flip\"), (")
        && lines[3].split(separator: "--event ").count == 4)
    #expect(outcome.exhibits[.rejected] != nil && !outcome.message.contains("wait"))
    #expect(
      try !verdict(failing: "unsettled") {
        sweep(.replay([(0.1, "flip"), (0.2, "flip"), (0.2, "flip")]))
      }.passed)
  }

  @Test func anAnimationThatDrawingAddsTooLateNeverPlays() throws {
    let findings = try motionFindings { stage, square in
      let fade = animation("opacity", from: 0, to: 1, duration: 0.2)
      fade.beginTime = 0.1
      let gauge = Gauge()
      gauge.level = 5
      gauge.whileDrawing = { square.add(fade, forKey: nil) }
      stage.root.addSublayer(gauge)
    }
    #expect(findings == ["never-plays opacity"])
  }

  @Test func aMoveToAnotherSuperlayerIsOneJump() throws {
    let findings = try motionFindings { stage, square in
      let holder = CALayer()
      holder.position = CGPoint(x: 0, y: 20)
      stage.root.addSublayer(holder)
      stage.at(0.5) { holder.addSublayer(square) }
    }
    #expect(findings == ["jump tree"])
  }
}
