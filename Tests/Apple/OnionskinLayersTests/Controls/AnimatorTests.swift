import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

/// A view goes from x = 50 to 150 in a second. The figures are closed forms, or read from UIKit.
@MainActor @Suite struct AnimatorTests {
  let view = UIView(frame: rect(40, 40, 20, 20))
  let ends = Ends()

  final class Ends { var all: [UIViewAnimatingPosition] = [] }

  private func play(
    _ animator: UIViewPropertyAnimator = UIViewPropertyAnimator(duration: 1, curve: .linear),
    changes: (() -> Void)? = nil, _ script: (Stage, UIViewPropertyAnimator) -> Void
  ) throws -> Rehearsal {
    try Rehearsal(width: 200) { stage in
      view.backgroundColor = .red
      stage.view.addSubview(view)
      animator.addAnimations(changes ?? { view.center.x = 150 })
      animator.addCompletion { ends.all.append($0) }
      script(stage, animator)
    }
  }

  private func expectX(
    _ rehearsal: Rehearsal, _ wanted: KeyValuePairs<Double, Double>, within bound: Double = 1e-3,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let shown = try wanted.flatMap { try rehearsal.shown("position.x", of: view.layer, at: $0.key) }
    #expect(
      largestGap(shown, wanted.map(\.value)) < bound, "\(shown)", sourceLocation: sourceLocation)
    #expect(rehearsal.stage.findings.isEmpty, sourceLocation: sourceLocation)
  }

  @Test func itFollowsTheCurvesMeasuredInUIKit() throws {
    let eased = UIViewPropertyAnimator(duration: 1, curve: .easeInOut)
    let rehearsal = try play(eased) { $1.startAnimation() }
    try expectX(rehearsal, [0.243: 62.14], within: 0.1)
    #expect(try rehearsal.at(0.243) { eased.fractionComplete.native } ≈ 0.243)
    #expect(try rehearsal.at(1) { [eased.state == .inactive, !eased.isRunning] } == [true, true])
    #expect(ends.all == [.end] && view.layer.animationKeys() == nil)
  }

  @Test func aDampingRatioIsASpringThatFitsTheDuration() throws {
    let rehearsal = try play(UIViewPropertyAnimator(duration: 1, dampingRatio: 0.5)) {
      $1.startAnimation()
    }
    try expectX(rehearsal, [0.297: 166.15], within: 0.1)
  }

  @Test func controlPointsMakeTheCurve() throws {
    // With x at thirds, time is the parameter: y = 3t(1 - t)² + t³ is 0.4375 at a quarter.
    let animator = UIViewPropertyAnimator(
      duration: 1, controlPoint1: CGPoint(x: 1.0 / 3, y: 1),
      controlPoint2: CGPoint(x: 2.0 / 3, y: 0))
    try expectX(play(animator) { $1.startAnimation() }, [0.25: 93.75])
  }

  @Test func aPhysicalSpringTakesItsOwnTimeAndAVelocityForEachAxis() throws {
    let spring = UISpringTimingParameters(
      mass: 1, stiffness: 100, damping: 20, initialVelocity: CGVector(dx: 0, dy: 10))
    let animator = UIViewPropertyAnimator(duration: 9, timingParameters: spring)
    let rehearsal = try play(animator, changes: { view.center = CGPoint(x: 150, y: 150) }) {
      $1.startAnimation()
    }
    // Critically damped: 1 - (1 + (10 - v) t) e^(-10 t).
    try expectX(rehearsal, [0.1: 150 - 200 / M_E])
    #expect(try rehearsal.shown("position.y", of: view.layer, at: 0.1)[0] ≈ 150 - 100 / M_E)
    #expect(animator.duration ≈ 1)
    #expect(
      abs(
        UIViewPropertyAnimator(duration: 9, timingParameters: UISpringTimingParameters()).duration
          - 0.5) < 0.11)
  }

  @Test func pausingAndResumingDoNotJump() throws {
    let eased = UIViewPropertyAnimator(duration: 1, curve: .easeInOut)
    let rehearsal = try play(eased) { stage, animator in
      animator.startAnimation()
      stage.at(0.243, animator.pauseAnimation)
      stage.at(2, animator.startAnimation)
    }
    try expectX(rehearsal, [0.243: 62.14, 1.5: 62.14], within: 0.1)
    #expect(try abs(rehearsal.at(1.5) { eased.fractionComplete } - 0.1214) < 0.001)
    try expectX(rehearsal, [2.257: 100, 2.757: 150])
  }

  @Test(arguments: [(true, 74.3), (false, 62.14)]) func scrubbing(isLinear: Bool, x: Double) throws
  {
    let rehearsal = try play(UIViewPropertyAnimator(duration: 1, curve: .easeInOut)) {
      stage, animator in
      animator.scrubsLinearly = isLinear
      animator.fractionComplete = 0.243
      stage.at(1, animator.startAnimation)
    }
    try expectX(rehearsal, [0: x, 0.9: x, 1: x, 1.8: 150], within: 0.1)
    #expect(ends.all == [.end])
  }

  @Test func reversingPutsTheModelBack() throws {
    let rehearsal = try play { stage, animator in
      animator.startAnimation()
      stage.at(0.6) {
        animator.isReversed = true
        #expect(animator.fractionComplete.native ≈ 0.4)
      }
    }
    try expectX(rehearsal, [0.6: 110, 0.8: 90, 1.19: 51, 1.3: 50])
    #expect(ends.all == [.start] && view.center.x == 50)
  }

  @Test(arguments: [(false, 0.0, 1.4, 120.0), (false, 2, 2, 120), (true, 0, 1.2, 70)])
  func continuing(isReversed: Bool, factor: Double, time: Double, x: Double) throws {
    let rehearsal = try play(UIViewPropertyAnimator(duration: 1, curve: .easeIn)) {
      stage, animator in
      animator.fractionComplete = 0.4
      stage.at(1) {
        animator.isReversed = isReversed
        animator.continueAnimation(
          withTimingParameters: UICubicTimingParameters(animationCurve: .linear),
          durationFactor: factor)
      }
    }
    let middle = factor == 0 && !isReversed ? 1.3 : time
    try expectX(rehearsal, [1: 90, middle: x, 4: isReversed ? 50 : 150])
    #expect(ends.all == [isReversed ? .start : .end])
  }

  @Test(arguments: [(UIViewAnimatingPosition.start, 50.0), (.current, 80), (.end, 150)])
  func stoppingAndFinishing(position: UIViewAnimatingPosition, x: Double) throws {
    let rehearsal = try play { stage, animator in
      animator.startAnimation()
      stage.at(0.3) {
        animator.stopAnimation(false)
        #expect(animator.state == .stopped)
        #expect(view.center.x.native ≈ 80)
      }
      stage.at(2) { animator.finishAnimation(at: position) }
    }
    try expectX(rehearsal, [1.5: 80, 2: x])
    #expect(ends.all == [position])
  }

  @Test func stoppingWithoutFinishingCallsNothing() throws {
    let rehearsal = try play { stage, animator in
      animator.startAnimation()
      stage.at(0.3) { animator.stopAnimation(true) }
    }
    try expectX(rehearsal, [2: 80])
    #expect(ends.all.isEmpty)
  }

  @Test func delaysAndLateChanges() throws {
    let rehearsal = try play { stage, animator in
      animator.addAnimations({ view.alpha = 0 }, delayFactor: 0.5)
      animator.startAnimation(afterDelay: 1)
      stage.at(1.6) { animator.addAnimations { view.center.y = 90 } }
    }
    try expectX(rehearsal, [0.9: 50, 1.25: 75])
    #expect(
      try largestGap(rehearsal.shown("opacity", of: view.layer, at: 1.4, 1.75), [1, 0.5]) < 1e-3)
    #expect(try largestGap(rehearsal.shown("position.y", of: view.layer, at: 1.8), [70]) < 1e-3)
  }

  @Test(arguments: [false, true]) func aDelayedChangeLeavesAnEarlierOneInView(isScrubbed: Bool)
    throws
  {
    view.alpha = 0
    let rehearsal = try play(changes: { view.alpha = 1 }) { stage, animator in
      animator.addAnimations({ view.alpha = 0 }, delayFactor: 0.5)
      if isScrubbed { animator.fractionComplete = 0.25 } else { animator.startAnimation() }
      if isScrubbed { stage.at(0.5) { animator.fractionComplete = 0.9 } }
    }
    #expect(
      try largestGap(rehearsal.shown("opacity", of: view.layer, at: 0.25, 0.9), [0.25, 0.2]) < 1e-3)
  }

  @Test func aDynamicBackgroundThatIsPutBackStaysDynamic() throws {
    try play(changes: { view.backgroundColor = .blue }) { stage, animator in
      view.backgroundColor = .label
      animator.fractionComplete = 0.5
      animator.stopAnimation(false)
      animator.finishAnimation(at: .start)
    }.at(1) { #expect(view.backgroundColor == .label) }
  }

  @Test func pausingOnCompletionLetsItComeBack() throws {
    let rehearsal = try play { stage, animator in
      animator.pausesOnCompletion = true
      animator.startAnimation()
      stage.at(2) {
        #expect(animator.state == .active && !animator.isRunning)
        animator.isReversed = true
        animator.startAnimation()
      }
    }
    try expectX(rehearsal, [1.5: 150, 2.25: 125, 4: 50])
    #expect(ends.all.isEmpty)
  }

  @Test func blocksAndKeyframesInsideItTakeItsTime() throws {
    var innerEnd = 0.0
    let changes = {
      UIView.animate(withDuration: 0.1) {
        view.alpha = 0
      } completion: { _ in
        innerEnd = Stage.current?.time ?? 0
      }
      UIView.animateKeyframes(withDuration: 0, delay: 0) {
        UIView.addKeyframe(withRelativeStartTime: 0, relativeDuration: 0.5) { view.center.x = 150 }
        UIView.addKeyframe(withRelativeStartTime: 0.5, relativeDuration: 0.5) {
          view.center.x = 100
        }
      }
    }
    let rehearsal = try play(changes: changes) { stage, animator in
      animator.fractionComplete = 0.75
      stage.at(1) {
        animator.isReversed = true
        animator.continueAnimation(withTimingParameters: nil, durationFactor: 0)
      }
    }
    #expect(try rehearsal.shown("opacity", of: view.layer, at: 0.5) == [0.25])
    try expectX(rehearsal, [0.5: 125, 1.25: 150, 1.5: 100, 2: 50])
    #expect(innerEnd ≈ 1.75)
  }

  @Test func theRunningFormStartsByItself() throws {
    let rehearsal = try play { _, _ in
      UIViewPropertyAnimator.runningPropertyAnimator(
        withDuration: 1, delay: 0.5, options: .curveLinear
      ) {
        view.center.x = 150
      } completion: {
        ends.all.append($0)
      }
    }
    try expectX(rehearsal, [0.75: 75, 2: 150])
    #expect(ends.all == [.end])
  }

  @Test(arguments: [
    (true, false, [true, false]), (true, true, [false, true]), (false, false, [false, false]),
  ])
  func touches(isEnabled: Bool, isManual: Bool, hits: [Bool]) throws {
    let control = UIControl(frame: view.bounds)
    var taps: [Double] = []
    let rehearsal = try play { stage, animator in
      view.addSubview(control)
      control.addAction(UIAction { _ in taps.append(stage.time) }, for: .touchDown)
      animator.isUserInteractionEnabled = isEnabled
      animator.isManualHitTestingEnabled = isManual
      animator.fractionComplete = 0.5
      stage.at(1) { stage.tap(at: CGPoint(x: 100, y: 50)) }
      stage.at(2) { stage.tap(at: CGPoint(x: 150, y: 50)) }
    }
    try rehearsal.at(3) {}
    #expect([taps.contains(1), taps.contains(2)] == hits)
  }

  @Test func whatIsAnExceptionOnIOSIsAFinding() throws {
    let rehearsal = try play { _, animator in
      animator.isInterruptible = false
      animator.startAnimation()
      animator.pauseAnimation()
      animator.finishAnimation(at: .end)
      animator.fractionComplete = .nan
    }
    #expect(
      try rehearsal.findings(at: 2).map(\.kind) == [.invalidValue, .invalidValue, .invalidValue])
    #expect(ends.all == [.end])
  }
}
