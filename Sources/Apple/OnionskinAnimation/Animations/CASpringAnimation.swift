import OnionskinMotion

/// A basic animation that moves as a mass on a spring.
/// Its duration only cuts the motion off, so set that to `settlingDuration`.
open class CASpringAnimation: CABasicAnimation {
  /// The mass, above 0.
  open var mass: CGFloat = 1
  /// The spring's stiffness, above 0.
  open var stiffness: CGFloat = 100
  /// The friction, 0 or more.
  open var damping: CGFloat = 10
  /// The speed at the start, in whole distances a second towards the target.
  open var initialVelocity: CGFloat = 0
  /// Whether damping past the critical value slows the motion further.
  open var allowsOverdamping: Bool = false

  /// When the motion has come within a thousandth of rest.
  open var settlingDuration: CFTimeInterval { spring?.settlingDuration ?? 0 }

  var spring: Spring? {
    Spring(
      mass: mass, stiffness: stiffness, damping: damping, initialVelocity: initialVelocity,
      allowsOverdamping: allowsOverdamping)
  }

  override func makeBlank() -> CAAnimation { CASpringAnimation() }

  override func adopt(_ other: CAAnimation) {
    super.adopt(other)
    guard let other = other as? CASpringAnimation else { return }
    mass = other.mass
    stiffness = other.stiffness
    damping = other.damping
    initialVelocity = other.initialVelocity
    allowsOverdamping = other.allowsOverdamping
  }
}
