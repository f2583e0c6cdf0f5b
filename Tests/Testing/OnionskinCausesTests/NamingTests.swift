import OnionskinDiff
import OnionskinLayers
import TestSupport
import Testing

private class Panel: UIView {
  let frameLayer = CALayer()
}

private final class Card: Panel {
  let icon = UIView(frame: CGRect(x: 20, y: 20, width: 10, height: 10))
  private(set) var dots: [CALayer] = []
  lazy var shine = CALayer()
  /// Reading this once its object is gone would end the process.
  unowned let stranger: UIView

  init(stranger: UIView) {
    self.stranger = stranger
    super.init(frame: CGRect(x: 0, y: 0, width: 40, height: 40))
    icon.backgroundColor = .blue
    addSubview(icon)
    dots = [0, 10].map { layer.addSquare(nil, x: $0, y: 0) }
    layer.addSquare(nil, x: 0, y: 20, as: shine)
    layer.addSquare(nil, x: 30, y: 0, as: frameLayer)
    layer.addSquare(nil, x: 30, y: 30)
  }

  required init?(coder: NSCoder) { nil }
}

private final class Screen: UIViewController {
  let banner = UIView(frame: CGRect(x: 0, y: 0, width: 10, height: 10))

  override func viewDidLoad() {
    banner.backgroundColor = .blue
    view.addSubview(banner)
  }
}

@MainActor @Suite("What layers are called") struct NamingTests {
  private func title(of pick: @escaping (Card) -> CALayer?) throws -> String? {
    try Regression { stage, isNew in
      let card = Card(stranger: UIView())
      stage.view.addSubview(card)
      pick(card)?.opacity = isNew ? 0.5 : 1
    }.causes.first?.layer
  }

  @Test func byTheUsersPropertiesAndClasses() throws {
    #expect(try title { $0.layer } == "Card")
    #expect(try title { $0.icon.layer } == "Card.icon")
    #expect(try title { $0.dots[1] } == "Card.dots[1]")
    #expect(try title { $0.shine } == "Card.shine")
    #expect(try title { $0.frameLayer } == "Card.frameLayer")
    #expect(try title { $0.layer.sublayers?.last } == "Card/CALayer")
  }

  @Test func byAPropertyOfAViewBesideIt() throws {
    let change = try Regression { stage, isNew in
      let panel = Panel()
      stage.view.addSubview(panel)
      stage.root.addSquare(nil, as: panel.frameLayer).opacity = isNew ? 0.5 : 1
    }
    #expect(change.lines == ["Panel.frameLayer: opacity 1 -> 0.5"])
  }

  @Test func neverByAClassOfOurOwn() throws {
    let change = try Regression { stage, isNew in
      let toggle = UISwitch()
      toggle.isOn = true
      toggle.onTintColor = isNew ? .red : .blue
      stage.view.addSubview(toggle)
    }
    #expect(change.causes.first?.layer.hasPrefix("UIView[") == true)
  }

  @Test func byAControllersProperty() throws {
    var screens: [Screen] = []
    let change = try Regression { stage, isNew in
      let screen = Screen()
      screens.append(screen)
      stage.view.addSubview(screen.view)
      screen.banner.alpha = isNew ? 0.5 : 1
    }
    #expect(change.lines == ["Screen.banner: opacity 1 -> 0.5"])
  }

  @Test func eachPixelIsMappedToTheFrontmostLayerThatDrawsOnIt() throws {
    let change = try Regression(duration: 1, fps: 1) { stage, isNew in
      stage.root.addDisc("disc", radius: 10)
      stage.root.addDisc("small disc", radius: 3).fillColor = isNew ? .white : .black
      let window = stage.root.addSquare("window", x: 0, y: 0)
      window.masksToBounds = true
      let slider = window.addSquare("slider")
      stage.at(0.5) { slider.position = CGPoint(x: 0, y: 0) }
    }
    let map = try Bitmap(
      contentsOfPNG: change.scratch.workspace.results.path(.layers, of: change.verdict))
    func layer(_ x: Int, _ y: Int, frame: Int = 0) -> String? {
      let pixel = map[80 * frame + 2 * x, 2 * y]
      return pixel.w == 0 ? nil : change.verdict.layerNames?[Int(pixel.x) + 256 * Int(pixel.y)]
    }
    #expect([layer(20, 20), layer(20, 27), layer(29, 29)] == ["small disc", "disc", nil])
    #expect([layer(2, 2), layer(7, 7), layer(11, 7)] == ["window", "slider", nil])
    #expect([layer(2, 2, frame: 1), layer(7, 7, frame: 1)] == ["slider", "window"])
  }

  @Test func aTestCanPrintTheTree() throws {
    var text = ""
    let change = try Regression(duration: 1) { stage, isNew in
      let badge = stage.root.addSquare("badge")
      badge.add(growth(duration: 1), forKey: nil)
      badge.mask = CALayer().addSquare(nil, x: 0, y: 0)
      if isNew { stage.at(0.25) { text = stage.treeDescription } }
    }
    #expect(change.verdict.passed)
    #expect(
      text == """
        root: bounds (0, 0, 40, 40), position (20, 20)
          badge: backgroundColor #ff0000, bounds (0, 0, 10, 10), position (10, 10), \
        transform (scale.x 1.25, scale.y 1.25, scale.z 1.25)
            ~ transform.scale: beginTime 0, duration 1, fromValue 1, toValue 2
            mask CALayer: backgroundColor #ff0000, bounds (0, 0, 10, 10), position (5, 5)
        """)
  }
}
