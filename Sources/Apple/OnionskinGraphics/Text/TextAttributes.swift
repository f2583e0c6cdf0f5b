// swift-format-ignore-file: AlwaysUseLowerCamelCase

extension NSAttributedString.Key {
  /// A `UIFont`. The default is Helvetica of 12 points, and in a label the label's.
  public static let font: Self = Self("NSFont")
  /// An `NSParagraphStyle`. A paragraph has that of its first character.
  public static let paragraphStyle: Self = Self("NSParagraphStyle")
  /// A `UIColor`.
  public static let foregroundColor: Self = Self("NSColor"),
    backgroundColor: Self = Self("NSBackgroundColor"), strokeColor: Self = Self("NSStrokeColor"),
    underlineColor: Self = Self("NSUnderlineColor"),
    strikethroughColor: Self = Self("NSStrikethroughColor")
  /// 0 to keep a font file's letters from joining.
  public static let ligature: Self = Self("NSLigature")
  /// The points added after each character. A kern of 0 turns the kerning of pairs off.
  public static let kern: Self = Self("NSKern"), tracking: Self = Self("CTTracking")
  /// The raw value of an `NSUnderlineStyle`.
  public static let underlineStyle: Self = Self("NSUnderline"),
    strikethroughStyle: Self = Self("NSStrikethrough")
  /// A percentage of the font's size. The glyphs are hollow if it is positive.
  public static let strokeWidth: Self = Self("NSStrokeWidth")
  /// An `NSShadow`.
  public static let shadow: Self = Self("NSShadow")
  /// An `NSTextAttachment`.
  public static let attachment: Self = Self("NSAttachment")
  /// The points by which the text is raised.
  public static let baselineOffset: Self = Self("NSBaselineOffset")
  /// How far glyphs lean to the right, as a fraction of their height.
  public static let obliqueness: Self = Self("NSObliqueness")
  /// The logarithm of the factor by which glyphs are widened.
  public static let expansion: Self = Self("NSExpansion")
  /// Not drawn: it is a finding.
  public static let link: Self = Self("NSLink"), textEffect: Self = Self("NSTextEffect"),
    writingDirection: Self = Self("NSWritingDirection")
  /// Has no effect on iOS.
  public static let verticalGlyphForm: Self = Self("CTVerticalForms")
}

/// Core Text's name for an attribute of `NSAttributedString.Key`.
public let kCTFontAttributeName: String = "NSFont", kCTKernAttributeName: String = "NSKern",
  kCTLigatureAttributeName: String = "NSLigature",
  kCTStrokeWidthAttributeName: String = "NSStrokeWidth",
  kCTUnderlineStyleAttributeName: String = "NSUnderline"
/// The name of an attribute that is a `CGColor`.
public let kCTForegroundColorAttributeName: String = "CTForegroundColor",
  kCTStrokeColorAttributeName: String = "CTStrokeColor"

/// The look of a line under or through text.
public struct NSUnderlineStyle: OptionSet, Hashable, Sendable {
  /// The raw bits of the set.
  public let rawValue: Int
  /// Creates a style from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// The kind of line.
  public static let single: Self = Self(rawValue: 0x01), thick: Self = Self(rawValue: 0x02),
    double: Self = Self(rawValue: 0x09)
  /// How the line is broken up.
  public static let patternDot: Self = Self(rawValue: 0x100),
    patternDash: Self = Self(rawValue: 0x200), patternDashDot: Self = Self(rawValue: 0x300),
    patternDashDotDot: Self = Self(rawValue: 0x400)
  /// Spaces have no line.
  public static let byWord: Self = Self(rawValue: 0x8000)
}
