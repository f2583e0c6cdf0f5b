import OnionskinSupport

/// Where a spring that merges with a running animation starts from.
struct SpringHandover<Data: VectorArithmetic> {
  /// How long the old animation had run.
  let elapsed: Time
  /// How much of the change it had made.
  let part: Data
  /// In the stage's seconds. A curve has none to give.
  let velocity: Data?
  /// The old animation's response, if it was a spring.
  let blend: ResponseBlend?
}

/// A spring's response as it eases from one value to another.
struct ResponseBlend {
  var from: Double
  var to: Double
  var duration = 0.0
  /// The seconds of it that had passed when the spring started.
  var elapsed = 0.0

  func response(at time: Double) -> Double {
    guard elapsed + time < duration else { return to }
    let share = (elapsed + time) / duration
    return from + (to - from) * share * share * (3 - 2 * share)
  }

  /// The blend of a spring that takes over. With the same response, this one goes on.
  func redirected(to response: Double, over duration: Double) -> Self {
    response == to ? self : Self(from: self.response(at: 0), to: response, duration: duration)
  }
}

/// A spring that moves by velocity Verlet in steps of 1/300 s, as SwiftUI's does.
///
/// With x the offset from the target at a step, and h the velocity from there to the next step:
/// x' = x + h dt, and h' = h - (k x' + c h) dt. That is linear, so many steps are a power of one
/// matrix, and any time can be reached at once.
struct SteppedSpring {
  /// How x and h depend on an earlier offset and velocity.
  private struct Matrix {
    var xx: Double, xv: Double
    var hx: Double, hv: Double

    static func * (a: Self, b: Self) -> Self {
      Self(
        xx: a.xx * b.xx + a.xv * b.hx, xv: a.xx * b.xv + a.xv * b.hv,
        hx: a.hx * b.xx + a.hv * b.hx, hv: a.hx * b.xv + a.hv * b.hv)
    }
  }

  private static let stepsPerSecond = 300.0
  private static let dt = 1 / stepsPerSecond
  private static let highestStiffness = 45_000.0
  /// The speed and the acceleration at or below which the spring may end, in any unit.
  private static let restingPace = 0.06
  /// The share of the travel that may remain when it ends.
  private static let restingShare = 0.01
  /// The most steps for which a response blends. It then keeps the value that it has reached.
  private static let mostBlendedSteps = 18_000.0
  /// The steps for which an end is sought: at least a minute's, and at most about an hour's.
  private static let searchedSteps = (least: 18_000.0, most: 1e6)
  /// Rounding errors stay small up to this power of the matrix.
  private static let lastStep = 1e12

  let blend: ResponseBlend
  /// The state at the start, and after each step for which the response changes.
  private var early: [Matrix]
  /// One of the later steps.
  private let step: Matrix

  /// A spring that starts from rest has no force on it yet; one that is under way has.
  init(dampingRatio: Double, blend: ResponseBlend, isUnderWay: Bool) {
    self.blend = blend
    var state = Matrix(xx: 1, xv: 0, hx: 0, hv: 1)
    if isUnderWay {
      let (stiffness, damping) = Self.constants(blend.response(at: 0), dampingRatio)
      state.hx -= stiffness * Self.dt / 2
      state.hv -= min(damping, Self.highestDamping(stiffness)) * Self.dt / 2
    }
    early = [state]
    let blended = min((blend.duration - blend.elapsed) * Self.stepsPerSecond, Self.mostBlendedSteps)
    var count = 1.0
    while count < blended {
      state = Self.step(blend.response(at: count * Self.dt), dampingRatio) * state
      early.append(state)
      count += 1
    }
    step = Self.step(blend.response(at: count * Self.dt), dampingRatio)
  }

  /// Whether the steps would die down with all of the spring's damping.
  static func canStep(_ spring: Spring) -> Bool {
    let (stiffness, damping) = constants(spring.response, spring.dampingRatio)
    return damping <= highestDamping(stiffness)
  }

  /// The shares of the position, which runs straight from each step to the next.
  func position(at time: Double) -> SpringShares {
    let steps = (time * Self.stepsPerSecond).clamped(0, Self.lastStep)
    let state = state(after: Int(steps))
    let rest = (steps - steps.rounded(.down)) * Self.dt
    return SpringShares(
      ofDistance: state.xx + state.hx * rest, ofVelocity: state.xv + state.hv * rest)
  }

