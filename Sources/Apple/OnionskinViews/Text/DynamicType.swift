import OnionskinText

extension UIFont {
  /// A role for text, such as body or headline, whose size follows Dynamic Type.
  public struct TextStyle: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String
    /// Creates a style from its name. An unknown one is sized as the body is.
    public init(rawValue: String) { self.rawValue = rawValue }

    private init(_ suffix: String) { rawValue = "UICTFontTextStyle" + suffix }

    /// A title.
    public static let extraLargeTitle: Self = Self("ExtraLargeTitle"),
      extraLargeTitle2: Self = Self("ExtraLargeTitle2"), largeTitle: Self = Self("Title0"),
      title1: Self = Self("Title1"), title2: Self = Self("Title2"), title3: Self = Self("Title3")
    /// A heading.
    public static let headline: Self = Self("Headline"), subheadline: Self = Self("Subhead")
    /// Running text.
    public static let body: Self = Self("Body"), callout: Self = Self("Callout")
    /// Small print.
    public static let footnote: Self = Self("Footnote"), caption1: Self = Self("Caption1"),
      caption2: Self = Self("Caption2")
  }
}

extension UIFont.TextStyle {
  var weight: Typeface.Weight {
    switch self {
    case .headline: .semibold
    case .extraLargeTitle, .extraLargeTitle2: .bold
    default: .regular
    }
  }

  /// The size of the font, and the distance between its baselines.
  fileprivate func measures(in category: UIContentSizeCategory) -> (size: Double, pitch: Double) {
    let entries = table.split(separator: " ")
    let entry = entries[category.rank ?? UIContentSizeCategory.large.rank ?? 0]
    let numbers = entry.split(separator: "/").compactMap { Double($0) }
    return (numbers[0], numbers[1])
  }

  /// Those two for each category, from Apple's Human Interface Guidelines. They give only the
  /// default size of the extra large titles, which here grow as their neighbours do.
  private var table: String {
    switch self {
    case .extraLargeTitle: "33/40 34/41 35/42 36/43 38/46 40/48 42/50 46/55 50/59 54/64 58/68 62/73"
    case .largeTitle: "31/38 32/39 33/40 34/41 36/43 38/46 40/48 44/52 48/57 52/61 56/66 60/70"
    case .title1, .extraLargeTitle2:
      "25/31 26/32 27/33 28/34 30/37 32/39 34/41 38/46 43/51 48/57 53/62 58/68"
    case .title2: "19/24 20/25 21/26 22/28 24/30 26/32 28/34 34/41 39/47 44/52 50/59 56/66"
    case .title3: "17/22 18/23 19/24 20/25 22/28 24/30 26/32 31/38 37/44 43/51 49/58 55/65"
    case .callout: "13/18 14/19 15/20 16/21 18/23 20/25 22/28 26/32 32/39 38/46 44/52 51/60"
    case .subheadline: "12/16 13/18 14/19 15/20 17/22 19/24 21/28 25/31 30/37 36/43 42/50 49/58"
    case .footnote: "12/16 12/16 12/16 13/18 15/20 17/22 19/24 23/29 27/33 33/40 38/46 44/52"
    case .caption1: "11/13 11/13 11/13 12/16 14/19 16/21 18/23 22/28 26/32 32/39 37/44 43/51"
    case .caption2: "11/13 11/13 11/13 11/13 13/18 15/20 17/22 20/25 24/30 29/35 34/41 40/48"
    default: "14/19 15/20 16/21 17/22 19/24 21/26 23/29 28/34 33/40 40/48 47/56 53/62"
    }
  }

  /// What `UIFontMetrics` multiplies by. iOS scales by line heights and not by font sizes, so 17
  /// points become 48 in the largest category, although the body font there is 53.
  fileprivate func factor(in category: UIContentSizeCategory) -> Double {
    measures(in: category).pitch / measures(in: .large).pitch
  }
}

/// How a font's size follows the content size category.
struct FontScaling: Hashable {
  var style: UIFont.TextStyle
  /// The size in the default category; nil to have the style's own sizes and leading.
  var baseSize: Double?
  var greatestSize = Double.infinity
  /// The points by which tight or loose leading moves lines apart.
  var extraLeading = 0.0

  /// The font in the category of some traits, or else in the stage's.
  func apply(to font: Font, in traits: UITraitCollection?) -> UIFont {
    let category = Self.category(of: traits)
    var font = font
    if let baseSize {
      let factor = style.factor(in: category)
      font.size = factor == 1 ? baseSize : (baseSize * factor).rounded()
      if greatestSize > 0 { font.size = min(font.size, greatestSize) }
    } else {
      let (size, pitch) = style.measures(in: category)
      font.size = size
      font.pitch = (pitch + extraLeading) / size
    }
    return UIFont(font, scaling: self)
  }

  fileprivate static func category(of traits: UITraitCollection?) -> UIContentSizeCategory {
    let given = traits?.preferredContentSizeCategory ?? .unspecified
    return given == .unspecified ? Display.current.traits.preferredContentSizeCategory : given
  }
}

extension UIFont {
  /// The font in the content size category of some traits, if it is one that follows it.
  func adjusted(to traits: UITraitCollection) -> UIFont {
    scaling?.apply(to: font, in: traits) ?? self
  }
}

/// A view whose fonts can follow the content size category.
@preconcurrency @MainActor
public protocol UIContentSizeCategoryAdjusting: NSObjectProtocol {
  /// Whether preferred and scaled fonts change size with the category.
  var adjustsFontForContentSizeCategory: Bool { get set }
}

/// Scales fonts and lengths as a text style is scaled by the content size category.
open class UIFontMetrics: NSObject, @unchecked Sendable {
  private let style: UIFont.TextStyle

  /// The metrics of the body.
  open class var `default`: UIFontMetrics { UIFontMetrics(forTextStyle: .body) }

  /// Creates the metrics of a style.
  public init(forTextStyle textStyle: UIFont.TextStyle) { style = textStyle }

  /// A font for the stage's category, given the one for the default category.
  open func scaledFont(for font: UIFont) -> UIFont { scaledFont(for: font, compatibleWith: nil) }

  /// A font scaled for the stage's category, but no larger than `maximumPointSize`.
  open func scaledFont(for font: UIFont, maximumPointSize: CGFloat) -> UIFont {
    scaledFont(for: font, maximumPointSize: maximumPointSize, compatibleWith: nil)
  }

  /// A font for the category of some traits.
  open func scaledFont(for font: UIFont, compatibleWith traitCollection: UITraitCollection?)
    -> UIFont
  {
    scaledFont(for: font, maximumPointSize: .infinity, compatibleWith: traitCollection)
  }

  /// A font scaled for the category of some traits, but no larger than `maximumPointSize`.
  open func scaledFont(
    for font: UIFont, maximumPointSize: CGFloat, compatibleWith traitCollection: UITraitCollection?
  ) -> UIFont {
    FontScaling(style: style, baseSize: font.pointSize.native, greatestSize: maximumPointSize)
      .apply(to: font.font, in: traitCollection)
  }

  /// A length for the stage's category, to the nearest pixel.
  open func scaledValue(for value: CGFloat) -> CGFloat {
    scaledValue(for: value, compatibleWith: nil)
  }

  /// A length for the category of some traits, to the nearest pixel.
  open func scaledValue(for value: CGFloat, compatibleWith traitCollection: UITraitCollection?)
    -> CGFloat
  {
    let scale = Stage.currentScale
    let factor = CGFloat(style.factor(in: FontScaling.category(of: traitCollection)))
    return (value * factor * scale).rounded() / scale
  }
}
