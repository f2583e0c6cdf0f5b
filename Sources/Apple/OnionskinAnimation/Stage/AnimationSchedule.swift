import OnionskinSupport

/// The layers whose animations have yet to start or stop, and when each next needs attention.
///
/// It keeps them alive until then. Layers are numbered as they come, and callbacks that fall at one
/// instant come in that order.
final class AnimationSchedule {
  private var layers: [Int: CALayer] = [:]
  private var numbers: [ObjectIdentifier: Int] = [:]
  private var lastNumber = 0
  private var alarms = Alarms()
  /// Those on an unsteady clock, which have no alarm and are asked at every instant.
  private var polled: Set<Int> = []
  /// Those whose alarms may be wrong until the next commit.
  private var unreviewed: Set<Int> = []

  var isEmpty: Bool { layers.isEmpty }

  var needsReview: Bool { !unreviewed.isEmpty }

  func add(_ layer: CALayer) {
    if numbers[ObjectIdentifier(layer)] == nil {
      lastNumber += 1
      numbers[ObjectIdentifier(layer)] = lastNumber
      layers[lastNumber] = layer
    }
    review(layer)
  }

  /// Notes that a layer's animations or clock have changed.
  func review(_ layer: CALayer) {
    if let number = numbers[ObjectIdentifier(layer)] { unreviewed.insert(number) }
  }

  func nextChange(from now: Time) -> Time {
    polled.reduce(alarms.next) { min($0, layers[$1]?.nextAnimationChange(from: now) ?? .forever) }
  }

  /// Starts and stops the animations whose time has come.
  func update(at now: Time) {
    for number in (alarms.take(dueBy: now) + polled).ordered() {
      unreviewed.insert(number)
      layers[number]?.updateAnimations(at: now)
    }
  }

  /// Sets the alarm of each layer under review, and lets go of those that need none.
  func commit(at now: Time) {
    var finished: [CALayer] = []
    for number in Array(exchange(&unreviewed, with: [])).ordered() {
      guard let layer = layers[number] else { continue }
      layer.commitAnimations(at: now)
      polled.remove(number)
      var alarm = Time.forever
      if layer.animations.allSatisfy({ $0.state == .stopped }) {
        finished.append(layer)
        layers[number] = nil
        numbers[ObjectIdentifier(layer)] = nil
      } else if layer.hasUnsteadyClock {
        polled.insert(number)
      } else {
        alarm = layer.nextAnimationChange(from: now)
      }
      alarms.set(number, to: alarm)
    }
    // Their `deinit`s may start animations, so they run only once the schedule is whole.
    withExtendedLifetime(finished) {}
  }
}
