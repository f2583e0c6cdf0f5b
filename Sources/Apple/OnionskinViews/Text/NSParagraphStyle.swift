import OnionskinText

/// How a paragraph's lines are broken and placed.
open class NSParagraphStyle: NSObject, NSCopying, NSMutableCopying {
  struct Values: Equatable {
    var lineSpacing: CGFloat = 0
    var paragraphSpacing: CGFloat = 0
    var paragraphSpacingBefore: CGFloat = 0
    var alignment: NSTextAlignment = .natural
    var firstLineHeadIndent: CGFloat = 0
    var headIndent: CGFloat = 0
    var tailIndent: CGFloat = 0
    var lineBreakMode: NSLineBreakMode = .byWordWrapping
    var minimumLineHeight: CGFloat = 0
    var maximumLineHeight: CGFloat = 0
    var lineHeightMultiple: CGFloat = 0
    var baseWritingDirection: NSWritingDirection = .natural
    var hyphenationFactor: Float = 0
    var usesDefaultHyphenation: Bool = false
    var defaultTabInterval: CGFloat = 0
    var allowsDefaultTighteningForTruncation: Bool = false
    var lineBreakStrategy: LineBreakStrategy = []
    /// Nil for the usual twelve.
    var tabStops: [NSTextTab]?
  }

  private let tag = AttributeTag()
  var values = Values()

  /// The style of text that has none.
  open class var `default`: NSParagraphStyle { NSParagraphStyle() }

  /// The direction of a language, or for nil that of the stage.
  open class func defaultWritingDirection(forLanguage languageName: String?) -> NSWritingDirection {
    let isRightToLeft =
      languageName.map { Locale.Language(identifier: $0).characterDirection == .rightToLeft }
      ?? (Display.current.traits.direction == .rightToLeft)
    return isRightToLeft ? .rightToLeft : .leftToRight
  }

  /// The space between lines, if it is more than the font's leading.
  open var lineSpacing: CGFloat { values.lineSpacing }
  /// The space after the paragraph.
  open var paragraphSpacing: CGFloat { values.paragraphSpacing }
  /// The space before the paragraph, unless it is the first.
  open var paragraphSpacingBefore: CGFloat { values.paragraphSpacingBefore }
  /// How lines are aligned horizontally.
  open var alignment: NSTextAlignment { values.alignment }
  /// The distance from the leading edge to the first line.
  open var firstLineHeadIndent: CGFloat { values.firstLineHeadIndent }
  /// The distance from the leading edge to the other lines.
  open var headIndent: CGFloat { values.headIndent }
  /// Where lines end: from the leading edge if it is positive, and else from the trailing one.
  open var tailIndent: CGFloat { values.tailIndent }
  /// What becomes of a line that is too long.
  open var lineBreakMode: NSLineBreakMode { values.lineBreakMode }
  /// The least height of a line.
  open var minimumLineHeight: CGFloat { values.minimumLineHeight }
  /// The greatest height of a line; 0 for no limit.
  open var maximumLineHeight: CGFloat { values.maximumLineHeight }
  /// What a line's height is multiplied by; 0 to leave it.
  open var lineHeightMultiple: CGFloat { values.lineHeightMultiple }
  /// The side on which the paragraph starts.
  open var baseWritingDirection: NSWritingDirection { values.baseWritingDirection }
  /// Words are not hyphenated: above 0 it is a finding.
  open var hyphenationFactor: Float { values.hyphenationFactor }
  /// Words are not hyphenated: true is a finding.
  open var usesDefaultHyphenation: Bool { values.usesDefaultHyphenation }
  /// The distance between the stops that follow `tabStops`; 0 for 28 points.
  open var defaultTabInterval: CGFloat { values.defaultTabInterval }
  /// Whether letters are moved a little closer, if that spares a line from being cut short.
  open var allowsDefaultTighteningForTruncation: Bool {
    values.allowsDefaultTighteningForTruncation
  }
  /// Lines take as many words as fit. Any but none and `standard` is a finding.
  open var lineBreakStrategy: LineBreakStrategy { values.lineBreakStrategy }
  /// Where tabs lead. At first there are twelve stops, 28 points apart.
  open var tabStops: [NSTextTab] {
    values.tabStops
      ?? (1...12).map {
        NSTextTab(
          textAlignment: .left, location: CGFloat(ParagraphStyle.usualTabInterval) * CGFloat($0))
      }
  }

  /// An immutable copy.
  open func copy(with zone: NSZone? = nil) -> Any {
    let copy = NSParagraphStyle()
    copy.values = values
    return copy
  }

  /// A copy that can be changed.
  open func mutableCopy(with zone: NSZone? = nil) -> Any {
    let copy = NSMutableParagraphStyle()
    copy.values = values
    return copy
  }

  /// Whether all their properties are equal.
  open override func isEqual(_ object: Any?) -> Bool {
    (object as? NSParagraphStyle)?.values == values
  }

  /// A hash of the alignment.
  open override var hash: Int { values.alignment.rawValue }
}

/// A paragraph style that can be changed.
open class NSMutableParagraphStyle: NSParagraphStyle {
  open override var lineSpacing: CGFloat {
    get { values.lineSpacing }
    set { values.lineSpacing = newValue }
  }

