import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

@MainActor @Suite struct BlurTests {
  /// Glass over a stage that is black on the left and white on the right.
  private func play(_ glass: UIView, _ script: (Stage) -> Void = { _ in }) throws -> Rehearsal {
    try Rehearsal(width: 300) { stage in
      stage.view.backgroundColor = .white
      addView(rect(0, 0, 150, 100), to: stage).backgroundColor = .black
      glass.frame = rect(0, 0, 300, 50)
      stage.view.addSubview(glass)
      script(stage)
    }
  }

  private func red(x: Int, sigma: Double, tint: Double, alpha: Double) -> Double {
    255 * (1 + erf((Double(x) + 0.5 - 150) / sigma / 2.0.squareRoot())) / 2 * (1 - alpha) + tint
      * alpha
  }

  @Test(arguments: [
    (UIBlurEffect.Style.dark, false, 16.0, 0x19, 0.73), (.light, true, 24, 0xEF, 0.33),
    (.extraLight, false, 20, 0xF7, 0.82), (.regular, true, 16, 0x19, 0.73),
    (.prominent, false, 20, 0xF7, 0.82),
    (.systemUltraThinMaterial, false, 20, 0xDE, 0.44), (.systemMaterial, true, 28, 0x24, 0.72),
    (.systemThinMaterialLight, true, 32, 0xF5, 0.56),
    (.systemThickMaterialDark, false, 32, 0x1F, 0.92),
    (.systemChromeMaterial, false, 32, 0xFF, 0.73),
  ])
  func anEdgeBecomesTheErrorFunction(
    style: UIBlurEffect.Style, isDark: Bool, sigma: Double, tint: Int, alpha: Double
  ) throws {
    let glass = UIVisualEffectView(effect: UIBlurEffect(style: style))
    let bitmap = try play(glass) { if isDark { $0.apply(.dark) } }.bitmap()
    let wanted = (0..<300).map { red(x: $0, sigma: sigma, tint: Double(tint), alpha: alpha) }
    #expect(largestGap((0..<300).map { Double(bitmap[$0, 25].x) }, wanted) < 3)
    #expect(bitmap[149, 50] == .black && bitmap[150, 50] == .white)
  }

  @Test func theEffectAnimatesAndTheContentStaysSharp() throws {
    let glass = UIVisualEffectView()
    let rehearsal = try play(glass) { stage in
      let dot = UIView(frame: rect(10, 10, 4, 4))
      dot.backgroundColor = .red
      glass.contentView.addSubview(dot)
      UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
        glass.effect = UIBlurEffect(style: .dark)
      }
    }
    #expect(try rehearsal.pixels(x: 149, y: 25, at: 0) == [.black])
    let half = try rehearsal.bitmap(at: 0.5)
    #expect(abs(Double(half[158, 25].x) - red(x: 158, sigma: 8, tint: 0x19, alpha: 0.365)) < 3)
    #expect(half[10, 10] == .red)
  }

  @Test func glassInAClippedAndMovedViewSeesWhatIsUnderIt() throws {
    let holder = UIView()
    let glass = UIVisualEffectView(effect: UIBlurEffect(style: .dark))
    let bitmap = try play(holder) { _ in
      glass.frame = holder.bounds
      holder.addSubview(glass)
      holder.clipsToBounds = true
      holder.layer.cornerRadius = 20
      holder.transform = CGAffineTransform(scaleX: -1, y: 1)
    }.bitmap()
    #expect(abs(Double(bitmap[166, 25].x) - red(x: 166, sigma: 16, tint: 0x19, alpha: 0.73)) < 3)
    #expect(bitmap[299, 0] == .white)
  }

  @Test func saturationPullsColoursFromGrey() throws {
    let bitmap = try Rehearsal { stage in
      stage.view.backgroundColor = UIColor(red: 0.6, green: 0.4, blue: 0.4, alpha: 1)
      addView(
        stage.view.bounds, to: stage, as: UIVisualEffectView(effect: UIBlurEffect(style: .light)))
    }.bitmap()
    // The tint has as much red as green, so their gap is 51 × 1.6 × (1 - 0.33).
    #expect(abs(Double(bitmap[50, 50].x - bitmap[50, 50].y) - 54.7) < 1.5)
  }

  @Test func vibrancyFadesAndASubviewOfItsOwnIsAFinding() throws {
    let glass = UIVisualEffectView(
      effect: UIVibrancyEffect(blurEffect: UIBlurEffect(style: .dark), style: .fill))
    let rehearsal = try play(glass) { _ in
      glass.contentView.backgroundColor = .white
      glass.addSubview(UIView())
    }
    #expect(try rehearsal.pixels(x: 10, y: 10, at: 0) == [[128, 128, 128, 255]])
    #expect(try rehearsal.findings().map(\.kind) == [.invalidValue])
  }

  @Test func aToolbarIsGlassOrAColour() throws {
    let bar = UIToolbar()
    let rehearsal = try play(bar) { stage in
      stage.at(1) { bar.barStyle = .black }
      stage.at(2) { bar.isTranslucent = false }
      stage.at(3) { bar.barTintColor = .red }
      stage.at(4) { bar.setItems([UIBarButtonItem()], animated: false) }
    }
    #expect(try rehearsal.pixels(x: 0, y: 10, at: 0, 1, 2, 3).map(\.x) == [186, 17, 0, 255])
    #expect(try rehearsal.findings(at: 4).map(\.property) == ["items"])
    #expect(
      bar.intrinsicContentSize.height == 44
        && bar.sizeThatFits(.zero) == CGSize(width: 300, height: 44))
  }
}
