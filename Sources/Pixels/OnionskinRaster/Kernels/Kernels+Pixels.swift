import OnionskinLevels

extension Kernels {
  /// Divides the colours of `count` premultiplied pixels by their alpha.
  @inline(never) package static func unpremultiply(
    _ source: UnsafePointer<UInt32>, into output: UnsafeMutablePointer<UInt32>, count: Int
  ) {
    let batch = 64
    var start = 0
    while start < count {
      let end = min(count, start &+ batch)
      // Transparent and opaque pixels are right as they are, and are most of any frame. Only their
      // alphas, 0 and 255, have no bit above the lowest once 1 is added.
      var translucency: UInt32 = 0
      forEach(from: start, to: end) {
        output[$0] = source[$0]
        translucency |= (source[$0] &+ 0x0100_0000) & 0xFE00_0000
      }
      if translucency != 0 { forEach(from: start, to: end) { output[$0] = straight(source[$0]) } }
      start = end
    }
  }

  /// Makes pixels of `count` sets of levels, each times `gain`, which takes them to the range 0 to 1.
  @inline(never) package static func pack(
    _ levels: UnsafePointer<SIMD4<Double>>, gain: SIMD4<Double>,
    into output: UnsafeMutablePointer<UInt32>, count: Int
  ) {
    packPairs(gain: gain, into: output, count: count) { load(pairAt: levels + $0) }
  }

  /// Does as `pack`, with levels that are `fraction` of the way from one row to another.
  @inline(never) package static func packBetween(
    _ upper: UnsafePointer<SIMD4<Double>>, and lower: UnsafePointer<SIMD4<Double>>,
    fraction: Double, gain: SIMD4<Double>, into output: UnsafeMutablePointer<UInt32>, count: Int
  ) {
    packPairs(gain: gain, into: output, count: count) {
      let top = load(pairAt: upper + $0)
      let change: SIMD8<Double> = load(pairAt: lower + $0) - top
      return top + change * fraction
    }
  }

  /// Copies the alpha of `count` pixels.
  @inline(never) package static func copyAlpha(
    _ source: UnsafePointer<UInt32>, into output: UnsafeMutablePointer<UInt8>, count: Int
  ) {
    forEach(from: 0, to: count) { output[$0] = UInt8(truncatingIfNeeded: source[$0] &>> 24) }
  }

  /// Finds the points to which a map takes the centres of `count` pixels, from (`left`, `y`) on.
  /// - Parameter map: The rows of a `Transform`'s matrix.
  @inline(never) package static func mapCenters(
    left: Int, y: Int, count: Int, by map: (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>),
    xs: UnsafeMutablePointer<Double>, ys: UnsafeMutablePointer<Double>
  ) {
    let (perX, perY, offset) = map
    let centerY = Double(y) + 0.5
    @inline(__always) func coordinate(_ axis: Int, at index: Int) -> Double {
      let centerX = Double(Int32(truncatingIfNeeded: left &+ index)) + 0.5
      return perX[axis] * centerX + perY[axis] * centerY + offset[axis]
    }
    forEach(from: 0, to: count) {
      xs[$0] = coordinate(0, at: $0)
      ys[$0] = coordinate(1, at: $0)
    }
    guard perX.z != 0 || perY.z != 0 || offset.z != 1 else { return }
    forEach(from: 0, to: count) {
      let depth = coordinate(2, at: $0)
      xs[$0] /= depth
      ys[$0] /= depth
    }
  }
}

@inline(__always) private func forEach(from start: Int, to end: Int, _ body: (Int) -> Void) {
  var index = start
  while index < end {
    body(index)
    index &+= 1
  }
}

/// Each colour is (255 level + alpha / 2) / alpha in whole numbers, and at most 255.
///
/// Vectors cannot divide whole numbers. The floor of n / alpha is the whole number nearest to
/// (n + ½) / alpha − ½, which is at least 1/510 from a tie: far more than a `Float` errs by.
@inline(__always) private func straight(_ pixel: UInt32) -> UInt32 {
  let alpha = pixel &>> 24
  let reciprocal = 1 / Float(Int32(bitPattern: alpha > 1 ? alpha : 1))
  // Adding this rounds to a whole number, and leaves that in the low bits.
  let rounder: Float = 0x1.8p23
  @inline(__always) func channel(at shift: UInt32) -> UInt32 {
    let dividend = ((pixel &>> shift) & 255) &* 255 &+ (alpha &>> 1)
    let quotient = (Float(Int32(bitPattern: dividend)) + 0.5) * reciprocal - 0.5
    let level = (quotient + rounder).bitPattern &- rounder.bitPattern
    return (level < 255 ? level : 255) &<< shift
  }
  return channel(at: 0) | channel(at: 8) | channel(at: 16) | (alpha &<< 24)
}

@inline(__always) private func load(pairAt address: UnsafeRawPointer) -> SIMD8<Double> {
  address.loadUnaligned(as: SIMD8<Double>.self)
}

/// - Parameter count: An even number.
@inline(__always) private func packPairs(
  gain: SIMD4<Double>, into output: UnsafeMutablePointer<UInt32>, count: Int,
  levels: (Int) -> SIMD8<Double>
) {
  let gains = SIMD8(lowHalf: gain, highHalf: gain)
  forEach(from: 0, to: count >> 1) { pair in
    let channels = levels(2 &* pair) * gains
    var bytes = SIMD8<UInt8>.zero
    for lane in 0..<8 { bytes[lane] = UInt8(truncatingIfNeeded: UInt32(levelOf: channels[lane])) }
    UnsafeMutableRawPointer(output + 2 &* pair).storeBytes(of: bytes, as: SIMD8<UInt8>.self)
  }
}