  open override var paragraphSpacing: CGFloat {
    get { values.paragraphSpacing }
    set { values.paragraphSpacing = newValue }
  }

  open override var paragraphSpacingBefore: CGFloat {
    get { values.paragraphSpacingBefore }
    set { values.paragraphSpacingBefore = newValue }
  }

  open override var alignment: NSTextAlignment {
    get { values.alignment }
    set { values.alignment = newValue }
  }

  open override var firstLineHeadIndent: CGFloat {
    get { values.firstLineHeadIndent }
    set { values.firstLineHeadIndent = newValue }
  }

  open override var headIndent: CGFloat {
    get { values.headIndent }
    set { values.headIndent = newValue }
  }

  open override var tailIndent: CGFloat {
    get { values.tailIndent }
    set { values.tailIndent = newValue }
  }

  open override var lineBreakMode: NSLineBreakMode {
    get { values.lineBreakMode }
    set { values.lineBreakMode = newValue }
  }

  open override var minimumLineHeight: CGFloat {
    get { values.minimumLineHeight }
    set { values.minimumLineHeight = newValue }
  }

  open override var maximumLineHeight: CGFloat {
    get { values.maximumLineHeight }
    set { values.maximumLineHeight = newValue }
  }

  open override var lineHeightMultiple: CGFloat {
    get { values.lineHeightMultiple }
    set { values.lineHeightMultiple = newValue }
  }

  open override var baseWritingDirection: NSWritingDirection {
    get { values.baseWritingDirection }
    set { values.baseWritingDirection = newValue }
  }

  open override var hyphenationFactor: Float {
    get { values.hyphenationFactor }
    set { values.hyphenationFactor = newValue }
  }

  open override var usesDefaultHyphenation: Bool {
    get { values.usesDefaultHyphenation }
    set { values.usesDefaultHyphenation = newValue }
  }

  open override var defaultTabInterval: CGFloat {
    get { values.defaultTabInterval }
    set { values.defaultTabInterval = newValue }
  }

  open override var allowsDefaultTighteningForTruncation: Bool {
    get { values.allowsDefaultTighteningForTruncation }
    set { values.allowsDefaultTighteningForTruncation = newValue }
  }

  open override var lineBreakStrategy: LineBreakStrategy {
    get { values.lineBreakStrategy }
    set { values.lineBreakStrategy = newValue }
  }

  open override var tabStops: [NSTextTab] {
    get { super.tabStops }
    set { values.tabStops = newValue }
  }

  /// Adds a stop.
  open func addTabStop(_ anObject: NSTextTab) {
    tabStops = (tabStops + [anObject]).sorted { $0.location < $1.location }
  }

  /// Removes a stop.
  open func removeTabStop(_ anObject: NSTextTab) { tabStops.removeAll { $0 == anObject } }

  /// Takes all the properties of another style.
  open func setParagraphStyle(_ obj: NSParagraphStyle) { values = obj.values }
}

extension NSParagraphStyle: ParagraphAttribute {
  package var typesetParagraph: (style: ParagraphStyle, faults: [TextFault]) {
    var faults = lineBreakStrategy.faults
    func length(_ value: CGFloat, _ name: String) -> Double {
      if abs(value.native) <= Font.largestLength { return value.native }
      let detail = "A paragraph style's '\(name)' is \(value). Look for a division by zero."
      faults.append(TextFault(.invalidValue, name, detail))
      return 0
    }
    var style = ParagraphStyle()
    style.alignment = alignment.typeset
    style.breaking = lineBreakMode.typeset
    if baseWritingDirection != .natural {
      style.isRightToLeft = baseWritingDirection == .rightToLeft
    }
    style.lineSpacing = length(lineSpacing, "lineSpacing")
    style.spacingBefore = length(paragraphSpacingBefore, "paragraphSpacingBefore")
    style.spacingAfter = length(paragraphSpacing, "paragraphSpacing")
    style.firstIndent = length(firstLineHeadIndent, "firstLineHeadIndent")
    style.indent = length(headIndent, "headIndent")
    style.tailIndent = length(tailIndent, "tailIndent")
    style.heightMultiple = length(lineHeightMultiple, "lineHeightMultiple")
    style.leastHeight = length(minimumLineHeight, "minimumLineHeight")
    // A vast limit is a usual way to say that there is none.
    style.greatestHeight = length(min(maximumLineHeight, Font.largestLength), "maximumLineHeight")
    style.tightens = allowsDefaultTighteningForTruncation
    style.tabInterval = length(defaultTabInterval, "defaultTabInterval")
    style.tabs = tabStops.map {
      ParagraphStyle.Tab(location: length($0.location, "tabStops"), shareBefore: $0.shareBefore)
    }
    if tabStops.contains(where: { !$0.options.isEmpty }) {
      faults.append(TextFault(.unsupported, "tabStops", "Leave out the stops' options."))
    }
    if hyphenationFactor > 0 || usesDefaultHyphenation {
      faults.append(
        TextFault(
          .unsupported, "hyphenationFactor",
          "Words are not hyphenated. Leave hyphenation off under test."))
    }
    return (style, faults)
  }
}
