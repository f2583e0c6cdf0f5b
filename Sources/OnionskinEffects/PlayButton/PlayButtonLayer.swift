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
      setNeedsLayout()
      jumpToMode()
    }
  }

  private struct Step {
    /// The pose to go back to if the step turns out wrong; nil when leaving the loop.
    let origin: PlayButtonPose?
    let start: PlayButtonLook
    let startTime: CFTimeInterval
  }

  private let artwork = CALayer()
  private let disc = CAShapeLayer()
  private let glyphs = [CAShapeLayer(), CAShapeLayer()]
  /// The pose that the model values hold: the end of the running step, if there is one.
  private var pose = PlayButtonPose.triangle
  private var step: Step?
  /// Tells the completion of the running step from those of steps that were cut short.
  private var stepNumber = 0
  private var loopStartTime: CFTimeInterval?

  /// Creates a 44 x 44 button that shows play.
  public override convenience init() { self.init(style: PlayButtonStyle()) }

  /// Creates a 44 x 44 button.
  public init(style: PlayButtonStyle, mode: Mode = .play) {
    (buttonStyle, self.mode) = (style, mode)
    super.init()
    frame = PlayButtonStyle.artwork
    addSublayer(artwork)
    artwork.frame = bounds
    for (layer, name) in zip([disc] + glyphs, ["disc", "glyph", "second glyph"]) {
      layer.name = name
      layer.frame = bounds
      artwork.addSublayer(layer)
    }
    artwork.name = "artwork"
    jumpToMode()
  }

  /// Creates a presentation copy.
  public override init(layer: Any) { super.init(layer: layer) }

  /// Not supported.
  public required init?(coder: NSCoder) { nil }

  /// Heads for a mode. Requesting the current mode changes nothing, unless `animated` is false,
  /// which ends any transition at once.
  public func setMode(_ newMode: Mode, animated: Bool = true) {
    guard newMode != mode || (!animated && step != nil) else { return }
    mode = newMode
    guard animated else { return jumpToMode() }
    if loopStartTime != nil { return startStep(to: .bar, origin: nil) }
    guard let step else { return continueToMode() }
    if let origin = step.origin, origin.next(towards: mode.pose) != pose {
      startStep(to: origin, origin: pose)
    }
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

  private func jumpToMode() {
    let side = 2 * buttonStyle.discRadius
    disc.path = CGPath(
      ellipseIn: CGRect(center: disc.bounds.center, width: side, height: side), transform: nil)
    setModel(to: mode.pose)
    continueToMode()
  }

  private func continueToMode() {
    step = nil
    if let next = pose.next(towards: mode.pose) { return startStep(to: next, origin: pose) }
    guard mode == .buffering else { return }
    let loop = CAKeyframeAnimation(keyPath: "path")
    loop.values = buttonStyle.bufferingPaths
    loop.duration = buttonStyle.bufferingDuration
    loop.repeatCount = .infinity
    for glyph in glyphs { glyph.add(loop, forKey: "path") }
    loopStartTime = CACurrentMediaTime()
  }

  private func startStep(to target: PlayButtonPose, origin: PlayButtonPose?) {
    let start = shownLook
    setModel(to: target)
    step = Step(origin: origin, start: start, startTime: CACurrentMediaTime())
    CATransaction.begin()
    CATransaction.setAnimationDuration(buttonStyle.stepDuration)
    CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
    CATransaction.setCompletionBlock { [weak self, stepNumber] in
      if self?.stepNumber == stepNumber { self?.continueToMode() }
    }
    disc.animate("fillColor", from: start.background)
    for (glyph, path) in zip(glyphs, start.paths) {
      glyph.animate("path", from: path)
      glyph.animate("transform", from: NSValue(caTransform3D: start.transform))
      glyph.animate("fillColor", from: start.tint)
    }
    CATransaction.commit()
  }

  /// Stops whatever is running, and puts a pose in the model values.
  private func setModel(to target: PlayButtonPose) {
    stepNumber += 1
    (pose, loopStartTime) = (target, nil)
    let look = buttonStyle.look(of: target)
    CATransaction.withoutActions {
      disc.removeAnimation(forKey: "fillColor")
      disc.fillColor = look.background
      for (glyph, path) in zip(glyphs, look.paths) {
        glyph.removeAllAnimations()
        (glyph.path, glyph.transform, glyph.fillColor) = (path, look.transform, look.tint)
      }
    }
  }

  /// Presentation layers know nothing of what was started since the last commit, so they are asked
  /// only once time has passed.
  private var shownLook: PlayButtonLook {
    let shown = glyphs.compactMap { $0.presentation() }
    guard let startTime = step?.startTime ?? loopStartTime, CACurrentMediaTime() > startTime,
      let first = shown.first
    else { return step?.start ?? buttonStyle.look(of: pose) }
    return PlayButtonLook(
      paths: shown.map(\.path), transform: first.transform,
      background: disc.presentation()?.fillColor, tint: first.fillColor)
  }
}
