import OnionskinText

/// A typeface at a size. Unless it comes from a file, the built-in font stands in for it.
open class UIFont: NSObject, NSCopying, @unchecked Sendable {
  /// How thick the strokes are, from -1 to 1.
  public struct Weight: RawRepresentable, Hashable, Comparable, Sendable {
    /// The number.
    public let rawValue: CGFloat
    /// Creates a weight. A font takes the nearest of the named ones.
    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    /// Creates a weight. A font takes the nearest of the named ones.
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    /// One of the system font's weights.
    public static let ultraLight: Self = Self(-0.8), thin: Self = Self(-0.6),
      light: Self = Self(-0.4), regular: Self = Self(0), medium: Self = Self(0.23),
      semibold: Self = Self(0.3), bold: Self = Self(0.4), heavy: Self = Self(0.56),
      black: Self = Self(0.62)

    /// Whether the first is lighter.
    public static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }
  }

  /// How wide the glyphs are, from -1 to 1.
  public struct Width: RawRepresentable, Hashable, Sendable {
    /// The number.
    public let rawValue: CGFloat
    /// Creates a width. A font takes the nearest of the named ones.
    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    /// Creates a width. A font takes the nearest of the named ones.
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    /// One of the system font's widths.
    public static let compressed: Self = Self(-0.3), condensed: Self = Self(-0.2),
      standard: Self = Self(0), expanded: Self = Self(0.2)
  }

  /// What iOS takes a size of 0 to mean.
  static let fallbackSize: CGFloat = 12

  private let tag = AttributeTag()
  let font: Font
  /// How the size follows the content size category, if it does.
  let scaling: FontScaling?

  init(_ font: Font, scaling: FontScaling? = nil) {
    self.font = font
    self.scaling = scaling
  }

  convenience init(_ face: Typeface, size: CGFloat) {
    self.init(Font(face, size: size <= 0 ? Self.fallbackSize : size))
  }

  /// Creates the system font at 12 points.
  public override convenience init() { self.init(.system(), size: 0) }

  /// Creates a font of iOS, or one that was registered, by its name or its family's. It fails for
  /// any other name.
  public convenience init?(name fontName: String, size fontSize: CGFloat) {
    guard let face = FontBook.face(named: fontName) else { return nil }
    self.init(face, size: fontSize)
  }

  /// Creates the font that fits a descriptor best. A size of 0 means the descriptor's.
  public convenience init(descriptor: UIFontDescriptor, size pointSize: CGFloat) {
    let keepsSize = pointSize <= 0 || pointSize == descriptor.pointSize
    var font = descriptor.font
    if !keepsSize { font.size = pointSize }
    self.init(font, scaling: keepsSize ? descriptor.scaling : nil)
  }

  // MARK: The system font

  /// The system font.
  open class func systemFont(ofSize fontSize: CGFloat) -> UIFont {
    UIFont(.system(), size: fontSize)
  }

  /// The system font in a weight.
  open class func systemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    systemFont(ofSize: fontSize, weight: weight, width: .standard)
  }

  /// The system font in a weight and a width.
  open class func systemFont(ofSize fontSize: CGFloat, weight: Weight, width: Width) -> UIFont {
    UIFont(.system(Typeface.Traits(weight: weight.nearest, width: width.nearest)), size: fontSize)
  }

  /// The system font in semibold, as on iOS.
  open class func boldSystemFont(ofSize fontSize: CGFloat) -> UIFont {
    systemFont(ofSize: fontSize, weight: .semibold)
  }

  /// The system font in italics.
  open class func italicSystemFont(ofSize fontSize: CGFloat) -> UIFont {
    UIFont(.system(Typeface.Traits(isItalic: true)), size: fontSize)
  }

  /// The system font with one width for all digits.
  open class func monospacedDigitSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    var font = systemFont(ofSize: fontSize, weight: weight).font
    font.hasMonospacedDigits = true
    return UIFont(font)
  }

  /// The system font with one width for all characters.
  open class func monospacedSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(Typeface.Traits(weight: weight.nearest), design: .monospaced), size: fontSize)
  }

  /// The font of a text style in the stage's content size category.
  open class func preferredFont(forTextStyle style: TextStyle) -> UIFont {
    preferredFont(forTextStyle: style, compatibleWith: nil)
  }

  /// The font of a text style in the content size category of some traits.
  open class func preferredFont(
    forTextStyle style: TextStyle, compatibleWith traitCollection: UITraitCollection?
  ) -> UIFont {
    let font = Font(.system(Typeface.Traits(weight: style.weight)), size: 0)
    return FontScaling(style: style).apply(to: font, in: traitCollection)
  }

  /// The standard size of a label's font: 17 points.
  open class var labelFontSize: CGFloat { 17 }
  /// The standard size of a button's font: 18 points.
  open class var buttonFontSize: CGFloat { 18 }
  /// The small size of the system font: 12 points.
  open class var smallSystemFontSize: CGFloat { 12 }
  /// The standard size of the system font: 14 points.
  open class var systemFontSize: CGFloat { 14 }

  // MARK: Names

  /// The families that `init(name:size:)` knows, in order.
  open class var familyNames: [String] { Set(FontBook.faces.map(\.family)).sorted() }

  /// The names of a family's fonts.
  open class func fontNames(forFamilyName familyName: String) -> [String] {
    Set(FontBook.faces.filter { $0.family == familyName }.map(\.name)).sorted()
  }

  /// The name of the font's family.
  open var familyName: String { font.face.family }
  /// The PostScript name.
  open var fontName: String { font.face.name }
  /// A descriptor of this font.
  open var fontDescriptor: UIFontDescriptor { UIFontDescriptor(font, scaling: scaling) }

  // MARK: Measures

  /// The size of the font in points.
  open var pointSize: CGFloat { font.size }
  /// How far a line reaches above its baseline.
  open var ascender: CGFloat { font.onStage.ascent }
  /// How far a line reaches below its baseline, as a negative number.
  open var descender: CGFloat { -font.onStage.descent }
  /// The height of a capital letter.
  open var capHeight: CGFloat { font.onStage.capHeight }
  /// The height of a small x.
  open var xHeight: CGFloat { font.onStage.xHeight }
  /// The height of a line, without the leading.
  open var lineHeight: CGFloat { font.onStage.lineHeight }
  /// The space between two lines.
  open var leading: CGFloat { font.onStage.leading }

  /// The same font at another size, which no longer follows the content size category.
  open func withSize(_ fontSize: CGFloat) -> UIFont {
    UIFont(descriptor: fontDescriptor, size: fontSize)
  }

  /// The font itself, which is immutable.
  open func copy(with zone: NSZone? = nil) -> Any { self }

  /// Whether the two draw alike, and follow the content size category alike.
  open override func isEqual(_ object: Any?) -> Bool {
    (object as? UIFont).map { $0.font == font && $0.scaling == scaling } ?? false
  }

  /// A hash of the typeface and the size.
  open override var hash: Int { font.hashValue }

  /// The name and the size.
  open override var description: String { "<UIFont: \(fontName) \(pointSize)pt>" }
}

extension UIFont: FontAttribute {
  package var typesetFont: Font { font }
}

extension UIColor: ColorAttribute {}

extension UIFont.Weight {
  private static let named: [Self] = [
    .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black,
  ]

  init(_ weight: Typeface.Weight) { self = Self.named[weight.rawValue - 1] }

  package var nearest: Typeface.Weight {
    func distance(_ weight: Typeface.Weight) -> CGFloat { abs(Self(weight).rawValue - rawValue) }
    return Typeface.Weight.allCases.min { distance($0) < distance($1) } ?? .regular
  }
}

extension UIFont.Width {
  init(_ width: Typeface.Width) {
    switch width {
    case .compressed: self = .compressed
    case .condensed: self = .condensed
    case .standard: self = .standard
    case .expanded: self = .expanded
    }
  }

  package var nearest: Typeface.Width {
    func distance(_ width: Typeface.Width) -> CGFloat { abs(Self(width).rawValue - rawValue) }
    return Typeface.Width.allCases.min { distance($0) < distance($1) } ?? .standard
  }
}
