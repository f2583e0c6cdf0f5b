import OnionskinSupport
import Synchronization

/// What one layer last put on screen. It holds none of the user's objects, so keeping or dropping
/// one never runs their code.
package final class Commit: Sendable {
  /// An animation whose start is fixed.
  package struct Animation: Sendable {
    /// The same in each commit that has the animation.
    package let serial: Int
    package let timeline: Timeline
    /// The code that added it.
    let site: CodeSite?
  }

  /// The model values.
  package let values: PropertyValues
  package let animations: [Animation]
  /// The animated properties for each value of which the layer draws its contents again.
  package let displayedProperties: [AnyProperty]
  /// The properties that were last set at this instant, and before any ticker fired.
  package let setBeforeTicker: [AnyProperty]
  /// What the layer's `CATransition` starts from.
  let transition: Transition?
  /// Why a sampler's values may have leapt from those of the commit before.
  package let leapCause: LeapCause?
  /// The latest animations that a sampler plays on the layer, which only explain its values.
  let sampledAnimations: [StartedAnimation]
  /// What its view drew the contents from, which only explains them.
  package let drawingInputs: Reading.Words

  init(
    values: PropertyValues, animations: [Animation] = [], displayedProperties: [AnyProperty] = [],
    setBeforeTicker: [AnyProperty] = [], transition: Transition? = nil, leapCause: LeapCause? = nil,
    sampledAnimations: [StartedAnimation] = [], drawingInputs: Reading.Words = [:]
  ) {
    self.sampledAnimations = sampledAnimations
    self.drawingInputs = drawingInputs
    self.transition = transition
    self.leapCause = leapCause
    self.values = values
    self.animations = animations
    self.displayedProperties = displayedProperties
    self.setBeforeTicker = setBeforeTicker
  }

  func animates(_ property: AnyProperty) -> Bool {
    animations.lazy.flatMap(\.timeline.tracks).contains { $0.path.property === property }
  }

  /// The model values under the animations, at a time on the layer's clock.
  func values(at time: Time, isPaused: Bool = false) -> PropertyValues {
    var values = values
    for animation in animations {
      animation.timeline.forEachTrack(at: time, isPaused: isPaused) {
        $0.apply($1, to: &values, model: self.values)
      }
    }
    return values
  }
}

/// Numbers that tell objects apart even once they are gone, as their addresses cannot.
package enum Serial {
  private static let last = Atomic(0)

  package static func next() -> Int { last.add(1, ordering: .relaxed).newValue }
}
