/// How thick the user wants text to be.
public enum LegibilityWeight: Hashable, Sendable {
  /// With `bold`, the system font is two weights heavier.
  case regular, bold
}

/// How the lines of a text are broken and placed.
struct TextFlow: Equatable {
  var mostLines: Int?
  /// The lines for which room is kept, even if the text has fewer.
  var leastLines: Int?
  var lineSpacing: CGFloat = 0
  var alignment = TextAlignment.leading
  var truncation = Text.TruncationMode.tail
  var leastScale: CGFloat = 1
  var tightens = false
}

extension EnvironmentValues {
  private enum AttributesKey: EnvironmentKey { static let defaultValue = TextAttributes() }
  private enum FlowKey: EnvironmentKey { static let defaultValue = TextFlow() }
  private enum CaseKey: EnvironmentKey { static let defaultValue: Text.Case? = nil }
  private enum LegibilityKey: EnvironmentKey { static let defaultValue: LegibilityWeight? = nil }

  /// What the modifiers of views say about text.
  var textAttributes: TextAttributes {
    get { self[AttributesKey.self] }
    set { self[AttributesKey.self] = newValue }
  }

  var textFlow: TextFlow {
    get { self[FlowKey.self] }
    set { self[FlowKey.self] = newValue }
  }

  /// The font of text and symbols; nil for that of the body.
  public var font: Font? {
    get { textAttributes.font.flatMap { $0 } }
    set { textAttributes.font = .some(newValue) }
  }

  /// How thick the user wants text to be.
  public var legibilityWeight: LegibilityWeight? {
    get { self[LegibilityKey.self] }
    set { self[LegibilityKey.self] = newValue }
  }

  /// The case that letters are put in; nil to leave them.
  public var textCase: Text.Case? {
    get { self[CaseKey.self] }
    set { self[CaseKey.self] = newValue }
  }

  /// The most lines that a text takes; nil for any number. Less than 1 counts as 1.
  public var lineLimit: Int? {
    get { textFlow.mostLines }
    set { textFlow.mostLines = newValue }
  }

  /// The points between the bottom of one line and the top of the next.
  public var lineSpacing: CGFloat {
    get { textFlow.lineSpacing }
    set { textFlow.lineSpacing = newValue }
  }

  /// How the lines of a text are lined up with one another.
  public var multilineTextAlignment: TextAlignment {
    get { textFlow.alignment }
    set { textFlow.alignment = newValue }
  }

  /// Where the last line is cut short, if a text does not fit.
  public var truncationMode: Text.TruncationMode {
    get { textFlow.truncation }
    set { textFlow.truncation = newValue }
  }

  /// The least fraction of its size to which a text shrinks in order to fit.
  public var minimumScaleFactor: CGFloat {
    get { textFlow.leastScale }
    set { textFlow.leastScale = newValue }
  }

  /// Whether letters move a little closer, if that spares a line from being cut short.
  public var allowsTightening: Bool {
    get { textFlow.tightens }
    set { textFlow.tightens = newValue }
  }
}
