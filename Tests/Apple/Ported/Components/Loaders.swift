#if canImport(UIKit)
  import UIKit
#else
  import OnionskinLayers
#endif

/// Three dots that shrink and fade in turn.
final class BallPulseView: UIView {
  var smallestScale = 0.3
  var period = 0.75
  var stagger = 0.12

  override func didMoveToWindow() {
    guard window != nil, layer.sublayers == nil else { return }
    let scale = CAKeyframeAnimation(keyPath: "transform.scale.xy")
    scale.values = [1, smallestScale, CGFloat(1)]
    scale.keyTimes = [0, 0.3, 1]
    scale.timingFunctions = [CAMediaTimingFunction(controlPoints: 0.2, 0.68, 0.18, 1.08)]
    let hop = CAKeyframeAnimation(keyPath: "transform.translation")
    hop.values = ["{0,0}", "{0,-8}", "{0,0}"].map { NSValue(cgPoint: NSCoder.cgPoint(for: $0)) }
    hop.keyTimes = [0, 1]
    let group = CAAnimationGroup()
    group.animations = [scale, hop]
    group.duration = period
    group.repeatCount = HUGE
    group.isRemovedOnCompletion = false
    for i in 0..<3 {
      let dot = CAShapeLayer()
      dot.frame = CGRect(x: 3 + 13 * CGFloat(i), y: bounds.midY - 3, width: 12, height: 12)
      dot.path =
        UIBezierPath(
          arcCenter: CGPoint(x: 6, y: 6), radius: 6, startAngle: 0, endAngle: 2 * .pi,
          clockwise: false
        ).cgPath
      dot.fillColor = tintColor.cgColor
      group.beginTime = CACurrentMediaTime() + stagger * CFTimeInterval(i)
      dot.add(group, forKey: "animation")
      layer.addSublayer(dot)
    }
  }
}

/// An arc that chases its own tail.
final class SpinnerView: UIView {
  var lineWidth: CGFloat = 4
  var tailDelay = 0.3
  var turns: Float = 1

  override class var layerClass: AnyClass { CAShapeLayer.self }

  override func layoutSubviews() {
    super.layoutSubviews()
    guard let ring = layer as? CAShapeLayer else { return }
    ring.path =
      UIBezierPath(ovalIn: bounds.inset(by: UIEdgeInsets(top: 5, left: 5, bottom: 5, right: 5)))
      .cgPath
    ring.fillColor = UIColor.clear.cgColor
    ring.strokeColor = UIColor.systemPink.cgColor
    ring.lineWidth = lineWidth
    ring.lineCap = .round
    ring.contentsScale = UIScreen.main.scale
    let group = CAAnimationGroup()
    group.animations = [("strokeEnd", 0.0), ("strokeStart", tailDelay)].map { keyPath, delay in
      let stroke = CABasicAnimation(keyPath: keyPath)
      stroke.fromValue = 0
      stroke.toValue = Float(1)
      stroke.beginTime = delay
      stroke.duration = 0.7
      stroke.timingFunction = CAMediaTimingFunction(name: .easeInEaseOut)
      return stroke
    }
    let turn = CABasicAnimation(keyPath: "transform.rotation")
    turn.byValue = Float.pi * 2 * turns
    group.animations?.append(turn)
    group.duration = 1
    group.repeatCount = .infinity
    ring.add(group, forKey: nil)
  }
}

/// A tile that flips about one axis and then the other.
final class FlipLayer: CALayer {
  var eyeDistance: CGFloat = 60
  var flipDuration = 1.0

  override init() {
    super.init()
    backgroundColor = UIColor.systemOrange.cgColor
    cornerRadius = 3
  }

  override init(layer: Any) { super.init(layer: layer) }

  required init?(coder aDecoder: NSCoder) { super.init(coder: aDecoder) }

  func start() {
    var perspective = CATransform3DIdentity
    perspective.m34 = -1 / eyeDistance
    let flip = CAKeyframeAnimation(keyPath: "transform")
    flip.values = [(0, 0), (1, 0), (1, 1)].map { (x: CGFloat, y: CGFloat) in
      let turn = CATransform3DConcat(
        CATransform3DMakeRotation(x * .pi, 1, 0, 0), CATransform3DMakeRotation(y * .pi, 0, 1, 0))
      return NSValue(caTransform3D: CATransform3DConcat(turn, perspective))
    }
    flip.duration = flipDuration
    flip.calculationMode = .linear
    add(flip, forKey: "flip")
  }
}

/// Rings that spread and fade.
final class PulseLayer: CAReplicatorLayer {
  var waveCount = 3
  var waveDelay = 0.3
  var waveAlpha: CGFloat = 0.8
  var period = 0.9
  private let wave = CALayer()

  func start(color: UIColor) {
    instanceCount = waveCount
    instanceDelay = waveDelay
    wave.frame = bounds
    wave.cornerRadius = bounds.width / 2
    wave.backgroundColor = color.withAlphaComponent(waveAlpha).cgColor
    wave.setValue(0, forKeyPath: "transform.scale")
    addSublayer(wave)
    let (grow, fade, group) = (
      CABasicAnimation(keyPath: "transform.scale"), CABasicAnimation(keyPath: "opacity"),
      CAAnimationGroup()
    )
    grow.toValue = NSNumber(value: 1)
    fade.toValue = 0
    group.animations = [grow, fade]
    group.duration = period
    group.repeatCount = .greatestFiniteMagnitude
    wave.add(group, forKey: "pulse")
  }
}
