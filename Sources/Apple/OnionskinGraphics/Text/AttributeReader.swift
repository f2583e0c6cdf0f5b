import OnionskinSupport
import OnionskinText

// UIKit's classes lie above text layers, so attributes reach the typesetter through these.

package protocol FontAttribute { var typesetFont: Font { get } }
package protocol ColorAttribute { var cgColor: CGColor { get } }
package protocol ShadowAttribute { var typesetShadow: TextStyle.Shadow? { get } }
package protocol ParagraphAttribute {
  var typesetParagraph: (style: ParagraphStyle, faults: [TextFault]) { get }
}
package protocol AttachmentAttribute {
  func typeset(in style: TextStyle) -> (attachment: TextStyle.Attachment, faults: [TextFault])
}

extension TextStyle {
  /// The style of text that has no attributes.
  package static let unattributed = TextStyle(font: Font(.helvetica, size: 12), color: .black)
}

extension StyledText {
  package init(_ text: String, attributes: [NSAttributedString.Key: Any], over base: TextStyle) {
    let reader = AttributeReader(attributes, over: base)
    self.init(text, style: reader.style, faults: reader.faults)
  }

  /// A character has the attributes of its first UTF-16 unit, so no range can split one.
  package init(_ attributed: NSAttributedString, over base: TextStyle) {
    var runs: [Run] = []
    var faults: [TextFault] = []
    var range = NSRange(location: 0, length: 0)
    var offset = 0
    for character in attributed.string {
      if offset >= range.upperBound, offset < attributed.length {
        let attributes = attributed.attributes(at: offset, effectiveRange: &range)
        let reader = AttributeReader(attributes, over: base)
        faults += reader.faults
        if reader.style != runs.last?.style { runs.append(Run("", style: reader.style)) }
      }
      if !runs.isEmpty { runs[runs.count - 1].text.append(character) }
      offset += character.utf16.count
    }
    self = StyledText(runs, faults: faults) ?? StyledText("", style: base)
  }
}

extension CGContext {
  /// Draws a block of text, and notes what it does not show truly.
  package func draw(_ block: TextBlock, at origin: CGPoint, pixelsPerPoint: Double? = nil) {
    draw(block.drawing(at: Point(origin), pixelsPerPoint: pixelsPerPoint), flaws: block.flaws)
  }
}

extension TextBlock {
  package var flaws: [Flaw] {
    faults.map { fault in
      fault.kind == .unsupported
        ? Flaw(unsupported: fault.feature, fault.detail)
        : Flaw(kind: fault.kind, keyPath: fault.feature, message: fault.detail)
    }
  }
}

/// Turns attributes into a style. One that it does not know is the user's own, as on iOS.
private struct AttributeReader {
  private typealias Key = NSAttributedString.Key

  /// No glyph is widened or narrowed by more than e to this power.
  private static let greatestExpansion = 10.0

  private(set) var style: TextStyle
  private(set) var faults: [TextFault] = []
  private let attributes: [Key: Any]

  init(_ attributes: [NSAttributedString.Key: Any], over base: TextStyle) {
    self.attributes = attributes
    style = base
    guard !attributes.isEmpty else { return }
    readGlyphs()
    readDecorations()
    if let given = value(.paragraphStyle, "paragraphStyle", as: (any ParagraphAttribute).self) {
      let paragraph = given.typesetParagraph
      style.paragraph = paragraph.style
      faults += paragraph.faults
    }
    if let given = value(.attachment, "attachment", as: (any AttachmentAttribute).self) {
      let picture = given.typeset(in: style)
      style.attachment = picture.attachment
      faults += picture.faults
    }
    let refused: [(Key, String)] = [
      (.link, "link"), (.textEffect, "textEffect"), (.writingDirection, "writingDirection"),
    ]
    for (key, name) in refused where value(key, name, as: Any.self) != nil {
      faults.append(TextFault(.unsupported, name, "Leave the attribute out under test."))
    }
  }

