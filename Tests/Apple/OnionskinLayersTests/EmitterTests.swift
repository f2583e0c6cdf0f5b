import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

@Suite struct EmitterTests {
  let emitter = CAEmitterLayer()

  /// A cell whose particles are single pixels, which move right at 10 points a second.
  private func makeCell(_ name: String = "dot", birthRate: Float = 1, lifetime: Float = 9)
    -> CAEmitterCell
  {
    let cell = CAEmitterCell()
    cell.name = name
    cell.contents = makeImage([[.white]])
    cell.birthRate = birthRate
    cell.lifetime = lifetime
    cell.velocity = 10
    return cell
  }

  private func start(_ cell: CAEmitterCell, _ setUp: (Stage) -> Void = { _ in }) throws -> Rehearsal
  {
    try Rehearsal(emitter) { stage in
      emitter.emitterCells = [cell]
      emitter.emitterPosition = CGPoint(x: 0.5, y: 0.5)
      emitter.beginTime = CACurrentMediaTime()
      setUp(stage)
    }
  }

  private func columns(_ bitmap: Bitmap, row: Int = 0) -> [Int] {
    (0..<100).filter { bitmap[$0, row].w > 127 }
  }

  @Test(arguments: [false, true]) func aWaitingEmitterIsInFullFlowUnlessItsBeginTimeIsSet(
    setsBeginTime: Bool
  ) throws {
    let rehearsal = try start(makeCell(lifetime: 3)) { stage in
      emitter.beginTime = 0
      emitter.birthRate = 0
      stage.at(1) {
        CATransaction.setDisableActions(true)
        emitter.birthRate = 1
        if setsBeginTime { emitter.beginTime = CACurrentMediaTime() }
      }
    }
    #expect(
      try [0.5, 1.1].map { try columns(rehearsal.bitmap(at: $0)) } == [
        [], setsBeginTime ? [1] : [1, 11, 21],
      ])
  }

  @Test(
    arguments: [
      (["beginTime": 2.5], [0, 10, 20].map { $0 + 5 }), (["duration": 2], [40, 50]),
      (["duration": 1, "repeatCount": 3], [30, 40, 50]),
      (["duration": 1, "repeatDuration": 2], [40, 50]),
      (["duration": 1, "autoreverses": 1], [40, 50]),
      (["speed": 0.5], [5, 15, 25]), (["enabled": 0], []),
    ] as [([String: Double], [Int])])
  func aCellEmitsInItsOwnTime(settings: [String: Double], expected: [Int]) throws {
    let cell = makeCell()
    for (key, value) in settings { cell.setValue(value, forKey: key) }
    #expect(try columns(start(cell).bitmap(at: 5)) == expected)
  }

  @Test func aKeyPathSetsACellAndADirectChangeDoesNot() throws {
    let cell = makeCell()
    let rehearsal = try start(cell) { stage in
      stage.at(0.5) { cell.birthRate = 50 }
      stage.at(1.5) { emitter.setValue(0, forKeyPath: "emitterCells.dot.birthRate") }
    }
    #expect(try columns(rehearsal.bitmap(at: 4)) == [30, 40] && cell.birthRate == 0)
    #expect(emitter.value(forKeyPath: "emitterCells.dot.velocity") as? Double == 10)
  }

  @Test func aKeyReachesAPropertyOfACellsSubclass() {
    final class Spark: CAEmitterCell {
      var heat = 1
      override func _member(named name: String) -> _Member? {
        name == "heat" ? .property(\.heat, of: self) : nil
      }
    }
    let spark = Spark()
    #expect(spark.value(forKey: "heat") as? Int == 1)
    spark.setValue(2, forKey: "heat")
    #expect(spark.heat == 2)
  }

  @Test func aKeyPathAnimatesACell() throws {
    let rehearsal = try start(makeCell(birthRate: 0)) { _ in
      emitter.add(basic("emitterCells.dot.birthRate", from: 1, to: 1, duration: 1.5), forKey: nil)
      emitter.add(
        basic("emitterCells.dot.color", from: CGColor.red, to: CGColor.red, duration: 0.5),
        forKey: nil)
    }
    let bitmap = try rehearsal.bitmap(at: 4)
    #expect(columns(bitmap) == [30, 40] && [bitmap[30, 0], bitmap[40, 0]] == [.white, .red])
    #expect(rehearsal.stage.findings.isEmpty)
  }

  @Test func aCellThatIsNotThereIsAFinding() throws {
    let rehearsal = try start(makeCell()) { _ in
      emitter.setValue(0, forKeyPath: "emitterCells.spark.birthRate")
      emitter.add(basic("emitterCells.flash.birthRate", to: 1), forKey: nil)
    }
    #expect(try rehearsal.findings().map(\.kind) == [.unknownKeyPath, .unknownKeyPath])
  }

  @Test func particlesEmitFromWhereTheyAreAndTheirOffspringOutliveThem() throws {
    let (rocket, spark) = (makeCell("rocket", lifetime: 2.5), makeCell("spark", birthRate: 0))
    rocket.duration = 0.5
    rocket.color = .red
    rocket.emitterCells = [spark]
    spark.beginTime = 1
    spark.emissionLongitude = .pi / 2
    let rehearsal = try start(rocket) { _ in
      emitter.setValue(1, forKeyPath: "emitterCells.rocket.emitterCells.spark.birthRate")
    }
    // Sparks leave at 1 s and 2 s, at a right angle to the rocket.
    let bitmap = try rehearsal.bitmap(at: 4)
    #expect([bitmap[10, 30], bitmap[20, 20]] == [.red, .red] && bitmap.area == 2)
  }

  @Test func aCellThatHoldsItselfIsAnErrorAndNoTrap() {
    let cell = makeCell()
    cell.emitterCells = [cell]
    defer { cell.emitterCells = nil }
    #expect(failure { try start(cell).bitmap() }.contains("cell holds itself"))
  }

  @Test func aCellShowsAPartOfItsImageSharply() throws {
    let cell = makeCell()
    cell.contents = makeImage([[.red, .blue]])
    cell.contentsRect = rect(0.5, 0, 0.5, 1)
    cell.scale = 3
    cell.magnificationFilter = CALayerContentsFilter.nearest.rawValue
    #expect(try start(cell).bitmap(at: 0.5)[4, 0] == .blue)
    cell.contentsRect = rect(0, 0, 1, 1)
    cell.scale = 0.5
    cell.minificationFilter = CALayerContentsFilter.nearest.rawValue
    #expect(try start(cell).bitmap(at: 0.5)[5, 0] == [0, 0, 255, 128])
  }

  @Test(arguments: [
    "emissionLatitude", "zAcceleration", "timeOffset", "speed", "particleType", "contents",
  ])
  func whatACellCannotDrawIsAFinding(key: String) throws {
    let cell = makeCell()
    cell.setValue(-1, forKey: key)
    #expect(try start(cell).findings().map(\.property) == [key])
  }

  @Test(arguments: ["preservesDepth", "emitterBehaviors"]) func whatTheLayerCannotDrawIsAFinding(
    key: String
  ) throws {
    emitter.setValue(true, forKey: key)
    #expect(try start(makeCell()).findings().map(\.property) == [key])
  }

  /// The one particle that a cell of 10 by 10 pixels emits, at the centre, when it is a second old.
  private func particle(seed: UInt32 = 0, _ settings: [String: Double]) throws -> Bitmap {
    let (layer, cell) = (CAEmitterLayer(), makeCell(birthRate: 0.01))
    cell.contents = makeImage(Array(repeating: Array(repeating: .white, count: 10), count: 10))
    cell.color = CGColor(srgbRed: 0.4, green: 0.4, blue: 0.4, alpha: 0.6)
    cell.velocity = 0
    for (key, value) in settings { cell.setValue(value, forKey: key) }
    return try Rehearsal(layer) { _ in
      layer.emitterCells = [cell]
      layer.emitterPosition = CGPoint(x: 50, y: 50)
      layer.seed = seed
      layer.beginTime = CACurrentMediaTime()
    }.bitmap(at: 1)
  }

  @Test(arguments: 0..<4) func aChannelDriftsAtItsSpeedAndVariesOverItsRange(channel: Int) throws {
    let name = ["red", "green", "blue", "alpha"][channel]
    let plain = try Int(particle([:])[50, 50][channel])
    #expect(try abs(Int(particle([name + "Speed": 0.2])[50, 50][channel]) - plain - 51) <= 1)
    let offsets = try (0..<40).map {
      try Int(particle(seed: $0, [name + "Range": 0.4])[50, 50][channel]) - plain
    }
    #expect((-52 ... -35).contains(offsets.min() ?? 0) && (35...52).contains(offsets.max() ?? 0))
  }

  @Test func aParticleGrowsAndAccelerates() throws {
    #expect(try particle(["scaleSpeed": 1, "xAcceleration": 20]).ink == rect(50, 40, 20, 20))
  }

  @Test(
    arguments: [
      (["scaleRange": 1.6], 2...4, 16...18), (["lifetime": 1, "lifetimeRange": 1], 0...0, 10...10),
      (["spinRange": 1.5], 10...11, 12...14),
    ] as [([String: Double], ClosedRange<CGFloat>, ClosedRange<CGFloat>)])
  func aRangeSpreadsTheWidths(
    settings: [String: Double], least: ClosedRange<CGFloat>, most: ClosedRange<CGFloat>
  ) throws {
    let widths = try (0..<40).map { try particle(seed: $0, settings).ink.width }.sorted()
    #expect(least.contains(widths[0]) && most.contains(widths[39]))
  }

  @Test func aRangeSpreadsTheSpeeds() throws {
    let places = try (0..<40).map { try particle(seed: $0, ["velocityRange": 40]).ink.midX }
      .sorted()
    #expect((30...35).contains(places[0]) && (65...70).contains(places[39]))
  }

  @Test(
    arguments: [
      (.sphere, .volume, rect(10, 10, 80, 80)), (.cuboid, .surface, rect(30, 40, 40, 20)),
    ] as [(CAEmitterLayerEmitterShape, CAEmitterLayerEmitterMode, CGRect)])
  func aSolidEmitsFromAllOfItsOutline(
    shape: CAEmitterLayerEmitterShape, mode: CAEmitterLayerEmitterMode, extent: CGRect
  ) throws {
    let cell = makeCell(birthRate: 20_000)
    cell.velocity = 0
    let bitmap = try start(cell) { _ in
      emitter.emitterPosition = CGPoint(x: 50, y: 50)
      emitter.emitterSize = CGSize(width: 40, height: 20)
      emitter.emitterShape = shape
      emitter.emitterMode = mode
    }.bitmap(at: 1)
    #expect(
      extent.insetBy(dx: -1, dy: -1).contains(bitmap.ink)
        && bitmap.ink.contains(extent.insetBy(dx: 1, dy: 1)))
    #expect(bitmap[50, 50].w > 0)
  }

  @Test(
    arguments: [(.oldestFirst, 255), (.unordered, 255), (.backToFront, 255), (.oldestLast, 0)]
      as [(CAEmitterLayerRenderMode, UInt8)])
  func theRenderModePicksTheParticleOnTop(mode: CAEmitterLayerRenderMode, red: UInt8) throws {
    let cell = makeCell()
    cell.velocity = 0
    cell.redSpeed = -1
    #expect(try start(cell) { _ in emitter.renderMode = mode }.bitmap(at: 1)[0, 0].x == red)
  }
}
