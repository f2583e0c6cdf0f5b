import OnionskinLayers

/// The look of hero rays.
public struct HeroRaysStyle: Sendable {
  /// What turns the rays.
  public enum Driver: String, CaseIterable, Sendable {
    /// A repeating animation, which keeps time whatever the app is doing.
    case animation
    /// A step at each of 60 ticks a second.
    case displayLink = "display-link"
    /// The same steps from a timer that misses some ticks, and so stutters and falls behind.
    case timer
  }

  /// The colour between the rays.
  public var background: CGColor = .rgb(94, 180, 191)
  /// The colour of the rays.
  public var rayColor: CGColor = .rgb(79, 146, 162)
  /// The colour of their outline, if they have one.
  public var strokeColor: CGColor?
  /// The thickness of that outline.
  public var strokeWidth: CGFloat = 2
  /// The number of rays. The disc is cut into twice as many slices.
  public var rayCount: Int = 8
  /// The time of one turn, when an animation drives it.
  public var period: CFTimeInterval = 12
  /// The text at the centre, which may be empty.
  public var label: String = "You Win!"
  /// The colour of the text.
  public var labelColor: CGColor = .white
  /// The size of the text.
  public var fontSize: CGFloat = 36
  /// What turns the rays.
  public var driver: Driver = .animation
  /// The turn at each tick in radians, when ticks drive it.
  public var tickAngle: CGFloat = 0.01
  /// The fraction of its ticks that the timer misses.
  public var missRate: Double = 0.3
  /// Seeds the random choice of the timer's missed ticks.
  public var seed: Int = 1

  /// Creates the standard style.
  public init() {}
}

/// Rays that turn behind a label for as long as the view has a superview.
/// After Oliver Drobnik's, of Cocoanetics.
public final class HeroRaysView: UIView {
  private let style: HeroRaysStyle
  /// A view of no size at the centre, so that rays and label move there as one.
  private let hub = UIView()
  private let rays = CAShapeLayer()
  private var radius: CGFloat = 0
  private var ticker: Ticker? { didSet { oldValue?.invalidate() } }

  /// Creates a view, 320 x 200 unless given a frame.
  public init(
    style: HeroRaysStyle = HeroRaysStyle(),
    frame: CGRect = CGRect(x: 0, y: 0, width: 320, height: 200)
  ) {
    self.style = style
    super.init(frame: frame)
    clipsToBounds = true
    backgroundColor = UIColor(cgColor: style.background)
    rays.name = "rays"
    rays.fillColor = style.rayColor
    rays.strokeColor = style.strokeColor
    rays.lineWidth = style.strokeWidth
    rays.lineJoin = .round
    let label = CATextLayer()
    label.contentsScale = UIScreen.main.scale
    label.name = "label"
    label.string = style.label
    label.fontSize = style.fontSize
    label.foregroundColor = style.labelColor
    label.alignmentMode = .center
    label.bounds.size = CGSize(
      width: CGFloat(style.label.count) * style.fontSize, height: style.fontSize)
    hub.layer.sublayers = [rays, label]
    addSubview(hub)
  }

  /// Always fails, as there are no archives to read.
  public required init?(coder: NSCoder) { nil }

  /// Starts or stops the turning.
  public override func willMove(toSuperview newSuperview: UIView?) {
    super.willMove(toSuperview: newSuperview)
    rays.removeAnimation(forKey: "spin")
    ticker = nil
    guard newSuperview != nil else { return }
    guard style.driver == .animation else { return startTicking() }
    let spin = CABasicAnimation.of(
      "transform.rotation.z", from: 0, to: 2 * CGFloat.pi, duration: style.period)
    // Keeping it on completion also keeps it while the app is in the background.
    spin.repeatCount = .infinity
    spin.isRemovedOnCompletion = false
    rays.add(spin, forKey: "spin")
  }

  /// Keeps the rays centred, and long enough to cover the corners.
  public override func layoutSubviews() {
    super.layoutSubviews()
    hub.center = bounds.center
    // They never shorten, as the larger bounds may still be on screen during an animation.
    radius = max(
      radius, (bounds.width * bounds.width + bounds.height * bounds.height).squareRoot() / 2)
    let slice = .pi / CGFloat(max(1, style.rayCount))
    let path = CGMutablePath()
    for ray in 0..<max(0, style.rayCount) {
      path.move(to: .zero)
      path.addRelativeArc(
        center: .zero, radius: radius, startAngle: CGFloat(2 * ray) * slice, delta: slice)
      path.closeSubpath()
    }
    rays.path = path
  }

  private func startTicking() {
    var angle = CGFloat(0)
    var noise = UInt64(truncatingIfNeeded: style.seed)
    ticker = Ticker(interval: 1.0 / 60) { [weak rays, style] ticker in
      guard let rays else { return ticker.invalidate() }
      // A linear congruential generator, whose high bits are the random ones.
      noise = noise &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      guard style.driver == .displayLink || Double(noise >> 40) / 0x1p24 >= style.missRate else {
        return
      }
      angle += style.tickAngle
      CATransaction.withoutActions { rays.transform = CATransform3DMakeRotation(angle, 0, 0, 1) }
    }
  }
}
