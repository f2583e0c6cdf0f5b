/// How text or an image gives way to new content.
public struct ContentTransition: Equatable, Sendable {
  private enum Kind: Equatable {
    case identity, opacity, interpolate, symbolEffect
    case numericText(countsDown: Bool, value: Double?)
  }

  private let kind: Kind

  /// The new content is there at once.
  public static let identity: ContentTransition = ContentTransition(kind: .identity)
  /// The old content fades into the new.
  public static let opacity: ContentTransition = ContentTransition(kind: .opacity)
  /// Glyphs change their shapes. It is drawn as a fade, and is a finding when it plays.
  public static let interpolate: ContentTransition = ContentTransition(kind: .interpolate)
  /// One symbol replaces another. It is a finding when it plays.
  public static let symbolEffect: ContentTransition = ContentTransition(kind: .symbolEffect)

  /// Digits roll. It is drawn as a fade, and is a finding when it plays.
  public static func numericText(countsDown: Bool = false) -> ContentTransition {
    ContentTransition(kind: .numericText(countsDown: countsDown, value: nil))
  }

  /// Digits roll the way that a value goes. It is drawn as a fade, and is a finding when it plays.
  public static func numericText(value: Double) -> ContentTransition {
    ContentTransition(kind: .numericText(countsDown: false, value: value))
  }

  /// One symbol replaces another by an effect. It is a finding when it plays.
  public static func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default)
    -> ContentTransition
  {
    .symbolEffect
  }

  /// What is not drawn of a change of content.
  func flaw(isAnimated: Bool, hasSymbol: Bool) -> Flaw? {
    switch kind {
    case .identity, .opacity: nil
    // A symbol's effect has a timing of its own, and needs no animation.
    case .symbolEffect:
      hasSymbol ? Flaw(unsupported: "symbolEffect", "Use contentTransition(.opacity).") : nil
    case .interpolate, .numericText:
      isAnimated
        ? Flaw(unsupported: "contentTransition", "It is drawn as a fade. Use .opacity under test.")
        : nil
    }
  }
}

extension EnvironmentValues {
  private enum ContentTransitionKey: EnvironmentKey {
    static let defaultValue = ContentTransition.opacity
  }

  /// How text and images give way to new content.
  public var contentTransition: ContentTransition {
    get { self[ContentTransitionKey.self] }
    set { self[ContentTransitionKey.self] = newValue }
  }
}

nonisolated extension View {
  /// Sets how the text and images inside give way to new content.
  public func contentTransition(_ transition: ContentTransition) -> some View {
    environment(\.contentTransition, transition)
  }
}
