/// How much a constraint matters, from just above 0 to 1000.
public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
  /// The number.
  public var rawValue: Float

  /// Creates a priority.
  public init(rawValue: Float) { self.rawValue = rawValue }
  /// Creates a priority.
  public init(_ rawValue: Float) { self.rawValue = rawValue }

  /// The priority of a constraint that must hold: 1000.
  public static let required: Self = Self(rawValue: 1000)
  /// The default priority with which content resists being squeezed: 750.
  public static let defaultHigh: Self = Self(rawValue: 750)
  /// The default priority with which content resists being stretched: 250.
  public static let defaultLow: Self = Self(rawValue: 250)
  /// The priority with which `systemLayoutSizeFitting` pulls towards its target: 50.
  public static let fittingSizeLevel: Self = Self(rawValue: 50)
  /// The levels at which a Mac resizes its windows.
  public static let dragThatCanResizeScene: Self = Self(rawValue: 510),
    sceneSizeStayPut: Self = Self(rawValue: 500),
    dragThatCannotResizeScene: Self = Self(rawValue: 490)

  /// Whether the first is the weaker.
  public static func < (lhs: Self, rhs: Self) -> Bool { lhs.rawValue < rhs.rawValue }
  /// A stronger priority.
  public static func + (lhs: Self, rhs: Float) -> Self { Self(lhs.rawValue + rhs) }
  /// A stronger priority.
  public static func + (lhs: Float, rhs: Self) -> Self { rhs + lhs }
  /// A weaker priority.
  public static func - (lhs: Self, rhs: Float) -> Self { Self(lhs.rawValue - rhs) }
  /// How much stronger the first is.
  public static func - (lhs: Self, rhs: Self) -> Float { lhs.rawValue - rhs.rawValue }
  /// Makes a priority stronger.
  public static func += (lhs: inout Self, rhs: Float) { lhs.rawValue += rhs }
  /// Makes a priority weaker.
  public static func -= (lhs: inout Self, rhs: Float) { lhs.rawValue -= rhs }

  /// The nearest priority that iOS takes, with a finding if that is another.
  func validated() -> Self {
    guard !(0...Self.required.rawValue).contains(rawValue) else { return self }
    reportLayoutMistake("A layout priority must be from 0 to 1000, not \(rawValue).")
    return rawValue < 0 ? Self(rawValue: 0) : .required
  }
}

extension NSLayoutConstraint {
  /// How the two sides of a constraint compare.
  public enum Relation: Int, Sendable {
    /// The relations.
    case lessThanOrEqual = -1
    case equal, greaterThanOrEqual
  }

  /// A direction of layout.
  public enum Axis: Int, Sendable {
    /// The two axes.
    case horizontal, vertical

    static let both: [Axis] = [.horizontal, .vertical]

    var other: Axis { self == .horizontal ? .vertical : .horizontal }
    var start: Attribute { self == .horizontal ? .leading : .top }
    var end: Attribute { self == .horizontal ? .trailing : .bottom }
    var middle: Attribute { self == .horizontal ? .centerX : .centerY }
    var length: Attribute { self == .horizontal ? .width : .height }

    func length(of size: CGSize) -> CGFloat { self == .horizontal ? size.width : size.height }
  }

  /// A position or a length of a view or a guide.
  public enum Attribute: Int, Sendable {
    /// The missing side of a constraint to a constant.
    case notAnAttribute
    /// The edges, size and centre of the alignment rectangle.
    case left, right, top, bottom, leading, trailing, width, height, centerX, centerY
    /// The baselines of the text.
    case lastBaseline, firstBaseline
    /// The edges and centre of the rectangle inside the layout margins.
    case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
    case centerXWithinMargins, centerYWithinMargins

    /// The attribute of the margins' guide that this one stands for, if it does.
    var withinMargins: Attribute? {
      switch self {
      case .leftMargin: .left
      case .rightMargin: .right
      case .topMargin: .top
      case .bottomMargin: .bottom
      case .leadingMargin: .leading
      case .trailingMargin: .trailing
      case .centerXWithinMargins: .centerX
      case .centerYWithinMargins: .centerY
      default: nil
      }
    }

    var axis: Axis {
      switch withinMargins ?? self {
      case .left, .right, .leading, .trailing, .width, .centerX: .horizontal
      default: .vertical
      }
    }

    var isLength: Bool { self == .width || self == .height }

    /// Whether it changes sides under right to left.
    var isDirectional: Bool {
      switch self {
      case .leading, .trailing, .leadingMargin, .trailingMargin: true
      default: false
      }
    }

    var isLeftOrRight: Bool {
      switch self {
      case .left, .right, .leftMargin, .rightMargin: true
      default: false
      }
    }
  }

  /// How a visual format is read, and how its views line up across its axis.
  public struct FormatOptions: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt
    /// Creates options from their bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    init(aligning attribute: Attribute) { rawValue = 1 << UInt(attribute.rawValue) }

    /// The attribute that all the views share.
    public static let alignAllLeft: Self = Self(aligning: .left),
      alignAllRight: Self = Self(aligning: .right), alignAllTop: Self = Self(aligning: .top),
      alignAllBottom: Self = Self(aligning: .bottom),
      alignAllLeading: Self = Self(aligning: .leading),
      alignAllTrailing: Self = Self(aligning: .trailing),
      alignAllCenterX: Self = Self(aligning: .centerX),
      alignAllCenterY: Self = Self(aligning: .centerY),
      alignAllLastBaseline: Self = Self(aligning: .lastBaseline),
      alignAllFirstBaseline: Self = Self(aligning: .firstBaseline)
    /// The order of the views in a horizontal format.
    public static let directionLeadingToTrailing: Self = [],
      directionLeftToRight: Self = Self(rawValue: 1 << 16),
      directionRightToLeft: Self = Self(rawValue: 2 << 16)
    /// What the spaces of a vertical format lie between.
    public static let spacingEdgeToEdge: Self = [],
      spacingBaselineToBaseline: Self = Self(rawValue: 1 << 19)
    /// The bits of each group of options.
    public static let alignmentMask: Self = Self(rawValue: 0xFFFF),
      directionMask: Self = Self(rawValue: 3 << 16), spacingMask: Self = Self(rawValue: 1 << 19)
  }
}

/// The gaps that iOS leaves where a layout asks for the standard one.
enum SystemSpacing {
  static let betweenSiblings: CGFloat = 8
  static let insideSuperview: CGFloat = 20
}

/// The property that findings about layout name.
let constraintsKey = "constraints"

/// Reports what raises an exception on iOS.
func reportLayoutMistake(_ message: String) {
  reportMistake(.invalidValue, property: constraintsKey, message)
}
