import OnionskinSupport

extension Animation {
  var repeats: Bool {
    wrappers.contains { if case .repeats = $0 { true } else { false } }
  }

  var isSteppedSpring: Bool { if case .spring = core { true } else { false } }

  var interpolatedSpring: Spring? {
    if case .interpolatingSpring(let spring, _) = core { spring } else { nil }
  }

  /// The delays, speeds and repeats.
  var timingWrappers: [Wrapper] {
    wrappers.filter { if case .logicalEnd = $0 { false } else { true } }
  }

  /// Whether the wrappers of the two let this take over from the other.
  func mayMerge(with previous: Animation) -> Bool {
    if repeats { return false }
    let own = timingWrappers
    if own == previous.timingWrappers { return true }
    let isRetimedSpring = previous.isSteppedSpring && !previous.repeats
    return own.isEmpty && !isRetimedSpring
  }

  /// Whether its numbers describe a motion. If not, it makes a finding.
  func checkNumbers() -> Bool {
    guard core.isValid, wrappers.allSatisfy(\.isFinite) else {
      Stage.current?.record(
        .invalidValue,
        "The animation \(self) has a number that is not finite, or that no spring can have, so the change is not animated. Look for a division by zero.",
        property: "animation")
      return false
    }
    if case .spring(let spring, _) = core, !SteppedSpring.canStep(spring) {
      Stage.current?.record(
        .unsupported,
        "The animation \(self) has too much damping for steps of 1/300 s, so it is played with less. Lower its damping, or lengthen its response.",
        property: "heavily damped spring")
    }
    return true
  }
}

extension Animation.Core {
  fileprivate var isValid: Bool {
    switch self {
    case .curve(let curve, let duration): curve.isFinite && duration.isFinite
    case .spring(let spring, let blendDuration): spring.isValid && blendDuration.isFinite
    case .interpolatingSpring(let spring, let velocity): spring.isValid && velocity.isFinite
    case .custom: true
    }
  }
}

extension Animation.Wrapper {
  fileprivate var isFinite: Bool {
    switch self {
    case .delay(let number), .speed(let number), .logicalEnd(let number): number.isFinite
    case .repeats: true
    }
  }
}
