// Conversions between a pixel's 8-bit levels and numbers. They have no branches and cannot trap, so
// loops of them become vector code. The module imports nothing, so that the kernels can import it.

extension UInt32 {
  /// Creates the 8-bit level of a fraction that is within a thousandth of the range 0 to 1.
  ///
  /// It adds a little more than a half. That keeps values that should be exactly halfway, such as
  /// an opacity of 0.5 reached by different sums, from rounding both ways. Part of the format.
  @inlinable @inline(__always) package init(levelOf fraction: Double) {
    self.init(truncatingIfNeeded: (fraction * 255 + 0.5001).wholePart)
  }

  /// Creates a pixel from four such fractions, with red in its low byte.
  @inlinable @inline(__always) package init(red: Double, green: Double, blue: Double, alpha: Double)
  {
    self = UInt32(levelOf: red) | (UInt32(levelOf: green) &<< 8)
    self |= (UInt32(levelOf: blue) &<< 16) | (UInt32(levelOf: alpha) &<< 24)
  }

  /// Creates a pixel from red, green, blue and alpha, each of which is first limited to 0 to 1.
  @inlinable @inline(__always) package init(packing channels: SIMD4<Double>) {
    self.init(
      red: channels.x.saturated, green: channels.y.saturated, blue: channels.z.saturated,
      alpha: channels.w.saturated)
  }

  /// One of a pixel's channels, from 0 to 255. Red is 0, and alpha is 3.
  @inlinable @inline(__always) package func level(_ channel: UInt32) -> Double {
    Double(Int32(bitPattern: (self &>> (8 &* channel)) & 255))
  }

  /// A pixel's four channels, from 0 to 255.
  @inlinable @inline(__always) package var levels: SIMD4<Double> {
    SIMD4(level(0), level(1), level(2), level(3))
  }
}

extension Double {
  /// The nearest number from 0 to 1; 0 if this is not a number.
  @inlinable @inline(__always) package var saturated: Double {
    let atLeastZero = self > 0 ? self : 0
    return atLeastZero < 1 ? atLeastZero : 1
  }

  /// The number rounded down, if it is from 0 to 2³¹.
  ///
  /// Adding 2⁵² rounds it to the nearest whole number, and leaves that in the low bits.
  @inlinable @inline(__always) package var wholePart: Int {
    let shifted = self + 0x1p52
    let nearest = Int(truncatingIfNeeded: shifted.bitPattern & 0xFFFF_FFFF)
    return shifted - 0x1p52 > self ? nearest &- 1 : nearest
  }
}
