// swift-format-ignore: AlwaysUseLowerCamelCase
/// A number so large that, as a `repeatCount`, it means for ever.
public let HUGE: Float = .greatestFiniteMagnitude

/// Margins on the four sides of a rectangle.
public struct UIEdgeInsets: Hashable, Sendable {
  /// The margins.
  public var top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat

  /// Creates insets.
  public init(top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0) {
    self.top = top
    self.left = left
    self.bottom = bottom
    self.right = right
  }

  /// No margins.
  public static let zero: UIEdgeInsets = UIEdgeInsets()
}

/// Margins whose sides follow the direction of reading.
public struct NSDirectionalEdgeInsets: Hashable, Sendable {
  /// The margins.
  public var top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat

  /// Creates insets.
  public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  /// No margins.
  public static let zero: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets()
}

/// A displacement.
public struct UIOffset: Hashable, Sendable {
  /// The parts.
  public var horizontal: CGFloat, vertical: CGFloat

  /// Creates a displacement.
  public init(horizontal: CGFloat = 0, vertical: CGFloat = 0) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  /// No displacement.
  public static let zero: UIOffset = UIOffset()
}

/// The sides of a rectangle.
public struct UIRectEdge: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt
  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// The sides.
  public static let top: Self = Self(rawValue: 1), left: Self = Self(rawValue: 2),
    bottom: Self = Self(rawValue: 4), right: Self = Self(rawValue: 8),
    all: Self = Self(rawValue: 15)
}

/// The sides of a rectangle, by the direction of reading.
public struct NSDirectionalRectEdge: OptionSet, Hashable, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt
  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// The sides.
  public static let top: Self = Self(rawValue: 1), leading: Self = Self(rawValue: 2),
    bottom: Self = Self(rawValue: 4), trailing: Self = Self(rawValue: 8),
    all: Self = Self(rawValue: 15)
}

extension CGRect {
  /// The rectangle inside the margins.
  public func inset(by insets: UIEdgeInsets) -> CGRect {
    CGRect(
      x: minX + insets.left, y: minY + insets.top, width: width - insets.left - insets.right,
      height: height - insets.top - insets.bottom)
  }
}

extension NSCoder {
  /// The point in text such as `"{3, -4.5}"`; zero if there is none.
  public class func cgPoint(for string: String) -> CGPoint {
    let numbers = string.split { "{}, \t".contains($0) }.compactMap { Double($0) }
    return numbers.count == 2 ? CGPoint(x: numbers[0], y: numbers[1]) : .zero
  }
}
