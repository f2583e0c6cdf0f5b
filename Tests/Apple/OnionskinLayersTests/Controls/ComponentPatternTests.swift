import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

/// Ways in which real components use views, which must neither trap nor go wrong silently.
@MainActor @Suite struct ComponentPatternTests {
  @Test func hooksMayUndoWhatCalledThem() throws {
    final class Tidy: UIView {
      override func tintColorDidChange() { tintColor = .red }
      override func willMove(toWindow window: UIWindow?) {
        if window == nil { removeFromSuperview() }
      }
    }
    let (holder, tidy) = (UIView(), Tidy())
    try Trace { stage, _ in
      holder.addSubview(tidy)
      stage.view.addSubview(holder)
      holder.tintColor = .blue
      holder.removeFromSuperview()
    }
    #expect(tidy.superview == nil && tidy.tintColor == .red)
  }

  @Test func aViewAddedByAHookHearsOfTheWindowOnce() throws {
    final class Nest: UIView {
      var moves = 0
      var child: Nest?
      override func didMoveToWindow() {
        moves += 1
        child.map(addSubview)
      }
    }
    let nest = Nest()
    nest.child = Nest()
    try Trace { stage, _ in stage.view.addSubview(nest) }
    #expect(nest.child?.moves == 1)
  }

  @Test func aLoopThatIsOffTheScreenSpinsOnceAFrame() throws {
    let view = UIView()
    var rounds = 0
    func spin() {
      rounds += 1
      UIView.animate(withDuration: 0.3) {
        view.center.x += 1
      } completion: { _ in
        spin()
      }
    }
    try Trace(until: 1) { _, _ in spin() }
    #expect((60...80).contains(rounds))
  }

