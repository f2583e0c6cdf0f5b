extension Animation {
  /// The animation that is used when none is named: a spring of response 0.55, without bounce.
  public static let `default`: Animation = spring(response: 0.55, dampingFraction: 1)

  // MARK: Springs that take over from a running animation

  /// A spring of duration 0.5, without bounce.
  public static var spring: Animation { spring(Spring()) }

  /// A spring that takes over the position and the velocity of a running one, and eases from that
  /// one's response to its own over `blendDuration`.
  public static func spring(_ spring: Spring, blendDuration: TimeInterval = 0.0) -> Animation {
    Animation(core: .spring(spring, blendDuration: blendDuration))
  }

  /// A spring with a perceptual duration, and a bounce from -1 to 1.
  public static func spring(
    duration: TimeInterval = 0.5, bounce: Double = 0.0, blendDuration: Double = 0
  ) -> Animation {
    spring(Spring(duration: duration, bounce: bounce), blendDuration: blendDuration)
  }

  /// A spring with a response in seconds, and a damping fraction at which 1 just avoids overshoot.
  @_disfavoredOverload public static func spring(
    response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0
  ) -> Animation {
    spring(Spring(response: response, dampingRatio: dampingFraction), blendDuration: blendDuration)
  }

  /// A quick spring, for following a finger.
  public static var interactiveSpring: Animation { interactiveSpring(response: 0.15) }

  /// A quick spring with a response in seconds, and a damping fraction at which 1 just avoids
  /// overshoot.
  public static func interactiveSpring(
    response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(response: response, dampingFraction: dampingFraction, blendDuration: blendDuration)
  }

  /// A quick spring with a bounce of 0.15, and any that is added.
  @_disfavoredOverload public static func interactiveSpring(
    duration: TimeInterval = 0.15, extraBounce: Double = 0.0, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(.snappy(duration: duration, extraBounce: extraBounce), blendDuration: blendDuration)
  }

  /// A spring without bounce.
  public static var smooth: Animation { spring(.smooth) }

  /// A spring without bounce, unless some is added.
  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0.0) -> Animation {
    spring(.smooth(duration: duration, extraBounce: extraBounce))
  }

  /// A spring with a little bounce.
  public static var snappy: Animation { spring(.snappy) }

  /// A spring with a bounce of 0.15, and any that is added.
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0.0) -> Animation {
    spring(.snappy(duration: duration, extraBounce: extraBounce))
  }

  /// A spring with more bounce.
  public static var bouncy: Animation { spring(.bouncy) }

  /// A spring with a bounce of 0.3, and any that is added.
  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0.0) -> Animation {
    spring(.bouncy(duration: duration, extraBounce: extraBounce))
  }

  // MARK: Springs that add to one another

  /// An interpolating spring of duration 0.5, without bounce.
  public static var interpolatingSpring: Animation { interpolatingSpring(Spring()) }

  /// A spring whose motion adds to that of other interpolating springs. An initial velocity of 1
  /// covers the whole distance in a second. Damping above the critical amount is ignored.
  public static func interpolatingSpring(
    _ spring: Spring, initialVelocity: Double = 0.0
  ) -> Animation {
    let isOverdamped = spring.isValid && spring.dampingRatio > 1
    let limited = isOverdamped ? Spring(response: spring.response, dampingRatio: 1) : spring
    return Animation(core: .interpolatingSpring(limited, initialVelocity: initialVelocity))
  }

  /// An interpolating spring with physical constants.
  public static func interpolatingSpring(
    mass: Double = 1.0, stiffness: Double, damping: Double, initialVelocity: Double = 0.0
  ) -> Animation {
    interpolatingSpring(
      Spring(mass: mass, stiffness: stiffness, damping: damping), initialVelocity: initialVelocity)
  }

  /// An interpolating spring with a perceptual duration and a bounce.
  public static func interpolatingSpring(
    duration: TimeInterval = 0.5, bounce: Double = 0.0, initialVelocity: Double = 0.0
  ) -> Animation {
    interpolatingSpring(
      Spring(duration: duration, bounce: bounce), initialVelocity: initialVelocity)
  }
}
