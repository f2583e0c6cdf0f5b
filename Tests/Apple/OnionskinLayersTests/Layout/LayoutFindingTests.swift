import OnionskinLayers
import TestSupport
import Testing

/// What iOS logs, or raises an exception for.
@MainActor @Suite struct LayoutFindingTests {
  @Test func aConflictListsItsConstraintsAndDropsTheNewest() throws {
    let view = UIView()
    view.accessibilityIdentifier = "card"
    let findings = try layoutFindings { root in
      root.place(view, "H:|-10-[v]-10-|", "V:|[v(20)]")
      view.widthAnchor.constraint(equalToConstant: 50).on().identifier = "narrow"
    }
    let lines = [
      "  UIView 'card'.width == 50 (narrow)",
      "  UIWindow.trailing == UIView 'card'.trailing + 10",
      "  UIView 'card'.leading == UIWindow.leading + 10",
      "  UIWindow.width == 320 (from its frame, as translatesAutoresizingMaskIntoConstraints is true)",
    ]
    #expect(findings.map { $0.split(separator: "\n").dropFirst().map(String.init) } == [lines])
    #expect(view.frame == rect(10, 0, 300, 20))
  }

  @Test func aDroppedConstraintReturnsOnceItCanHold() throws {
    let findings = try layoutFindings { root in
      let view = root.place(UIView())
      let first = view.widthAnchor.constraint(equalToConstant: 10).on()
      view.widthAnchor.constraint(equalToConstant: 20).on()
      #expect(view.solved.width == 10)
      first.isActive = false
      #expect(view.solved.width == 20)
    }
    #expect(findings.count == 1)
  }

  @Test func aConflictThatIsOverBeforeItIsShownIsNoFinding() throws {
    let findings = try layoutFindings { root in
      let card = UIView()
      let inner = card.place(UIView(), "H:|-8-[v]-8-|")
      card.layoutIfNeeded()
      root.addSubview(card)
      card.layoutIfNeeded()
      card.frame.size.width = 100
      #expect(inner.solved.width == 84)
      // Two constants that change together pass through no conflict.
      let both = [card, inner].map { $0.heightAnchor.constraint(lessThanOrEqualToConstant: 5).on() }
      let least = inner.heightAnchor.constraint(greaterThanOrEqualToConstant: 5).on()
      root.layoutIfNeeded()
      least.constant = 9
      both[1].constant = 9
      #expect(inner.solved.height == 9)
    }
    #expect(findings.isEmpty)
  }

  @Test func aSizeThatWouldBeNegativeIsAConflict() throws {
    let findings = try layoutFindings { $0.place(UIView(), "H:|-200-[v]-200-|") }
    #expect(findings.count == 1 && findings[0].contains("width >= 0 (no size is negative)"))
  }

  @Test func eachMistakeIsOneFindingThatNamesIt() throws {
    typealias Attribute = NSLayoutConstraint.Attribute
    func relate(_ a: Any, _ first: Attribute, _ b: Any?, _ second: Attribute, by: CGFloat = 1) {
      NSLayoutConstraint(
        item: a, attribute: first, relatedBy: .equal, toItem: b, attribute: second, multiplier: by,
        constant: 0
      ).on()
    }
    let rows: [(String, (UIView, UIView) -> Void)] = [
      ("no common ancestor", { _, view in relate(view, .top, Tile(1, 1), .top) }),
      ("position cannot be related to a length", { relate($1, .top, $0, .height) }),
      ("horizontal position", { relate($1, .left, $0, .top) }),
      ("leading and trailing", { relate($1, .left, $0, .leading) }),
      ("needs a second item", { _, view in relate(view, .left, nil, .notAnAttribute) }),
      ("multiplier that is not 0", { relate($1, .left, $0, .left, by: 0) }),
      ("needs an attribute", { relate($1, .width, $0, .notAnAttribute) }),
      ("must be finite", { relate($1, .width, $0, .width, by: .nan) }),
      ("too large", { relate($1, .width, $0, .width, by: 1e300) }),
      ("a view or a layout guide", { _, view in relate(view, .width, "text", .width) }),
      ("must be finite", { $1.widthAnchor.constraint(equalToConstant: .infinity).on() }),
      ("division by zero", { $1.widthAnchor.constraint(equalToConstant: 1).on().constant = .nan }),
      ("from 0 to 1000", { $1.widthAnchor.constraint(equalToConstant: 1).on(1001) }),
      ("from 0 to 1000", { $1.setContentHuggingPriority(.init(.nan), for: .vertical) }),
      ("does not hold", { $1.addConstraint($1.topAnchor.constraint(equalTo: $0.topAnchor)) }),
      ("not a number", { root, _ in root.place(Tile(.nan, 1), "H:|[v]") }),
      ("has no place 3", { UIStackView().insertArrangedSubview($1, at: 3) }),
      ("spacing was given nan", { _, _ in UIStackView().spacing = .nan }),
    ]
    for (words, mistake) in rows {
      let findings = try layoutFindings { mistake($0, $0.place(UIView())) }
      #expect(findings.count == 1 && findings[0].contains(words), "\(words): \(findings)")
    }
  }

