import OnionskinLayers

/// A progress ring that fills and, if the goal is reached, bursts into stars before it shows the
/// numbers. After Exist for iOS.
public final class GoalBurstLayer: CALayer {
  private var burstStyle = GoalBurstStyle()
  private let ring = CAShapeLayer()
  /// Holds the cover, the disc and what is thrown. Its origin is the ring's centre.
  private let overlay = CALayer()
  private var cover = CAShapeLayer()
  private var disc = CAShapeLayer()
  private var hasStarted = false

  /// Creates a 320 x 320 layer with an empty ring.
  public override convenience init() { self.init(style: GoalBurstStyle()) }

  /// Creates a 320 x 320 layer with an empty ring.
  public init(style: GoalBurstStyle) {
    burstStyle = style
    super.init()
    frame = CGRect(x: 0, y: 0, width: 320, height: 320)
    backgroundColor = style.background
    let circle = UIBezierPath(
      arcCenter: bounds.center, radius: style.ringRadius, startAngle: -.pi / 2, endAngle: 1.5 * .pi,
      clockwise: true)
    for (layer, name, color) in [
      (CAShapeLayer(), "track", style.trackColor), (ring, "ring", style.color),
    ] {
      layer.name = name
      layer.path = circle.cgPath
      layer.fillColor = nil
      layer.strokeColor = color
      layer.lineWidth = style.ringWidth
      layer.lineCap = .round
      addSublayer(layer)
    }
    ring.strokeEnd = 0
    addText("\(style.count)", size: style.fontSize, color: style.color, top: -style.fontSize)
    addText(
      "of \(style.goal)", size: style.fontSize / 2, color: style.captionColor,
      top: style.fontSize / 4)
    guard style.count >= style.goal else { return }
    cover = .disc(named: "cover", radius: style.discRadius, color: style.background)
    disc = .disc(named: "disc", radius: style.discRadius, color: style.color)
    disc.transform = CATransform3DMakeScale(0, 0, 1)
    overlay.name = "overlay"
    overlay.position = bounds.center
    overlay.sublayers = [cover, disc]
    addSublayer(overlay)
  }

  /// Creates a presentation copy.
  public override init(layer: Any) { super.init(layer: layer) }

  /// Always fails, as there are no archives to read.
  public required init?(coder: NSCoder) { nil }

  /// Plays the sequence. It plays once: later calls do nothing.
  public func start() {
    guard !hasStarted else { return }
    hasStarted = true
    let style = burstStyle
    CATransaction.with(duration: style.fillDuration, curve: .linear) {
      ring.strokeEnd = style.count >= style.goal ? 1 : CGFloat(style.count) / CGFloat(style.goal)
      ring.add(CABasicAnimation.of("strokeEnd", from: 0), forKey: "strokeEnd")
    }
    guard style.count >= style.goal else { return }
    disc.add(pulse(), forKey: "pulse")
    after(style.burstTime) { layer in
      let burst = style.celebration == .stars ? style.makeStars() : style.makeConfetti()
      layer.overlay.insertSublayer(burst, below: layer.disc)
      layer.after(style.burstDuration) { _ in burst.removeFromSuperlayer() }
    }
    after(style.revealTime) { layer in
      CATransaction.with(duration: style.revealDuration, curve: .linear) { layer.cover.opacity = 0 }
    }
    after(style.cleanupTime) { $0.overlay.removeFromSuperlayer() }
  }

  private func pulse() -> CAAnimation {
    let scale = CAKeyframeAnimation(keyPath: "transform.scale")
    scale.values = [0, burstStyle.pulseScale, 1, burstStyle.pulseScale, 1]
    scale.duration = burstStyle.pulseDuration
    let fade = CABasicAnimation.of("opacity", from: 1, to: 0, duration: burstStyle.fadeDuration)
    fade.beginTime = burstStyle.fadeDelay
    fade.fillMode = .forwards
    let group = CAAnimationGroup()
    group.animations = [scale, fade]
    group.duration = burstStyle.groupDuration
    group.beginTime = disc.convertTime(CACurrentMediaTime(), from: nil) + burstStyle.fillDuration
    return group
  }

  private func after(_ delay: CFTimeInterval, _ work: @escaping (GoalBurstLayer) -> Void) {
    // Layers are not Sendable, but this one is only ever used on the main queue.
    nonisolated(unsafe) let run: () -> Void = { [weak self] in self.map(work) }
    DispatchQueue.main.asyncAfter(deadline: .now() + delay) { run() }
  }

  private func addText(_ string: String, size: CGFloat, color: CGColor, top: CGFloat) {
    let text = CATextLayer()
    text.contentsScale = UIScreen.main.scale
    text.string = string
    text.fontSize = size
    text.foregroundColor = color
    text.alignmentMode = .center
    // A line is one em high and starts at the layer's top, so the leading goes above the layer.
    let leading = 0.15 * size
    text.frame = CGRect(x: 0, y: bounds.midY + top + leading, width: bounds.width, height: size)
    addSublayer(text)
  }
}
