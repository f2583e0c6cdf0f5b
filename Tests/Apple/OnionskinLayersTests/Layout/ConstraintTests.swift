import OnionskinLayers
import TestSupport
import Testing

/// Constraints, on a tree that is in no window unless a test needs a stage.
@MainActor @Suite struct ConstraintTests {
  private let root = UIView(frame: rect(0, 0, 320, 300))

  nonisolated static let attributes: [(NSLayoutConstraint.Attribute, CGFloat, CGFloat)] = [
    (.left, 20, 20), (.right, 120, 120), (.leading, 20, 120), (.trailing, 120, 20),
    (.centerX, 70, 70), (.leftMargin, 22, 22), (.rightMargin, 116, 116), (.leadingMargin, 22, 116),
    (.trailingMargin, 116, 22), (.centerXWithinMargins, 69, 69), (.top, 30, 30), (.bottom, 80, 80),
    (.centerY, 55, 55), (.topMargin, 31, 31), (.bottomMargin, 77, 77),
    (.centerYWithinMargins, 54, 54), (.firstBaseline, 30, 30), (.lastBaseline, 80, 80),
  ]

  @Test(arguments: attributes)
  func eachPositionIsWhereItsNameSays(
    attribute: NSLayoutConstraint.Attribute, leftToRight: CGFloat, rightToLeft: CGFloat
  ) {
    let target = UIView(frame: rect(20, 30, 100, 50))
    target.layoutMargins = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
    root.addSubview(target)
    let isAcross = Self.attributes.prefix(10).contains { $0.0 == attribute }
    let dot = root.place(UIView(), "H:[v(0)]", "V:[v(0)]")
    NSLayoutConstraint(
      item: dot, attribute: isAcross ? .centerX : .top, relatedBy: .equal, toItem: target,
      attribute: attribute, multiplier: 1, constant: 0
    ).on()
    #expect((isAcross ? dot.solved.minX : dot.solved.minY) == leftToRight)
    root.semanticContentAttribute = .forceRightToLeft
    #expect((isAcross ? dot.solved.minX : dot.solved.minY) == rightToLeft)
  }

  @Test func rightToLeftMirrorsConstantsAndInequalities() {
    let view = root.place(Tile(500, 10), "H:|-16-[v]-(>=40)-|")
    let fixed = root.place(Tile(10, 10))
    fixed.leftAnchor.constraint(equalTo: root.leftAnchor, constant: 5).on()
    #expect(view.solved == rect(16, 0, 264, 10))
    root.traitOverrides.layoutDirection = .rightToLeft
    #expect(view.solved == rect(40, 0, 264, 10) && fixed.frame.minX == 5)
  }

