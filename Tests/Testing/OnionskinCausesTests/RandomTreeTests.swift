import OnionskinLayers
import OnionskinSupport
import TestSupport
import Testing

/// Random trees, each with two changes. Whether a change shows is known from drawing it alone.
@MainActor @Suite struct RandomTreeTests {
  nonisolated static let changes: [(key: String, apply: @Sendable (CAShapeLayer) -> Void)] = [
    ("position", { $0.position.x += 1.5 }), ("opacity", { $0.opacity *= 0.7 }),
    ("hidden", { $0.isHidden.toggle() }), ("masksToBounds", { $0.masksToBounds.toggle() }),
    ("cornerRadius", { $0.cornerRadius += 3 }), ("lineWidth", { $0.lineWidth += 1 }),
    ("zPosition", { $0.zPosition += 1 }), ("shadowRadius", { $0.shadowRadius += 2 }),
    ("fillColor", { $0.fillColor = UIColor.purple.cgColor }),
    ("transform", { $0.transform = CATransform3DRotate($0.transform, 0.2, 0, 0, 1) }),
    ("path", { $0.path = CGPath(rect: $0.bounds.insetBy(dx: 3, dy: 3), transform: nil) }),
  ]

  func makeLayers(on stage: Stage, seed: UInt64) -> [CAShapeLayer] {
    var random = SeededRandom(seed: seed)
    func chance(_ share: Double) -> Bool { random.uniform() < share }
    func color() -> CGColor {
      UIColor(hue: random.uniform(), saturation: 1, brightness: 1, alpha: 1).cgColor
    }
    var layers: [CAShapeLayer] = []
    for index in 0..<8 {
      let layer = CAShapeLayer()
      layer.name = "layer\(index)"
      let side = 8 + 16 * random.uniform()
      layer.frame = CGRect(
        x: 20 * random.uniform() - 4, y: 20 * random.uniform() - 4, width: side, height: side)
      layer.path = CGPath(ellipseIn: layer.bounds, transform: nil)
      layer.fillColor = chance(0.7) ? color() : nil
      layer.strokeColor = chance(0.4) ? color() : nil
      layer.backgroundColor = chance(0.4) ? color() : nil
      layer.masksToBounds = chance(0.3)
      layer.isHidden = chance(0.1)
      layer.shadowOpacity = chance(0.2) ? 0.8 : 0
      let holders = [stage.root, stage.root] + layers
      holders[Int(random.uniform() * Double(holders.count))].addSublayer(layer)
      layers.append(layer)
    }
    return layers
  }

  @Test func onlyWhatShowsIsNamedAndSomethingAlwaysIs() throws {
    var failures = 0
    var bystanders = 0
    // In these, the change shows only in a shadow.
    let shadowed: [UInt64] = [532, 584]
    for seed in shadowed + (0..<50) {
      var random = SeededRandom(seed: ~seed)
      let first = Int(random.uniform() * 8)
      let picks = [first, (first + 1 + Int(random.uniform() * 7)) % 8].map { layer in
        (layer: layer, change: Self.changes[Int(random.uniform() * Double(Self.changes.count))])
      }
      func regression(from before: [Int], to after: [Int]) throws -> Regression {
        try Regression { stage, isNew in
          let layers = makeLayers(on: stage, seed: seed)
          for index in isNew ? after : before {
            picks[index].change.apply(layers[picks[index].layer])
          }
        }
      }
      let both = try regression(from: [], to: [0, 1])
      guard !both.verdict.passed else { continue }
      failures += 1
      let showing = try [0, 1].filter { index in
        try !regression(from: [], to: [index]).verdict.passed
          || !regression(from: [1 - index], to: [0, 1]).verdict.passed
      }
      bystanders += 2 - showing.count
      let right = Set(showing.map { "layer\(picks[$0].layer) \(picks[$0].change.key)" })
      let named = Set(both.causes.map { "\($0.layer) \($0.property?.prefix { $0 != "." } ?? "")" })
      #expect(!named.isEmpty && named.isSubset(of: right), "seed \(seed): \(named), of \(right)")
    }
    #expect(failures > 30 && bystanders > 15)
  }
}
