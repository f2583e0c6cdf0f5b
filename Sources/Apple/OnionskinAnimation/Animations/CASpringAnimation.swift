import OnionskinMotion

/// A basic animation that moves like a mass on a spring. `duration` does not change the motion, but
/// only cuts it off, so set it to `settlingDuration`.
open class CASpringAnimation: CABasicAnimation {
  /// The mass, above 0.
  open var mass: CGFloat = 1
  /// The spring's stiffness, above 0.
  open var stiffness: CGFloat = 100
  /// The friction, 0 or more.
  open var damping: CGFloat = 10
  /// The starting speed towards the target. At 1, it would cover the whole distance in a second.
  open var initialVelocity: CGFloat = 0
  /// Whether damping past the critical value slows the motion further.
  open var allowsOverdamping: Bool = false

  /// Creates a spring of mass 1, which lasts until it settles.
  /// - Parameters:
  ///   - perceptualDuration: The period that it would have with no damping.
  ///   - bounce: From -1 to 1. At 0 the damping is critical, and above that the spring overshoots.
  public convenience init(perceptualDuration: CFTimeInterval, bounce: CGFloat) {
    self.init()
    let frequency = 2 * CGFloat.pi / perceptualDuration
    stiffness = frequency * frequency
    damping = 2 * frequency * (bounce < 0 ? 1 / (1 + bounce) : 1 - bounce)
    allowsOverdamping = true
    duration = settlingDuration
  }

  /// The period that the spring would have with no damping.
  open var perceptualDuration: CFTimeInterval { 2 * .pi * (mass / stiffness).squareRoot() }

  /// How bouncy the spring is, from -1 to 1. At 0 it is critically damped, and above 0 it
  /// overshoots.
  open var bounce: CGFloat {
    let ratio = damping / (2 * (stiffness * mass).squareRoot())
    return ratio > 1 ? 1 / ratio - 1 : 1 - ratio
  }

  /// How many seconds the spring takes to come within a thousandth of the distance from its target.
  open var settlingDuration: CFTimeInterval { spring?.settlingDuration ?? 0 }

  package var spring: Spring? {
    Spring(
      mass: mass, stiffness: stiffness, damping: damping, initialVelocity: initialVelocity,
      allowsOverdamping: allowsOverdamping)
  }

  /// What the user's code gave a view block, if the spring was worked out from that.
  package var givenDampingRatio: Double?

  /// The numbers that the user's code chose, by name, to explain a change.
  var settings: [String: Double] {
    let physical = ["mass": mass.native, "stiffness": stiffness.native, "damping": damping.native]
    var settings = givenDampingRatio.map { ["dampingRatio": $0] } ?? physical
    if initialVelocity != 0 { settings["initialVelocity"] = initialVelocity.native }
    return settings
  }

  override func builtInProperty(named key: String) -> _Member? {
    switch key {
    case "mass": .property(\.mass, of: self)
    case "stiffness": .property(\.stiffness, of: self)
    case "damping": .property(\.damping, of: self)
    case "initialVelocity": .property(\.initialVelocity, of: self)
    case "allowsOverdamping": .property(\.allowsOverdamping, of: self)
    default: super.builtInProperty(named: key)
    }
  }

  override func makeBlank() -> CAAnimation { CASpringAnimation() }

  override func adopt(_ other: CAAnimation) {
    super.adopt(other)
    guard let other = other as? CASpringAnimation else { return }
    givenDampingRatio = other.givenDampingRatio
    mass = other.mass
    stiffness = other.stiffness
    damping = other.damping
    initialVelocity = other.initialVelocity
    allowsOverdamping = other.allowsOverdamping
  }
}
