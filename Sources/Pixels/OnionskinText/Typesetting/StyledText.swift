/// Runs of text, each in one style.
package struct StyledText: Equatable, Sendable {
  package struct Run: Equatable, Sendable {
    package var text: String
    package var style: TextStyle

    package init(_ text: String, style: TextStyle) {
      self.text = text
      self.style = style
    }
  }

  /// Never empty: a text without characters still has a style, which gives its line a height.
  package private(set) var runs: [Run]
  /// What was asked for, and is not drawn.
  package var faults: [TextFault]

  package init(_ text: String, style: TextStyle, faults: [TextFault] = []) {
    runs = [Run(text, style: style)]
    self.faults = faults
  }

  package init?(_ runs: [Run], faults: [TextFault]) {
    guard !runs.isEmpty else { return nil }
    self.runs = runs
    self.faults = faults
  }

  package func restyled(_ change: (inout TextStyle) -> Void) -> StyledText {
    var text = self
    for index in runs.indices { change(&text.runs[index].style) }
    return text
  }
}

/// How characters look. Its lengths are in points.
package struct TextStyle: Equatable, Sendable {
  /// A line under or through text.
  package struct Rule: Equatable, Sendable {
    package var isThick = false
    package var isDouble = false
    package var skipsSpaces = false
    /// Painted and empty lengths, in thicknesses of a thin rule.
    package var dashes: [Double] = []
    /// Nil for that of the text.
    package var color: Color?

    package init() {}
  }

  package struct Shadow: Equatable, Sendable {
    package var offset: Point
    /// The standard deviation of its blur.
    package var sigma: Double
    package var color: Color

    package init(offset: Point, sigma: Double, color: Color) {
      self.offset = offset
      self.sigma = sigma
      self.color = color
    }
  }

  /// A picture that takes the place of U+FFFC.
  package struct Attachment: Equatable, Sendable {
    /// From the origin on the baseline, with y pointing down.
    package var bounds: Rect
    package var picture: Drawing

    package init(bounds: Rect, picture: Drawing) {
      self.bounds = bounds
      self.picture = picture
    }
  }

  package var font: Font
  package var color: Color
  package var paragraph = ParagraphStyle()
  package var background: Color?
  /// What is added after each character.
  package var spacing = 0.0
  package var kernsPairs = true
  package var hasLigatures = true
  /// How far the text is raised.
  package var baselineOffset = 0.0
  package var underline: Rule?, strikethrough: Rule?
  /// A percentage of the font's size. The glyphs are hollow if it is positive.
  package var strokeWidth = 0.0
  package var strokeColor: Color?
  package var shadow: Shadow?
  /// How far glyphs lean to the right, as a share of their height.
  package var lean = 0.0
  /// How many times wider glyphs are than the font has them.
  package var widening = 1.0
  package var attachment: Attachment?

  package init(font: Font, color: Color) {
    self.font = font
    self.color = color
  }
}

/// How a paragraph's lines are broken and placed. Its lengths are in points.
package struct ParagraphStyle: Equatable, Sendable {
  package enum Alignment: Sendable { case left, center, right, justified, natural }

  /// What becomes of a line that is too long.
  package enum Breaking: Sendable {
    case words, characters, clip, head, tail, middle

    package var wraps: Bool { self == .words || self == .characters }
  }

  package struct Tab: Equatable, Sendable {
    package var location: Double
    /// How much of the text that follows lies before the location: 1 for a right tab.
    package var shareBefore: Double

    package init(location: Double, shareBefore: Double) {
      self.location = location
      self.shareBefore = shareBefore
    }
  }

  /// The distance between the tab stops of a new paragraph style.
  package static let usualTabInterval = 28.0

  package var alignment = Alignment.natural
  package var breaking = Breaking.words
  /// Nil to follow the first letter.
  package var isRightToLeft: Bool?
  package var lineSpacing = 0.0, spacingBefore = 0.0, spacingAfter = 0.0
  package var firstIndent = 0.0, indent = 0.0
  /// Where lines end: from the leading edge if it is positive, and else from the trailing one.
  package var tailIndent = 0.0
  /// Each has no effect at 0.
  package var heightMultiple = 0.0, leastHeight = 0.0, greatestHeight = 0.0
  package var tabs: [Tab] = []
  /// The distance between the stops that follow `tabs`.
  package var tabInterval = usualTabInterval
  /// Whether letters are moved a little closer, if that spares a line from being cut short.
  package var tightens = false

  package init() {}
}

/// The room that text is set in.
package struct TextBox: Equatable, Sendable {
  package var width = Double.infinity
  package var height = Double.infinity
  /// 0 for any number.
  package var mostLines = 0
  /// Whether a line is kept when only its top is inside the box.
  package var keepsPartLines = false
  /// Takes the place of each paragraph's own.
  package var breaking: ParagraphStyle.Breaking?
  /// Nil to wrap just where the breaking says so. Otherwise a breaking that cuts short acts on the
  /// last line.
  package var wraps: Bool?
  /// Whether the last line ends in an ellipsis, if wrapped text goes on beyond it.
  package var truncatesLastLine = false
  /// Whether a line that is too long is aligned all the same, and so may stick out at the left.
  package var alignsLongLines = false
  /// Whether the fonts' leading is put between lines.
  package var usesLeading = true
  /// The side of natural alignment; nil for the side on which the paragraph starts.
  package var isRightToLeft: Bool?

  package init() {}
}
