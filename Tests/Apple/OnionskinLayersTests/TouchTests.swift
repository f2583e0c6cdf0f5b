import OnionskinLayers
import TestSupport
import Testing

/// Notes what it is told, and keeps it to itself.
private final class Pad: UIView {
  var note: Trace?

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    note?("began \(touches.first?.tapCount ?? 0) of \(event?.touches(for: self)?.count ?? 0)")
  }
  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard let touch = touches.first else { return }
    note?("\(touch.previousLocation(in: self).x) to \(touch.location(in: self).x)")
  }
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { note?("ended") }
  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    note?("cancelled")
  }
}

/// Calls a closure in place of a selector.
private final class Target: ObjCObject {
  let action: (UIGestureRecognizer) -> Void
  init(_ action: @escaping (UIGestureRecognizer) -> Void) { self.action = action }
  override func _member(named name: String) -> _Member? { .method(action) }
}

@MainActor extension Stage {
  /// Covers x from 10 to 90.
  fileprivate func add<View: UIView>(_ view: View, to parent: UIView? = nil) -> View {
    view.frame = parent?.bounds ?? CGRect(x: 10, y: 0, width: 80, height: 100)
    (parent ?? self.view).addSubview(view)
    return view
  }

  @discardableResult fileprivate func watch<Recognizer: UIGestureRecognizer>(
    _ view: UIView, with recognizer: Recognizer, _ action: @escaping (Recognizer) -> Void
  ) -> Recognizer {
    let target = Target { _ in action(recognizer) }
    at(1000) { _ = target }
    recognizer.addTarget(target, action: "act:")
    view.addGestureRecognizer(recognizer)
    return recognizer
  }
}

private func x(_ x: CGFloat) -> CGPoint { CGPoint(x: x, y: 50) }

@MainActor @Suite struct TouchTests {
  @Test func aHitFindsTheFrontmostViewThatTakesTouches() throws {
    try Trace { stage, _ in
      let (back, front) = (stage.add(UIView()), stage.add(UIControl()))
      let inner = stage.add(UIView(), to: front)
      @MainActor func hit(_ at: CGFloat = 50) -> UIView? { stage.view.hitTest(x(at), with: nil) }
      #expect(hit() === inner && hit(5) === stage.view && hit(-1) == nil)
      inner.transform = CGAffineTransform(translationX: 60, y: 0)
      #expect(hit() === front && hit(80) === inner && hit(95) === stage.view)
      inner.transform = CGAffineTransform(scaleX: 0, y: 0)
      #expect(hit() === front)
      let barriers: [(UIControl, Bool) -> Void] = [
        { $0.isHidden = $1 }, { $0.alpha = $1 ? 0.009 : 1 }, { $0.isUserInteractionEnabled = !$1 },
        { $0.isEnabled = !$1 },
      ]
      for setBarrier in barriers {
        setBarrier(front, true)
        #expect(hit() === back)
        setBarrier(front, false)
      }
    }
  }

  @Test func aLayerIsHitOutsideItsSuperlayerUnlessThatClips() {
    let (outer, high, low) = (CALayer(), CALayer(), CALayer())
    outer.frame = CGRect(x: 10, y: 0, width: 20, height: 100)
    for layer in [high, low] {
      layer.frame = CGRect(x: 10, y: 0, width: 40, height: 100)
      outer.addSublayer(layer)
    }
    high.zPosition = 1
    #expect(outer.hitTest(x(15)) === outer && outer.hitTest(x(50)) === high)
    high.isHidden = true
    #expect(outer.hitTest(x(50)) === low && outer.hitTest(x(70)) == nil)
    outer.masksToBounds = true
    #expect(outer.hitTest(x(50)) == nil)
  }

