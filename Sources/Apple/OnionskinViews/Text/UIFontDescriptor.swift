import OnionskinText

/// A description of a font by its attributes.
open class UIFontDescriptor: NSObject, NSCopying, @unchecked Sendable {
  /// How far tight and loose leading move a text style's lines.
  private static let leadingStep = 2.0

  let font: Font
  let scaling: FontScaling?
  /// The attributes that it was given, beyond those which say what `font` is.
  private let given: [AttributeName: Any]

  init(_ font: Font, scaling: FontScaling?, given: [AttributeName: Any] = [:]) {
    self.font = font
    self.scaling = scaling
    self.given = given
  }

  /// Creates a descriptor of Helvetica.
  public override convenience init() { self.init(fontAttributes: [:]) }

  /// Creates a descriptor. An attribute that is not drawn is a finding when the font is.
  public convenience init(fontAttributes attributes: [AttributeName: Any] = [:]) {
    let blank = UIFontDescriptor(Font(.helvetica, size: UIFont.fallbackSize), scaling: nil)
    let made = blank.addingAttributes(attributes)
    self.init(made.font, scaling: made.scaling, given: attributes)
  }

  /// Creates a descriptor of a named font.
  public convenience init(name fontName: String, size: CGFloat) {
    self.init(fontAttributes: [.name: fontName, .size: size])
  }

  /// Creates a descriptor of a named font. A matrix is not drawn: it is a finding.
  public convenience init(name fontName: String, matrix: CGAffineTransform) {
    self.init(fontAttributes: [.name: fontName, .matrix: matrix])
  }

  /// The descriptor of a text style in the stage's content size category.
  open class func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor
  {
    UIFont.preferredFont(forTextStyle: style).fontDescriptor
  }

  /// The descriptor of a text style in the content size category of some traits.
  open class func preferredFontDescriptor(
    withTextStyle style: UIFont.TextStyle, compatibleWith traitCollection: UITraitCollection?
  ) -> UIFontDescriptor {
    UIFont.preferredFont(forTextStyle: style, compatibleWith: traitCollection).fontDescriptor
  }

  // MARK: Reading

  /// The name of the font that fits best.
  open var postscriptName: String { font.face.name }
  /// The size.
  open var pointSize: CGFloat { font.size }
  /// The matrix that it was given.
  open var matrix: CGAffineTransform { given[.matrix] as? CGAffineTransform ?? .identity }

  /// The traits of the font that fits best.
  open var symbolicTraits: SymbolicTraits {
    let traits = font.face.traits
    let extraLeading = scaling?.extraLeading ?? 0
    let candidates: [(SymbolicTraits, Bool)] = [
      (.traitItalic, traits.isItalic), (.traitBold, traits.isBold),
      (.traitExpanded, traits.width == .expanded),
      (.traitCondensed, traits.width == .condensed || traits.width == .compressed),
      (.traitMonoSpace, font.face.design == .monospaced), (.traitUIOptimized, font.face.isSystem),
      (.traitTightLeading, extraLeading < 0), (.traitLooseLeading, extraLeading > 0),
    ]
    return SymbolicTraits(candidates.filter(\.1).map(\.0))
  }

  /// The attributes that make this descriptor again.
  open var fontAttributes: [AttributeName: Any] {
    var attributes = given
    attributes[.name] = postscriptName
    attributes[.size] = pointSize
    attributes[.textStyle] = scaling?.baseSize == nil ? scaling?.style.rawValue : nil
    if font.hasMonospacedDigits && attributes[.featureSettings] == nil {
      let setting: [FeatureKey: Int] = [
        .type: kNumberSpacingType, .selector: kMonospacedNumbersSelector,
      ]
      attributes[.featureSettings] = [setting]
    }
    return attributes
  }

  /// An attribute of the font that fits best.
  open func object(forKey anAttribute: AttributeName) -> Any? {
    switch anAttribute {
    case .family: return font.face.family
    case .face: return font.face.styleName
    case .visibleName: return font.face.fullName
    case .traits:
      let traits: [TraitKey: Any] = [
        .symbolic: symbolicTraits.rawValue,
        .weight: UIFont.Weight(font.face.traits.weight).rawValue,
        .width: UIFont.Width(font.face.traits.width).rawValue,
        .slant: CGFloat(font.face.traits.isItalic ? 0.07 : 0),
      ]
      return traits
    default: return fontAttributes[anAttribute]
    }
  }

