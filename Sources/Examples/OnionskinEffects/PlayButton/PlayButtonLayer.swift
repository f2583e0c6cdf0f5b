import OnionskinLayers

/// A button that morphs between play, pause, stop and a buffering loop, and can be redirected at
/// any instant without a jump. After BR Radio's, by Public Value Technologies.
public final class PlayButtonLayer: CALayer {
  /// What the button shows.
  public enum Mode: String, CaseIterable, Sendable {
    /// A triangle.
    case play
    /// Two bars.
    case pause
    /// A square.
    case stop
    /// A bar that shuttles from side to side.
    case buffering

    /// The mode for a player's state. Playing at the live edge offers stop, as there is nothing to
    /// resume; any other playback offers pause.
    public init(isPlaying: Bool, isBuffering: Bool = false, isAtLiveEdge: Bool = false) {
      self = isBuffering ? .buffering : (isPlaying ? (isAtLiveEdge ? .stop : .pause) : .play)
    }

    /// What a screen reader should call the button.
    public var accessibilityLabel: String { rawValue.capitalized }

    fileprivate var pose: PlayButtonPose {
      switch self {
      case .play: .triangle
      case .pause: .pause
      case .stop: .stop
      case .buffering: .bar
      }
    }
  }

  /// The mode that was last requested.
  public private(set) var mode: Mode = .play

  /// The colours, sizes and times. Setting it shows the current mode at once.
  public var buttonStyle: PlayButtonStyle = PlayButtonStyle() {
    didSet {
      driver?.design = design
      restyle()
    }
  }

  /// Whether a finger is on the button, which shrinks a little.
  public var isHighlighted: Bool = false { didSet { showState() } }
  /// Whether the button can be used. If not, it fades as one piece.
  public var isEnabled: Bool = true { didSet { showState() } }
  /// Whether the pointer is over the button, which grows.
  public var isHovered: Bool = false { didSet { showState(over: buttonStyle.hoverDuration) } }
  /// Whether a remote control has focused the button, which grows and casts a shadow.
  public var isFocused: Bool = false { didSet { showState(over: buttonStyle.hoverDuration) } }
  /// Whether the remote control is pressing the button, which sinks and loses its shadow.
  public var isPressed: Bool = false { didSet { showState(over: buttonStyle.pressDuration) } }
  /// Where the thumb is on the remote control, from -1 to 1 on each axis. The button leans that way.
  public var tilt: CGPoint = .zero { didSet { showState() } }

  /// Scaled by the content mode.
  private let artwork = CALayer()
  /// Scaled by hover, focus and press.
  private let lift = CALayer()
  /// Tilted, and scaled by the highlight.
  private let face = CALayer()
  private let disc = CAShapeLayer()
  private let glyphs = [CAShapeLayer(), CAShapeLayer()]
  private var driver: PoseDriver<PlayButtonPose>?

  /// Creates a 44 x 44 button that shows play.
  public override convenience init() { self.init(style: PlayButtonStyle()) }

  /// Creates a 44 x 44 button.
  public init(style: PlayButtonStyle, mode: Mode = .play) {
    buttonStyle = style
    self.mode = mode
    super.init()
    frame = PlayButtonStyle.artwork
    let tree: [(CALayer, String, in: CALayer)] = [
      (artwork, "artwork", self), (lift, "lift", artwork), (face, "face", lift),
      (disc, "disc", face),
      (glyphs[0], "glyph", face), (glyphs[1], "second glyph", face),
    ]
    for (layer, name, holder) in tree {
      layer.name = name
      layer.frame = bounds
      holder.addSublayer(layer)
    }
    driver = PoseDriver(
      layers: [disc] + glyphs, design: design, pose: mode.pose, loops: mode == .buffering)
    restyle()
  }

  /// Creates a presentation copy.
  public override init(layer: Any) { super.init(layer: layer) }

  /// Always fails, as there are no archives to read.
  public required init?(coder: NSCoder) { nil }

  /// Animates to a mode from whatever is shown. Requesting the current mode changes nothing, unless
  /// `animated` is false, which ends any transition at once.
  public func setMode(_ newMode: Mode, animated: Bool = true) {
    mode = newMode
    driver?.head(for: mode.pose, loops: mode == .buffering, animated: animated)
  }

  /// Places the artwork by the content mode.
  public override func layoutSublayers() {
    super.layoutSublayers()
    let (across, down) = (
      bounds.width / artwork.bounds.width, bounds.height / artwork.bounds.height
    )
    let uniform = buttonStyle.contentMode == .fit ? min(across, down) : max(across, down)
    let (x, y) = buttonStyle.contentMode == .stretch ? (across, down) : (uniform, uniform)
    CATransaction.withoutActions {
      artwork.position = bounds.center
      artwork.transform = CATransform3DMakeScale(x, y, 1)
    }
  }

  private var design: PoseDriver<PlayButtonPose>.Design {
    .init(stepDuration: buttonStyle.stepDuration, look: buttonStyle.look) { [buttonStyle] index in
      guard index > 0 else { return nil }
      let loop = CAKeyframeAnimation(keyPath: "path")
      loop.values = buttonStyle.bufferingPaths
      loop.duration = buttonStyle.bufferingDuration
      loop.repeatCount = .infinity
      return loop
    }
  }

  private func restyle() {
    let side = 2 * buttonStyle.discRadius
    setNeedsLayout()
    CATransaction.withoutActions {
      disc.path = CGPath(
        ellipseIn: CGRect(center: disc.bounds.center, width: side, height: side), transform: nil)
      lift.shadowOffset = buttonStyle.focusShadowOffset
      lift.shadowRadius = buttonStyle.focusShadowRadius
      lift.sublayerTransform.m34 = -1 / buttonStyle.eyeDistance
      showState()
    }
  }

  private func showState(over duration: CFTimeInterval) {
    CATransaction.with(duration: duration, curve: .easeInEaseOut) { showState() }
  }

  /// Sets model values alone. Implicit animations take those that change from what is shown.
  private func showState() {
    let style = buttonStyle
    artwork.opacity = isEnabled ? 1 : style.disabledOpacity
    let size =
      isPressed
      ? style.pressScale : (isFocused ? style.focusScale : (isHovered ? style.hoverScale : 1))
    lift.transform = CATransform3DMakeScale(size, size, 1)
    lift.shadowOpacity = isFocused && !isPressed ? style.focusShadowOpacity : 0
    let squeeze = isHighlighted ? style.highlightScale : 1
    face.sublayerTransform = CATransform3DMakeScale(squeeze, squeeze, 1)

    let (x, y) = (min(max(tilt.x, -1), 1), min(max(tilt.y, -1), 1))
    face.transform = CATransform3DRotate(
      CATransform3DMakeRotation(x * style.tiltAngle, 0, 1, 0), -y * style.tiltAngle, 1, 0, 0)
    for (layer, pan) in zip([disc] + glyphs, [style.discPan, style.glyphPan, style.glyphPan]) {
      layer.position = CGPoint(x: face.bounds.midX + x * pan, y: face.bounds.midY + y * pan)
    }
  }
}
