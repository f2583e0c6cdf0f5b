/// An animation of a symbol. Effects are only declared: adding one is a finding.
public struct SymbolEffect: Hashable, Sendable {
  fileprivate let name: String

  /// The effects.
  public static let bounce: Self = Self(name: "bounce"), pulse: Self = Self(name: "pulse"),
    variableColor: Self = Self(name: "variableColor"), scale: Self = Self(name: "scale"),
    appear: Self = Self(name: "appear"), disappear: Self = Self(name: "disappear"),
    replace: Self = Self(name: "replace"), wiggle: Self = Self(name: "wiggle"),
    rotate: Self = Self(name: "rotate"), breathe: Self = Self(name: "breathe"),
    automatic: Self = Self(name: "automatic")

  /// This effect, upwards.
  public var up: Self { self }
  /// This effect, downwards.
  public var down: Self { self }
  /// This effect, down and then up.
  public var downUp: Self { self }
  /// This effect, up and then up.
  public var upUp: Self { self }
  /// This effect, off and then up.
  public var offUp: Self { self }
  /// This effect, clockwise.
  public var clockwise: Self { self }
  /// This effect, anticlockwise.
  public var counterClockwise: Self { self }
  /// This effect, a layer at a time.
  public var byLayer: Self { self }
  /// This effect, on all layers at once.
  public var wholeSymbol: Self { self }
  /// This effect, with one layer lit at a time.
  public var iterative: Self { self }
  /// This effect, with layers staying lit.
  public var cumulative: Self { self }
  /// This effect, there and back.
  public var reversing: Self { self }
  /// This effect, one way.
  public var nonReversing: Self { self }
  /// This effect, with unlit layers dim.
  public var dimInactiveLayers: Self { self }
  /// This effect, with unlit layers hidden.
  public var hideInactiveLayers: Self { self }
}

/// How a symbol's effect plays. It is only declared, as effects are.
public struct SymbolEffectOptions: Hashable, Sendable {
  /// The options.
  public static let `default`: Self = Self(), repeating: Self = Self(), nonRepeating: Self = Self()
  /// Options that play the effect a number of times.
  public static func `repeat`(_ count: Int?) -> Self { Self() }
  /// Options that play the effect at a speed.
  public static func speed(_ speed: Double) -> Self { Self() }
  /// These options, changed to play for ever.
  public var repeating: Self { self }
  /// These options, changed to play once.
  public var nonRepeating: Self { self }
  /// These options, changed to play a number of times.
  public func `repeat`(_ count: Int?) -> Self { self }
  /// These options, changed to play at a speed.
  public func speed(_ speed: Double) -> Self { self }
}

/// What the completion of a symbol's effect is told.
public struct UISymbolEffectCompletionContext {
  /// Whether the effect played to its end.
  public let isFinished: Bool
  /// The view.
  public let sender: AnyObject?
}

/// Called to say that a symbol's effect has ended.
public typealias UISymbolEffectCompletion = (UISymbolEffectCompletionContext) -> Void

extension UIImageView {
  /// A finding, as effects are not drawn. The effect ends at once, unfinished.
  public func addSymbolEffect(
    _ effect: SymbolEffect, options: SymbolEffectOptions = .default, animated: Bool = true,
    completion: UISymbolEffectCompletion? = nil
  ) {
    let detail = "The effect .\(effect.name) is left out. Animate the view itself."
    Flaw(unsupported: "symbolEffect", detail).report()
    completion?(UISymbolEffectCompletionContext(isFinished: false, sender: self))
  }

  /// Sets the image. The transition is a finding, as effects are not drawn.
  public func setSymbolImage(
    _ image: UIImage, contentTransition: SymbolEffect, options: SymbolEffectOptions = .default,
    completion: UISymbolEffectCompletion? = nil
  ) {
    self.image = image
    addSymbolEffect(contentTransition, completion: completion)
  }

  /// Calls the completion, as no effect is ever playing.
  public func removeSymbolEffect(
    ofType effect: SymbolEffect, options: SymbolEffectOptions = .default, animated: Bool = true,
    completion: UISymbolEffectCompletion? = nil
  ) {
    completion?(UISymbolEffectCompletionContext(isFinished: true, sender: self))
  }

  /// Does nothing, as no effect is ever playing.
  public func removeAllSymbolEffects(options: SymbolEffectOptions = .default, animated: Bool = true)
  {}
}
