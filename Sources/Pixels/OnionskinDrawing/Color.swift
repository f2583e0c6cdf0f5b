import OnionskinSupport

/// A colour in sRGB, not premultiplied by its alpha. Channels run from 0 to 1, and are clamped when
/// drawn.
public struct Color: Hashable, Sendable {
  /// The red channel.
  public var red: Double
  /// The green channel.
  public var green: Double
  /// The blue channel.
  public var blue: Double
  /// The opacity.
  public var alpha: Double

  /// Creates a colour.
  public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// Creates a colour from `#rrggbb` or `#rrggbbaa`. It fails for any other text.
  public init?(hex: String) {
    let digits = hex.dropFirst(hex.hasPrefix("#") ? 1 : 0)
    guard [6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit),
      let value = UInt32(digits.count == 6 ? digits + "ff" : digits, radix: 16)
    else { return nil }
    func channel(_ shift: UInt32) -> Double { Double((value >> shift) & 255) / 255 }
    self.init(red: channel(24), green: channel(16), blue: channel(8), alpha: channel(0))
  }

  /// Opaque black.
  public static let black: Color = Color(red: 0, green: 0, blue: 0)
  /// Opaque white.
  public static let white: Color = Color(red: 1, green: 1, blue: 1)
  /// Transparent black.
  public static let clear: Color = Color(red: 0, green: 0, blue: 0, alpha: 0)

  package init(_ channels: SIMD4<Double>) {
    self.init(red: channels.x, green: channels.y, blue: channels.z, alpha: channels.w)
  }

  package var channels: SIMD4<Double> { SIMD4(red, green, blue, alpha) }

  package var isFinite: Bool { (red + green + blue + alpha).isFinite }

  /// The channels clamped, and the colour multiplied by alpha.
  package var premultiplied: SIMD4<Double> {
    SIMD4(red.clamped(0, 1), green.clamped(0, 1), blue.clamped(0, 1), 1) * alpha.clamped(0, 1)
  }

  func multiplied(by factor: Color) -> Color { Color(channels * factor.channels) }

  package func faded(by opacity: Double) -> Color { Color(channels * SIMD4(1, 1, 1, opacity)) }
}