  @Test func everyFormOfAnchorMakesItsEquation() {
    let (a, b) = (root.place(Tile(1, 1)), root.place(Tile(1, 1)))
    a.accessibilityIdentifier = "a"
    let (x, y, width) = (a.leftAnchor, a.topAnchor, a.widthAnchor)
    let rows: [(NSLayoutConstraint, String)] = [
      (x.constraint(equalTo: b.rightAnchor), "left == B.right"),
      (x.constraint(lessThanOrEqualTo: b.centerXAnchor), "left <= B.centerX"),
      (y.constraint(greaterThanOrEqualTo: b.bottomAnchor), "top >= B.bottom"),
      (y.constraint(lessThanOrEqualTo: b.centerYAnchor, constant: -2), "top <= B.centerY - 2"),
      (y.constraint(equalTo: b.firstBaselineAnchor, constant: 2), "top == B.firstBaseline + 2"),
      (y.constraint(equalTo: b.lastBaselineAnchor), "top == B.lastBaseline"),
      (width.constraint(equalToConstant: 3), "width == 3"),
      (width.constraint(lessThanOrEqualToConstant: 3), "width <= 3"),
      (width.constraint(greaterThanOrEqualToConstant: 3), "width >= 3"),
      (width.constraint(equalTo: b.heightAnchor, multiplier: 2), "width == 2 * B.height"),
      (width.constraint(lessThanOrEqualTo: b.widthAnchor, multiplier: 2), "width <= 2 * B.width"),
      (
        width.constraint(greaterThanOrEqualTo: b.widthAnchor, multiplier: 2, constant: 1),
        "width >= 2 * B.width + 1"
      ),
      (
        x.constraint(equalToSystemSpacingAfter: b.rightAnchor, multiplier: 2),
        "left == B.right + 16"
      ),
      (
        x.constraint(lessThanOrEqualToSystemSpacingAfter: b.leftAnchor, multiplier: 1),
        "left <= B.left + 8"
      ),
      (
        x.constraint(greaterThanOrEqualToSystemSpacingAfter: root.leftAnchor, multiplier: 1),
        "left >= UIView.left + 20"
      ),
      (y.constraint(equalToSystemSpacingBelow: b.topAnchor, multiplier: 1), "top == B.top + 8"),
      (
        y.constraint(lessThanOrEqualToSystemSpacingBelow: b.topAnchor, multiplier: 1),
        "top <= B.top + 8"
      ),
      (
        y.constraint(greaterThanOrEqualToSystemSpacingBelow: b.topAnchor, multiplier: 1),
        "top >= B.top + 8"
      ),
    ]
    for (constraint, text) in rows {
      #expect(constraint.description == "Tile 'a'." + text.replacing("B.", with: "Tile[1]."))
    }
    let scaled = rows[11].0
    #expect(scaled.firstItem === a && scaled.secondItem === b && scaled.multiplier == 2)
    #expect(scaled.firstAttribute == .width && scaled.relation == .greaterThanOrEqual)
    #expect(scaled.firstAnchor == width && scaled.secondAnchor != width && width.item === a)
    #expect(rows[6].0.secondAnchor == nil && rows[6].0.secondAttribute == .notAnAttribute)
  }

  @Test func theDistanceBetweenTwoAnchorsIsALength() {
    let view = root.place(Tile(20, 30))
    let before = root.leftAnchor.anchorWithOffset(to: view.leftAnchor)
    before.constraint(
      equalTo: view.rightAnchor.anchorWithOffset(to: root.rightAnchor), multiplier: 2
    )
    .on()
    root.topAnchor.anchorWithOffset(to: view.topAnchor).constraint(equalToConstant: 7).on()
    #expect(view.solved == rect(200, 7, 20, 30))
  }

  @Test func aMultiplierOnAPositionWorksInTheCommonAncestor() {
    let parent = root.place(UIView(), "H:|-100-[v(200)]", "V:|[v(50)]")
    let view = parent.place(Tile(10, 10))
    NSLayoutConstraint(
      item: view, attribute: .centerX, relatedBy: .equal, toItem: parent, attribute: .centerX,
      multiplier: 0.5, constant: 0
    ).on()
    let cousin = root.place(Tile(4, 4))
    cousin.leftAnchor.constraint(equalTo: view.rightAnchor).on()
    #expect(view.solved.minX == 45 && cousin.frame.minX == 155)
  }

