import OnionskinGoldens
import OnionskinLayers
import TestSupport
import Testing

/// The findings of a motion check of one named square, as "kind property".
func motionFindings(
  cuts: [Cut] = [], duration: Double = 0.9, _ setUp: (Stage, _ square: CALayer) -> Void
) throws -> [String] {
  let shot = try Shot(size: CGSize(width: 60, height: 60), scale: 1, duration: duration, fps: 1)
  let film = try Film(inspecting: shot, cuts: cuts) { stage in
    let square = CALayer()
    square.name = "square"
    square.frame = CGRect(x: 20, y: 20, width: 20, height: 10)
    square.backgroundColor = .black
    stage.root.addSublayer(square)
    setUp(stage, square)
  }
  try film.forEachFrame { _ in }
  return film.findings().map { "\($0.kind.rawValue) \($0.property ?? "tree")" }
}

func animation(_ keyPath: String, from: Any, to: Any, duration: Double) -> CABasicAnimation {
  let animation = CABasicAnimation(keyPath: keyPath)
  animation.fromValue = from
  animation.toValue = to
  animation.duration = duration
  return animation
}

/// In each scene a declared change comes at 0.5 s. It passes alone, and hides no jump beside it.
@Suite struct CutTests {
  func expectOnlyTheJump(
    in property: String, despite cut: Cut, sourceLocation: SourceLocation = #_sourceLocation,
    _ scene: (Stage, _ square: CALayer, _ jumps: Bool) -> Void
  ) throws {
    let undeclared = try motionFindings { scene($0, $1, false) }
    let alone = try motionFindings(cuts: [cut]) { scene($0, $1, false) }
    let beside = try motionFindings(cuts: [cut]) { scene($0, $1, true) }
    #expect(!undeclared.isEmpty && alone.isEmpty, sourceLocation: sourceLocation)
    #expect(beside == ["jump \(property)"], sourceLocation: sourceLocation)
  }

  func snap(on stage: Stage, _ change: @escaping () -> Void) {
    stage.at(0.5) {
      CATransaction.setDisableActions(true)
      change()
    }
  }

  func steps(_ keyPath: String, _ values: [Double]) -> CAKeyframeAnimation {
    let steps = CAKeyframeAnimation(keyPath: keyPath)
    steps.values = values
    steps.calculationMode = .discrete
    steps.duration = 1
    return steps
  }

  @Test(arguments: ["position", "alignmentMode", "opacity"])
  func aPropertyThatCannotBeAnimated(other: String) throws {
    let values: [String: Any] = [
      "position": CGPoint(x: 30, y: 30), "alignmentMode": "right", "opacity": 0,
    ]
    try expectOnlyTheJump(in: other, despite: .layer("label", property: "string")) {
      stage, _, jumps in
      let label = CATextLayer()
      label.name = "label"
      label.frame = CGRect(x: 0, y: 0, width: 60, height: 44)
      label.string = "1"
      stage.root.addSublayer(label)
      snap(on: stage) {
        if jumps { label.setValue(values[other], forKey: other) }
        label.string = "2"
      }
    }
  }

  @Test func onePartOfAProperty() throws {
    let cut = Cut.layer("square", property: "transform.scale")
    try expectOnlyTheJump(in: "transform.rotation", despite: cut) { _, square, jumps in
      square.add(steps("transform.scale", [1, 2]), forKey: nil)
      let turn = jumps ? (from: 0, to: 1) : (from: 1, to: 0)
      square.add(
        animation("transform.rotation", from: turn.from, to: turn.to, duration: 0.5), forKey: nil)
    }
  }

  @Test func aStepBesideAnotherAnimationOfTheSameKeyPath() throws {
    try expectOnlyTheJump(in: "position.x", despite: .discreteKeyframes) { _, square, jumps in
      let nudge = animation("position.x", from: 5, to: jumps ? 10 : 0, duration: 0.5)
      nudge.isAdditive = true
      square.add(steps("position.x", [15, 35]), forKey: nil)
      square.add(nudge, forKey: nil)
    }
  }

