/// A font, which takes its final size and face from the environment that it is used in.
public struct Font: Hashable, Sendable {
  enum Base: Hashable {
    case style(TextStyle)
    case system(size: CGFloat)
    /// With no style, its size is fixed.
    case named(String, size: CGFloat, relativeTo: TextStyle?)
    case uiKit(UIFont)
  }

  enum Change: Hashable {
    case weight(Weight)
    case width(Width)
    case design(Design)
    case leading(Leading)
    case bold, italic, monospacedDigit, smallCaps
  }

  let base: Base
  private(set) var changes: [Change] = []

  private init(_ base: Base, design: Design? = nil, weight: Weight? = nil) {
    self.base = base
    changes = [design.map(Change.design), weight.map(Change.weight)].compactMap { $0 }
  }

  /// Creates a font from one of UIKit or Core Text. Its size is fixed.
  public init(_ font: CTFont) { self.init(.uiKit(font)) }

  /// The font of a title.
  public static let largeTitle: Font = system(.largeTitle), title: Font = system(.title),
    title2: Font = system(.title2), title3: Font = system(.title3)
  /// The font of a heading.
  public static let headline: Font = system(.headline), subheadline: Font = system(.subheadline)
  /// The font of running text.
  public static let body: Font = system(.body), callout: Font = system(.callout)
  /// The font of small print.
  public static let footnote: Font = system(.footnote), caption: Font = system(.caption),
    caption2: Font = system(.caption2)

  /// The system font in a text style, whose size follows `dynamicTypeSize`.
  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil)
    -> Font
  {
    Font(.style(style), design: design, weight: weight)
  }

  /// The system font at a fixed size.
  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
    Font(.system(size: size), design: design, weight: weight)
  }

  /// A font by its name, whose size grows as that of the body does.
  public static func custom(_ name: String, size: CGFloat) -> Font {
    custom(name, size: size, relativeTo: .body)
  }

  /// A font by its name, whose size grows as that of a text style does.
  public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle) -> Font
  {
    Font(.named(name, size: size, relativeTo: textStyle))
  }

  /// A font by its name, at a fixed size.
  public static func custom(_ name: String, fixedSize: CGFloat) -> Font {
    Font(.named(name, size: fixedSize, relativeTo: nil))
  }

  /// The font in another weight.
  public func weight(_ weight: Weight) -> Font { adding(.weight(weight)) }
  /// The font in another width.
  public func width(_ width: Width) -> Font { adding(.width(width)) }
  /// The font in its bold face.
  public func bold() -> Font { adding(.bold) }
  /// The font in italics, if its family has them.
  public func italic() -> Font { adding(.italic) }
  /// The font with one width for all characters.
  public func monospaced() -> Font { adding(.design(.monospaced)) }
  /// The font with one width for all digits.
  public func monospacedDigit() -> Font { adding(.monospacedDigit) }
  /// The font of a text style, with its lines two points closer together or further apart.
  public func leading(_ leading: Leading) -> Font { adding(.leading(leading)) }
  /// The font with small capitals, which are not drawn, and are a finding.
  public func smallCaps() -> Font { adding(.smallCaps) }
  /// The font with small capitals for its small letters, which is a finding.
  public func lowercaseSmallCaps() -> Font { smallCaps() }
  /// The font with small capitals for its capitals, which is a finding.
  public func uppercaseSmallCaps() -> Font { smallCaps() }

  func adding(_ change: Change) -> Font {
    var copy = self
    copy.changes.append(change)
    return copy
  }
}

extension Font {
  /// A role for text, such as body or headline, whose size follows `dynamicTypeSize`.
  public enum TextStyle: CaseIterable, Hashable, Codable, Sendable {
    /// The styles, from the largest.
    case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption,
      caption2
  }

  /// How thick the strokes are.
  public struct Weight: Hashable, Sendable {
    let uiKit: UIFont.Weight

    private init(_ uiKit: UIFont.Weight) { self.uiKit = uiKit }

    /// One of the system font's weights.
    public static let ultraLight: Self = Self(.ultraLight), thin: Self = Self(.thin),
      light: Self = Self(.light), regular: Self = Self(.regular), medium: Self = Self(.medium),
      semibold: Self = Self(.semibold), bold: Self = Self(.bold), heavy: Self = Self(.heavy),
      black: Self = Self(.black)
  }

  /// How wide the glyphs are.
  public struct Width: Hashable, Sendable {
    /// The width, from -1 to 1. A font takes the nearest of the named ones.
    public var value: CGFloat

    /// Creates a width.
    public init(_ value: CGFloat) { self.value = value }

    /// One of the system font's widths.
    public static let compressed: Self = Self(-0.3), condensed: Self = Self(-0.2),
      standard: Self = Self(0), expanded: Self = Self(0.2)
  }

  /// A look of the system font.
  public enum Design: Hashable, Sendable {
    /// The designs.
    case `default`, serif, rounded, monospaced
  }

  /// How far apart the lines of a text style are.
  public enum Leading: Hashable, Sendable {
    /// The distances.
    case standard, tight, loose
  }
}

/// A length that grows with `dynamicTypeSize`, as a text style does.
@propertyWrapper public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
  @Environment(\.dynamicTypeSize) private var size
  private let base: Value
  private let style: Font.TextStyle

  /// Creates a length that grows as a text style does.
  public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle) {
    base = wrappedValue
    style = textStyle
  }

  /// Creates a length that grows as the body does.
  public init(wrappedValue: Value) { self.init(wrappedValue: wrappedValue, relativeTo: .body) }

  /// The length for the current size of text, to the nearest pixel.
  public var wrappedValue: Value {
    let metrics = UIFontMetrics(forTextStyle: style.uiKit)
    return Value(metrics.scaledValue(for: CGFloat(base), compatibleWith: size.traits))
  }
}

extension ScaledMetric: Sendable where Value: Sendable {}
