import OnionskinEffects
import OnionskinLayers

extension Catalog {
  static let heroRays: [Scenario] = [
    rays("spin", duration: 1.5, fps: 6),
    rays("stroked", duration: 0.5, fps: 4, Assignment("stroke-color", "#ffffff")),
    resize,
    rays("display-link", duration: 0.3, fps: 30, Assignment("driver", "display-link")),
    rays("timer", duration: 0.3, fps: 30, Assignment("driver", "timer")),
  ]

  private static var resize: Scenario {
    var scenario = rays("resize", duration: 0.6, fps: 15, frame: CGSize(width: 320, height: 200))
    scenario.size = CGSize(width: 320, height: 320)
    scenario.events = [Event(0, "rotate")]
    return scenario
  }

  /// - Parameter frame: The size of the view, if it does not fill the stage.
  private static func rays(
    _ name: String, duration: Double, fps: Double, frame: CGSize? = nil, _ settings: Assignment...
  ) -> Scenario {
    let subject = Subject(
      style: HeroRaysStyle(), settings: raySettings,
      events: [Trigger("rotate", rotate), Trigger("remove", { $0.removeFromSuperview() })]
    ) {
      stage, style -> HeroRaysView in
      stage.addCentered(
        HeroRaysView(style: style, frame: CGRect(origin: .zero, size: frame ?? stage.size)))
    }
    return Scenario(
      name: "hero-rays/" + name, subject: subject, size: CGSize(width: 320, height: 200), scale: 1,
      duration: duration, fps: fps, settings: settings, cuts: [.ticks])
  }

  /// Swaps width and height, as turning the device does.
  @MainActor private static func rotate(_ view: HeroRaysView) {
    UIView.animate(withDuration: 0.5) {
      view.bounds.size = CGSize(width: view.bounds.height, height: view.bounds.width)
      view.layoutIfNeeded()
    }
  }

  private static let raySettings: [Setting<HeroRaysStyle>] = [
    Setting("background", \.background),
    Setting("ray-color", \.rayColor),
    Setting("stroke-color", \.strokeColor),
    Setting("stroke-width", \.strokeWidth),
    Setting("ray-count", whole: \.rayCount, in: 1...1000),
    Setting("period", seconds: \.period),
    Setting("label", text: \.label),
    Setting("label-color", \.labelColor),
    Setting("font-size", \.fontSize),
    Setting("driver", \.driver),
    Setting("tick-angle", \.tickAngle, in: -7...7),
    Setting("miss-rate", \.missRate, in: 0...1),
    Setting("seed", whole: \.seed, in: 0...Int(UInt32.max)),
  ]
}