  @Test func aPropertyOfAReplicator() throws {
    let cut = Cut.layer("row", property: "backgroundColor")
    try expectOnlyTheJump(in: "instanceCount", despite: cut) { stage, square, jumps in
      let row = CAReplicatorLayer()
      row.name = "row"
      row.frame = CGRect(x: 0, y: 0, width: 5, height: 5)
      row.instanceTransform = CATransform3DMakeTranslation(0, 15, 0)
      row.addSublayer(square)
      stage.root.addSublayer(row)
      snap(on: stage) {
        row.backgroundColor = .white
        if jumps { row.instanceCount = 2 }
      }
    }
  }

  @Test func aStepInOneReplicaAsAnotherStarts() throws {
    try expectOnlyTheJump(in: "position.x", despite: .discreteKeyframes) { stage, square, jumps in
      let row = CAReplicatorLayer()
      row.instanceCount = 2
      row.instanceDelay = 0.5
      row.instanceTransform = CATransform3DMakeTranslation(0, 15, 0)
      row.addSublayer(square)
      stage.root.addSublayer(row)
      square.add(steps("position.x", [jumps ? 15 : 30, 45]), forKey: nil)
    }
  }

  @Test func aChangeOfPlaces() throws {
    try expectOnlyTheJump(in: "position", despite: .treeChanges) { stage, square, jumps in
      let cover = CALayer()
      cover.frame = square.frame
      cover.backgroundColor = .white
      stage.root.addSublayer(cover)
      snap(on: stage) {
        stage.root.addSublayer(square)
        if jumps { square.position.y += 8 }
      }
    }
  }

  @Test func aTickerThatFiresJustAfterAnAction() throws {
    try expectOnlyTheJump(in: "opacity", despite: .ticks) { stage, square, jumps in
      Ticker(interval: 0.5) { _ in
        CATransaction.setDisableActions(true)
        square.position.x += 8
      }
      if jumps { snap(on: stage) { square.opacity = 0.5 } }
    }
  }

  @Test func aPropertyThatALayerDraws() throws {
    try expectOnlyTheJump(in: "position", despite: .layer("gauge", property: "level")) {
      stage, _, jumps in
      let gauge = Gauge()
      gauge.name = "gauge"
      gauge.level = 20
      gauge.add(animation("level", from: 0, to: 20, duration: 0.3), forKey: nil)
      stage.root.addSublayer(gauge)
      snap(on: stage) {
        gauge.level = 40
        if jumps { gauge.position.y += 30 }
      }
    }
  }

  @Test func aNewLayerBesideTwoThatChangePlaces() throws {
    func findings(reorders: Bool) throws -> Set<String> {
      let findings = try motionFindings(cuts: [.layer("badge")]) { stage, square in
        let (cover, badge) = (CALayer(), CALayer())
        cover.frame = square.frame
        cover.backgroundColor = .white
        badge.name = "badge"
        badge.frame = CGRect(x: 0, y: 0, width: 9, height: 9)
        badge.backgroundColor = .black
        stage.root.addSublayer(cover)
        snap(on: stage) {
          stage.root.insertSublayer(badge, at: 0)
          if reorders { stage.root.addSublayer(square) }
        }
      }
      return Set(findings)
    }
    #expect(try findings(reorders: false).isEmpty && findings(reorders: true) == ["jump tree"])
  }

  @Test(arguments: [false, true]) func aMaskOutsideItsOwnTime(isRemoved: Bool) throws {
    func findings(cuts: [Cut]) throws -> [String] {
      try motionFindings(cuts: cuts) { stage, square in
        let mask = CALayer()
        mask.beginTime = CACurrentMediaTime() + 5
        square.mask = isRemoved ? mask : nil
        snap(on: stage) { square.mask = isRemoved ? nil : mask }
      }
    }
    #expect(try findings(cuts: []) == ["jump tree"] && findings(cuts: [.treeChanges]).isEmpty)
  }
}
