import OnionskinSupport

extension Color {
  /// A fraction from 0 to 1 in 8 bits.
  ///
  /// It adds a little more than a half. That keeps values that should be exactly halfway, such as
  /// an opacity of 0.5 reached by different sums, from rounding both ways. Part of the format.
  @inlinable package static func level(of fraction: Double) -> UInt32 {
    UInt32(fraction.clamped(0, 1) * 255 + 0.5001)
  }
}

extension UInt32 {
  /// Creates a pixel from four channels that run from 0 to 1, with red in its low byte.
  @inlinable package init(packing channels: SIMD4<Double>) {
    let red = Color.level(of: channels.x)
    let green = Color.level(of: channels.y) << 8
    let blue = Color.level(of: channels.z) << 16
    let alpha = Color.level(of: channels.w) << 24
    self = red | green | blue | alpha
  }

  /// A pixel's four channels, from 0 to 255.
  @inlinable package var levels: SIMD4<Double> {
    SIMD4(
      Double(self & 255), Double((self >> 8) & 255), Double((self >> 16) & 255), Double(self >> 24))
  }
}
