/// How the layers of a symbol are coloured. A stand-in has two: its glyph and its enclosure.
public struct SymbolRenderingMode: Equatable, Sendable {
  enum Kind { case monochrome, multicolor, hierarchical, palette }

  let kind: Kind

  /// The whole symbol has the foreground style.
  public static let monochrome: SymbolRenderingMode = Self(kind: .monochrome)
  /// The symbol has its own colours, which in the stand-ins are orange and blue.
  public static let multicolor: SymbolRenderingMode = Self(kind: .multicolor)
  /// The symbol has the foreground style, which is paler in its enclosure.
  public static let hierarchical: SymbolRenderingMode = Self(kind: .hierarchical)
  /// The glyph has the primary foreground style, and the enclosure the secondary.
  public static let palette: SymbolRenderingMode = Self(kind: .palette)
}

/// Forms of a symbol, such as filled or in a circle.
public struct SymbolVariants: Hashable, Sendable {
  private static let enclosures = ["circle", "square", "rectangle"]

  private var enclosure: String?
  private var isFilled = false
  private var hasSlash = false

  /// The symbol as it is named.
  public static let none: SymbolVariants = SymbolVariants()
  /// The symbol in a shape.
  public static let circle: SymbolVariants = Self(enclosure: "circle"),
    square: SymbolVariants = Self(enclosure: "square"),
    rectangle: SymbolVariants = Self(enclosure: "rectangle")
  /// The symbol filled.
  public static let fill: SymbolVariants = Self(isFilled: true)
  /// The symbol struck through.
  public static let slash: SymbolVariants = Self(hasSlash: true)

  /// This variant, in a circle.
  public var circle: SymbolVariants { adding(.circle) }
  /// This variant, in a square.
  public var square: SymbolVariants { adding(.square) }
  /// This variant, in a rectangle.
  public var rectangle: SymbolVariants { adding(.rectangle) }
  /// This variant, filled.
  public var fill: SymbolVariants { adding(.fill) }
  /// This variant, struck through.
  public var slash: SymbolVariants { adding(.slash) }

  /// Whether it has all that another form has.
  public func contains(_ other: SymbolVariants) -> Bool { adding(other) == self }

  fileprivate func adding(_ other: SymbolVariants) -> SymbolVariants {
    Self(
      enclosure: other.enclosure ?? enclosure, isFilled: isFilled || other.isFilled,
      hasSlash: hasSlash || other.hasSlash)
  }

  /// The name of a symbol in this form. As on iOS, one that lacks the form stays as it is.
  func name(forSymbol name: String) -> String {
    guard self != .none else { return name }
    var words = name.split(separator: ".").map(String.init)
    func takeLast(of endings: [String]) -> String? {
      words.count > 1 && endings.contains(words[words.count - 1]) ? words.removeLast() : nil
    }
    let fill = takeLast(of: ["fill"]) ?? (isFilled ? "fill" : nil)
    let shape = takeLast(of: Self.enclosures) ?? enclosure
    let slash = takeLast(of: ["slash"]) ?? (hasSlash ? "slash" : nil)
    let variant = (words + [slash, shape, fill].compactMap { $0 }).joined(separator: ".")
    let lacksForm = UIImage.hasGlyph(forSymbol: name) && !UIImage.hasGlyph(forSymbol: variant)
    return lacksForm ? name : variant
  }
}

/// When one `symbolEffect` modifier would play its effect.
enum SymbolEffectRequest: Equatable, Sendable {
  case whileActive(Bool)
  case onChange(of: Compared<any Equatable>)

  /// Whether any effect would play, given the requests of the update before.
  static func play(_ requests: [Self], after former: [Self]?) -> Bool {
    requests.contains(.whileActive(true))
      || zip(requests, former ?? []).contains { new, old in
        if case (.onChange, .onChange) = (new, old) { new != old } else { false }
      }
  }
}

