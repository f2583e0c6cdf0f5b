import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

/// Small members of views and layers, each of which must do its one thing.
@MainActor @Suite struct ViewMemberTests {
  nonisolated static let resizes: [(UIView.AutoresizingMask, CGRect)] = [
    ([.flexibleLeftMargin, .flexibleTopMargin], rect(50, 50, 10, 10)),
    ([.flexibleWidth, .flexibleHeight], rect(10, 10, 50, 50)),
    ([.flexibleWidth, .flexibleRightMargin], rect(10, 10, 20, 10)),
    ([.flexibleTopMargin, .flexibleBottomMargin], rect(10, 20, 10, 10)),
  ]

  @Test(arguments: resizes)
  func flexiblePartsShareAResize(mask: UIView.AutoresizingMask, expected: CGRect) {
    let (parent, child) = (UIView(frame: rect(0, 0, 50, 50)), UIView(frame: rect(10, 10, 10, 10)))
    child.autoresizingMask = mask
    parent.addSubview(child)
    parent.frame.size = CGSize(width: 90, height: 90)
    #expect(child.frame == expected)
  }

  @Test func aViewSizesItselfWhenItIsAddedAndIsClipped() throws {
    final class Badge: UIView {
      override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: 5, height: 50) }
      override func didMoveToSuperview() { sizeToFit() }
    }
    let rehearsal = try Rehearsal { stage in
      let (parent, badge) = (UIView(frame: rect(0, 0, 20, 20)), Badge())
      badge.backgroundColor = .red
      parent.clipsToBounds = true
      parent.addSubview(badge)
      stage.view.addSubview(parent)
    }
    #expect(try rehearsal.bitmap().ink == rect(0, 0, 5, 20))
  }

  @Test func aButtonHoldsWhatEachStateShows() throws {
    let button = UIButton()
    button.setTitle("Play", for: .normal)
    button.setTitle("Pause", for: .highlighted)
    button.setTitleColor(.red, for: .normal)
    button.setImage(UIImage(cgImage: makeImage([[.red]])), for: .focused)
    button.isHighlighted = true
    #expect(button.currentTitle == "Pause" && button.titleColor(for: .highlighted) == .red)
    #expect(button.image(for: .focused) != nil && button.image(for: .normal) == nil)
  }

  @Test func everyActionGoesThroughSendAction() throws {
    final class Spy: UIControl {
      var touchCounts: [Int?] = []
      override func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
        touchCounts.append(event?.allTouches?.count)
      }
    }
    let spy = Spy()
    spy.addTarget(nil, action: "act", for: .allEvents)
    _ = try Rehearsal { stage in
      addView(rect(0, 0, 9, 9), to: stage, as: spy)
      stage.at(0) { stage.tap(at: CGPoint(x: 5, y: 5)) }
    }.findings(at: 1)
    spy.sendActions(for: .valueChanged)
    #expect(spy.touchCounts == [1, 1, nil])
  }

  @Test(arguments: [0, 1]) func aPanTakesNoMoreFingersThanItsMaximum(maximum: Int) throws {
    let pan = UIPanGestureRecognizer()
    pan.maximumNumberOfTouches = maximum
    let rehearsal = try Rehearsal { stage in
      addView(rect(0, 0, 90, 90), to: stage).addGestureRecognizer(pan)
      stage.at(0) { stage.drag(from: CGPoint(x: 5, y: 5), to: CGPoint(x: 85, y: 5), duration: 1) }
    }
    #expect(try rehearsal.at(0.5) { pan.state == .changed } == (maximum == 1))
  }

  @Test func theLifeCycleIsAnnouncedInOrder() throws {
    let names = [
      UIApplication.willResignActiveNotification, UIApplication.didEnterBackgroundNotification,
      UIApplication.willEnterForegroundNotification, UIApplication.didBecomeActiveNotification,
    ]
    var heard: [Notification.Name] = []
    _ = try Rehearsal(scale: 3) { stage in
      let tokens = names.map {
        NotificationCenter.default.addObserver(forName: $0, object: nil, queue: nil) {
          heard.append($0.name)
        }
      }
      stage.enterBackground()
      stage.enterForeground()
      for token in tokens { NotificationCenter.default.removeObserver(token) }
      #expect(stage.view.window?.screen.nativeScale == 3)
    }
    #expect(heard == names && Set(names).count == 4)
  }

  @Test func aPushedContextIsCurrentUntilItIsPopped() throws {
    let bitmap = try drawn { context in
      _ = drawnImage { _ in
        UIGraphicsPushContext(context)
        UIRectFill(rect(0, 0, 3, 3))
        UIGraphicsPopContext()
        UIRectFill(rect(0, 0, 9, 9))
      }
    }
    #expect(bitmap.area == 9)
  }

  /// The values that are published for iOS, as red, green, blue and alpha.
  @Test func namedColoursHaveTheirPublishedValues() {
    let table: [(colors: [UIColor], value: UInt32)] = [
      ([.brown], 0x9966_33FF), ([.magenta], 0xFF00_FFFF), ([.purple], 0x8000_80FF),
      ([.systemBrown], 0xA284_5EFF), ([.systemCyan], 0x32AD_E6FF), ([.systemPurple], 0xAF52_DEFF),
      ([.systemTeal], 0x30B0_C7FF), ([.systemYellow], 0xFFCC_00FF), ([.systemGray], 0x8E8E_93FF),
      ([.systemGray2], 0xAEAE_B2FF), ([.systemGray3], 0xC7C7_CCFF), ([.systemGray4], 0xD1D1_D6FF),
      (
        [
          .systemGray6, .secondarySystemBackground, .systemGroupedBackground,
          .tertiarySystemGroupedBackground,
        ], 0xF2F2_F7FF
      ),
      (
        [.systemBackground, .tertiarySystemBackground, .secondarySystemGroupedBackground],
        0xFFFF_FFFF
      ),
      ([.tertiaryLabel, .placeholderText], 0x3C3C_434C), ([.quaternaryLabel], 0x3C3C_432D),
      ([.opaqueSeparator], 0xC6C6_C8FF), ([.systemFill], 0x7878_8033),
      ([.secondarySystemFill], 0x7878_8029), ([.quaternarySystemFill], 0x7474_8014),
    ]
    for (colors, value) in table {
      for color in colors {
        var (red, green, blue, alpha): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
        color.getRed(&red, green: &green, blue: &blue, alpha: &alpha)
        let packed = [red, green, blue, alpha].reduce(0 as UInt32) {
          $0 << 8 | UInt32(($1 * 255).rounded())
        }
        #expect(packed == value)
      }
    }
  }

  @Test func aLayerDoesItsPendingWorkWhenAsked() {
    let (parent, old, new) = (box(0, 0, 9, 9, as: CATextLayer()), CALayer(), CALayer())
    parent.sublayers = [old, CALayer()]
    parent.layoutIfNeeded()
    #expect(!parent.needsLayout())
    parent.replaceSublayer(old, with: new)
    #expect(parent.needsLayout() && parent.sublayers?.first === new && old.superlayer == nil)
    parent.string = "I"
    parent.fontSize = 8
    #expect(parent.contents == nil)
    parent.displayIfNeeded()
    #expect(parent.contents != nil && !parent.needsDisplay())
  }

  @Test func aClassGivesItsOwnActionWhichCanBeRemoved() throws {
    final class Slow: CALayer {
      override class func defaultAction(forKey event: String) -> (any CAAction)? {
        event == "zPosition" ? basic(event, from: 0, to: 8, duration: 8) : nil
      }
    }
    let layer = Slow()
    let rehearsal = try Rehearsal(layer) { stage in
      stage.at(1) { layer.zPosition = 50 }
      stage.at(4) { layer.removeAnimation(forKey: "zPosition") }
    }
    #expect(try rehearsal.shown("zPosition", of: layer, at: 3, 5) == [2, 50])
  }

  @Test func aTransactionGivesBackItsSettings() throws {
    let curve = CAMediaTimingFunction(name: .easeIn)
    _ = try Rehearsal { _ in
      CATransaction.begin()
      CATransaction.setAnimationDuration(2)
      CATransaction.setValue(curve, forKey: kCATransactionAnimationTimingFunction)
      #expect(
        CATransaction.animationDuration() == 2 && CATransaction.animationTimingFunction() === curve)
      CATransaction.commit()
      #expect(
        CATransaction.animationDuration() == 0.25 && CATransaction.animationTimingFunction() == nil)
    }
  }

  @Test func oneCornerCanBeRoundedAlone() throws {
    let layer = box(0, 0, 40, 40)
    layer.cornerRadius = 10
    layer.maskedCorners = .layerMinXMaxYCorner
    let bitmap = try Rehearsal(layer).bitmap()
    #expect([(0, 0), (39, 0), (0, 39), (39, 39)].map { bitmap[$0, $1].w } == [255, 255, 0, 255])
  }
}
