import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

/// The methods by which a subclass places the parts of a control, and the rarer parts themselves.
@MainActor @Suite struct ControlPartTests {
  private func square(_ color: SIMD4<UInt8>) -> UIImage { UIImage(cgImage: makeImage([[color]])) }

  private func picture(of control: UIControl) throws -> Bitmap {
    try Rehearsal { addView(rect(0, 0, 100, 100), to: $0, as: control) }.bitmap()
  }

  @Test func aButtonsSubclassPlacesItsImagesAndTitle() throws {
    final class Placed: UIButton {
      override func backgroundRect(forBounds bounds: CGRect) -> CGRect { rect(0, 80, 100, 20) }
      override func contentRect(forBounds bounds: CGRect) -> CGRect { rect(10, 20, 80, 40) }
      override func imageRect(forContentRect content: CGRect) -> CGRect {
        CGRect(origin: content.origin, size: CGSize(width: 5, height: 6))
      }
      override func titleRect(forContentRect content: CGRect) -> CGRect {
        content.divided(atDistance: 30, from: .maxXEdge).slice
      }
    }
    let button = Placed()
    button.setBackgroundImage(square(.blue), for: .normal)
    button.setImage(square(.green), for: .normal)
    button.setTitle("A", for: .normal)
    button.titleLabel?.backgroundColor = .red
    let bitmap = try picture(of: button)
    #expect(bitmap.box { $0 == .blue } == rect(0, 80, 100, 20))
    #expect(bitmap.box { $0 == .green } == rect(10, 20, 5, 6))
    #expect(bitmap.box { $0 == .red } == rect(60, 20, 30, 40))
  }

  @Test func aSlidersSubclassPlacesItsTrackKnobAndEnds() throws {
    final class Placed: UISlider {
      override func trackRect(forBounds bounds: CGRect) -> CGRect { rect(10, 50, 80, 4) }
      override func thumbRect(forBounds _: CGRect, trackRect track: CGRect, value: Float) -> CGRect
      {
        rect(track.minX + CGFloat(value) * track.width - 2, 30, 4, 4)
      }
      override func minimumValueImageRect(forBounds bounds: CGRect) -> CGRect { rect(0, 0, 3, 3) }
      override func maximumValueImageRect(forBounds bounds: CGRect) -> CGRect { rect(90, 0, 7, 7) }
    }
    let slider = Placed()
    slider.value = 0.25
    slider.setMinimumTrackImage(square(.red), for: .normal)
    slider.setMaximumTrackImage(square(.green), for: .normal)
    slider.setThumbImage(square(.blue), for: .normal)
    slider.minimumValueImage = square(.black)
    slider.maximumValueImage = square(.white)
    let bitmap = try picture(of: slider)
    #expect(bitmap.box { $0 == .red } == rect(10, 50, 20, 4))
    #expect(bitmap.box { $0 == .green } == rect(30, 50, 60, 4))
    #expect(bitmap.box { $0 == .blue } == rect(28, 30, 4, 4))
    #expect(bitmap.box { $0 == .black } == rect(0, 0, 3, 3))
    #expect(bitmap.box { $0 == .white } == rect(90, 0, 7, 7))
  }

  @Test func askingForAnUpdateRunsTheConfigurationHandlerAgain() throws {
    final class Model { var color = UIColor.red }
    let model = Model()
    let button = UIButton(configuration: .filled())
    button.configurationUpdateHandler = { $0.configuration?.baseBackgroundColor = model.color }
    let rehearsal = try Rehearsal { stage in
      addView(rect(0, 0, 100, 100), to: stage, as: button)
      stage.at(1) { model.color = .blue }
      stage.at(2) { button.setNeedsUpdateConfiguration() }
    }
    #expect(try rehearsal.pixels(x: 50, y: 50, at: 0, 1.5, 3) == [.red, .red, .blue])
  }

  @Test func aConfigurationSizesItsSymbol() throws {
    let large = UIImage.SymbolConfiguration(pointSize: 40)
    var configuration = UIButton.Configuration.plain()
    configuration.image = UIImage(systemName: "plus")
    configuration.preferredSymbolConfigurationForImage = large
    let button = UIButton(configuration: configuration)
    let symbol = try #require(UIImage(systemName: "plus", withConfiguration: large))
    // An image that is on no stage is measured at scale 2.
    _ = try Rehearsal(scale: 2) { addView(rect(0, 0, 100, 100), to: $0, as: button) }.bitmap()
    #expect(symbol.size != configuration.image?.size)
    #expect(button.imageView?.bounds.size == symbol.size)
  }

  @Test func aSubtitleAndAGlowAreFindings() throws {
    let rehearsal = try Rehearsal { stage in
      var configuration = UIButton.Configuration.plain()
      configuration.subtitle = "More"
      addView(rect(0, 0, 50, 50), to: stage, as: UIButton(configuration: configuration))
      let glowing = addView(rect(50, 0, 50, 50), to: stage, as: UIButton())
      glowing.showsTouchWhenHighlighted = true
      stage.at(1) { glowing.isHighlighted = true }
    }
    #expect(try rehearsal.findings(at: 0.5).map(\.property) == ["subtitle"])
    #expect(
      try rehearsal.findings(at: 2).map(\.property) == ["subtitle", "showsTouchWhenHighlighted"])
  }
}