  @Test func exercisingAnAmbiguityIsAFinding() throws {
    let rehearsal = try Rehearsal { stage in
      stage.view.place(Tile(1, 1), "H:|[v]", "V:|[v]").exerciseAmbiguityInLayout()
      stage.view.place(Tile(1, 1), "H:|[v]").exerciseAmbiguityInLayout()
    }
    #expect(try rehearsal.findings().map(\.property) == ["exerciseAmbiguityInLayout"])
  }

  @Test func hugeNumbersLeaveTheOthersExact() throws {
    let findings = try layoutFindings { root in
      let view = root.place(Tile(.infinity, 10), "H:|-0.5-[v]-0.5-|", "V:|[v]")
      let most = view.heightAnchor.constraint(lessThanOrEqualToConstant: .greatestFiniteMagnitude)
        .on()
      #expect(view.solved == rect(0.5, 0, 319, 10))
      most.constant = 4.5
      #expect(view.solved == rect(0.5, 0, 319, 4.5))
    }
    #expect(findings.isEmpty)
  }

  nonisolated static let badFormats: [(String, String)] = [
    ("", "'[' is expected"), ("H:[v", "']' is expected"), ("[w]", "'w' is not the key of a view"),
    ("|-gap-[v]", "'gap' is not the key of a number"), ("|-8[v]", "'-' is expected"),
    ("[v(>=)]", "a number is expected"), ("[v(1,2]", "')' is expected"), ("[v]-", "a number"),
    ("[v]|[v]", "nothing may follow"), ("|[root]", "has none"), ("[v(1.2.3)]", "a number"),
    ("V:[v][v]", "cannot be aligned on top"),
  ]

  @Test(arguments: badFormats)
  func aBadFormatMakesNothingAndSaysWhy(format: String, words: String) throws {
    let findings = try layoutFindings { root in
      #expect(
        root.constrain(format, ["v": root.place(UIView()), "root": root], .alignAllTop).isEmpty)
    }
    #expect(
      findings.count == 1 && findings[0].contains(words) && findings[0].contains("\"\(format)\""))
  }
}

@MainActor @Suite struct VisualFormatTests {
  private typealias Options = NSLayoutConstraint.FormatOptions

  @Test func eachFormatMakesItsEquations() {
    let root = UIView()
    let views = ["a": root.place(Tile(1, 1)), "b": root.place(Tile(1, 1))]
    let metrics: [String: Any] = [
      "gap": 3, "wide": CGFloat(4.5), "low": UILayoutPriority.defaultLow,
      "boxed": NSNumber(value: 2),
    ]
    let rows: [(String, Options, String)] = [
      ("[a]-[b]", [], "b.leading == a.trailing + 8"),
      (
        "H:|[a][b]|", [],
        "a.leading == R.leading; b.leading == a.trailing; R.trailing == b.trailing"
      ),
      ("V:|-[a]-gap-|", [], "a.top == R.layoutMarginsGuide.top; R.bottom == a.bottom + 3"),
      ("[a(>=wide, <=70@low)]", [], "a.width >= 4.5; a.width <= 70 @250"),
      ("V:[a(==b@20)]", [], "a.height == b.height @20"),
      ("V:[a]-(-2,>=boxed)-[b]", [], "b.top == a.bottom - 2; b.top >= a.bottom + 2"),
      ("[a]-5@9-[b]", .directionLeftToRight, "b.left == a.right + 5 @9"),
      ("|-1-[a]-5-[b]", .directionRightToLeft, "R.right == a.right + 1; a.left == b.right + 5"),
      ("V:[a]-5-[b]", .spacingBaselineToBaseline, "b.firstBaseline == a.lastBaseline + 5"),
      (
        "[a][b]", [.alignAllTop, .alignAllFirstBaseline],
        "b.leading == a.trailing; a.top == b.top; a.firstBaseline == b.firstBaseline"
      ),
      ("V:[a][b]", .alignAllCenterX, "b.top == a.bottom; a.centerX == b.centerX"),
    ]
    for (format, options, expected) in rows {
      let made = NSLayoutConstraint.constraints(
        withVisualFormat: format, options: options, metrics: metrics, views: views)
      let text = made.map(\.description).joined(separator: "; ")
      let short = text.replacing("Tile[0]", with: "a").replacing("Tile[1]", with: "b")
      #expect(short.replacing("UIView", with: "R") == expected && !made[0].isActive)
    }
  }
}
