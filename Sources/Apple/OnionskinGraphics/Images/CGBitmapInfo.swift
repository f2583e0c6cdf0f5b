/// Whether pixels have alpha, where it lies, and whether the colours are multiplied by it.
public enum CGImageAlphaInfo: UInt32, Sendable {
  /// The arrangements.
  case none, premultipliedLast, premultipliedFirst, last, first, noneSkipLast, noneSkipFirst,
    alphaOnly
}

/// The order of a pixel's bytes.
public enum CGImageByteOrderInfo: UInt32, Sendable {
  /// The byte orders. A little-endian one reverses the components of a pixel of that many bits.
  case orderDefault = 0, order16Little = 0x1000, order32Little = 0x2000, order16Big = 0x3000,
    order32Big = 0x4000
}

/// How pixels lie in memory: the raw value of a `CGImageAlphaInfo`, with a byte order.
public struct CGBitmapInfo: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt32
  /// Creates a description from its bits.
  public init(rawValue: UInt32) { self.rawValue = rawValue }
  /// The bits that hold the alpha's arrangement, and those that hold the byte order.
  public static let alphaInfoMask: Self = Self(rawValue: 0x1F),
    byteOrderMask: Self = Self(rawValue: 0x7000)
  /// Components are floating-point numbers, which is a finding.
  public static let floatComponents: Self = Self(rawValue: 0x100)
  /// The byte orders.
  public static let byteOrderDefault: Self = [], byteOrder16Little: Self = Self(rawValue: 0x1000),
    byteOrder32Little: Self = Self(rawValue: 0x2000), byteOrder16Big: Self = Self(rawValue: 0x3000),
    byteOrder32Big: Self = Self(rawValue: 0x4000)
}
