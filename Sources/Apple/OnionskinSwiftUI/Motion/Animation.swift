import OnionskinSupport

/// The way that a value changes over time.
public struct Animation: Hashable, Sendable {
  /// The motion, before any delay, speed or repeat.
  enum Core: Hashable, Sendable {
    case curve(UnitCurve, duration: Double)
    case spring(Spring, blendDuration: Double)
    case interpolatingSpring(Spring, initialVelocity: Double)
    case custom(Custom)
  }

  /// A custom animation of any type.
  struct Custom: Hashable, Sendable {
    let base: any CustomAnimation

    static func == (a: Self, b: Self) -> Bool { AnyHashable(a.base) == AnyHashable(b.base) }

    func hash(into hasher: inout Hasher) { base.hash(into: &hasher) }
  }

  /// A change to the timing of all that is written before it.
  enum Wrapper: Hashable, Sendable {
    case delay(Double)
    case speed(Double)
    /// A count of nil means for ever.
    case repeats(count: Int?, autoreverses: Bool)
    case logicalEnd(Double)
  }

  let core: Core
  /// In the order written, so the innermost is first.
  private(set) var wrappers: [Wrapper] = []

  /// The code that asked for it, which a failure names.
  private(set) var site = CodeSite.stack([])

  init(core: Core) { self.core = core }

  func written(in file: StaticString, line: Int) -> Animation {
    var copy = self
    copy.site = .line(file: file, number: line)
    return copy
  }

  /// Creates an animation from your own rule.
  public init<A: CustomAnimation>(_ base: A) { core = .custom(Custom(base: base)) }

  /// Delays the animation by some seconds. If a repeat is applied after this, every repetition
  /// waits.
  public func delay(_ delay: TimeInterval) -> Animation { wrapped(in: .delay(delay)) }

  /// Multiplies the animation's speed. That also scales a delay that was applied before it.
  public func speed(_ speed: Double) -> Animation { wrapped(in: .speed(speed)) }

  /// Plays the animation `repeatCount` times. With `autoreverses`, every second time is backwards.
  public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
    wrapped(in: .repeats(count: repeatCount, autoreverses: autoreverses))
  }

  /// Repeats the animation for ever. With `autoreverses`, every second time is backwards.
  public func repeatForever(autoreverses: Bool = true) -> Animation {
    wrapped(in: .repeats(count: nil, autoreverses: autoreverses))
  }

  /// Counts as logically complete after some seconds, or at its end if that comes sooner.
  public func logicallyComplete(after duration: TimeInterval) -> Animation {
    wrapped(in: .logicalEnd(duration))
  }

  private func wrapped(in wrapper: Wrapper) -> Animation {
    var copy = self
    copy.wrappers.append(wrapper)
    return copy
  }
}

extension Animation: CustomStringConvertible, CustomDebugStringConvertible {
  /// The animation as code, such as `easeIn(duration: 1).delay(0.5)`.
  public var description: String { ([core.code] + wrappers.map(\.code)).joined(separator: ".") }

  /// Its parts by name. A custom animation's values are left out, as they may differ between runs.
  var words: Reading.Words {
    var words = ["animation": core.code]
    if case .custom(let custom) = core { words["animation"] = plainName(of: type(of: custom.base)) }
    for (name, word) in wrappers.compactMap(\.word) {
      words[name] = words[name].map { "\($0) and \(word)" } ?? word
    }
    return words
  }

  /// The same as the description.
  public var debugDescription: String { description }
}

extension Animation.Core {
  fileprivate var code: String {
    switch self {
    case .curve(let curve, let duration):
      return curve.animationCode(duration: duration.word)
    case .spring(let spring, let blendDuration):
      let blend = blendDuration == 0 ? "" : ", blendDuration: \(blendDuration.word)"
      let fraction = spring.dampingRatio.word
      return "spring(response: \(spring.response.word), dampingFraction: \(fraction)\(blend))"
    case .interpolatingSpring(let spring, let initialVelocity):
      let velocity = initialVelocity == 0 ? "" : ", initialVelocity: \(initialVelocity.word)"
      let bounce = spring.bounce.word
      return
        "interpolatingSpring(duration: \(spring.duration.word), bounce: \(bounce)\(velocity))"
    case .custom(let custom):
      return "Animation(\(custom.base))"
    }
  }
}

extension Animation.Wrapper {
  /// Nil if it has no effect on a picture.
  fileprivate var word: (name: String, word: String)? {
    switch self {
    case .delay(let delay): ("delay", delay.word)
    case .speed(let speed): ("speed", speed.word)
    case .repeats: ("repeat", code)
    case .logicalEnd: nil
    }
  }

  fileprivate var code: String {
    switch self {
    case .delay(let delay): "delay(\(delay.word))"
    case .speed(let speed): "speed(\(speed.word))"
    case .repeats(let count?, let reverses): "repeatCount(\(count), autoreverses: \(reverses))"
    case .repeats(nil, let reverses): "repeatForever(autoreverses: \(reverses))"
    case .logicalEnd(let duration): "logicallyComplete(after: \(duration.word))"
    }
  }
}