extension EnvironmentValues {
  private enum ImageScaleKey: EnvironmentKey { static let defaultValue = Image.Scale.medium }
  private enum VariantsKey: EnvironmentKey { static let defaultValue = SymbolVariants.none }
  private enum ModeKey: EnvironmentKey { static let defaultValue: SymbolRenderingMode? = nil }
  private enum EffectsKey: EnvironmentKey { static let defaultValue: [SymbolEffectRequest] = [] }

  /// How large symbols are beside text of their font.
  public var imageScale: Image.Scale {
    get { self[ImageScaleKey.self] }
    set { self[ImageScaleKey.self] = newValue }
  }

  /// The form that symbols take.
  public var symbolVariants: SymbolVariants {
    get { self[VariantsKey.self] }
    set { self[VariantsKey.self] = newValue }
  }

  /// How the layers of symbols are coloured; nil to go by the number of foreground styles.
  public var symbolRenderingMode: SymbolRenderingMode? {
    get { self[ModeKey.self] }
    set { self[ModeKey.self] = newValue }
  }

  var symbolEffects: [SymbolEffectRequest] {
    get { self[EffectsKey.self] }
    set { self[EffectsKey.self] = newValue }
  }
}

nonisolated extension View {
  /// Sets how large the symbols inside are beside text of their font.
  public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }

  /// Adds to the form that the symbols inside take.
  public func symbolVariant(_ variant: SymbolVariants) -> some View {
    transformEnvironment(\.symbolVariants) { $0 = $0.adding(variant) }
  }

  /// Sets how the layers of the symbols inside are coloured.
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
    environment(\.symbolRenderingMode, mode)
  }

  /// Asks for an effect on the symbols inside. It is not drawn, and is a finding while active.
  public func symbolEffect(
    _ effect: SymbolEffect, options: SymbolEffectOptions = .default, isActive: Bool = true
  ) -> some View {
    transformEnvironment(\.symbolEffects) { $0.append(.whileActive(isActive)) }
  }

  /// Asks for an effect on the symbols inside. It is not drawn, and is a finding when the value
  /// changes.
  public func symbolEffect<U: Equatable>(
    _ effect: SymbolEffect, options: SymbolEffectOptions = .default, value: U
  ) -> some View {
    transformEnvironment(\.symbolEffects) { $0.append(.onChange(of: Compared(value))) }
  }

  /// Stops the symbols inside from inheriting symbol effects.
  public func symbolEffectsRemoved(_ isEnabled: Bool = true) -> some View {
    transformEnvironment(\.symbolEffects) { if isEnabled { $0 = [] } }
  }
}

/// Brings symbols in and out by an effect. It is not drawn, and is a finding when it plays.
public struct SymbolEffectTransition: Transition {
  /// Creates the transition.
  public init(effect: SymbolEffect, options: SymbolEffectOptions) {}

  /// The content, unchanged.
  public func body(content: Content, phase: TransitionPhase) -> some View {
    content.modifier(SymbolTransitionReport(isPlaying: !phase.isIdentity))
  }
}

private nonisolated struct SymbolTransitionReport: ElementModifier {
  let isPlaying: Bool

  func makeElement(in node: WrapperNode) -> WrapperElement { ReportingElement(node: node) }

  private final class ReportingElement: WrapperElement {
    override func update() {
      guard modifier(SymbolTransitionReport.self)?.isPlaying == true else { return }
      let flaw = Flaw(
        unsupported: "symbolEffect", "The effect is left out. Use another transition.")
      node.report(flaw.kind, property: flaw.keyPath, flaw.message)
    }
  }
}

extension Transition where Self == SymbolEffectTransition {
  /// Brings symbols in and out by their usual effect. It is a finding when it plays.
  public static var symbolEffect: SymbolEffectTransition { symbolEffect(.automatic) }

  /// Brings symbols in and out by an effect. It is a finding when it plays.
  public static func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default)
    -> SymbolEffectTransition
  {
    SymbolEffectTransition(effect: effect, options: options)
  }
}
