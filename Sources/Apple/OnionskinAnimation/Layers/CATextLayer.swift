import OnionskinDrawing
import OnionskinSupport
import OnionskinText

/// How lines of text are aligned in the bounds.
public struct CATextLayerAlignmentMode: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// At the side on which the text starts.
  public static let natural: Self = Self(rawValue: "natural")
  /// At the left.
  public static let left: Self = Self(rawValue: "left")
  /// At the right.
  public static let right: Self = Self(rawValue: "right")
  /// In the middle.
  public static let center: Self = Self(rawValue: "center")
  /// With the words spread to fill each wrapped line but the last.
  public static let justified: Self = Self(rawValue: "justified")
}

/// Where an ellipsis replaces text that does not fit.
public struct CATextLayerTruncationMode: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// No ellipsis: the text is clipped.
  public static let none: Self = Self(rawValue: "none")
  /// An ellipsis at the start, middle or end of the last line.
  public static let start: Self = Self(rawValue: "start"), middle: Self = Self(rawValue: "middle"),
    end: Self = Self(rawValue: "end")
}

let textProperties = TextProperties()

struct TextProperties {
  private static let drawn = AnyProperty.Traits.needsDisplay

  let string = Property("string", .optional(LayerText.self), initially: nil, drawn)
  let font = Property("font", .optional(LayerFont.self), initially: nil, drawn)
  let fontSize = Property("fontSize", .number, initially: 36, [drawn, .animatesImplicitly])
  let foregroundColor = Property(
    "foregroundColor", .color, initially: .white, [drawn, .animatesImplicitly])
  let alignmentMode = Property(
    "alignmentMode", .discrete, initially: CATextLayerAlignmentMode.natural, drawn)
  let truncationMode = Property(
    "truncationMode", .discrete, initially: CATextLayerTruncationMode.none, drawn)
  let isWrapped = Property("wrapped", .discrete, initially: false, drawn)
}

/// A layer of text, from the top of its bounds and clipped to them.
open class CATextLayer: CALayer {
  /// A `String` or an `NSAttributedString`. Anything else is a finding.
  open var string: Any? {
    get { self[textProperties.string]?.object }
    set { set(textProperties.string, to: newValue) }
  }

  /// A `UIFont`, a `CGFont` or a font's name; Helvetica if nil. The size comes from `fontSize`.
  open var font: Any? {
    get { self[textProperties.font]?.object }
    set { set(textProperties.font, to: newValue) }
  }

  /// The size of the font in points. An attributed string uses its own sizes.
  open var fontSize: CGFloat {
    get { self[textProperties.fontSize] }
    set { self[textProperties.fontSize] = newValue }
  }

  /// The colour of the text; white unless set.
  open var foregroundColor: CGColor? {
    get { self[color: textProperties.foregroundColor] }
    set { self[color: textProperties.foregroundColor] = newValue }
  }

  /// How lines are aligned in the bounds.
  open var alignmentMode: CATextLayerAlignmentMode {
    get { self[textProperties.alignmentMode] }
    set { self[textProperties.alignmentMode] = newValue }
  }

  /// Where an ellipsis replaces text that does not fit.
  open var truncationMode: CATextLayerTruncationMode {
    get { self[textProperties.truncationMode] }
    set { self[textProperties.truncationMode] = newValue }
  }

  /// Whether lines break between words to fit the width.
  open var isWrapped: Bool {
    get { self[textProperties.isWrapped] }
    set { self[textProperties.isWrapped] = newValue }
  }

  /// The default value of a property. For a text layer, `needsDisplayOnBoundsChange` is true.
  open override class func defaultValue(forKey key: String) -> Any? {
    key == "needsDisplayOnBoundsChange" ? true : super.defaultValue(forKey: key)
  }

  /// A text layer draws again when its `contentsScale` changes.
  open override class func needsDisplay(forKey key: String) -> Bool {
    key == "contentsScale" || super.needsDisplay(forKey: key)
  }

  /// Draws the text, under whatever transform the context has.
  open override func draw(in ctx: CGContext) {
    guard let block = TextBlock(ofLayerWith: values) else { return }
    let text = block.drawing(at: values.bounds.origin)
    guard !text.isEmpty || !block.faults.isEmpty else { return }
    ctx.draw(hasFlippedAxis ? text.applying(values.bounds.verticalFlip) : text, flaws: block.flaws)
  }

  /// A copy of the layer with the values now on screen, animations included.
  open override func presentation() -> CATextLayer? { snapshot(as: CATextLayer()) }

  private static let table = PropertyTable(
    of: "CATextLayer", textProperties, inheriting: CALayer.propertyTable)

  override class var propertyTable: PropertyTable { table }

  private func set<Content: DiscreteValue>(_ property: Property<Content?>, to object: Any?) {
    let object = unwrapped(object)
    let content = object.flatMap(Content.value)
    self[property] = content
    refuse(property.key, if: object != nil && content == nil, "It takes \(Content.typeName).")
  }
}
