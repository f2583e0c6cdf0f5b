import OnionskinText

/// A text layer's `string`. It is unchecked because an attributed one is the layer's own copy.
struct LayerText: DiscreteValue, @unchecked Sendable {
  static var typeName: String { "a String or an NSAttributedString" }

  let object: Any
  fileprivate let plain: String
  /// Nil for a plain string. It is read at once, as its attributes are the user's objects.
  fileprivate let attributed: StyledText?

  static func value(of object: Any) -> LayerText? {
    if let plain = object as? String {
      return LayerText(object: plain, plain: plain, attributed: nil)
    }
    guard let given = object as? NSAttributedString else { return nil }
    return LayerText(
      object: NSAttributedString(attributedString: given), plain: given.string,
      attributed: StyledText(given, over: .unattributed))
  }

  var words: Reading.Words { ["": plain.quotedWord] }

  static func == (a: Self, b: Self) -> Bool { a.plain == b.plain && a.attributed == b.attributed }
}

/// A text layer's `font`. It is unchecked because fonts and names are immutable.
struct LayerFont: DiscreteValue, @unchecked Sendable {
  static var typeName: String { "a UIFont, a CGFont or a font's name" }

  let object: Any

  /// It is looked up each time, as the layer may have been made before its stage.
  fileprivate var font: Font {
    (object as? any FontAttribute)?.typesetFont
      ?? Font(FontBook.faceOrFallback(named: object as? String ?? ""), size: 0)
  }

  var words: Reading.Words {
    [
      "": (object as? String ?? (object as? any FontAttribute)?.typesetFont.face.name ?? "")
        .shortened
    ]
  }

  static func value(of object: Any) -> LayerFont? {
    if let name = object as? String { return LayerFont(object: name) }
    return object is any FontAttribute ? LayerFont(object: object) : nil
  }

  static func == (a: Self, b: Self) -> Bool {
    type(of: a.object) == type(of: b.object) && a.font == b.font
  }
}

extension TextBlock {
  /// The lines of a text layer; nil if it has nothing to show.
  init?(ofLayerWith values: PropertyValues) {
    guard let content = values[textProperties.string] else { return nil }
    var font = values[textProperties.font]?.font ?? Font(.helvetica, size: 0)
    // A spring may take the size below 0.
    font.size = max(0, values[textProperties.fontSize])
    let style = TextStyle(font: font, color: values[textProperties.foregroundColor] ?? .clear)
    let text = (content.attributed ?? StyledText(content.plain, style: style)).restyled {
      $0.font.isPadded = false
      $0.paragraph.alignment = values[textProperties.alignmentMode].alignment
    }
    var box = TextBox()
    box.width = values.bounds.width
    box.height = values.bounds.height
    box.wraps = values[textProperties.isWrapped]
    box.breaking = values[textProperties.truncationMode].breaking
    box.alignsLongLines = true
    box.keepsPartLines = box.breaking == .words
    self.init(text.onStage, in: box)
  }
}

extension CATextLayerAlignmentMode {
  fileprivate var alignment: ParagraphStyle.Alignment {
    switch self {
    case .left: .left
    case .center: .center
    case .right: .right
    case .justified: .justified
    default: .natural
    }
  }
}

extension CATextLayerTruncationMode {
  fileprivate var breaking: ParagraphStyle.Breaking {
    switch self {
    case .start: .head
    case .middle: .middle
    case .end: .tail
    default: .words
    }
  }
}
