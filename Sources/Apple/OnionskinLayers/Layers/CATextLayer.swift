import OnionskinDrawing
import OnionskinSupport

/// Where lines of text lie across the bounds.
public struct CATextLayerAlignmentMode: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// At the left.
  public static let natural: Self = Self(rawValue: "natural")
  /// At the left.
  public static let left: Self = Self(rawValue: "left")
  /// At the right.
  public static let right: Self = Self(rawValue: "right")
  /// In the middle.
  public static let center: Self = Self(rawValue: "center")
  /// At the left: words are not spread.
  public static let justified: Self = Self(rawValue: "justified")
}

struct TextValues {
  var string = ""
  var fontSize = 36.0
  var foregroundColor: Color? = .white
  var alignmentMode = CATextLayerAlignmentMode.natural
  var isWrapped = false
}

/// A layer of plain text, from the top of its bounds and clipped to them.
///
/// It is set in one built-in stroke font, which stands in for the real one. That font has
/// printable ASCII, and shows a box for any other character.
open class CATextLayer: CALayer {
  /// The text, as a `String`. Anything else is a finding.
  open var string: Any? {
    get { values.text.string }
    set {
      let text = unwrapped(newValue).map { $0 as? String }
      refuse(
        "string", if: text == .some(nil), "Only a plain String is drawn, not an attributed one.")
      store("string", \.text.string, text.flatMap { $0 } ?? "")
    }
  }

  /// Has no effect: the built-in font stands in for every other.
  open var font: Any?

  /// The height of the em. A line is 1.2 times as high.
  open var fontSize: CGFloat {
    get { values.text.fontSize }
    set { set("fontSize", newValue.native.value) }
  }

  /// The colour of the text; white unless set.
  open var foregroundColor: CGColor? {
    get { values.text.foregroundColor.map(CGColor.init) }
    set { set("foregroundColor", .color(newValue?.color)) }
  }

  /// Where lines lie across the bounds.
  open var alignmentMode: CATextLayerAlignmentMode {
    get { values.text.alignmentMode }
    set { store("alignmentMode", \.text.alignmentMode, newValue) }
  }

  /// Whether lines break between words to fit the width.
  open var isWrapped: Bool {
    get { values.text.isWrapped }
    set { store("isWrapped", \.text.isWrapped, newValue) }
  }

  /// A snapshot of the values on screen now.
  open override func presentation() -> CATextLayer? { snapshot(as: CATextLayer()) }

  override var builtInClass: CALayer.Type { CATextLayer.self }

  override func drawContent(_ values: LayerValues, at time: Time, in drawing: inout Drawing) throws
  {
    let (text, bounds) = (values.text, values.bounds)
    guard let color = text.foregroundColor, text.fontSize > 0 else { return }
    let font = StrokeFont(size: text.fontSize)
    var lines = text.string.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      .map(String.init)
    if text.isWrapped { lines = lines.flatMap { Self.wrap($0, in: font, width: bounds.width) } }
    let share = text.alignmentMode == .center ? 0.5 : (text.alignmentMode == .right ? 1 : 0)
    var path = Path()
    for (row, line) in lines.enumerated() where Double(row) * font.lineHeight < bounds.height {
      let offset = Point(
        x: (bounds.width - font.width(of: line)) * share, y: Double(row) * font.lineHeight)
      path.append(font.path(of: line, at: bounds.origin + offset))
    }
    drawing.draw(
      Drawing { $0.stroke(path, with: color, style: font.style) }.clipped(to: Path(rect: bounds)))
  }

  private static func wrap(_ paragraph: String, in font: StrokeFont, width: Double) -> [String] {
    paragraph.split(separator: " ", omittingEmptySubsequences: false).reduce(into: []) {
      lines, word in
      if let line = lines.last, font.width(of: line + " " + word) <= width {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(String(word))
      }
    }
  }
}