  private mutating func readGlyphs() {
    if let font = value(.font, "font", as: (any FontAttribute).self) {
      style.font = font.typesetFont
    }
    let ownColor = color(.foregroundColor, "foregroundColor")
    let coreTextColor = color(Key(kCTForegroundColorAttributeName), "foregroundColor")
    style.color = ownColor ?? coreTextColor ?? style.color
    let kern = number(.kern, "kern")
    style.kernsPairs = kern != 0
    style.spacing = number(.tracking, "tracking") ?? kern ?? 0
    style.hasLigatures = number(.ligature, "ligature") != 0
    style.baselineOffset = number(.baselineOffset, "baselineOffset") ?? 0
    style.lean = number(.obliqueness, "obliqueness") ?? 0
    if let expansion = number(.expansion, "expansion") {
      style.widening = Math.exp(expansion.clamped(-Self.greatestExpansion, Self.greatestExpansion))
    }
  }

  private mutating func readDecorations() {
    style.background = color(.backgroundColor, "backgroundColor")
    style.strokeWidth = number(.strokeWidth, "strokeWidth") ?? 0
    let coreTextColor = color(Key(kCTStrokeColorAttributeName), "strokeColor")
    style.strokeColor = color(.strokeColor, "strokeColor") ?? coreTextColor
    let underlineColor = color(.underlineColor, "underlineColor")
    style.underline = rule(.underlineStyle, "underlineStyle", color: underlineColor)
    let strikeColor = color(.strikethroughColor, "strikethroughColor")
    style.strikethrough = rule(.strikethroughStyle, "strikethroughStyle", color: strikeColor)
    if let shadow = value(.shadow, "shadow", as: (any ShadowAttribute).self) {
      style.shadow = shadow.typesetShadow
    }
  }

  /// An attribute's value; nil if it is missing or nil, or with a fault if it is of another type.
  private mutating func value<Wanted>(_ key: Key, _ name: String, as type: Wanted.Type) -> Wanted? {
    guard let given = attributes[key], !Self.isNil(given) else { return nil }
    if let value = given as? Wanted { return value }
    noteWrongType(of: given, name)
    return nil
  }

  private static func isNil(_ value: Any) -> Bool {
    if case Optional<Any>.none = value { return true }
    return value is NSNull
  }

  private mutating func noteWrongType(of value: Any, _ name: String) {
    let detail =
      "The attribute '\(name)' cannot be a \(type(of: value)). See NSAttributedString.Key.\(name)."
    faults.append(TextFault(.wrongType, name, detail))
  }

  private mutating func color(_ key: Key, _ name: String) -> Color? {
    guard let given = value(key, name, as: Any.self) else { return nil }
    if let color = (given as? any ColorAttribute)?.cgColor ?? given as? CGColor {
      return color.color
    }
    noteWrongType(of: given, name)
    return nil
  }

  private mutating func number(_ key: Key, _ name: String) -> Double? {
    guard let given = value(key, name, as: Any.self) else { return nil }
    let number: Double
    switch given {
    case let value as NSNumber: number = value.doubleValue
    case let value as CGFloat: number = value.native
    case let value as any BinaryInteger: number = Double(value)
    case let value as any BinaryFloatingPoint: number = Double(value)
    case let value as Bool: number = value ? 1 : 0
    default:
      noteWrongType(of: given, name)
      return nil
    }
    if abs(number) <= Font.largestLength { return number }
    let detail = "The attribute '\(name)' is \(number). Look for a division by zero."
    faults.append(TextFault(.invalidValue, name, detail))
    return nil
  }

  private mutating func rule(_ key: Key, _ name: String, color: Color?) -> TextStyle.Rule? {
    let lineBits = 0xFF
    let patternBits = 0xF00
    let bits = Int(number(key, name) ?? 0)
    guard (bits & lineBits) != 0 else { return nil }
    let options = NSUnderlineStyle(rawValue: bits)
    var rule = TextStyle.Rule()
    rule.color = color
    rule.isThick = options.contains(.thick)
    rule.isDouble = options.contains(.double)
    rule.skipsSpaces = options.contains(.byWord)
    switch NSUnderlineStyle(rawValue: bits & patternBits) {
    case .patternDot: rule.dashes = [3, 3]
    case .patternDash: rule.dashes = [10, 5]
    case .patternDashDot: rule.dashes = [10, 3, 3, 3]
    case .patternDashDotDot: rule.dashes = [10, 3, 3, 3, 3, 3]
    default: break
    }
    return rule
  }
}
