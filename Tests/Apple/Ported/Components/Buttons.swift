#if canImport(UIKit)
  import UIKit
#else
  import OnionskinLayers
#endif

/// A disc that springs into a square when it is selected.
final class RecordButton: UIButton {
  private let shape = CAShapeLayer()

  override var isSelected: Bool {
    didSet {
      let spring = CASpringAnimation(keyPath: "path")
      spring.fromValue = shape.presentation()?.path
      spring.toValue = outline
      spring.stiffness = 300
      spring.damping = 18
      spring.duration = spring.settlingDuration
      shape.path = outline
      shape.add(spring, forKey: "path")
      sendActions(for: .valueChanged)
    }
  }

  private var outline: CGPath {
    let inset: CGFloat = isSelected ? 13 : 6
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
    context.setLineWidth(2)
    context.strokeEllipse(in: rect.insetBy(dx: 2, dy: 2))
  }
}

/// A switch whose knob stretches as it slides, and which then shakes.
final class ToggleControl: UIControl {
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
      withDuration: 0.4, delay: 0, usingSpringWithDamping: 0.7, initialSpringVelocity: 0,
      options: [.allowUserInteraction],
      animations: {
        self.knob.center.x += 14
        self.backgroundColor = .systemGreen
      },
      completion: { _ in
        DispatchQueue.main.asyncAfter(deadline: .now() + 0.1) { [weak self] in self?.shake() }
      })
  }

  private func shake() {
    UIView.animateKeyframes(withDuration: 0.4, delay: 0) {
      for (step, angle) in [0.4, -0.4, 0].enumerated() {
        UIView.addKeyframe(withRelativeStartTime: Double(step) / 3, relativeDuration: 1 / 3) {
          self.transform = CGAffineTransform(rotationAngle: angle)
        }
      }
    }
  }
}