  /// The faces of the family, if the descriptor was given only that; else the one that fits best.
  open func matchingFontDescriptors(withMandatoryKeys mandatoryKeys: Set<AttributeName>?)
    -> [UIFontDescriptor]
  {
    guard let family = given[.family] as? String, given[.face] == nil, given[.traits] == nil else {
      return FontBook.face(named: postscriptName) == nil ? [] : [self]
    }
    return UIFont.fontNames(forFamilyName: family).map {
      UIFontDescriptor(name: $0, size: pointSize)
    }
  }

  /// The descriptor itself, which is immutable.
  open func copy(with zone: NSZone? = nil) -> Any { self }

  /// Whether the two describe the same font.
  open override func isEqual(_ object: Any?) -> Bool {
    (object as? UIFontDescriptor).map { $0.font == font && $0.scaling == scaling } ?? false
  }

  /// A hash of the typeface and the size.
  open override var hash: Int { font.hashValue }

  // MARK: Changing

  /// The descriptor with another size.
  open func withSize(_ newPointSize: CGFloat) -> UIFontDescriptor {
    addingAttributes([.size: newPointSize])
  }

  /// The descriptor with a matrix, which is not drawn: it is a finding.
  open func withMatrix(_ matrix: CGAffineTransform) -> UIFontDescriptor {
    addingAttributes([.matrix: matrix])
  }

  /// The descriptor of another face of the family, such as "Bold Italic".
  open func withFace(_ newFace: String) -> UIFontDescriptor { addingAttributes([.face: newFace]) }

  /// The descriptor of the like face in another family.
  open func withFamily(_ newFamily: String) -> UIFontDescriptor {
    addingAttributes([.family: newFamily])
  }

