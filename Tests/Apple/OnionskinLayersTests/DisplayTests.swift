import OnionskinLayers
import TestSupport
import Testing

@Suite struct DisplayTests {
  let gauge = Gauge()

  @Test func aPropertyOfOnesOwnIsDrawnInEachFrame() throws {
    gauge.level = 5
    let rehearsal = try Rehearsal(gauge) { stage in
      gauge.add(basic("level", from: 10, to: 50), forKey: nil)
      stage.at(2) { gauge.level = 7 }
    }
    let areas = try [0, 0.25, 0.5].map { try rehearsal.bitmap(at: $0).area }
    #expect(areas == [100, 200, 300] && gauge.level == 5)
    #expect(
      try rehearsal.at(0.75) { gauge.presentation()?.value(forKey: "level") as? CGFloat } == 40)
    #expect(try [1, 2].map { try rehearsal.bitmap(at: $0).area } == [50, 70])
    #expect(rehearsal.stage.findings.isEmpty)
  }

  @Test func eachReplicaDrawsItsOwnValue() throws {
    let replicator = box(0, 0, 100, 100, nil, as: CAReplicatorLayer())
    replicator.instanceCount = 2
    replicator.instanceDelay = 0.25
    replicator.instanceTransform = CATransform3DMakeTranslation(0, 20, 0)
    replicator.addSublayer(gauge)
    gauge.level = 0
    gauge.add(basic("level", to: 40), forKey: nil)
    #expect(try Rehearsal(replicator).bitmap(at: 0.5).area == 200 + 100)
  }

  @Test func aClassMayDrawABuiltInPropertyToo() throws {
    gauge.borderColor = nil
    let rehearsal = try Rehearsal(gauge) { stage in
      stage.at(1) {
        CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
        gauge.borderWidth = 8
      }
    }
    #expect(try [1.125, 2].map { try rehearsal.bitmap(at: $0).area } == [40, 80])
  }

  @Test func aKeyThatTheLayerDoesNotHoldCannotBeAnimated() throws {
    gauge.setValue(1, forKey: "other")
    for key in ["level", "other"] { gauge.add(basic(key, from: 0, to: 1), forKey: nil) }
    let findings = try Rehearsal(gauge).findings()
    #expect(findings.map(\.kind) == [.unknownKeyPath, .unknownKeyPath])
    #expect(findings.map { $0.message.contains("setValue") } == [true, false])
  }

  @Test func changingAnotherLayerWhileDrawingAFrameIsAFinding() throws {
    let other = CALayer()
    gauge.level = 1
    gauge.addSublayer(other)
    gauge.whileDrawing = { [unowned gauge] in other.zPosition = gauge.level }
    let rehearsal = try Rehearsal(gauge) { _ in gauge.add(basic("level", to: 9), forKey: nil) }
    _ = try rehearsal.bitmap(at: 0.5)
    #expect(rehearsal.stage.findings.map(\.kind) == [.unsupported] && other.zPosition == 1)
  }

  @Test func whatDrawingChangesInAnEarlierLayerShowsAtOnce() throws {
    let earlier = box(0, 50, 10, 10)
    earlier.actions = ["bounds": NSNull()]
    gauge.level = 1
    gauge.whileDrawing = { [unowned gauge] in earlier.bounds.size.height = 2 * gauge.level }
    let rehearsal = try Rehearsal { stage in
      stage.root.sublayers = [earlier, gauge]
      stage.at(1) { gauge.level = 3 }
    }
    #expect(try rehearsal.bitmap(at: 1).area == 30 + 60)
  }

  @Test func aLayerThatAlwaysAsksToBeDrawnIsDrawnOnceInEachCommit() throws {
    var count = 0
    gauge.whileDrawing = { [unowned gauge] in
      count += 1
      gauge.setNeedsDisplay()
    }
    gauge.setNeedsDisplay()
    let rehearsal = try Rehearsal(gauge) { $0.at(1) {} }
    _ = try rehearsal.bitmap(at: 2)
    // Setting up, time 0, and the action.
    #expect(count == 3)
  }
}
