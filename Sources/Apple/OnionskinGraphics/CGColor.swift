import OnionskinDrawing

/// A colour in sRGB.
public final class CGColor: Hashable, Sendable {
  package let color: Color

  package init(_ color: Color) { self.color = color }

  /// Creates a colour from channels that run from 0 to 1.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(red: red, green: green, blue: blue, alpha: alpha))
  }

  /// Creates a colour from channels that run from 0 to 1.
  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Creates a grey.
  public convenience init(gray: CGFloat, alpha: CGFloat) {
    self.init(red: gray, green: gray, blue: gray, alpha: alpha)
  }

  /// Opaque black.
  public static let black: CGColor = CGColor(.black)
  /// Opaque white.
  public static let white: CGColor = CGColor(.white)
  /// Transparent black.
  public static let clear: CGColor = CGColor(.clear)

  /// The opacity.
  public var alpha: CGFloat { color.alpha }

  /// Red, green, blue and alpha.
  public var components: [CGFloat]? {
    [color.red, color.green, color.blue, color.alpha].map { CGFloat($0) }
  }

  /// Always 4.
  public var numberOfComponents: Int { 4 }

  /// The same colour at another opacity.
  public func copy(alpha: CGFloat) -> CGColor? {
    CGColor(red: color.red, green: color.green, blue: color.blue, alpha: alpha)
  }

  /// Whether all channels are equal.
  public static func == (a: CGColor, b: CGColor) -> Bool { a.color == b.color }

  /// Hashes the channels.
  public func hash(into hasher: inout Hasher) { hasher.combine(color) }
}
