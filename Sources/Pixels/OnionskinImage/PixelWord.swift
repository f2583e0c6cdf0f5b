/// A pixel of four equal channels, red lowest.
@usableFromInline package protocol PixelWord: FixedWidthInteger, UnsignedInteger, Sendable {}

extension UInt32: PixelWord {}
extension UInt64: PixelWord {}

extension PixelWord {
  @inlinable @inline(__always) package static var channelBits: Int { bitWidth / 4 }

  @inlinable @inline(__always) package var alpha: Self { self &>> (3 * Self.channelBits) }

  @inlinable @inline(__always) package func channel(_ index: Int) -> Int {
    Int(truncatingIfNeeded: self &>> (index * Self.channelBits)) & ((1 << Self.channelBits) - 1)
  }

  /// The pixel in 8 bits.
  @inlinable @inline(__always) package var narrowed: UInt32 {
    if Self.bitWidth == 32 { return UInt32(truncatingIfNeeded: self) }
    // 65,535 is 257 times 255, so dividing by 257 maps one range on to the other.
    return (0..<4).reduce(0) { pixel, index in
      let level = UInt32((channel(index) + 128) / 257)
      return pixel | (level << (8 * index))
    }
  }

  /// The largest channel difference in 8-bit levels, rounded up. Transparency has no colour, so
  /// against it only alpha differs.
  @inlinable @inline(__always) package func delta(to other: Self) -> Int {
    var largest = abs(channel(3) - other.channel(3))
    if alpha != 0 && other.alpha != 0 {
      for index in 0..<3 {
        largest = Swift.max(largest, abs(channel(index) - other.channel(index)))
      }
    }
    return Self.bitWidth == 32 ? largest : (largest + 256) / 257
  }
}
