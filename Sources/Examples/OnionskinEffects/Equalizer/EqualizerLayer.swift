import OnionskinLayers

/// The colours, sizes and times of an equaliser, in its 44 x 44 artwork.
public struct EqualizerStyle: Sendable {
  /// The colour of the disc.
  public var background: CGColor = UIColor(white: 170 / 255, alpha: 1).cgColor
  /// The colour of the triangle and the bars.
  public var tint: CGColor = .black
  /// The width of a bar, and so the size of a dot.
  public var barWidth: CGFloat = 4
  /// The distance from one bar's centre to the next.
  public var barPitch: CGFloat = 5.5
  /// The height of a bar at its tallest.
  public var barHeight: CGFloat = 22
  /// The time from one pose to the next.
  public var stepDuration: CFTimeInterval = 0.2
  /// The time of one loop.
  public var loopDuration: CFTimeInterval = 1.2

  /// Creates the standard style.
  public init() {}
}

/// The play button's first design: its triangle becomes a bar, which shrinks to a dot and uncovers
/// four more, and all five then rise and fall. After BR Radio's, by Public Value Technologies.
public final class EqualizerLayer: CALayer {
  /// Whether the bars are moving, or the transition to them has begun.
  public private(set) var isPlaying: Bool = false
  private var driver: PoseDriver<EqualizerPose>?

  /// Creates a 44 x 44 equaliser that shows the triangle.
  public override convenience init() { self.init(style: EqualizerStyle()) }

  /// Creates a 44 x 44 equaliser.
  public init(style: EqualizerStyle, isPlaying: Bool = false) {
    self.isPlaying = isPlaying
    super.init()
    frame = PlayButtonStyle.artwork
    cornerRadius = 22
    backgroundColor = style.background
    let bars = (0..<5).map { _ in CAShapeLayer() }
    for bar in bars {
      bar.fillColor = style.tint
      addSublayer(bar)
    }
    driver = PoseDriver(
      layers: bars,
      design: .init(stepDuration: style.stepDuration, look: style.look, loop: style.loop),
      pose: isPlaying ? .dots : .triangle, loops: isPlaying)
  }

  /// Creates a presentation copy.
  public override init(layer: Any) { super.init(layer: layer) }

  /// Always fails, as there are no archives to read.
  public required init?(coder: NSCoder) { nil }

  /// Starts the bars, or reverses the whole sequence. It may be called at any instant.
  public func setPlaying(_ playing: Bool, animated: Bool = true) {
    isPlaying = playing
    driver?.head(for: playing ? .dots : .triangle, loops: playing, animated: animated)
  }
}

private enum EqualizerPose: Int, Pose {
  case triangle, bar, dots

  func next(towards target: Self) -> Self? {
    self == target ? nil : Self(rawValue: rawValue + (target.rawValue - rawValue).signum())
  }
}

extension EqualizerStyle {
  /// The last layer is the triangle and the bar. The others grow from nothing beneath it.
  fileprivate func look(of pose: EqualizerPose) -> PoseDriver<EqualizerPose>.Look {
    let center = PlayButtonStyle.artwork.center
    var paths = (0..<5).map { bar($0, level: 0) }
    if pose == .triangle {
      paths =
        Array(repeating: capsule(CGRect(origin: center, size: .zero)), count: 4) + [
          PlayButtonStyle().triangle
        ]
    } else if pose == .bar {
      paths[4] = capsule(CGRect(center: center, width: 4 * barPitch + barWidth, height: barWidth))
    }
    return paths.map { [("path", $0)] }
  }

  /// Each bar starts and ends as its dot, and peaks at its own times in between.
  fileprivate func loop(of index: Int) -> CAAnimation {
    let levels: [[CGFloat]] = [
      [0.5, 0.1, 0.7, 0.2, 0.4], [0.2, 0.9, 0.3, 0.6, 0.1], [1, 0.4, 0.1, 0.9, 0.5],
      [0.3, 0.6, 1, 0.2, 0.8], [0.7, 0.2, 0.4, 0.6, 0.1],
    ]
    let loop = CAKeyframeAnimation(keyPath: "path")
    loop.values = ([0] + levels[index] + [0]).map { bar(index, level: $0) }
    loop.timingFunctions = Array(repeating: CAMediaTimingFunction(name: .easeInEaseOut), count: 6)
    loop.duration = loopDuration
    loop.repeatCount = .infinity
    return loop
  }

  private func bar(_ index: Int, level: CGFloat) -> CGPath {
    let rect = CGRect(
      center: PlayButtonStyle.artwork.center, width: barWidth,
      height: barWidth + (barHeight - barWidth) * level)
    return capsule(rect.offsetBy(dx: CGFloat(index - 2) * barPitch, dy: 0))
  }

  private func capsule(_ rect: CGRect) -> CGPath {
    GlyphPaths.box(rect, radius: barWidth / 2, helperOffset: 0)
  }
}
