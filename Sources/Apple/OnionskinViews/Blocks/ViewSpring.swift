import OnionskinGeometry
import OnionskinSupport

/// The spring of a block of view changes.
enum ViewSpring {
  /// It is made just stiff enough to settle in the block's duration.
  case fitted(FittedSpring)
  /// It has a stiffness of its own, and the block lasts until it settles.
  case physical(CASpringAnimation)

  init(dampingRatio: Double, velocity: Double) {
    self = .fitted(FittedSpring(dampingRatio: dampingRatio, velocity: velocity))
  }

  init(perceptualDuration: Double, bounce: Double, velocity: Double) {
    let model = CASpringAnimation(perceptualDuration: perceptualDuration, bounce: bounce)
    model.initialVelocity = velocity
    self = .physical(model)
  }

  /// Nil if it takes any duration.
  var settlingDuration: Double? {
    guard case .physical(let model) = self else { return nil }
    // An impossible spring must still be added, so that it is reported.
    return model.spring == nil ? CATransaction.animationDuration() : model.settlingDuration
  }

  func apply(to animation: CASpringAnimation) {
    switch self {
    case .fitted(let spring): spring.apply(to: animation)
    case .physical(let model):
      animation.mass = model.mass
      animation.stiffness = model.stiffness
      animation.damping = model.damping
      animation.initialVelocity = model.initialVelocity
      animation.allowsOverdamping = model.allowsOverdamping
    }
  }
}

/// A spring that is given by its damping ratio, and made just stiff enough to settle in a duration.
struct FittedSpring {
  /// It has settled once its swing is this share of its travel.
  private static let settledShare = 0.001
  private static let searchSteps = 256

  private let ratio: Double
  /// In whole distances a second.
  private let velocity: Double

  init(dampingRatio: Double, velocity: Double) {
    // With no damping, no stiffness would ever make it settle.
    let leastRatio = 0.002
    ratio = dampingRatio.clamped(leastRatio, 1)
    self.velocity = velocity
  }

  func apply(to animation: CASpringAnimation) {
    let frequency = phase(lead: velocity * animation.duration) / animation.duration
    animation.stiffness = frequency * frequency
    animation.damping = 2 * ratio * frequency
    animation.initialVelocity = velocity
    animation.givenDampingRatio = ratio
  }

  /// The swing that is left at the end, as UIKit measures it, for the ratio z.
  ///
  /// That is |z x - u| / (x √(1 - z²)) · e^(-z x), or at z = 1, |1 + x - u| · e^(-x).
  /// - Parameters:
  ///   - x: The undamped angular frequency times the duration.
  ///   - u: The velocity times the duration.
  private func swing(phase x: Double, lead u: Double) -> Double {
    let amplitude = ratio < 1 ? (ratio * x - u) / (x * (1 - ratio * ratio).squareRoot()) : 1 + x - u
    return abs(amplitude) * Math.exp(-ratio * x)
  }

  /// The greatest phase at which the swing is `settledShare`. There may be three, so the search
  /// steps down from far above, and bisects the first step where the swing is too large.
  private func phase(lead: Double) -> Double {
    func isLively(_ phase: Double) -> Bool { swing(phase: phase, lead: lead) > Self.settledShare }
    let step = (30 + Math.log(1 + abs(lead))) / ratio / Double(Self.searchSteps)
    var low = step * Double((1...Self.searchSteps).last { isLively(step * Double($0)) } ?? 0)
    var width = step
    for _ in 0..<Double.significandBitCount {
      width /= 2
      if isLively(low + width) { low += width }
    }
    return low + width
  }
}
