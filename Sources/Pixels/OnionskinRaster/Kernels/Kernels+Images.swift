import OnionskinLevels

#if AVX2_KERNELS
  import _Builtin_intrinsics.intel
#endif

// Each kernel here samples an image at `count` points, in whose units a pixel of the image is a unit
// square, and gives the four levels at each. Past its sides, an image's outermost pixels continue.
extension Kernels {
  package typealias Image = (pixels: UnsafePointer<UInt32>, width: Int, height: Int)

  /// From the pixel under each point.
  /// - Parameter slack: Added first, so that a point on a border goes to the later pixel despite
  ///   rounding error.
  @inline(never) package static func sampleNearest(
    _ image: Image, xs: UnsafePointer<Double>, ys: UnsafePointer<Double>, count: Int, slack: Double,
    into output: UnsafeMutablePointer<SIMD4<Double>>
  ) {
    forEach(below: count) {
      let x = clamp(xs[$0] + slack, 0, Double(image.width &- 1)).wholePart
      let y = clamp(ys[$0] + slack, 0, Double(image.height &- 1)).wholePart
      output[$0] = levels(image.pixels[y &* image.width &+ x])
    }
  }

  /// Finds the pixel of a row or column whose centre lies before each point, and replaces the point
  /// with how far past that centre it is.
  /// - Parameter limit: The number of pixels in the row or column.
  @inline(never) package static func locatePixels(
    _ points: UnsafeMutablePointer<Double>, count: Int, limit: Int,
    into indices: UnsafeMutablePointer<Int>
  ) {
    forEach(below: count) {
      let place = clamp(points[$0] - 0.5, 0, Double(limit &- 1))
      indices[$0] = place.wholePart
      points[$0] = place - Double(Int32(truncatingIfNeeded: place.wholePart))
    }
  }

  /// Points along a row or column, as `locatePixels` leaves them.
  package typealias Located = (indices: UnsafePointer<Int>, fractions: UnsafePointer<Double>)

  /// By interpolating along one row.
  @inline(never) package static func interpolateRow(
    _ row: UnsafePointer<UInt32>, width: Int, xs: Located, count: Int,
    into output: UnsafeMutablePointer<SIMD4<Double>>
  ) {
    forEach(below: count) {
      output[$0] = mix(row, width: width, at: xs.indices[$0], plus: xs.fractions[$0])
    }
  }

  /// By interpolating between the four nearest pixels.
  @inline(never) package static func interpolate(
    _ image: Image, xs: Located, ys: Located, count: Int,
    into output: UnsafeMutablePointer<SIMD4<Double>>
  ) {
    forEach(below: count) {
      let (x, y) = (xs.indices[$0], ys.indices[$0])
      let above = image.pixels + y &* image.width
      let below = image.pixels + min(y &+ 1, image.height &- 1) &* image.width
      let upper = mix(above, width: image.width, at: x, plus: xs.fractions[$0])
      let lower = mix(below, width: image.width, at: x, plus: xs.fractions[$0])
      output[$0] = upper + (lower - upper) * ys.fractions[$0]
    }
  }

  /// As the exact mean over an upright box about each point.
  /// - Parameters:
  ///   - sums: The image's summed-area table, whose rows are one entry wider than the image.
  ///   - sizes: The width and height of each box, which are at least 1.
  @inline(never) package static func average(
    _ sums: UnsafePointer<SIMD4<UInt32>>, width: Int, height: Int, xs: UnsafePointer<Double>,
    ys: UnsafePointer<Double>, sizes: UnsafePointer<SIMD2<Double>>, count: Int,
    into output: UnsafeMutablePointer<SIMD4<Double>>
  ) {
    forEach(below: count) { index in
      let across = Side(center: xs[index], length: sizes[index].x, limit: width)
      let down = Side(center: ys[index], length: sizes[index].y, limit: height)
      output[index] = down.mean { top, bottom in
        let above = sums + top &* (width &+ 1)
        let below = sums + bottom &* (width &+ 1)
        return across.mean { left, right in
          let toRight: SIMD4<UInt32> = below[right] &- above[right]
          let toLeft: SIMD4<UInt32> = below[left] &- above[left]
          return widened(toRight &- toLeft)
        }
      }
    }
  }
}

/// The levels of a row, a fraction of the way from one pixel to the next.
@inline(__always) private func mix(
  _ row: UnsafePointer<UInt32>, width: Int, at index: Int, plus fraction: Double
) -> SIMD4<Double> {
  let left = levels(row[index])
  return left + (levels(row[min(index &+ 1, width &- 1)]) - left) * fraction
}

/// One side of a box, cut to the image. It touches whole pixels, less a part of the outer two.
private struct Side {
  private let low: Double
  private let high: Double
  /// The first pixel that it touches, and the one after the last.
  private let start: Int
  private let end: Int

  @inline(__always) init(center: Double, length: Double, limit: Int) {
    // A box that has left the image keeps the outermost pixel.
    low = clamp(center - length / 2, 0, Double(limit &- 1))
    let farthest = clamp(low + length, 0, Double(limit))
    high = clamp(clamp(center + length / 2, 0, farthest), low + 1, .infinity)
    start = low.wholePart
    end = min(high.wholePart, limit &- 1) &+ 1
  }

  /// The mean over the side, given the sum over any range of whole pixels.
  @inline(__always) func mean(of sum: (_ start: Int, _ end: Int) -> SIMD4<Double>) -> SIMD4<Double>
  {
    let before = sum(start, start &+ 1) * (low - Double(start))
    let after = sum(end &- 1, end) * (Double(end) - high)
    return (sum(start, end) - before - after) / (high - low)
  }
}

/// `low` if the value is not a number.
@inline(__always) private func clamp(_ value: Double, _ low: Double, _ high: Double) -> Double {
  let atLeastLow = value > low ? value : low
  return atLeastLow < high ? atLeastLow : high
}

@inline(__always) private func levels(_ pixel: UInt32) -> SIMD4<Double> {
  #if AVX2_KERNELS
    return _mm256_cvtepi32_pd(_mm_cvtepu8_epi32(_mm_cvtsi32_si128(Int32(bitPattern: pixel))))
  #else
    return pixel.levels
  #endif
}

/// Whole numbers as the low bits of 2⁵², less 2⁵². The standard conversion is a scalar loop.
@inline(__always) private func widened(_ numbers: SIMD4<UInt32>) -> SIMD4<Double> {
  let highBits = UInt32(truncatingIfNeeded: (0x1p52 as Double).bitPattern >> 32)
  let words = SIMD8(
    numbers[0], highBits, numbers[1], highBits, numbers[2], highBits, numbers[3], highBits)
  return unsafeBitCast(words, to: SIMD4<Double>.self) - 0x1p52
}

@inline(__always) private func forEach(below count: Int, _ body: (Int) -> Void) {
  var index = 0
  while index < count {
    body(index)
    index &+= 1
  }
}
