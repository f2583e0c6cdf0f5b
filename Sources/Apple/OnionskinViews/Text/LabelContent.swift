import OnionskinText

/// A label's text and the properties that stand for its attributes.
///
/// Each property reads as the attribute of the first character, and sets that of all of them.
struct LabelContent: Equatable {
  private var plain: String?
  /// The label's own copy; nil while the text is plain.
  private var attributed: NSAttributedString?
  // What serves where the text has no attribute.
  private var ownFont: UIFont
  private var ownColor = UIColor.label
  private var ownAlignment = NSTextAlignment.natural
  private var ownLineBreakMode = NSLineBreakMode.byTruncatingTail

  init(font: UIFont) { ownFont = font }

  var isEmpty: Bool { plain?.isEmpty ?? true }

  var text: String? {
    get { plain }
    set {
      ownFont = font
      ownColor = color
      ownAlignment = alignment
      ownLineBreakMode = lineBreakMode
      plain = newValue
      attributed = nil
    }
  }

  var attributedText: NSAttributedString? {
    get {
      guard attributed == nil, let plain else { return attributed }
      let attributes: [NSAttributedString.Key: Any] = [
        .font: ownFont, .foregroundColor: ownColor, .paragraphStyle: ownParagraphStyle,
      ]
      return NSAttributedString(string: plain, attributes: attributes)
    }
    set {
      plain = newValue?.string
      // The user may go on changing the objects that are its attributes.
      attributed = newValue?
        .changing(.paragraphStyle) { ($0 as? NSParagraphStyle)?.copy() ?? $0 }
        .changing(.shadow) { ($0 as? NSShadow)?.copy() ?? $0 }
    }
  }

  var font: UIFont {
    get { first(.font) ?? ownFont }
    set {
      ownFont = newValue
      attributed = attributed?.changing(.font) { _ in newValue }
    }
  }

  var color: UIColor {
    get { first(.foregroundColor) ?? ownColor }
    set {
      ownColor = newValue
      attributed = attributed?.changing(.foregroundColor) { _ in newValue }
    }
  }

  var alignment: NSTextAlignment {
    get { firstParagraphStyle?.alignment ?? ownAlignment }
    set {
      ownAlignment = newValue
      changeParagraphs { $0.alignment = newValue }
    }
  }

  var lineBreakMode: NSLineBreakMode {
    get { firstParagraphStyle?.lineBreakMode ?? ownLineBreakMode }
    set {
      ownLineBreakMode = newValue
      changeParagraphs { $0.lineBreakMode = newValue }
    }
  }

  /// The text in the colours of the current traits.
  func styledText(showingFontsAs shown: (UIFont) -> UIFont) -> StyledText {
    var base = TextStyle(font: shown(ownFont).font, color: ownColor.cgColor.color)
    base.paragraph.alignment = ownAlignment.typeset
    guard let attributed else { return StyledText(plain ?? "", style: base) }
    return StyledText(attributed.changing(.font) { ($0 as? UIFont).map(shown) ?? $0 }, over: base)
  }

  private var firstParagraphStyle: NSParagraphStyle? { first(.paragraphStyle) }

  private var ownParagraphStyle: NSParagraphStyle {
    let style = NSParagraphStyle()
    style.values.alignment = ownAlignment
    style.values.lineBreakMode = ownLineBreakMode
    return style
  }

  private func first<Value>(_ key: NSAttributedString.Key) -> Value? {
    isEmpty ? nil : attributed?.attribute(key, at: 0, effectiveRange: nil) as? Value
  }

  private mutating func changeParagraphs(_ edit: (inout NSParagraphStyle.Values) -> Void) {
    attributed = attributed?.changing(.paragraphStyle) { old in
      guard let old = old as? NSParagraphStyle else { return old }
      let new = NSParagraphStyle()
      new.values = old.values
      edit(&new.values)
      return new
    }
  }
}

extension NSAttributedString {
  /// A copy in which each value of an attribute, or its absence, is replaced.
  fileprivate func changing(_ key: Key, _ replacement: (Any?) -> Any?) -> NSAttributedString {
    let copy = NSMutableAttributedString(attributedString: self)
    var range = NSRange(location: 0, length: 0)
    while range.upperBound < length {
      let old = attributes(at: range.upperBound, effectiveRange: &range)[key]
      if let new = replacement(old) { copy.addAttribute(key, value: new, range: range) }
    }
    return NSAttributedString(attributedString: copy)
  }
}
