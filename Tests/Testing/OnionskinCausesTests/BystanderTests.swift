import OnionskinDiff
import OnionskinLayers
import TestSupport
import Testing

/// Each film has one change that shows, and another that does not.
@MainActor @Suite("A change that does not show is never named") struct BystanderTests {
  typealias Scene = @MainActor @Sendable (_ root: CALayer, _ isNew: Bool) -> Void

  nonisolated static let bystanders: [String: Scene] = [
    "covered": { root, isNew in
      root.addSquare("under", x: 15, y: 15).backgroundColor = isNew ? .black : .white
      root.addSquare("cover", x: 15, y: 15)
    },
    "covered path": { root, isNew in
      root.addDisc("under", radius: isNew ? 3 : 4)
      root.addSquare("cover", x: 15, y: 15)
    },
    "off the stage": { root, isNew in root.addSquare("away", x: isNew ? 90 : 80) },
    "path off the stage": { root, isNew in
      root.addDisc("away", radius: isNew ? 3 : 4).position.x = 99
    },
    "hidden": { root, isNew in root.addDisc("hidden", radius: isNew ? 12 : 15).isHidden = true },
    "no paint": { root, isNew in root.addDisc("clear", radius: isNew ? 12 : 15).fillColor = nil },
    "no shadow": { root, isNew in root.addSquare("plain").shadowRadius = isNew ? 9 : 1 },
    "no stroke": { root, isNew in root.addDisc("dot", radius: 2).lineCap = isNew ? .round : .square
    },
    "no dashes": { root, isNew in root.addDisc("dot", radius: 2).lineDashPattern = isNew ? [1] : [2]
    },
    "own key": { root, isNew in root.addSquare("tagged").setValue(isNew ? 1.0 : 2, forKey: "tag") },
    "renamed": { root, isNew in root.addSquare(isNew ? "new name" : "old name") },
    "empty layer added": { root, isNew in if isNew { root.addSquare("empty").backgroundColor = nil }
    },
    "empty layer removed": { root, isNew in
      if !isNew { root.addSquare("empty").backgroundColor = nil }
    },
    "wrapped": { root, isNew in
      let holder = isNew ? CALayer() : root
      if isNew { root.addSublayer(holder) }
      holder.addSquare("square")
    },
    "reordered apart": { root, isNew in
      for x in isNew ? [0.0, 30] : [30, 0] { root.addSquare("at \(x)", x: x, y: 0) }
    },
    "resized round a sublayer that stays": { root, isNew in
      let holder = CALayer()
      holder.frame = root.bounds.insetBy(dx: isNew ? 2 : 0, dy: 0)
      holder.addSquare("square", x: isNew ? 3 : 5)
      root.addSublayer(holder)
    },
    "bounds moved with no sublayers": { root, isNew in
      root.addSquare("square").bounds.origin.x = isNew ? 3 : 0
    },
    "anchor moved with its position": { root, isNew in
      let square = root.addSquare("square")
      guard isNew else { return }
      square.anchorPoint = .zero
      square.position = CGPoint(x: 5, y: 5)
    },
  ]

  @Test(arguments: bystanders.keys) func besideAChangedValue(_ name: String) throws {
    let change = try Regression { stage, isNew in
      stage.root.addDisc("disc", radius: 14).opacity = isNew ? 0.5 : 1
      Self.bystanders[name]?(stage.root, isNew)
    }
    #expect(change.lines == ["disc: opacity 1 -> 0.5"])
  }

  @Test(arguments: bystanders.keys) func besideAChangedPath(_ name: String) throws {
    let change = try Regression { stage, isNew in
      stage.root.addDisc("disc", radius: isNew ? 12 : 14)
      Self.bystanders[name]?(stage.root, isNew)
    }
    #expect(change.lines == ["disc: path 28 x 28 -> 24 x 24"])
  }

  @Test(arguments: bystanders.keys) func aloneItPassesAndTheGoldenStays(_ name: String) throws {
    let change = try Regression { stage, isNew in Self.bystanders[name]?(stage.root, isNew) }
    #expect(change.verdict.passed && change.verdict.proposal == nil && change.causes.isEmpty)
  }

  /// A path that is covered now looks the same as one that always was.
  @Test func aChangeThatCannotBeProvedIsNotGuessed() throws {
    let change = try Regression { stage, isNew in
      stage.root.addDisc("under", radius: isNew ? 3 : 9)
      stage.root.addSquare("cover", x: 15, y: 15)
    }
    #expect(change.verdict.status == .different && change.causes.isEmpty)
    #expect(change.verdict.message.contains("No change to a layer could be shown"))
  }