  /// The descriptor of the system font in another design; nil for any other font.
  open func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
    guard font.face.isSystem, let design = design.design else { return nil }
    var font = font
    font.face = .system(font.face.traits, design: design)
    return UIFontDescriptor(font, scaling: scaling)
  }

  /// The descriptor of the family's face that has just these traits; nil if it has none.
  open func withSymbolicTraits(_ symbolicTraits: SymbolicTraits) -> UIFontDescriptor? {
    var font = font
    let wanted = traits(symbolicTraits)
    font.face = FontBook.relative(of: font.face, with: wanted)
    guard font.face.traits.isBold == wanted.isBold, font.face.traits.isItalic == wanted.isItalic
    else { return nil }
    if symbolicTraits.contains(.traitMonoSpace), font.face.isSystem {
      font.face = .system(wanted, design: .monospaced)
    }
    guard var scaling, let pitch = font.pitch else {
      return UIFontDescriptor(font, scaling: scaling)
    }
    let looser = symbolicTraits.contains(.traitLooseLeading) ? Self.leadingStep : 0
    let extraLeading = symbolicTraits.contains(.traitTightLeading) ? -Self.leadingStep : looser
    font.pitch = pitch + (extraLeading - scaling.extraLeading) / font.size
    scaling.extraLeading = extraLeading
    return UIFontDescriptor(font, scaling: scaling)
  }

  /// The descriptor with more attributes, which take the place of its own.
  open func addingAttributes(_ attributes: [AttributeName: Any] = [:]) -> UIFontDescriptor {
    var font = font
    var scaling = scaling
    let styleName = attributes[.textStyle] as? String
    if let style = attributes[.textStyle] as? UIFont.TextStyle
      ?? styleName.map(UIFont.TextStyle.init)
    {
      let preferred = UIFont.preferredFont(forTextStyle: style)
      font = preferred.font
      scaling = preferred.scaling
    }
    if let size = Self.number(attributes[.size]), size > 0 || size.isNaN, size != font.size {
      font.size = size
      scaling = nil
    }
    font.face = Self.face(font.face, changedBy: attributes)
    var result = UIFontDescriptor(font, scaling: scaling)
    if let traits = attributes[.traits] { result = result.adding(traits: Self.table(traits)) }
    font = result.font
    Self.readFeatures(in: attributes, into: &font)
    return UIFontDescriptor(font, scaling: result.scaling, given: given.merging(attributes) { $1 })
  }

  private func traits(_ symbolic: SymbolicTraits) -> Typeface.Traits {
    var traits = font.face.traits
    traits.isItalic = symbolic.contains(.traitItalic)
    if symbolic.contains(.traitBold) != traits.isBold {
      // The system font's emphasis is semibold, but for the titles down to the second.
      let titles: [UIFont.TextStyle?] = [.largeTitle, .title1, .title2]
      let isSemibold = font.face.isSystem && !titles.contains(scaling?.style)
      traits.weight = traits.isBold ? .regular : isSemibold ? .semibold : .bold
    }
    let wide: Typeface.Width = symbolic.contains(.traitExpanded) ? .expanded : .standard
    traits.width = symbolic.contains(.traitCondensed) ? .condensed : wide
    return traits
  }

  private static func face(_ old: Typeface, changedBy attributes: [AttributeName: Any]) -> Typeface
  {
    var face = old
    if let family = attributes[.family] as? String {
      face = FontBook.relative(of: FontBook.faceOrFallback(named: family), with: old.traits)
    }
    if let name = (attributes[.name] ?? attributes[.visibleName]) as? String {
      face = FontBook.faceOrFallback(named: name)
    }
    guard let style = attributes[.face] as? String else { return face }
    let traits = Typeface.Traits(styleName: style.filter { $0 != " " })
    return FontBook.face(named: face.family + " " + style).flatMap { $0.isSystem ? nil : $0 }
      ?? FontBook.relative(of: face, with: traits)
  }

  private func adding(traits table: [String: Any]) -> UIFontDescriptor {
    func number(_ key: TraitKey) -> Double? { Self.number(table[key.rawValue]) }
    let bits = number(.symbolic).flatMap(UInt32.init(exactly:))
    let base = bits.flatMap { withSymbolicTraits(SymbolicTraits(rawValue: $0)) } ?? self
    var font = base.font
    var traits = font.face.traits
    if let weight = number(.weight) { traits.weight = UIFont.Weight(CGFloat(weight)).nearest }
    if let width = number(.width) { traits.width = UIFont.Width(CGFloat(width)).nearest }
    if let slant = number(.slant) { traits.isItalic = slant > 0 }
    font.face = FontBook.relative(of: font.face, with: traits)
    return UIFontDescriptor(font, scaling: base.scaling)
  }

  private static func readFeatures(in attributes: [AttributeName: Any], into font: inout Font) {
    func refuse(_ name: String) {
      font.faults.append(TextFault(.unsupported, name, "Leave it out of the font's descriptor."))
    }
    for setting in (attributes[.featureSettings] as? [Any] ?? []).map(table) {
      if number(setting[FeatureKey.type.rawValue]) == Double(kNumberSpacingType) {
        let selector = number(setting[FeatureKey.selector.rawValue])
        font.hasMonospacedDigits = selector == Double(kMonospacedNumbersSelector)
      } else {
        refuse("featureSettings")
      }
    }
    let matrix = attributes[.matrix]
    if matrix != nil, matrix as? CGAffineTransform != .identity { refuse("matrix") }
    if attributes[.cascadeList] != nil { refuse("cascadeList") }
    if attributes[.characterSet] != nil { refuse("characterSet") }
    if attributes[.fixedAdvance] != nil { refuse("fixedAdvance") }
    let known: Set<AttributeName> = [
      .family, .name, .face, .size, .visibleName, .matrix, .characterSet, .cascadeList, .traits,
      .fixedAdvance, .featureSettings, .textStyle,
    ]
    for name in Set(attributes.keys).subtracting(known).map(\.rawValue).sorted() { refuse(name) }
  }

  /// A number, or the raw value of a weight, a width or traits.
  private static func number(_ value: Any?) -> Double? {
    let raw: Any? = (value as? any RawRepresentable)?.rawValue ?? value
    return (bridged(raw) as? NSNumber)?.doubleValue
  }

  /// A dictionary by the names of its keys, whatever their type.
  private static func table(_ value: Any) -> [String: Any] {
    var table: [String: Any] = [:]
    for (key, entry) in value as? [AnyHashable: Any] ?? [:] {
      let name: Any = (key.base as? any RawRepresentable)?.rawValue ?? key.base
      table["\(name)"] = entry
    }
    return table
  }
}

extension Typeface.Traits {
  fileprivate var isBold: Bool { weight.rawValue >= Typeface.Weight.semibold.rawValue }
}
