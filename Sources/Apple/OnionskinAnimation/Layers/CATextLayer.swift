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

extension CATextLayerAlignmentMode {
  /// How much of the room that a line leaves lies to its left.
  var shareOfRoomBefore: Double { self == .center ? 0.5 : (self == .right ? 1 : 0) }
}

let textProperties = TextProperties()

struct TextProperties {
  let string = Property("string", .discrete, initially: "")
  let fontSize = Property("fontSize", .number, initially: 36, .animatesImplicitly)
  let foregroundColor = Property("foregroundColor", .color, initially: .white, .animatesImplicitly)
  let alignmentMode = Property(
    "alignmentMode", .discrete, initially: CATextLayerAlignmentMode.natural)
  let isWrapped = Property("wrapped", .discrete, initially: false)
}

/// A layer of plain text, from the top of its bounds and clipped to them.
///
/// It is set in one built-in stroke font, which stands in for the real one. That font has
/// printable ASCII, and shows a box for any other character.
open class CATextLayer: CALayer {
  /// The text, as a `String`. Anything else is a finding.
  open var string: Any? {
    get { self[textProperties.string] }
    set {
      let object = unwrapped(newValue)
      self[textProperties.string] = object as? String ?? ""
      refuse(
        "string", if: object != nil && !(object is String),
        "Only a plain String is drawn, not an attributed one.")
    }
  }

  /// Has no effect: the built-in font stands in for every other.
  open var font: Any?

  /// The height of the em. A line is 1.2 times as high.
  open var fontSize: CGFloat {
    get { self[textProperties.fontSize] }
    set { self[textProperties.fontSize] = newValue }
  }

  /// The colour of the text; white unless set.
  open var foregroundColor: CGColor? {
    get { self[textProperties.foregroundColor].map(CGColor.init) }
    set { self[textProperties.foregroundColor] = newValue?.color }
  }

  /// Where lines lie across the bounds.
  open var alignmentMode: CATextLayerAlignmentMode {
    get { self[textProperties.alignmentMode] }
    set { self[textProperties.alignmentMode] = newValue }
  }

  /// Whether lines break between words to fit the width.
  open var isWrapped: Bool {
    get { self[textProperties.isWrapped] }
    set { self[textProperties.isWrapped] = newValue }
  }

  /// A snapshot of the values on screen now.
  open override func presentation() -> CATextLayer? { snapshot(as: CATextLayer()) }

  private static let table = PropertyTable(
    of: "CATextLayer", textProperties, inheriting: CALayer.propertyTable)

  override class var propertyTable: PropertyTable { table }

  override func content(at time: Time) -> RenderNode.Content { .text }
}