  @Test func changesOfAConstraintAndOfContentAreFollowed() {
    let view = root.place(Tile(40, 10))
    let width = view.widthAnchor.constraint(equalToConstant: 100).on()
    #expect(view.solved.width == 100 && view.constraints == [width] && root.constraints.isEmpty)
    width.setValue(120, forKey: "constant")
    #expect(view.solved.width == 120)
    width.priority = .defaultLow - 1
    #expect(view.solved.width == 40)
    view.setContentHuggingPriority(.defaultLow - 2, for: .horizontal)
    #expect(
      view.solved.width == 120 && view.contentHuggingPriority(for: .horizontal).rawValue == 248)
    view.size.width = 150
    #expect(view.solved.width == 150)
    view.setContentCompressionResistancePriority(.init(100), for: .horizontal)
    #expect(
      view.solved.width == 120
        && view.contentCompressionResistancePriority(for: .vertical) == .defaultHigh)
    NSLayoutConstraint.deactivate([width])
    #expect(view.solved.width == 150 && !width.isActive && view.constraints.isEmpty)
  }

  @Test func aViewThatLeavesTakesOnlyItsOwnConstraints() {
    let card = root.place(UIView(), "H:|-10-[v(100)]", "V:|[v(50)]")
    let inner = card.place(UIView(), "H:|-5-[v]-5-|", "V:|[v]|")
    let follower = root.place(Tile(8, 8))
    let crossing = follower.leftAnchor.constraint(equalTo: inner.rightAnchor).on()
    root.bringSubviewToFront(card)
    #expect(follower.solved.minX == 105)
    #expect(follower.constraintsAffectingLayout(for: .horizontal) == [crossing])
    card.removeFromSuperview()
    #expect(!crossing.isActive && root.constraints.isEmpty && card.constraints.count == 6)
    #expect(follower.solved.minX == 0)
    card.constraints.first { $0.firstAttribute == .width }?.constant = 60
    #expect(inner.solved.width == 50)
    root.place(card, "H:[v]|")
    #expect(card.solved == rect(260, 0, 60, 50))
  }

  @Test func constraintsHoldNoView() {
    weak var gone: UIView?
    do {
      let view = root.place(Tile(5, 5), "H:|-[v]", "V:|[v]")
      #expect(view.solved.minX == 8)
      view.removeFromSuperview()
      gone = view
    }
    #expect(gone == nil)
  }

  @Test func aFrameAndItsMaskActAsConstraints() {
    let card = root.place(UIView(frame: rect(0, 0, 100, 100)), "H:|[v]", "V:|[v(100)]")
    let content = UIView(frame: rect(10, 10, 80, 20))
    content.autoresizingMask = .flexibleWidth
    card.addSubview(content)
    let tile = content.place(Tile(150, 5), "H:|[v]|")
    tile.topAnchor.constraint(equalTo: content.bottomAnchor).on()
    #expect(card.solved.width == 170 && content.frame == rect(10, 10, 150, 20))
    content.frame.size.height = 33
    #expect(tile.solved == rect(0, 33, 150, 5))
    let follower = card.place(Tile(1, 1))
    follower.topAnchor.constraint(equalTo: content.topAnchor).on()
    content.center.y += 4
    #expect(follower.solved.minY == 14)
    card.autoresizesSubviews = false
    tile.size.width = 200
    #expect(card.solved.width != 220 && content.frame.width == 150)
  }

  @Test func layoutSetsCentreAndBoundsAndLeavesTheTransform() {
    let view = root.place(Tile(40, 20), "H:|-10-[v]", "V:|-10-[v]")
    view.transform = CGAffineTransform(scaleX: 2, y: 2)
    #expect(view.solved == rect(-10, 0, 80, 40) && view.bounds == rect(0, 0, 40, 20))
  }

  @Test func constraintsActOnTheAlignmentRectangle() {
    final class Shadowed: UIView {
      override var alignmentRectInsets: UIEdgeInsets { .init(top: 1, left: 2, bottom: 3, right: 4) }
    }
    let view = root.place(Shadowed(), "H:|-10-[v(50)]", "V:|-10-[v(20)]")
    let inner = view.place(UIView(), "H:|[v]|", "V:|[v]|")
    #expect(view.solved == rect(8, 9, 56, 24) && inner.frame == rect(2, 1, 50, 20))
  }

  @Test func framesArriveInLayoutSubviewsEvenWithoutSuper() {
    final class Parent: UIView {
      var callsSuper = true
      var widths: [CGFloat] = []
      override func layoutSubviews() {
        widths.append(subviews[0].frame.width)
        if callsSuper { super.layoutSubviews() }
        widths.append(subviews[0].frame.width)
      }
    }
    let parent = root.place(Parent(), "H:|[v]|", "V:|[v]|")
    let child = parent.place(UIView(), "H:|[v]|")
    #expect(child.solved.width == 320 && parent.widths == [0, 320])
    parent.callsSuper = false
    root.frame.size.width = 100
    #expect(child.solved.width == 100 && parent.widths == [0, 320, 320, 320])
  }

  @Test func aConstantSetDuringLayoutIsAppliedInTheSameCall() {
    final class Bar: UIView {
      var width: NSLayoutConstraint?
      override func layoutSubviews() {
        super.layoutSubviews()
        width?.constant = bounds.width / 4
      }
    }
    let bar = root.place(Bar(), "H:|[v]|")
    let outside = root.place(UIView())
    bar.width = outside.widthAnchor.constraint(equalToConstant: 0).on()
    #expect(outside.solved.width == 80)
  }

  @Test func invalidatingInEachLayoutComesToRest() throws {
    final class Restless: UIView {
      override func layoutSubviews() {
        for view in subviews { view.setNeedsLayout() }
        invalidateIntrinsicContentSize()
        setNeedsUpdateConstraints()
        frame = frame
      }
    }
    let inner = Restless()
    let findings = try layoutFindings { $0.place(Restless(), "H:|[v]|").place(inner, "H:|-[v]|") }
    #expect(findings.isEmpty && inner.frame.width == 312)
  }

  @Test func aViewLendsTheBaselinesOfOneInsideIt() {
    final class Badge: UIView {
      override var forLastBaselineLayout: UIView { subviews[0] }
    }
    let badge = root.place(Badge(), "V:|-10-[v(50)]")
    badge.place(Tile(5, 20), "V:|-7-[v]")
    let (first, last) = (root.place(Tile(1, 1)), root.place(Tile(1, 1)))
    first.topAnchor.constraint(equalTo: badge.firstBaselineAnchor).on()
    last.topAnchor.constraint(equalTo: badge.lastBaselineAnchor).on()
    #expect(first.solved.minY == 17 && last.frame.minY == 37)
  }

  @Test func prioritiesHaveApplesValuesAndArithmetic() {
    var priority = UILayoutPriority.fittingSizeLevel
    priority += 3
    priority -= 1
    let all: [UILayoutPriority] = [
      priority, .defaultLow, .dragThatCannotResizeScene, .sceneSizeStayPut, .dragThatCanResizeScene,
      1 + .defaultHigh, .required,
    ]
    #expect(all.map(\.rawValue) == [52, 250, 490, 500, 510, 751, 1000] && all == all.sorted())
    #expect(UILayoutPriority.required - UILayoutPriority.defaultHigh == 250)
  }

  @Test func constraintsAreUpdatedFromTheLeavesUpAndOnlyWhenAsked() {
    final class Log { var tags: [Int] = [] }
    final class Late: UIView {
      var log = Log()
      override func updateConstraints() {
        if constraints.isEmpty { widthAnchor.constraint(equalToConstant: 9).on() }
        log.tags.append(tag)
        super.updateConstraints()
      }
    }
    let outer = root.place(Late())
    let inner = outer.place(Late())
    inner.log = outer.log
    inner.tag = 1
    #expect(inner.needsUpdateConstraints() && inner.solved.width == 9 && outer.log.tags == [1, 0])
    inner.setNeedsUpdateConstraints()
    root.updateConstraintsIfNeeded()
    #expect(
      !inner.needsUpdateConstraints() && inner.solved.width == 9 && outer.log.tags == [1, 0, 1])
  }

  @Test func aTreeWithNoConstraintKeepsItsFramesUnlessAViewRequiresLayout() {
    final class Insistent: UIView {
      override class var requiresConstraintBasedLayout: Bool { true }
    }
    let tile = root.place(Tile(5, 5))
    tile.frame = rect(1, 2, 3, 4)
    #expect(tile.solved == rect(1, 2, 3, 4))
    root.addSubview(Insistent())
    #expect(tile.solved == rect(0, 0, 5, 5))
  }

  @Test func fittingPullsTowardsTheTargetAndMovesNothing() {
    let card = UIView(frame: rect(0, 0, 7, 7))
    let tile = card.place(Tile(40, 20), "H:|-5-[v]-(>=5)-|", "V:|[v]|")
    let expanded = card.systemLayoutSizeFitting(UIView.layoutFittingExpandedSize)
    let narrow = card.systemLayoutSizeFitting(
      CGSize(width: 30, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .defaultHigh + 1)
    #expect(expanded == CGSize(width: 10_000, height: 20) && narrow == CGSize(width: 30, height: 0))
    #expect(card.frame.width == 7 && tile.frame == .zero)
    #expect(tile.systemLayoutSizeFitting(.zero) == tile.size)
    #expect(root.systemLayoutSizeFitting(.zero) == root.bounds.size)
  }

  @Test func ambiguityIsFoundAndTiesGoToTheFirstView() {
    let (a, b) = (root.place(Tile(50, 10), "V:|[v]"), root.place(Tile(50, 10), "V:|[v]"))
    root.constrain("H:|[a][b]|", ["a": a, "b": b])
    #expect(a.solved.width == 270 && a.hasAmbiguousLayout)
    root.frame.size.width = 80
    #expect(a.solved.width == 50 && b.frame.width == 30)
    a.setContentCompressionResistancePriority(.init(749), for: .horizontal)
    #expect(a.solved.width == 30 && !a.hasAmbiguousLayout && !root.hasAmbiguousLayout)
    #expect(root.place(Tile(5, 5), "H:|[v]").hasAmbiguousLayout)
  }

  @Test func noSizeIsNegative() {
    let view = root.place(UIView(), "H:|-200-[v]-(200@900)-|")
    #expect(view.solved == rect(200, 0, 0, 0))
    let follower = root.place(Tile(1, 1))
    follower.leftAnchor.constraint(equalTo: view.rightAnchor).on()
    #expect(follower.solved.minX == 200)
  }

  @Test func thousandsOfReplacementsLeaveTheSameAnswer() {
    let view = root.place(Tile(5, 5), "H:|-3-[v]")
    for step in 1...2500 {
      let width = view.widthAnchor.constraint(equalToConstant: CGFloat(step)).on()
      #expect(view.solved == rect(3, 0, CGFloat(step), 5))
      view.removeConstraints([width])
    }
  }

  @Test func layoutInABlockAnimates() throws {
    var left: NSLayoutConstraint?
    let rehearsal = try Rehearsal { stage in
      let view = stage.view.place(Tile(10, 10), "V:|[v]")
      view.backgroundColor = .red
      left = view.leftAnchor.constraint(equalTo: stage.view.leftAnchor).on()
    }
    try rehearsal.at(1) {
      left?.constant = 80
      UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
        rehearsal.stage.view.layoutIfNeeded()
      }
    }
    #expect(try rehearsal.bitmap(at: 1.25).ink == rect(20, 0, 10, 10))
    try rehearsal.at(3) { left?.constant = 40 }
    #expect(
      try rehearsal.bitmap(at: 3).ink == rect(40, 0, 10, 10) && rehearsal.findings(at: 3).isEmpty)
  }

  @Test func framesLandOnTheNearestPixel() throws {
    var view = UIView()
    _ = try Rehearsal(scale: 3) { view = $0.view.place(Tile(10, 10), "V:|-25.167-[v]") }
    #expect(abs(view.frame.minY - 76.0 / 3) < 1e-9 && abs(view.frame.height - 10) < 1e-9)
  }

  @Test func aSubclassIsMadeByTheUsualInitializer() {
    final class Named: NSLayoutConstraint {}
    let view = root.place(UIView())
    let none: UIView? = nil
    let constraint: Named = Named(
      item: view, attribute: .height, relatedBy: .equal, toItem: none as Any, attribute: .height,
      multiplier: 1, constant: 12)
    root.addConstraints([constraint])
    #expect(view.solved.height == 12 && constraint.isActive && root.constraints == [constraint])
  }
}