  @Test func subviewsChangePlaces() {
    let holder = UIView()
    let views = (0..<4).map { _ in UIView() }
    for view in views { holder.addSubview(view) }
    holder.exchangeSubview(at: 3, withSubviewAt: 0)
    holder.exchangeSubview(at: 1, withSubviewAt: 2)
    holder.exchangeSubview(at: 1, withSubviewAt: 9)
    #expect(
      holder.subviews == views.reversed() && holder.layer.sublayers == views.reversed().map(\.layer)
    )
  }

  @Test(arguments: [(80.0, 0.2, true), (80, 2, false), (20, 0.1, false), (-80, 0.2, false)])
  func aSwipeIsQuickAndLong(dy: Double, duration: Double, isRecognized: Bool) throws {
    final class Spy: UISwipeGestureRecognizer {
      var didEnd = false
      override func reset() { didEnd = state == .ended }
    }
    let swipe = Spy()
    swipe.direction = .down
    try Trace { stage, _ in
      stage.view.addGestureRecognizer(swipe)
      stage.drag(from: CGPoint(x: 9, y: 9), to: CGPoint(x: 9, y: 9 + dy), duration: duration)
    }
    #expect(swipe.didEnd == isRecognized)
  }

  @Test func aSwitchThatIsDraggedItsOwnWayStays() throws {
    let toggle = UISwitch()
    toggle.isOn = true
    try Trace { stage, _ in
      stage.view.addSubview(toggle)
      stage.drag(from: CGPoint(x: 9, y: 9), to: CGPoint(x: 40, y: 9), duration: 0.2)
    }
    #expect(toggle.isOn)
  }

  @Test func aButtonStylesItselfBeforeItIsShown() throws {
    final class Styled: UIButton {
      override func updateConfiguration() { configuration = isSelected ? .plain() : .filled() }
    }
    let button = Styled()
    let rehearsal = try Rehearsal { stage in
      addView(rect(0, 0, 50, 50), to: stage, as: button)
      stage.at(1) { button.isSelected = true }
    }
    #expect(try rehearsal.pixels(x: 25, y: 25, at: 0, 1).map(\.w) == [255, 46])
  }

  @Test func insetsThatMeetLeaveNoRoom() {
    let button = UIButton()
    button.setImage(UIImage(systemName: "star"), for: .normal)
    button.contentEdgeInsets = UIEdgeInsets(top: 20, left: 20, bottom: 20, right: 20)
    button.layoutIfNeeded()
    #expect(button.imageView?.frame.size == .zero && button.titleColor(for: .normal) == .white)
  }

  @Test func equalSettingsAreEqual() throws {
    #expect(UIColor.link.withAlphaComponent(0.5) == UIColor.link.withAlphaComponent(0.5))
    #expect(UIColor.link.withAlphaComponent(0.5) != UIColor.link.withAlphaComponent(0.6))
    #expect(UIBlurEffect(style: .dark) == UIBlurEffect(style: .dark))
    let trace = try Trace { stage, _ in
      stage.view.backgroundColor = UIColor(patternImage: UIImage())
    }
    #expect(trace.findings.map(\.property) == ["patternImage"])
  }

  @Test func framesThatStartOffTheScreenPlayOnIt() throws {
    let rehearsal = try Rehearsal { stage in
      let view = UIImageView(frame: rect(0, 0, 9, 9))
      view.animationImages = [SIMD4<UInt8>.red, .blue].map { UIImage(cgImage: makeImage([[$0]])) }
      view.startAnimating()
      view.animationDuration = 2
      stage.at(0.1) { stage.view.addSubview(view) }
    }
    #expect(try rehearsal.pixels(x: 4, y: 4, at: 0.5, 1.5, 2.5) == [.red, .blue, .red])
  }

  @Test func aStackStaysPinnedWhileAViewOfItsHides() throws {
    let stack = UIStackView(arrangedSubviews: [UIView(), UIView()])
    let rehearsal = try Rehearsal { stage in
      stack.axis = .vertical
      stack.backgroundColor = .red
      stack.translatesAutoresizingMaskIntoConstraints = false
      stage.view.addSubview(stack)
      stack.topAnchor.constraint(equalTo: stage.view.topAnchor, constant: 10).isActive = true
      stack.widthAnchor.constraint(equalToConstant: 9).isActive = true
      for view in stack.arrangedSubviews {
        view.heightAnchor.constraint(equalToConstant: 40).isActive = true
      }
      stage.at(1) { UIView.animate(withDuration: 1) { stack.arrangedSubviews[1].isHidden = true } }
    }
    #expect(try rehearsal.bitmap(at: 1.5).ink == rect(0, 10, 9, 60))
  }

  @Test func requiredContentGivesWayToAConstraint() throws {
    let label = UILabel()
    let trace = try Trace { stage, _ in
      label.text = "A long text"
      label.translatesAutoresizingMaskIntoConstraints = false
      label.setContentCompressionResistancePriority(.required, for: .horizontal)
      stage.view.addSubview(label)
      label.widthAnchor.constraint(equalToConstant: 20).isActive = true
    }
    #expect(label.frame.width == 20 && trace.findings.isEmpty)
  }

  @Test func aSizeThatAsksForItselfEnds() {
    final class Card: UIView {
      override func sizeThatFits(_ size: CGSize) -> CGSize { systemLayoutSizeFitting(size) }
    }
    #expect(Card(frame: rect(0, 0, 3, 4)).sizeThatFits(.zero) == CGSize(width: 3, height: 4))
  }

  private func picture(of text: String, in frame: CGRect, _ adjust: (UILabel) -> Void) throws
    -> Bitmap
  {
    try Rehearsal { stage in
      let label = addView(frame, to: stage, as: UILabel())
      label.text = text
      adjust(label)
    }.bitmap()
  }

  @Test func aCounterShrinksToItsHeight() throws {
    let ink = try picture(of: "8", in: rect(0, 0, 100, 30)) {
      $0.font = .systemFont(ofSize: 100)
      $0.numberOfLines = 0
      $0.adjustsFontSizeToFitWidth = true
    }.ink
    // A line of 30 has capitals of 30 × 1443 / 2444.
    #expect(abs(ink.height - 17.7) < 1.5)
  }

  @Test func aCellTooNarrowForAnEllipsisShowsItsDigit() throws {
    let pictures = try ["1", "8"].map { digit in
      try picture(of: digit, in: rect(0, 0, 10, 30)) {
        $0.font = .monospacedSystemFont(ofSize: 17, weight: .regular)
      }
    }
    #expect(pictures[0] != pictures[1])
  }

  @Test func aSymbolInTextTakesItsSize() throws {
    let label = UILabel()
    label.font = .systemFont(ofSize: 34)
    label.attributedText = NSAttributedString(
      attachment: NSTextAttachment(image: try #require(UIImage(systemName: "star"))))
    #expect(label.intrinsicContentSize.width == 44)
  }
}
