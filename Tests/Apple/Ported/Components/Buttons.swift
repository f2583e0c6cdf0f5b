#if canImport(UIKit)
  import UIKit
#else
  import OnionskinLayers
#endif

/// A disc that springs into a square when it is selected.
final class RecordButton: UIButton {
  var stiffness: CGFloat = 300
  var damping: CGFloat = 18
  var selectedInset: CGFloat = 13
  var ringWidth: CGFloat = 2
  private let shape = CAShapeLayer()

  override var isSelected: Bool {
    didSet {
      let spring = CASpringAnimation(keyPath: "path")
      spring.fromValue = shape.presentation()?.path
      spring.toValue = outline
      spring.stiffness = stiffness
      spring.damping = damping
      spring.duration = spring.settlingDuration
      shape.path = outline
      shape.add(spring, forKey: "path")
      sendActions(for: .valueChanged)
    }
  }

  private var outline: CGPath {
    let inset: CGFloat = isSelected ? selectedInset : 6
    return UIBezierPath(
      roundedRect: bounds.insetBy(dx: inset, dy: inset), cornerRadius: isSelected ? 4 : 16
    ).cgPath
  }

  override init(frame: CGRect) {
    super.init(frame: frame)
    shape.path = outline
    shape.fillColor = UIColor.systemRed.cgColor
    layer.addSublayer(shape)
  }

  required init?(coder: NSCoder) { super.init(coder: coder) }

  override func draw(_ rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    context.setStrokeColor(UIColor.darkGray.cgColor)
    context.setLineWidth(ringWidth)
    context.strokeEllipse(in: rect.insetBy(dx: 2, dy: 2))
  }
}

/// A switch whose knob stretches as it slides, and which then shakes.
final class ToggleControl: UIControl {
  var slideDuration = 0.4
  var dampingRatio: CGFloat = 0.7
  var travel: CGFloat = 14
  var onColor = UIColor.systemGreen
  var shakeAngle: CGFloat = 0.4
  private let knob = UIView(frame: CGRect(x: 2, y: 2, width: 18, height: 18))

  convenience init(origin: CGPoint) {
    self.init(frame: CGRect(origin: origin, size: CGSize(width: 36, height: 22)))
    backgroundColor = .lightGray
    layer.cornerRadius = 11
    knob.backgroundColor = .white
    knob.layer.cornerRadius = 9
    addSubview(knob)
  }

  func turnOn() {
    UIView.animate(
      withDuration: slideDuration, delay: 0, usingSpringWithDamping: dampingRatio,
      initialSpringVelocity: 0, options: [.allowUserInteraction],
      animations: {
        self.knob.center.x += self.travel
        self.backgroundColor = self.onColor
      },
      completion: { _ in
        DispatchQueue.main.asyncAfter(deadline: .now() + 0.1) { [weak self] in self?.shake() }
      })
  }

  private func shake() {
    UIView.animateKeyframes(withDuration: 0.4, delay: 0) {
      for (step, angle) in [self.shakeAngle, -self.shakeAngle, 0].enumerated() {
        UIView.addKeyframe(withRelativeStartTime: Double(step) / 3, relativeDuration: 1 / 3) {
          self.transform = CGAffineTransform(rotationAngle: angle)
        }
      }
    }
  }
}
