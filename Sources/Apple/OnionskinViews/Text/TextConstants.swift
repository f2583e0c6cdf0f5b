import OnionskinText

/// How lines of text are aligned horizontally.
public enum NSTextAlignment: Int, Sendable {
  /// `justified` spreads words to fill the line, and `natural` aligns to the leading side.
  case left, center, right, justified, natural

  var typeset: ParagraphStyle.Alignment {
    switch self {
    case .left: .left
    case .center: .center
    case .right: .right
    case .justified: .justified
    case .natural: .natural
    }
  }
}

/// What becomes of a line that is too long.
public enum NSLineBreakMode: Int, Sendable {
  /// It goes on in the next line, after a word or after any character.
  case byWordWrapping, byCharWrapping
  /// It is cut off at the edge.
  case byClipping
  /// An ellipsis takes the place of a part of it.
  case byTruncatingHead, byTruncatingTail, byTruncatingMiddle

  var typeset: ParagraphStyle.Breaking {
    switch self {
    case .byWordWrapping: .words
    case .byCharWrapping: .characters
    case .byClipping: .clip
    case .byTruncatingHead: .head
    case .byTruncatingTail: .tail
    case .byTruncatingMiddle: .middle
    }
  }
}

/// The side on which a paragraph starts.
public enum NSWritingDirection: Int, Sendable {
  /// The direction of the paragraph's first letter.
  case natural = -1
  /// That direction, whatever the text.
  case leftToRight, rightToLeft
}

/// Where text stays when a label shrinks it.
public enum UIBaselineAdjustment: Int, Sendable {
  /// Keeps the text's baseline, its middle, or with `none` its top.
  case alignBaselines, alignCenters, none
}

extension NSParagraphStyle {
  /// Refinements of where lines are broken.
  public struct LineBreakStrategy: OptionSet, Hashable, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt
    /// Creates a strategy from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Not followed: it is a finding.
    public static let pushOut: Self = Self(rawValue: 1),
      hangulWordPriority: Self = Self(rawValue: 2)
    /// A label's own, with which each line takes as many words as fit.
    public static let standard: Self = Self(rawValue: 0xFFFF)

    var faults: [TextFault] {
      guard !isEmpty && self != .standard else { return [] }
      return [
        TextFault(
          .unsupported, "lineBreakStrategy", "Each line takes as many words as fit. Use .standard.")
      ]
    }
  }
}

extension NSAttributedString {
  /// An effect on text. None is drawn: each is a finding.
  public struct TextEffectStyle: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String
    /// Creates a style from its name.
    public init(rawValue: String) { self.rawValue = rawValue }
    /// Pressed into the page.
    public static let letterpressStyle: Self = Self(rawValue: "_UIKitNewLetterpressStyle")
  }
}

/// A place in a line that a tab leads to.
open class NSTextTab: NSObject {
  /// The key of an option. Any option is a finding.
  public struct OptionKey: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String
    /// Creates a key from its name.
    public init(rawValue: String) { self.rawValue = rawValue }
    /// The characters that a column is aligned on.
    public static let columnTerminators: Self = Self(
      rawValue: "NSTabColumnTerminatorsAttributeName")
  }

  /// Which part of the text that follows lies at the stop.
  public let alignment: NSTextAlignment
  /// The distance from the leading edge.
  public let location: CGFloat
  /// The options.
  public let options: [OptionKey: Any]

  /// Creates a stop.
  public init(
    textAlignment alignment: NSTextAlignment, location loc: CGFloat, options: [OptionKey: Any] = [:]
  ) {
    self.alignment = alignment
    self.location = loc
    self.options = options
  }

  var shareBefore: Double { alignment == .right ? 1 : alignment == .center ? 0.5 : 0 }

  /// Whether the two have the same alignment and location.
  open override func isEqual(_ object: Any?) -> Bool {
    (object as? NSTextTab).map { $0.alignment == alignment && $0.location == location } ?? false
  }

  /// A hash of the location.
  open override var hash: Int { location.hashValue }
}

/// The shadow of text.
open class NSShadow: NSObject, NSCopying {
  private let tag = AttributeTag()
  /// How far the shadow is moved.
  open var shadowOffset: CGSize = .zero
  /// Twice the standard deviation of its blur.
  open var shadowBlurRadius: CGFloat = 0
  /// A `UIColor` or a `CGColor`; at first black at a third of full opacity.
  open var shadowColor: Any? = UIColor(white: 0, alpha: 1.0 / 3)

  /// Another shadow with the same properties.
  open func copy(with zone: NSZone? = nil) -> Any {
    let copy = NSShadow()
    copy.shadowOffset = shadowOffset
    copy.shadowBlurRadius = shadowBlurRadius
    copy.shadowColor = shadowColor
    return copy
  }

  /// Whether all their properties are equal.
  open override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? NSShadow else { return false }
    return other.typesetShadow == typesetShadow
      && other.shadowColor as? UIColor == shadowColor as? UIColor
  }

  /// A hash of the blur.
  open override var hash: Int { shadowBlurRadius.hashValue }
}

extension NSShadow: ShadowAttribute {
  package var typesetShadow: TextStyle.Shadow? {
    let color = (shadowColor as? UIColor)?.cgColor ?? shadowColor as? CGColor
    return color.map {
      TextStyle.Shadow(offset: Point(shadowOffset), sigma: shadowBlurRadius / 2, color: $0.color)
    }
  }
}