  @Test func aDragMovesAtEachRefreshAndGoesUpTheResponderChain() throws {
    let trace = try Trace { stage, note in
      stage.displayRate = 10
      let pad = stage.add(Pad())
      pad.note = note
      _ = stage.add(UIView(), to: pad)
      stage.at(1) { stage.drag(from: x(10), to: x(110), duration: 0.25) }
    }
    #expect(
      trace.lines == [
        "began 1 of 0 1", "0.0 to 40.0 1.1", "40.0 to 80.0 1.2", "80.0 to 100.0 1.25", "ended 1.25",
      ])
  }

  @Test(arguments: [false, true]) func aSecondFingerNeedsMultipleTouch(isEnabled: Bool) throws {
    let trace = try Trace { stage, note in
      let pad = stage.add(Pad())
      (pad.note, pad.isMultipleTouchEnabled) = (note, isEnabled)
      stage.press(at: x(20), duration: 2)
      stage.at(1) { stage.tap(at: x(80)) }
    }
    let second = isEnabled ? ["began 1 of 2 1", "ended 1"] : []
    #expect(trace.lines == ["began 1 of 1 0"] + second + ["ended 2"])
  }

  @Test(arguments: [false, true]) func aMovingViewTakesTouchesOnlyIfAllowed(isAllowed: Bool) throws
  {
    let trace = try Trace { stage, note in
      let pad = stage.add(Pad())
      pad.note = note
      UIView.animate(withDuration: 2, delay: 0, options: isAllowed ? .allowUserInteraction : []) {
        pad.alpha = 0.5
      }
      for time in [1.0, 3] { stage.at(time) { stage.tap(at: x(50)) } }
    }
    #expect(
      trace.lines.filter { $0.hasPrefix("ended") } == (isAllowed ? ["ended 1"] : []) + ["ended 3"])
  }

  @Test func aControlFollowsTheFingerInAndOut() throws {
    let events: KeyValuePairs<String, UIControl.Event> = [
      "down": .touchDown, "again": .touchDownRepeat, "inside": .touchDragInside,
      "exit": .touchDragExit, "outside": .touchDragOutside, "up in": .touchUpInside,
      "up out": .touchUpOutside, "cancel": .touchCancel,
    ]
    let trace = try Trace { stage, note in
      stage.displayRate = 10
      let control = stage.add(UIControl())
      for (name, event) in events {
        control.addAction(
          UIAction { _ in note(name + (control.isHighlighted ? "!" : "")) }, for: event)
      }
      stage.drag(from: x(50), to: x(230), duration: 0.3)
      for time in [1, 1.2] { stage.at(time) { stage.tap(at: x(50)) } }
      stage.at(2) {
        stage.watch(stage.view, with: UITapGestureRecognizer()) { _ in note("tap") }
        stage.tap(at: x(50))
        note(control.isTracking || control.isHighlighted)
      }
    }
    #expect(
      trace.lines == [
        "down! 0", "inside! 0.1", "exit 0.2", "outside 0.3", "up out 0.3", "down! 1", "up in! 1",
        "down! 1.2", "again! 1.2", "up in! 1.2", "down! 2", "cancel! 2", "tap 2", "false 2",
      ])
  }

  @Test func aControlsSubclassSteersItsTracking() throws {
    final class Picky: UIControl {
      var note: Trace?
      override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        touch.location(in: nil).x > 30
      }
      override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { false }
      override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        note?("end \(isTouchInside)")
      }
      override func cancelTracking(with event: UIEvent?) { note?("cancel") }
    }
    let trace = try Trace { stage, note in
      let control = stage.add(Picky())
      control.note = note
      stage.tap(at: x(20))
      stage.at(1) { stage.tap(at: x(50)) }
      stage.at(2) { stage.drag(from: x(50), to: x(60), duration: 0.5) }
      stage.at(3) {
        stage.watch(stage.view, with: UITapGestureRecognizer()) { _ in }
        stage.tap(at: x(50))
      }
    }
    #expect(trace.lines == ["end true 1", "cancel 3"])
  }

  @Test func aFingerThatComesBackEntersUntilTheActionIsRemoved() throws {
    let trace = try Trace { stage, note in
      stage.displayRate = 10
      let control = stage.add(UIControl())
      let action = UIAction { _ in note("enter") }
      control.addAction(action, for: [.touchDragEnter, .valueChanged])
      // A drag is straight, so the control leaves the finger and returns.
      for start in [0.0, 2] {
        stage.at(start) { stage.drag(from: x(50), to: x(60), duration: 1) }
        stage.at(start + 0.25) { control.center.x += 500 }
        stage.at(start + 0.55) { control.center.x -= 500 }
      }
      stage.at(1.5) {
        control.removeAction(action, for: .touchDragEnter)
        note(control.allControlEvents == .valueChanged)
      }
    }
    #expect(trace.lines == ["enter 0.6", "true 1.5"])
  }

  @Test func aButtonBeatsTheTapOfAViewThatHoldsIt() throws {
    let trace = try Trace { stage, note in
      stage.watch(stage.view, with: UITapGestureRecognizer()) { note($0.location(in: nil).x) }
      stage.add(UIButton()).addAction(
        UIAction { _ in note("button") }, for: .primaryActionTriggered)
      stage.tap(at: x(50))
      stage.tap(at: x(5))
    }
    #expect(trace.lines == ["button 0", "5.0 0"])
  }

  @Test func aSingleTapWaitsForADoubleOneToFail() throws {
    let trace = try Trace { stage, note in
      let double = stage.watch(stage.view, with: UITapGestureRecognizer()) { _ in note("double") }
      double.numberOfTapsRequired = 2
      stage.watch(stage.view, with: UITapGestureRecognizer()) { _ in note("single") }
        .require(toFail: double)
      for time in [1, 2, 2.2, 3] { stage.at(time) { stage.tap(at: x(50)) } }
      stage.at(4) { stage.drag(from: x(10), to: x(90), duration: 0.1) }
    }
    #expect(trace.lines == ["single 1.35", "double 2.2", "single 3.35"])
  }

  @Test func aLongPressNeedsTimeAndStillnessAndTakesTheTouch() throws {
    let trace = try Trace { stage, note in
      let pad = stage.add(Pad())
      stage.watch(pad, with: UILongPressGestureRecognizer()) { note($0.state) }
      stage.press(at: x(50), duration: 0.4)
      stage.at(1) { stage.drag(from: x(50), to: x(80), duration: 1) }
      stage.at(3) {
        pad.note = note
        stage.press(at: x(50), duration: 1)
      }
    }
    #expect(trace.lines == ["began 1 of 1 3", "cancelled 3.5", "began 3.5", "ended 4"])
  }

  @Test func aLongPressMayBeAllowedToMoveFurther() throws {
    let trace = try Trace { stage, note in
      stage.watch(stage.view, with: UILongPressGestureRecognizer()) {
        if $0.state == .recognized { note($0.numberOfTouches) }
      }.allowableMovement = 20
      stage.drag(from: x(50), to: x(80), duration: 1)
      stage.at(2) { stage.drag(from: x(20), to: x(80), duration: 1) }
    }
    #expect(trace.lines == ["1 1"])
  }

  @Test(arguments: [1, 2]) func oneFingerMakesNoGestureOfTwo(fingers: Int) throws {
    var made: Set<String> = []
    try Trace { stage, _ in
      stage.watch(stage.view, with: UITapGestureRecognizer()) { _ in made.insert("tap") }
        .numberOfTouchesRequired = fingers
      stage.watch(stage.view, with: UILongPressGestureRecognizer()) { _ in made.insert("press") }
        .numberOfTouchesRequired = fingers
      stage.watch(stage.view, with: UIPanGestureRecognizer()) { _ in made.insert("pan") }
        .minimumNumberOfTouches = fingers
      stage.tap(at: x(50))
      stage.at(1) { stage.press(at: x(50), duration: 1) }
      stage.at(3) { stage.drag(from: x(20), to: x(80), duration: 0.2) }
    }
    #expect(made == (fingers == 1 ? ["tap", "press", "pan"] : []))
  }

  @Test func aRecognizerThatIsTakenOffItsViewHearsNoMore() throws {
    let trace = try Trace { stage, note in
      let tap = stage.watch(stage.view, with: UITapGestureRecognizer()) { _ in note("tap") }
      stage.at(1) { stage.view.removeGestureRecognizer(tap) }
      stage.at(2) { stage.view.gestureRecognizers = [tap] }
      stage.at(3) { stage.view.gestureRecognizers = nil }
      for time in [0.5, 1.5, 2.5, 3.5] { stage.at(time) { stage.tap(at: x(50)) } }
    }
    #expect(trace.lines == ["tap 0.5", "tap 2.5"])
  }

  @Test func aPanGivesTranslationAndVelocityInAViewsOwnSpace() throws {
    let trace = try Trace { stage, note in
      stage.displayRate = 4
      let view = stage.add(UIView())
      view.transform = CGAffineTransform(scaleX: 2, y: 2)
      stage.watch(view, with: UIPanGestureRecognizer()) { pan in
        note("\(pan.state) \(pan.translation(in: view).x) \(pan.velocity(in: nil).x)")
        if pan.state == .changed { pan.setTranslation(.zero, in: view) }
      }
      stage.drag(from: x(20), to: x(52), duration: 1)
    }
    #expect(
      trace.lines == [
        "began 8.0 32.0 0.5", "changed 12.0 32.0 0.75", "changed 4.0 32.0 1", "ended 0.0 32.0 1",
      ])
  }

  @Test func aControlThatIsDisabledLetsGoOfTheFinger() throws {
    let trace = try Trace { stage, note in
      let control = stage.add(UIControl())
      control.addAction(UIAction { _ in note("up") }, for: .touchUpInside)
      stage.press(at: x(50), duration: 2)
      stage.at(1) {
        control.isEnabled = false
        note(control.isHighlighted || control.isTracking)
      }
    }
    #expect(trace.lines == ["false 1"])
  }

  @Test func aTouchOffTheStageAndAnEndlessActionAreErrors() {
    let missed = #expect(throws: (any Error).self) {
      try Trace { stage, _ in stage.tap(at: x(500)) }
    }
    #expect("\(missed as Any)".contains("off the stage"))
    let endless = #expect(throws: (any Error).self) {
      try Trace { stage, _ in
        stage.watch(stage.view, with: UIPanGestureRecognizer()) { $0.state = .changed }
        stage.drag(from: x(20), to: x(80), duration: 1)
      }
    }
    #expect("\(endless as Any)".contains("without end"))
  }

  @Test func disablingARecognizerCancelsItsGesture() throws {
    let trace = try Trace { stage, note in
      let press = stage.watch(stage.view, with: UILongPressGestureRecognizer()) { note($0.state) }
      stage.press(at: x(50), duration: 2)
      stage.at(1) { press.isEnabled = false }
      stage.at(3) { stage.press(at: x(50), duration: 1) }
    }
    #expect(trace.lines == ["began 0.5", "cancelled 1"])
  }

  @Test func delaysHoldATouchBackUntilTheRecognizerFails() throws {
    let trace = try Trace { stage, note in
      let pad = stage.add(Pad())
      pad.note = note
      let tap = stage.watch(pad, with: UITapGestureRecognizer()) { _ in note("tap") }
      tap.numberOfTapsRequired = 2
      stage.tap(at: x(50))
      stage.at(1) {
        (tap.delaysTouchesBegan, tap.delaysTouchesEnded) = (true, false)
        stage.tap(at: x(50))
      }
      stage.at(2) {
        (tap.numberOfTapsRequired, tap.cancelsTouchesInView) = (1, false)
        stage.tap(at: x(50))
      }
    }
    #expect(
      trace.lines == [
        "began 1 of 1 0", "ended 0.35", "began 1 of 1 1.35", "ended 1.35", "tap 2",
        "began 1 of 1 2",
        "ended 2",
      ])
  }

  private final class Referee: NSObject, UIGestureRecognizerDelegate {
    var rule = ""
    func gestureRecognizerShouldBegin(_: UIGestureRecognizer) -> Bool { rule != "no begin" }
    func gestureRecognizer(_: UIGestureRecognizer, shouldReceive: UITouch) -> Bool {
      rule != "no touch"
    }
    func gestureRecognizer(
      _: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith: UIGestureRecognizer
    ) -> Bool { rule == "both" }
    func gestureRecognizer(_: UIGestureRecognizer, shouldRequireFailureOf: UIGestureRecognizer)
      -> Bool
    { rule == "wait" }
  }

  @Test(arguments: [
    ("", ["inner"]), ("no begin", ["outer"]), ("no touch", ["outer"]), ("wait", ["outer"]),
    ("both", ["inner", "outer"]),
  ])
  func theDeepestRecognizerWinsUnlessItsDelegateSaysOtherwise(rule: String, winners: [String])
    throws
  {
    let referee = Referee()
    referee.rule = rule
    let trace = try Trace { stage, note in
      stage.watch(stage.view, with: UITapGestureRecognizer()) { _ in note("outer") }
      stage.watch(stage.add(UIView()), with: UITapGestureRecognizer()) { _ in note("inner") }
        .delegate = referee
      stage.tap(at: x(50))
    }
    #expect(trace.lines == winners.map { $0 + " 0" })
  }

  @Test(arguments: [false, true]) func eitherSubclassCanLetBothWin(isInnerMeek: Bool) throws {
    final class Meek: UITapGestureRecognizer {
      override func canPrevent(_: UIGestureRecognizer) -> Bool { false }
    }
    final class Stubborn: UITapGestureRecognizer {
      override func canBePrevented(by: UIGestureRecognizer) -> Bool { false }
    }
    let trace = try Trace { stage, note in
      let inner = isInnerMeek ? Meek() : UITapGestureRecognizer()
      let outer = isInnerMeek ? UITapGestureRecognizer() : Stubborn()
      stage.watch(stage.view, with: outer) { _ in note("outer") }
      stage.watch(stage.add(UIView()), with: inner) { _ in note("inner") }
      stage.tap(at: x(50))
    }
    #expect(trace.lines == ["inner 0", "outer 0"])
  }

  @Test func aSubclassThatFailsAfterItBeganIsCancelled() throws {
    final class Picky: UILongPressGestureRecognizer {
      override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        if location(in: view).x > 80 { state = .failed }
        super.touchesEnded(touches, with: event)
      }
    }
    let trace = try Trace { stage, note in
      stage.watch(stage.view, with: Picky()) { note($0.state) }.minimumPressDuration = 0
      stage.tap(at: x(50))
      stage.at(1) { stage.tap(at: x(90)) }
    }
    #expect(trace.lines == ["began 0", "ended 0", "began 1", "cancelled 1"])
  }

  @Test func anImpossibleTouchOrDisplayIsAnError() {
    #expect(failure { try Rehearsal { $0.tap(at: x(.nan)) } }.contains("needs finite points"))
    #expect(failure { try Rehearsal { $0.press(at: x(0), duration: -1) } }.contains("in -1 s"))
    #expect(failure { try Rehearsal { $0.displayRate = 0 } }.contains("display rate"))
  }
}