  @Test func changesThatCancelOutAreNotTakenForAPathThatMoved() throws {
    let change = try Regression { stage, isNew in
      let holder = CALayer()
      holder.frame = stage.root.bounds.insetBy(dx: isNew ? -2 : 0, dy: 0)
      stage.root.addSublayer(holder)
      let bar = CAShapeLayer()
      bar.name = "bar"
      bar.position.x = holder.bounds.midX
      bar.path = CGPath(rect: CGRect(x: isNew ? 6 : 0, y: 0, width: 9, height: 9), transform: nil)
      holder.addSublayer(bar)
    }
    #expect(change.lines == ["bar: path.origin.x 0 -> 6"])
  }

  @Test func aPanelThatShrinksIsNamedAndNotWhatItKeepsInPlace() throws {
    let change = try Regression { stage, isNew in
      let panel = stage.root.addSquare("panel")
      panel.frame = stage.root.bounds.insetBy(dx: isNew ? 4 : 2, dy: 0)
      panel.addSquare("icon", x: panel.bounds.midX - 5).backgroundColor = .black
    }
    #expect(change.lines == ["panel: bounds.size.width 36 -> 32"])
  }

  @Test func anArmThatShortensAboutItsEndHasNotMoved() throws {
    let change = try Regression { stage, isNew in
      let length: CGFloat = isNew ? 14 : 18
      let hub = CALayer()
      hub.frame = CGRect(x: 20, y: 20, width: 0, height: 0).insetBy(dx: -length, dy: -length)
      stage.root.addSublayer(hub)
      let arm = hub.addSquare("arm")
      arm.anchorPoint = CGPoint(x: 0.5, y: 1)
      arm.bounds.size.height = length
      arm.position = CGPoint(x: length, y: length)
    }
    #expect(change.lines == ["arm: bounds.size.height 18 -> 14"])
  }

  @Test func aLabelsTextComesBeforeThePlaceThatFollowsFromIt() throws {
    let change = try Regression { stage, isNew in
      let label = UILabel(frame: stage.view.bounds.offsetBy(dx: isNew ? -2 : 0, dy: 0))
      label.text = isNew ? "Wait" : "Load"
      stage.view.addSubview(label)
    }
    #expect(change.lines.first == #"UILabel: text "Load" -> "Wait""#)
  }

  @Test func onlyThePartOfTheBoundsThatShowsIsNamed() throws {
    let change = try Regression(duration: 0.5) { stage, isNew in
      let view = UIView(frame: stage.view.bounds)
      view.backgroundColor = .red
      stage.view.addSubview(view)
      let bounds = CGRect(x: 5, y: 5, width: 10, height: 40)
      UIView.animate(withDuration: isNew ? 0.4 : 0.3) { view.bounds = bounds }
    }
    #expect(change.lines == ["UIView: bounds.size, duration 0.3 -> 0.4"])
  }

  @Test func anUnnamedLayerThatIsInsertedShiftsNoOther() throws {
    let change = try Regression { stage, isNew in
      for x in isNew ? [0.0, 10, 20] : [10, 20] { stage.root.addSquare(nil, x: x, y: x) }
    }
    #expect(change.lines == ["root: a sublayer was added: CALayer[0]"])
  }

  @Test func aChangeThatIsForgivenIsNotNamed() throws {
    let corner = PixelRegion(x: 0, y: 0, width: 40, height: 40)
    let change = try Regression(tolerance: Tolerance(ignored: [corner])) { stage, isNew in
      stage.root.addSquare("forgiven").opacity = isNew ? 0.5 : 1
      stage.root.addSquare("counted", x: 25, y: 25).opacity = isNew ? 0.5 : 1
    }
    #expect(change.lines == ["counted: opacity 1 -> 0.5"])
  }

  @Test func twoChangesThatShowAreBothNamed() throws {
    let change = try Regression { stage, isNew in
      stage.root.addDisc("disc", radius: isNew ? 12 : 14)
      stage.root.addSquare("badge").opacity = isNew ? 0.5 : 1
    }
    #expect(Set(change.lines) == ["disc: path 28 x 28 -> 24 x 24", "badge: opacity 1 -> 0.5"])
  }
}
