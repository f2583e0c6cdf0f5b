import OnionskinEffects
import OnionskinLayers
import TestSupport
import Testing

@MainActor private protocol Fading: AnyObject {
  var alpha: CGFloat { get set }
}

extension UIView: Fading {}

@MainActor @Suite("What a cause says") struct WordingTests {
  @Test func aValue() throws {
    let change = try Regression { $0.root.addSquare("badge").cornerRadius = $1 ? 5 : 4 }
    #expect(change.lines == ["badge: cornerRadius 4 -> 5"])
    #expect(change.verdict.message.hasPrefix("Cause: badge: cornerRadius 4 -> 5\n"))
  }

  @Test func aValueThatIsNoLongerSet() throws {
    let change = try Regression { stage, isNew in
      let badge = stage.root.addSquare("badge")
      if !isNew { badge.opacity = 0.5 }
    }
    #expect(change.lines == ["badge: opacity 0.5 -> 1"])
  }

  @Test func aPartOfAValueAndAColour() throws {
    #expect(
      try Regression { $0.root.addSquare("badge", x: $1 ? 7 : 5) }.lines
        == ["badge: position.x 10 -> 12"])
    #expect(
      try Regression { $0.root.addSquare("badge").backgroundColor = $1 ? .black : .white }.lines
        == ["badge: backgroundColor #ffffff -> #000000"])
    #expect(
      try Regression {
        $0.root.addSquare("badge").transform = CATransform3DMakeRotation($1 ? 0.5 : 0.25, 0, 0, 1)
      }.lines == ["badge: transform.rotation.z 0.25 -> 0.5"])
  }

  @Test func aDurationWithItsLineAndCurves() throws {
    let line = #line + 2
    let change = try Regression(duration: 1) { stage, isNew in
      stage.root.addSquare("badge").add(growth(duration: isNew ? 0.65 : 0.45), forKey: nil)
    }
    #expect(
      change.causes.map(\.description)
        == ["badge: transform.scale, duration 0.45 -> 0.65 (WordingTests.swift:\(line))"])
    let curve = try #require(change.causes.first?.curves.first)
    #expect(curve.name == "transform.scale.x" && curve.actual.count == 11)
    for frame in 0...10 {
      let time = Double(frame) / 10
      #expect(try abs(#require(curve.expected[frame]) - (time < 0.45 ? 1 + time / 0.45 : 1)) < 1e-4)
      #expect(try abs(#require(curve.actual[frame]) - (time < 0.65 ? 1 + time / 0.65 : 1)) < 1e-4)
    }
  }

  /// The effects are compiled without debug information, unless all of the package has it.
  @Test func noLineIsGivenForTheCallerOfTheCodeThatAddedIt() throws {
    let change = try Regression(duration: 0.5) { stage, isNew in
      var style = HeroRaysStyle()
      style.period = isNew ? 2 : 3
      stage.view.addSubview(HeroRaysView(style: style, frame: stage.view.bounds))
    }
    let cause = try #require(change.causes.first)
    #expect(cause.source?.hasPrefix("HeroRaysView.swift:") ?? true)
  }

  @Test func otherSettingsOfAnAnimation() throws {
    func lines(_ change: @escaping (CABasicAnimation) -> Void) throws -> [String] {
      try Regression(duration: 1) { stage, isNew in
        let animation = growth(duration: 0.5)
        if isNew { change(animation) }
        stage.root.addSquare("a").add(animation, forKey: nil)
      }.lines
    }
    #expect(try lines { $0.toValue = 3 } == ["a: transform.scale, toValue 2 -> 3"])
    #expect(
      try lines { $0.autoreverses = true } == ["a: transform.scale, autoreverses false -> true"])
    #expect(
      try lines { $0.timingFunction = CAMediaTimingFunction(name: .easeIn) }
        == ["a: transform.scale, timingFunction linear -> easeIn"])
    #expect(
      try lines { $0.beginTime = CACurrentMediaTime() + 0.2 }
        == ["a: transform.scale, beginTime 0 -> 0.2"])
  }

  @Test func anAnimationThatIsAddedOrRemoved() throws {
    for (isAdded, verb) in [(true, "added"), (false, "removed")] {
      let change = try Regression(duration: 1) { stage, isNew in
        let badge = stage.root.addSquare("badge")
        if isNew == isAdded { badge.add(growth(duration: 0.5), forKey: nil) }
      }
      #expect(change.lines == ["badge: transform.scale, an animation was \(verb)"])
    }
  }

  @Test func aViewBlockGivesTheLineOfItsChange() throws {
    let line = #line + 5
    let change = try Regression(duration: 0.6) { stage, isNew in
      let view = UIView(frame: stage.view.bounds)
      view.backgroundColor = .red
      stage.view.addSubview(view)
      UIView.animate(withDuration: isNew ? 0.5 : 0.3) { view.alpha = 0.2 }
    }
    #expect(
      change.causes.map(\.description)
        == ["UIView: opacity, duration 0.3 -> 0.5 (WordingTests.swift:\(line))"])
  }

  @Test func aSpringBlockIsToldAsItWasWritten() throws {
    let line = #line + 6
    let change = try Regression(duration: 0.6) { stage, isNew in
      let view = UIView(frame: CGRect(x: 0, y: 0, width: 10, height: 10))
      view.backgroundColor = .red
      stage.view.addSubview(view)
      let ratio = isNew ? 0.5 : 0.8
      let slide = { view.center.x += 20 }
      UIView.animate(
        withDuration: 0.5, delay: 0, usingSpringWithDamping: ratio, initialSpringVelocity: 0,
        animations: slide)
    }
    #expect(change.lines == ["UIView: position, dampingRatio 0.8 -> 0.5"])
    #expect(change.causes.first?.source == "WordingTests.swift:\(line)")
  }

  @Test func aChangeThroughAProtocolGivesItsLine() throws {
    let line = #line + 6
    let change = try Regression(duration: 0.5) { stage, isNew in
      let view = UIView(frame: stage.view.bounds)
      view.backgroundColor = .red
      stage.view.addSubview(view)
      let fading: any Fading = view
      UIView.animate(withDuration: isNew ? 0.4 : 0.3) { fading.alpha = 0.2 }
    }
    #expect(change.causes.map(\.source) == ["WordingTests.swift:\(line)"])
  }

  @Test func aValueIsNotGivenTheLineOfALaterAnimation() throws {
    let change = try Regression(duration: 0.6) { stage, isNew in
      let badge = stage.root.addSquare("badge")
      badge.cornerRadius = isNew ? 2 : 1
      stage.at(0.3) { badge.cornerRadius = 5 }
    }
    #expect(change.causes.map(\.description) == ["badge: cornerRadius 1 -> 2"])
  }

  @Test func aWidthComesBeforeThePathThatIsInsetByIt() throws {
    let change = try Regression { stage, isNew in
      let width: CGFloat = isNew ? 10 : 8
      let ring = stage.root.addDisc("ring", radius: 20 - width / 2)
      (ring.fillColor, ring.strokeColor, ring.lineWidth) = (nil, .black, width)
    }
    #expect(change.lines == ["ring: lineWidth 8 -> 10", "ring: path 32 x 32 -> 30 x 30"])
  }

  @Test func aLayerThatComesOrGoesAtAnotherTime() throws {
    func lines(_ before: ClosedRange<Double>, _ after: ClosedRange<Double>) throws -> [String] {
      try Regression(duration: 1) { stage, isNew in
        let badge = CALayer()
        let span = isNew ? after : before
        stage.at(span.lowerBound) { stage.root.addSquare("badge", as: badge) }
        stage.at(span.upperBound) { badge.removeFromSuperlayer() }
      }.lines
    }
    #expect(try lines(0.3...0.6, 0.2...0.6) == ["badge: it is already there at 0.2 s"])
    #expect(try lines(0.3...0.6, 0.3...0.8) == ["badge: it is still there at 0.6 s"])
    #expect(try lines(0.3...0.6, 0.4...0.6) == ["badge: it is missing at 0.3 s"])
  }

  @Test func theTree() throws {
    func lines(_ before: [String], _ after: [String]) throws -> [String] {
      try Regression { stage, isNew in
        for name in isNew ? after : before {
          let isFirst = name == "a"
          stage.root.addSquare(name, x: isFirst ? 5 : 10).backgroundColor =
            isFirst ? .black : .white
        }
      }.lines
    }
    #expect(try lines(["a"], ["a", "b"]) == ["root: a sublayer was added: b"])
    #expect(try lines(["a", "b"], ["b"]) == ["root: a sublayer was removed: a"])
    #expect(try lines(["a", "b"], ["b", "a"]) == ["root: its sublayers are in another order"])
  }

  @Test func aMask() throws {
    for (isAdded, verb) in [(true, "added"), (false, "removed")] {
      let change = try Regression { stage, isNew in
        let badge = stage.root.addSquare("badge")
        if isNew == isAdded { badge.mask = CALayer().addSquare(nil) }
      }
      #expect(change.lines == ["badge: a mask was \(verb)"])
    }
  }

  @Test func aLayerThatCanNoLongerBeSeen() throws {
    let change = try Regression { stage, isNew in
      stage.root.addDisc("disc", radius: 9).addSquare("inside")
      stage.root.sublayers?[0].isHidden = isNew
    }
    #expect(change.lines == ["disc: hidden false -> true"])
  }

  @Test func aPathAndAConstant() throws {
    #expect(
      try Regression { $0.root.addDisc("disc", radius: $1 ? 8 : 10) }.lines
        == ["disc: path 20 x 20 -> 16 x 16"])
    let change = try Regression { stage, isNew in
      let arc = stage.root.addDisc("arc", radius: 10)
      (arc.strokeColor, arc.lineWidth, arc.strokeEnd) = (.white, 4, 0.5)
      arc.lineCap = isNew ? .butt : .round
    }
    #expect(change.lines == ["arc: lineCap round -> butt"])
  }

  @Test func theTextOfALabel() throws {
    let change = try Regression { stage, isNew in
      let label = UILabel(frame: stage.view.bounds)
      label.text = isNew ? "On" : "Off"
      stage.view.addSubview(label)
    }
    #expect(change.lines == [#"UILabel: text "Off" -> "On""#])
  }

  @Test func aCellOfAnEmitter() throws {
    let change = try Regression(duration: 1) { stage, isNew in
      let cell = CAEmitterCell()
      cell.contents = UIImage(systemName: "circle.fill")?.cgImage
      (cell.name, cell.birthRate, cell.lifetime, cell.velocity) = ("spark", 3, 1, isNew ? 20 : 10)
      stage.root.addSquare("sparks", as: CAEmitterLayer()).emitterCells = [cell]
    }
    #expect(change.lines == ["sparks: emitterCells, spark.velocity 10 -> 20"])
  }

  @Test func oneChangeToManyLayersIsToldOnce() throws {
    let change = try Regression { stage, isNew in
      for x in [0.0, 12, 24] { stage.root.addSquare("dot", x: x).cornerRadius = isNew ? 5 : 2 }
    }
    #expect(change.lines == ["dot[0]: cornerRadius 2 -> 5; 2 more like it"])
  }

  @Test func whatFollowsFromAChangeComesAfterIt() throws {
    let change = try Regression(duration: 1.2) { stage, isNew in
      let second = stage.root.addSquare("second", x: 25, y: 25)
      CATransaction.begin()
      CATransaction.setCompletionBlock { second.add(growth(duration: 0.4), forKey: nil) }
      stage.root.addSquare("first").add(growth(duration: isNew ? 0.6 : 0.4), forKey: nil)
      CATransaction.commit()
    }
    #expect(
      change.lines == [
        "first: transform.scale, duration 0.4 -> 0.6",
        "second: transform.scale, beginTime 0.4 -> 0.6",
      ])
  }

  @Test func placesAreInPointsToo() throws {
    let change = try Regression { $0.root.addSquare("badge", x: 5.5).opacity = $1 ? 0.5 : 1 }
    #expect(change.verdict.scale == 2)
    #expect(
      change.verdict.message.contains(
        "Where: 20 x 20 at (11, 10).\nIn points: 10 x 10 at (5.5, 5)."))
  }

  @Test func aHostileNameStaysOnOneLine() throws {
    let change = try Regression {
      $0.root.addSquare("a\n::error::\u{1B}[2J").opacity = $1 ? 0.5 : 1
    }
    #expect(change.lines == [#"a\n::error::\u{1B}[2J: opacity 1 -> 0.5"#])
  }
}
