import OnionskinGoldens
import OnionskinLayers

/// Twenty cards, each with a gradient, a mask, text, a shadow and group opacity.
enum PhoneScreen: String {
  /// The cards slide in one after another.
  case cards
  /// The cards are at rest, and a small square turns in front of them.
  case spinner

  private static let size = CGSize(width: 393, height: 852)
  private static let cardCount = 20

  /// - Parameters:
  ///   - duration: The film's length in seconds.
  ///   - lateness: Seconds by which every animation is put off, which makes a golden fail.
  func film(duration: Double, lateness: Double = 0) throws -> Film {
    try Film(Shot(size: Self.size, scale: 3, duration: duration, fps: 60)) { stage in
      stage.root.backgroundColor = UIColor(white: 0.95, alpha: 1).cgColor
      let cards = (0..<Self.cardCount).map(Self.card)
      for card in cards { stage.root.addSublayer(card) }
      // The motion fills the film, whatever its length.
      let pace = duration / 3
      switch self {
      case .cards:
        for (index, card) in cards.enumerated() {
          let delay = Double(index) * 0.05 * pace + lateness
          card.animate("transform.translation.y", from: 60, to: 0, for: 2 * pace, after: delay)
          card.animate("opacity", from: 0.2, to: 0.9, for: 2 * pace, after: delay)
        }
      case .spinner:
        let spinner = CALayer()
        spinner.frame = CGRect(x: 180, y: 410, width: 30, height: 30)
        spinner.backgroundColor = UIColor.black.cgColor
        stage.root.addSublayer(spinner)
        spinner.animate("transform.rotation", from: 0, to: 9, for: duration, after: lateness)
      }
    }
  }

  private static func card(_ index: Int) -> CALayer {
    let card = CALayer()
    card.frame = CGRect(x: 12 + index % 2 * 190, y: 20 + index / 2 * 82, width: 178, height: 72)
    card.shadowOpacity = 0.25
    card.shadowRadius = 8
    card.shadowOffset = CGSize(width: 0, height: 4)
    card.opacity = 0.9

    let outline = CAShapeLayer()
    outline.path = UIBezierPath(roundedRect: card.bounds, cornerRadius: 14).cgPath
    let paint = CAGradientLayer()
    paint.frame = card.bounds
    paint.colors = [color(index), color(index + 1)]
    paint.startPoint = .zero
    paint.endPoint = CGPoint(x: 1, y: 1)
    paint.mask = outline
    card.addSublayer(paint)

    let title = CATextLayer()
    title.frame = card.bounds.insetBy(dx: 12, dy: 12)
    title.fontSize = 15
    title.string = "Card number \(index)"
    card.addSublayer(title)
    return card
  }

  private static func color(_ index: Int) -> CGColor {
    let hue = CGFloat(index * 37 % 100) / 100
    return UIColor(hue: hue, saturation: 0.7, brightness: 0.9, alpha: 1).cgColor
  }
}

extension CALayer {
  fileprivate func animate(
    _ keyPath: String, from: Double, to: Double, for duration: Double, after delay: Double
  ) {
    let animation = CABasicAnimation(keyPath: keyPath)
    animation.fromValue = from
    animation.toValue = to
    animation.duration = duration
    animation.beginTime = CACurrentMediaTime() + delay
    animation.fillMode = .both
    add(animation, forKey: nil)
  }
}
