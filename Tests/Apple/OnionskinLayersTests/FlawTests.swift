import OnionskinLayers
import TestSupport
import Testing

/// A bad value is a finding if a frame could show it, and only then.
@Suite struct FlawTests {
  typealias Change = @Sendable (CAShapeLayer) -> Void

  /// Empty bounds make it divide by zero.
  static func oval(in bounds: CGRect) -> CGPath {
    UIBezierPath(ovalIn: CGRect(x: 0, y: 0, width: 4 * bounds.width / bounds.height, height: 4))
      .cgPath
  }

  static let bounds = CGRect(x: 0, y: 0, width: 9, height: 9)

  /// A key path, what spoils it, and what mends it.
  static let flaws: [(String?, Change, Change)] = [
    ("path", { $0.path = oval(in: .zero) }, { $0.path = oval(in: bounds) }),
    ("strokeEnd", { $0.strokeEnd = .nan }, { $0.strokeEnd = 1 }),
    ("position", { $0.frame = .null }, { $0.frame = bounds }),
    ("transform", { $0.transform.m11 = .infinity }, { $0.transform = CATransform3DIdentity }),
    ("filters", { $0.filters = ["blur"] }, { $0.filters = nil }),
    ("contents", { $0.contents = "picture" }, { $0.contents = nil }),
    (nil, { $0.timeOffset = .nan }, { $0.timeOffset = 0 }),
    (
      "path", { $0.add(basic("path", to: oval(in: .zero), duration: 9), forKey: "key") },
      { $0.add(basic("path", to: oval(in: bounds), duration: 9), forKey: "key") }
    ),
  ]

  let layer = CAShapeLayer()

  @Test(arguments: flaws.indices) func oneThatStaysIsAFinding(index: Int) throws {
    let (keyPath, spoil, _) = Self.flaws[index]
    spoil(layer)
    #expect(try Rehearsal(layer).findings().map(\.property) == [keyPath])
  }

  @Test(arguments: flaws.indices) func oneMendedInTheSameInstantIsNot(index: Int) throws {
    let (_, spoil, mend) = Self.flaws[index]
    let rehearsal = try Rehearsal(layer) { stage in
      spoil(layer)
      stage.at(0) { mend(layer) }
      stage.at(1) {
        spoil(layer)
        CATransaction.flush()
        mend(layer)
      }
    }
    #expect(try rehearsal.findings(at: 2).isEmpty)
  }

  @Test(arguments: flaws.indices) func oneThatComesAndGoesBetweenFramesIs(index: Int) throws {
    let (_, spoil, mend) = Self.flaws[index]
    let rehearsal = try Rehearsal(layer) { stage in
      stage.at(0.25) { spoil(layer) }
      stage.at(0.5) { mend(layer) }
    }
    #expect(try rehearsal.findings(at: 1).map(\.time) == [0.25])
  }

  @Test(arguments: flaws.indices) func oneOnAHiddenLayerWaitsUntilItIsShown(index: Int) throws {
    let holder = CALayer()
    holder.opacity = 0
    holder.addSublayer(layer)
    Self.flaws[index].1(layer)
    let rehearsal = try Rehearsal(holder) { stage in
      stage.at(1) { holder.add(basic("opacity", from: 0, to: 1), forKey: nil) }
    }
    #expect(try rehearsal.findings(at: 3).map(\.time) == [1])
  }

  @Test func aShapeInTheNullRectangleIsEmptyAndNoFlaw() throws {
    let null = CGRect.zero.insetBy(dx: 2, dy: 2)
    let paths = [
      UIBezierPath(ovalIn: null), UIBezierPath(rect: null),
      UIBezierPath(roundedRect: null, cornerRadius: 2),
    ]
    layer.path = paths[0].cgPath
    #expect(try paths.map(\.isEmpty) == [true, true, true] && Rehearsal(layer).findings().isEmpty)
  }

  @Test func oneOnALayerOutsideTheTreeWaitsUntilItJoins() throws {
    let rehearsal = try Rehearsal(layer) { stage in
      stage.at(1) {
        layer.lineWidth = .nan
        CATransaction.flush()
        layer.removeFromSuperlayer()
      }
      stage.at(2) { stage.root.addSublayer(layer) }
    }
    #expect(try rehearsal.findings(at: 3).map(\.time) == [2])
  }

  @Test func anOpacityThatIsNoNumberCannotHideItself() throws {
    layer.opacity = 0
    layer.opacity = .nan
    #expect(try Rehearsal(layer).findings().map(\.property) == ["opacity"])
  }

  @Test func changingAnotherPartDoesNotMendOne() throws {
    layer.position.x = .infinity
    layer.position.y = 5
    #expect(try Rehearsal(layer).findings().map(\.property) == ["position"])
  }

  @Test func theLastFiniteValueIsDrawnMeanwhile() throws {
    let square = box(0, 0, 10, 10)
    square.opacity = 0.2
    square.opacity = .nan
    #expect(try Rehearsal(square).bitmap().area == 20)
  }

  /// Apple's layer raises an exception there and then.
  @Test func aPositionOfNaNIsAFindingEvenIfMended() throws {
    layer.position.x = .nan
    layer.position.x = 0
    #expect(try Rehearsal(layer).findings().map(\.kind) == [.invalidValue])
  }

  @MainActor @Test func aRefusalThatIsTakenBackIsNoFinding() throws {
    let (cleared, kept) = (UIToolbar(), UIToolbar())
    for bar in [cleared, kept] { bar.items = [UIBarButtonItem()] }
    cleared.items = nil
    let rehearsal = try Rehearsal { stage in
      for bar in [cleared, kept] { stage.view.addSubview(bar) }
    }
    #expect(try rehearsal.findings().map(\.layer) == ["view/CALayer[1]"])
  }

  @Test func aCopyOfALayerHasItsFlaw() throws {
    layer.borderWidth = .nan
    #expect(try Rehearsal(CALayer(layer: layer)).findings().map(\.property) == ["borderWidth"])
  }
}
