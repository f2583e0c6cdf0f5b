import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

@MainActor @Suite struct ViewTransitionTests {
  let view = UIView(frame: rect(30, 30, 40, 40))

  private func play(_ start: @escaping (Stage) -> Void) throws -> Rehearsal {
    try Rehearsal { stage in
      view.backgroundColor = .red
      stage.view.addSubview(view)
      stage.at(0) { start(stage) }
    }
  }

  private func turnBlue(_ options: UIView.AnimationOptions) throws -> Rehearsal {
    try play { _ in
      UIView.transition(with: view, duration: 1, options: [options, .curveLinear]) {
        UIView.performWithoutAnimation { view.backgroundColor = .blue }
      }
    }
  }

  @Test func aDissolveMixesTheTwoLooks() throws {
    let pixels = try turnBlue(.transitionCrossDissolve).pixels(x: 50, y: 50, at: 0, 0.2, 1)
    #expect(pixels == [.red, [204, 0, 51, 255], .blue])
  }

  @Test(arguments: [
    (UIView.AnimationOptions.transitionFlipFromLeft, -1, 0), (.transitionFlipFromRight, 1, 0),
    (.transitionFlipFromTop, 0, -1), (.transitionFlipFromBottom, 0, 1),
  ])
  func aFlipLiftsTheNamedEdgeTowardsTheEye(options: UIView.AnimationOptions, dx: Int, dy: Int)
    throws
  {
    let rehearsal = try turnBlue(options)
    // At 60 degrees the edges are 10 from the axis, and 17.3 nearer or further than 100.
    let ink = try rehearsal.bitmap(at: 1.0 / 3).ink.offsetBy(dx: -50, dy: -50)
    let (low, high) = dx == 0 ? (ink.minY, ink.maxY) : (ink.minX, ink.maxX)
    #expect([low, high] == (dx + dy < 0 ? [-12, 9] : [-9, 12]))
    #expect(try rehearsal.pixels(x: 50, y: 50, at: 0.4, 0.6, 1) == [.red, .blue, .blue])
  }

  @Test func aCurlIsAFinding() throws {
    #expect(try turnBlue(.transitionCurlUp).findings().map(\.property) == ["transition"])
  }

  @Test(arguments: [false, true]) func oneViewTakesThePlaceOfAnother(onlyHides: Bool) throws {
    let other = UIView(frame: view.frame)
    other.backgroundColor = .blue
    var end = 0.0
    let rehearsal = try play { stage in
      if onlyHides {
        other.isHidden = true
        stage.view.addSubview(other)
      }
      let options: UIView.AnimationOptions = [.transitionCrossDissolve, .curveLinear]
      UIView.transition(
        from: view, to: other, duration: 1,
        options: onlyHides ? [options, .showHideTransitionViews] : options
      ) { _ in end = stage.time }
    }
    #expect(try rehearsal.pixels(x: 50, y: 50, at: 0.2, 1) == [[204, 0, 51, 255], .blue])
    #expect(end == 1 && (view.superview != nil) == onlyHides)
  }

  @Test(arguments: [(0.3, 17.6), (-0.3, 35.90)]) func aSpringByDurationAndBounce(
    bounce: Double, damping: Double
  ) throws {
    let animation = try play { _ in
      UIView.animate(springDuration: 0.5, bounce: bounce, initialSpringVelocity: 2) {
        view.alpha = 0
      }
    }.at(0) { view.layer.animation(forKey: "opacity") as? CASpringAnimation }
    let spring = try #require(animation)
    #expect(
      largestGap([spring.stiffness, spring.damping, spring.initialVelocity], [157.9, damping, 2])
        < 0.02)
    #expect(spring.duration == spring.settlingDuration && spring.duration > 0.5)
  }

  @Test func theCallsFromBeforeBlocks() throws {
    let rehearsal = try play { _ in
      UIView.beginAnimations(nil, context: nil)
      UIView.setAnimationDuration(1)
      UIView.setAnimationDelay(0.5)
      UIView.setAnimationCurve(.linear)
      UIView.setAnimationRepeatCount(2)
      UIView.setAnimationRepeatAutoreverses(true)
      view.center.x = 150
      UIView.commitAnimations()
      view.alpha = 0.5
    }
    #expect(try rehearsal.shown("opacity", of: view.layer, at: 0) == [0.5])
    let shown = try rehearsal.shown("position.x", of: view.layer, at: 0.4, 0.75, 2.25, 2.75, 5)
    #expect(largestGap(shown, [50, 75, 75, 75, 150]) < 1e-6)
  }

  @Test func theirDelegateHearsOfTheStartAndTheEnd() throws {
    let trace = try Trace { stage, trace in
      let listener = Listener(trace)
      stage.view.addSubview(view)
      UIView.beginAnimations("turn", context: nil)
      UIView.setAnimationDelay(1)
      UIView.setAnimationDelegate(listener)
      UIView.setAnimationWillStart("start")
      UIView.setAnimationDidStop("stop")
      UIView.setAnimationTransition(.flipFromLeft, for: view, cache: true)
      UIView.commitAnimations()
    }
    #expect(trace.lines == ["start turn 1", "stop turn 1.2"])
  }

  @Test func onlyModifiedChangesRepeat() throws {
    let rehearsal = try play { _ in
      UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
        UIView.modifyAnimations(withRepeatCount: 2, autoreverses: true) { view.center.x = 150 }
        view.alpha = 0
      }
    }
    #expect(try rehearsal.shown("opacity", of: view.layer, at: 1.25) == [0])
    #expect(try rehearsal.shown("position.x", of: view.layer, at: 1.25, 2.25) == [125, 75])
  }

  @Test(arguments: [false, true]) func aSnapshotIsOfTheScreen(afterUpdates: Bool) throws {
    let rehearsal = try play { stage in
      view.backgroundColor = .blue
      view.snapshotView(afterScreenUpdates: afterUpdates).map(stage.view.addSubview)
      view.removeFromSuperview()
    }
    #expect(try rehearsal.bitmap().ink == rect(0, 0, 40, 40))
    #expect(try rehearsal.pixels(x: 20, y: 20, at: 0) == [afterUpdates ? .blue : .red])
  }
}

private final class Listener: ObjCObject {
  let trace: Trace

  init(_ trace: Trace) { self.trace = trace }

  override func _member(named name: String) -> _Member? {
    .method { [trace] (id: String) in trace("\(name) \(id)") }
  }
}
