// swift-format-ignore: AlwaysUseLowerCamelCase
/// A number so large that, as a `repeatCount`, it means for ever.
public let HUGE: Float = .greatestFiniteMagnitude

/// Margins on the four sides of a rectangle.
public struct UIEdgeInsets: Hashable, Sendable {
  /// The margins.
  public var top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat

  /// Creates insets.
  public init(top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0) {
    (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
  }

  /// No margins.
  public static let zero: UIEdgeInsets = UIEdgeInsets()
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
