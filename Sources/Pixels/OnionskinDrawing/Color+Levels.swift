@_exported import OnionskinLevels

extension Color {
  /// A fraction from 0 to 1 in 8 bits.
  @inlinable package static func level(of fraction: Double) -> UInt32 {
    UInt32(levelOf: fraction.saturated)
  }
}