  /// The shares of the velocity, which at a step is the mean of h before it and after it.
  func velocity(at time: Double) -> SpringShares {
    func velocity(after count: Int) -> SpringShares {
      if count == 0 { return SpringShares(ofDistance: 0, ofVelocity: 1) }
      let (old, new) = (state(after: count - 1), state(after: count))
      return SpringShares(ofDistance: (old.hx + new.hx) / 2, ofVelocity: (old.hv + new.hv) / 2)
    }
    let steps = (time * Self.stepsPerSecond).clamped(0, Self.lastStep)
    let (old, new) = (velocity(after: Int(steps)), velocity(after: Int(steps) + 1))
    let share = steps - steps.rounded(.down)
    return SpringShares(
      ofDistance: old.ofDistance + (new.ofDistance - old.ofDistance) * share,
      ofVelocity: old.ofVelocity + (new.ofVelocity - old.ofVelocity) * share)
  }

  /// The seconds until the first step at which it is at rest; infinity if none is found.
  ///
  /// - Parameters:
  ///   - distance: What there is to go at the start.
  ///   - velocity: The velocity at the start.
  ///   - travel: The whole change, which after a merge includes those of earlier animations.
  ///   - horizon: The seconds to search.
  func end<Data: VectorArithmetic>(
    distance: Data, velocity: Data, travel: Data, horizon: Double
  ) -> Double {
    // |a d - b v|² = a² |d|² - 2 a b d·v + b² |v|², so three numbers stand for the vectors.
    let (dd, vv) = (distance.magnitudeSquared, velocity.magnitudeSquared)
    let twiceDV = vv == 0 ? 0 : (distance + velocity).magnitudeSquared - dd - vv
    func square(_ a: Double, _ b: Double) -> Double { a * a * dd - a * b * twiceDV + b * b * vv }

    let pace = Self.restingPace * Self.restingPace
    // A spring that is sent back to its start has a travel of zero, so no fraction of that will do.
    let roundingError = 1e-18
    let hasTravel = travel.magnitudeSquared > roundingError * dd
    let share = Self.restingShare * Self.restingShare
    let nearness = hasTravel ? share * travel.magnitudeSquared : .infinity
    let (least, most) = Self.searchedSteps
    let last = Int((horizon * Self.stepsPerSecond + 1).clamped(least, most))

    let earlyCount = early.count
    let rate = Self.stepsPerSecond
    var old = early[0]
    var count = 1
    while count <= last {
      let new = count < earlyCount ? early[count] : step * old
      if square(new.xx, new.xv) <= nearness,
        square((old.hx + new.hx) / 2, (old.hv + new.hv) / 2) <= pace,
        square((new.hx - old.hx) * rate, (new.hv - old.hv) * rate) <= pace
      {
        return Double(count) / rate
      }
      old = new
      count += 1
    }
    return .infinity
  }

  private func state(after count: Int) -> Matrix {
    let last = early.count - 1
    if count <= last { return early[count] }
    var state = early[last]
    var power = step
    var rest = count - last
    while rest > 0 {
      if rest % 2 == 1 { state = power * state }
      power = power * power
      rest /= 2
    }
    return state
  }

  private static func constants(
    _ response: Double, _ dampingRatio: Double
  ) -> (stiffness: Double, damping: Double) {
    let frequency = 2 * Double.pi / response
    let stiffness = response > 0 ? min(frequency * frequency, highestStiffness) : highestStiffness
    return (stiffness, 2 * stiffness.squareRoot() * dampingRatio)
  }

  /// The steps die down only while 2 c dt + k dt² < 4. This leaves a margin.
  private static func highestDamping(_ stiffness: Double) -> Double {
    0.98 * (4 - stiffness * dt * dt) / (2 * dt)
  }

  private static func step(_ response: Double, _ dampingRatio: Double) -> Matrix {
    let (stiffness, damping) = constants(response, dampingRatio)
    let drag = min(damping, highestDamping(stiffness))
    return Matrix(xx: 1, xv: dt, hx: -stiffness * dt, hv: 1 - (drag + stiffness * dt) * dt)
  }
}
