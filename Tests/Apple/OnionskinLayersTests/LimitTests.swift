import OnionskinDrawing
import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

@Suite struct LimitTests {
  static func repeatForEver(on layer: CALayer, duration: Double, branches: Int) {
    for _ in 0..<branches {
      CATransaction.begin()
      CATransaction.setAnimationDuration(duration)
      CATransaction.setCompletionBlock {
        repeatForEver(on: layer, duration: duration, branches: branches)
      }
      layer.add(basic("zPosition", to: 1, duration: 0), forKey: "again")
      CATransaction.commit()
    }
  }

  static let abuses: [(String, @Sendable (CALayer) -> Void)] = [
    ("contain itself", { $0.addSublayer($0) }),
    ("contain itself", { $0.mask = $0.superlayer }),
    (
      "deep",
      {
        _ = (0..<100_000).reduce($0) { parent, _ in
          let child = CALayer()
          parent.addSublayer(child)
          return child
        }
      }
    ),
    ("callbacks", { repeatForEver(on: $0, duration: 0, branches: 1) }),
    ("callbacks", { repeatForEver(on: $0, duration: 0, branches: 2) }),
    ("instants", { repeatForEver(on: $0, duration: 1e-9, branches: 1) }),
    (
      "contains itself",
      { layer in
        let group = CAAnimationGroup()
        group.animations = [group]
        layer.add(group, forKey: nil)
        group.animations = nil
      }
    ),
    (
      "100000 animations",
      { layer in
        let doubled = (0..<60).reduce(CAAnimation()) { inner, _ in
          let group = CAAnimationGroup()
          group.animations = [inner, inner]
          return group
        }
        layer.add(doubled.copy() as? CAAnimation ?? doubled, forKey: nil)
      }
    ),
    (
      "settings changed",
      { layer in
        let emitter = CAEmitterLayer()
        (emitter.speed, layer.sublayers) = (1e6, [emitter])
        emitter.add(basic("birthRate", to: 2, duration: 1e9), forKey: nil)
      }
    ),
    (
      "instanceCount",
      { layer in
        let replicator = CAReplicatorLayer()
        (replicator.instanceCount, replicator.sublayers, layer.sublayers) = (
          .max, [CALayer()], [replicator]
        )
      }
    ),
    (
      "particles",
      { layer in
        let (emitter, cell) = (CAEmitterLayer(), CAEmitterCell())
        (cell.birthRate, cell.lifetime) = (1e9, 10)
        (emitter.emitterCells, layer.sublayers) = ([cell], [emitter])
      }
    ),
    (
      "dashes",
      { layer in
        let shape = CAShapeLayer()
        (shape.path, shape.strokeColor) = (
          CGPath(rect: CGRect(x: 0, y: 0, width: 50, height: 50), transform: nil), .black
        )
        (shape.lineDashPattern, layer.sublayers) = ([1e-9], [shape])
      }
    ),
  ]

  @Test(arguments: abuses.indices) func pastALimitTheFilmIsRefusedByName(index: Int) {
    let layer = CALayer()
    let error = #expect(throws: (any Error).self) {
      try Rehearsal(layer) { _ in Self.abuses[index].1(layer) }.bitmap(at: 1)
    }
    #expect(error.map { "\($0)" }?.contains(Self.abuses[index].0) == true)
  }

  @Test func aDurationThatIsNoNumberIsAFinding() throws {
    let layer = CALayer()
    #expect(
      try Rehearsal(layer) { _ in layer.add(basic("opacity", to: 0, duration: .nan), forKey: nil) }
        .stage.findings.map(\.kind) == [.invalidValue])
  }

  @Test func aDrawingNestedWithoutEndIsRefusedAndCanBeFreed() {
    let dot = Drawing { $0.fill(Path(rect: Rect(width: 1, height: 1)), with: .black) }
    let deep = (0..<200_000).reduce(dot) { inner, _ in Drawing { $0.draw(inner, opacity: 0.5) } }
    let error = #expect(throws: (any Error).self) { try Bitmap(deep, width: 1, height: 1) }
    #expect(error.map { "\($0)" }?.contains("nests groups") == true)
  }
}
