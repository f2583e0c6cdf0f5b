import OnionskinText

/// A text with its words, fonts and images known, ready to be set in any room.
///
/// Inks may be gradients and may animate, so the typesetter is not given them. Each colour that it
/// gets is only a label: its red channel is an index into `paints`.
struct PreparedText: Equatable {
  /// What fills the shapes that have one label.
  enum Paint: Equatable {
    /// An index into the text's inks.
    case ink(Int)
    /// The bar that stands for redacted text.
    case bar(ink: Int)
    case image(PreparedImage, firstInk: Int)
  }

  private(set) var styled = StyledText("", style: .unattributed)
  private(set) var paints: [Paint] = []
  let flow: TextFlow
  let isRightToLeft: Bool
  let pixelsPerPoint: Double

  /// - Parameters:
  ///   - text: What to prepare.
  ///   - environment: Where it is shown.
  ///   - palette: Gains the inks that `paints` refer to, and what is wrong with the text.
  init(_ text: Text, in environment: EnvironmentValues, palette: inout Palette) {
    var flow = environment.textFlow
    flow.lineSpacing = max(0, palette.checked(flow.lineSpacing, "lineSpacing"))
    flow.leastScale = palette.checked(flow.leastScale, "minimumScaleFactor")
    self.flow = flow
    isRightToLeft = environment.layoutDirection == .rightToLeft
    pixelsPerPoint = environment.displayScale
    let parts = TextSpans(text, in: environment)
    palette.flaws += parts.flaws
    let runs = parts.spans.map { span in
      StyledText.Run(span.string, style: style(of: span, in: environment, palette: &palette))
    }
    styled = StyledText(runs, faults: []) ?? styled
  }

  var hasSymbol: Bool {
    paints.contains { if case .image(let image, _) = $0 { image.hasSymbol } else { false } }
  }

  /// How much of the room that a line leaves lies to its left.
  var shareBefore: Double {
    if flow.alignment == .center { return 0.5 }
    return (flow.alignment == .trailing) == isRightToLeft ? 0 : 1
  }

  private mutating func label(_ paint: Paint) -> OnionskinDrawing.Color {
    paints.append(paint)
    return OnionskinDrawing.Color(red: Double(paints.count - 1), green: 0, blue: 0)
  }

  private mutating func style(
    of span: TextSpans.Span, in outer: EnvironmentValues, palette: inout Palette
  ) -> TextStyle {
    let attributes = span.attributes
    let environment = attributes.applied(to: outer)
    let ink = palette.add(ForegroundStyle(), in: environment)
    var style = TextStyle(font: attributes.resolvedFont(in: environment), color: .clear)
    style.paragraph.alignment = shareBefore == 0 ? .left : shareBefore == 1 ? .right : .center
    style.paragraph.lineSpacing = flow.lineSpacing
    style.paragraph.tightens = flow.tightens
    let tracking = palette.checked(attributes.tracking ?? 0, "tracking")
    style.spacing = tracking != 0 ? tracking : palette.checked(attributes.kerning ?? 0, "kerning")
    style.baselineOffset = palette.checked(attributes.baselineOffset ?? 0, "baselineOffset")
    if attributes.scale == .secondary {
      palette.flaws.append(
        Flaw(unsupported: "textScale", "The text keeps its full size. Use a smaller font."))
    }
    if let image = span.image {
      style.attachment = attachment(of: image, in: environment, palette: &palette)
    }
    guard !environment.showsPlaceholders else {
      if span.image == nil { style.background = label(.bar(ink: ink)) }
      return style
    }
    style.color = label(.ink(ink))
    func colorLabel(_ color: Color) -> OnionskinDrawing.Color {
      label(.ink(palette.add(color, in: environment)))
    }
    func rule(_ line: Text.LineStyle) -> TextStyle.Rule {
      var rule = TextStyle.Rule()
      rule.dashes = line.pattern.dashes
      rule.color = line.color.map(colorLabel)
      return rule
    }
    style.background = attributes.background.map(colorLabel)
    style.underline = attributes.underline?.map(rule)
    style.strikethrough = attributes.strikethrough?.map(rule)
    return style
  }

  /// A labelled rectangle, which the image takes the place of.
  private mutating func attachment(
    of image: Image, in environment: EnvironmentValues, palette: inout Palette
  ) -> TextStyle.Attachment {
    let firstInk = palette.inks.count
    let image = PreparedImage(image, in: environment, palette: &palette)
    let size = image.size
    let bounds = Rect(x: 0, y: -image.baseline, width: size.width, height: size.height)
    let color = label(.image(image, firstInk: firstInk))
    return TextStyle.Attachment(
      bounds: bounds, picture: Drawing { $0.fill(.init(rect: bounds), with: color) })
  }
}

/// The inks that some text or an image is painted with, and what is wrong with it.
struct Palette {
  private(set) var inks: [Ink] = []
  var flaws: [Flaw] = []

  /// Adds the ink of a style, and returns its index.
  @discardableResult
  mutating func add(_ style: some ShapeStyle, in environment: EnvironmentValues) -> Int {
    let ink = style.ink(in: environment)
    inks.append(ink)
    flaws += ink.flaws
    return inks.count - 1
  }

  /// A length, or 0 and a flaw if it is out of all range.
  mutating func checked(_ length: CGFloat, _ name: String) -> Double {
    if abs(length) <= OnionskinText.Font.largestLength { return length }
    let message = "The value of '\(name)' is \(length). Look for a division by zero."
    flaws.append(Flaw(kind: .invalidValue, keyPath: name, message: message))
    return 0
  }
}
