import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

@MainActor @Suite struct TraitTests {
  @Test(arguments: [
    (UIColor.label, 0x000000FF, 0xFFFFFFFF), (.secondaryLabel, 0x3C3C4399, 0xEBEBF599),
    (.systemBackground, 0xFFFFFFFF, 0x000000FF),
    (.secondarySystemBackground, 0xF2F2F7FF, 0x1C1C1EFF),
    (.systemBlue, 0x007AFFFF, 0x0A84FFFF), (.systemGray3, 0xC7C7CCFF, 0x48484AFF),
    (.systemFill, 0x78788033, 0x7878805C),
    (.systemRed.withAlphaComponent(0.2), 0xFF3B3033, 0xFF453A33),
    (.darkText, 0x000000FF, 0x000000FF),
  ])
  func systemColours(color: UIColor, light: Int, dark: Int) {
    let codes = [UIUserInterfaceStyle.light, .dark].map { style in
      var (r, g, b, a): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
      UITraitCollection(userInterfaceStyle: style).performAsCurrent {
        color.getRed(&r, green: &g, blue: &b, alpha: &a)
      }
      return [r, g, b, a].reduce(0) { $0 << 8 + Int(($1 * 255).rounded()) }
    }
    #expect(codes == [light, dark])
  }

  @Test func aViewFollowsDarkModeAndALayerDoesNot() throws {
    let color = UIColor { $0.userInterfaceStyle == .dark ? .blue : .red }
    let drawer = Drawer()
    let bitmaps = try [0.0, 1].map { time in
      try Rehearsal { stage in
        addView(rect(0, 0, 10, 10), to: stage).backgroundColor = color
        addView(rect(10, 0, 10, 10), to: stage).layer.backgroundColor = color.cgColor
        let exempt = addView(rect(20, 0, 10, 10), to: stage)
        exempt.backgroundColor = color
        exempt.overrideUserInterfaceStyle = .light
        if time > 0 { addView(rect(30, 0, 10, 10), to: stage, as: drawer) }
        stage.at(1) { stage.view.overrideUserInterfaceStyle = .dark }
      }.bitmap(at: time)
    }
    #expect([5, 15, 25].map { bitmaps[0][$0, 5] } == [.red, .red, .red])
    #expect([5, 15, 25, 35].map { bitmaps[1][$0, 5] } == [.blue, .red, .red, .white])
    #expect(drawer.heard == [.light] && drawer.styleInLayout == .dark)
  }

  @Test func registrationsHearOnlyTheirTraits() throws {
    let trace = try Trace { stage, trace in
      let view = addView(.zero, to: stage)
      let registration = view.registerForTraitChanges([Mood.self]) { (view: UIView, old) in
        trace("\(old[Mood.self]) to \(view.traitCollection[Mood.self])")
      }
      stage.at(1) { stage.apply(.dark) }
      stage.at(2) { stage.view.traitOverrides[Mood.self] = "glad" }
      stage.at(3) { stage.view.traitOverrides.remove(Mood.self) }
      stage.at(4) {
        view.unregisterForTraitChanges(registration)
        view.traitOverrides[Mood.self] = "sad"
      }
    }
    #expect(trace.lines == ["calm to glad 2", "glad to calm 3"])
  }

  @Test func collectionsMergeAndCompare() {
    let dark = UITraitCollection(userInterfaceStyle: .dark)
    let both = UITraitCollection(traitsFrom: [
      dark, UITraitCollection(displayScale: 3), UITraitCollection(userInterfaceStyle: .unspecified),
    ])
    #expect(both.userInterfaceStyle == .dark && both.displayScale == 3)
    #expect(both.containsTraits(in: dark) && !dark.containsTraits(in: both) && both != dark)
    #expect(both.replacing(UITraitDisplayScale.self, value: 0) == dark)
    #expect(
      !both.hasDifferentColorAppearance(comparedTo: dark)
        && both.hasDifferentColorAppearance(comparedTo: nil))
    #expect(
      UIContentSizeCategory.accessibilityMedium.isAccessibilityCategory
        && !UIContentSizeCategory.extraExtraExtraLarge.isAccessibilityCategory)
  }

  @Test func variantsSetTheStage() throws {
    let variant =
      Stage.Variant.device(.iPad) + .rightToLeft + .contentSize(.accessibilityLarge) + .reduceMotion
    #expect(variant.name == "ipad-right-to-left-text-accessibility-l-reduce-motion")
    let trace = try Trace { stage, trace in
      let view = addView(.zero, to: stage)
      NotificationCenter.default.addObserver(
        forName: UIContentSizeCategory.didChangeNotification, object: nil, queue: nil
      ) { _ in trace("size") }
      stage.apply(variant)
      #expect(
        view.traitCollection.horizontalSizeClass == .regular && UIDevice.current.model == "iPad")
      #expect(UIApplication.shared.preferredContentSizeCategory == .accessibilityLarge)
      #expect(stage.view.safeAreaInsets == UIEdgeInsets(top: 24, bottom: 20))
      #expect(UIApplication.shared.statusBarFrame == rect(0, 0, 100, 24))
      #expect(
        UIAccessibility.isReduceMotionEnabled
          && view.effectiveUserInterfaceLayoutDirection == .rightToLeft)
      view.semanticContentAttribute = .playback
      #expect(view.effectiveUserInterfaceLayoutDirection == .leftToRight)
    }
    #expect(trace.lines == ["size 0"])
  }

  @Test func coloursThatAreNotKnownAreFindings() throws {
    let trace = try Trace { stage, _ in
      stage.apply(.init(name: "contrast", traits: UITraitCollection(accessibilityContrast: .high)))
      addView(rect(0, 0, 9, 9), to: stage).backgroundColor = .systemBlue
    }
    #expect(trace.findings.map(\.property) == ["accessibilityContrast"])
  }

  /// Foundation compares the two, and traps unless their first words suit it.
  @Test func oneColourReplacesAnotherInAnAttributedString() {
    let colors = (0..<2000).map { UIColor(white: CGFloat($0) / 2000, alpha: 1) } + [.label, .link]
    let text = NSMutableAttributedString(string: "a")
    for color in colors {
      text.addAttribute(.foregroundColor, value: color, range: NSRange(location: 0, length: 1))
    }
    #expect(text.attribute(.foregroundColor, at: 0, effectiveRange: nil) as? UIColor == .link)
  }

  @Test func aDimmedTintIsGrey() {
    let (outer, inner) = (UIView(), UIView())
    outer.addSubview(inner)
    outer.tintColor = .red
    outer.tintAdjustmentMode = .dimmed
    #expect(inner.tintColor.cgColor.numberOfComponents == 2)
    inner.tintAdjustmentMode = .normal
    #expect(inner.tintColor == .red)
  }
}

private struct Mood: UITraitDefinition { static let defaultValue = "calm" }

private final class Drawer: UIView {
  var heard: [UIUserInterfaceStyle?] = []
  var styleInLayout: UIUserInterfaceStyle?

  override func draw(_ rect: CGRect) {
    UIColor.label.setFill()
    UIRectFill(rect)
  }

  override func layoutSubviews() { styleInLayout = UITraitCollection.current.userInterfaceStyle }

  override func traitCollectionDidChange(_ previous: UITraitCollection?) {
    if previous?.hasDifferentColorAppearance(comparedTo: traitCollection) == true {
      heard.append(previous?.userInterfaceStyle)
    }
  }
}
