import OnionskinLevels

// The order in which a blur sums its products is part of the format.
extension Kernels {
  /// Blurs 32 cells of a silhouette from side to side.
  /// - Parameters:
  ///   - bytes: The alphas that the cells read, which are 31 more than `taps`.
  ///   - window: Scratch memory for as many numbers.
  @inline(never) package static func blurAcross(
    _ bytes: UnsafePointer<UInt8>, weights: UnsafePointer<Float>, taps: Int,
    window: UnsafeMutablePointer<Float>, into output: UnsafeMutablePointer<Float>
  ) {
    forEach(below: RowSum.length &+ taps &- 1) { window[$0] = Float(bytes[$0]) / 255 }
    var sum = RowSum()
    forEach(below: taps) { sum.add(window + (taps &- 1 &- $0), times: weights[$0]) }
    sum.store(at: output)
  }

  /// Blurs 32 cells from top to bottom.
  /// - Parameter places: For each tap from the top, which of `rows` it reads.
  @inline(never) package static func blurDown(
    _ rows: UnsafePointer<Float>, places: UnsafePointer<UInt16>, weights: UnsafePointer<Float>,
    taps: Int, into output: UnsafeMutablePointer<Float>
  ) {
    var sum = RowSum()
    forEach(below: taps) {
      sum.add(rows + Int(places[$0]) &* RowSum.length, times: weights[taps &- 1 &- $0])
    }
    sum.store(at: output)
  }

  /// Interpolates a row of cells at `count` pixels, each a fraction past one of the cells.
  @inline(never) package static func interpolateCells(
    _ cells: UnsafePointer<Float>, at indices: UnsafePointer<Int32>,
    fractions: UnsafePointer<Float>, count: Int, into output: UnsafeMutablePointer<Float>
  ) {
    forEach(below: count >> 3) { block in
      let first = block &* 8
      // Each cell is fetched with its right neighbour, which halves the scattered loads.
      var pairs = SIMD8<UInt64>.zero
      for lane in 0..<8 {
        let cell = UnsafeRawPointer(cells + Int(indices[first &+ lane]))
        pairs[lane] = cell.loadUnaligned(as: UInt64.self)
      }
      let both = unsafeBitCast(pairs, to: SIMD16<Float>.self)
      let (left, right) = (both.evenHalf, both.oddHalf)
      let fraction = UnsafeRawPointer(fractions + first).loadUnaligned(as: SIMD8<Float>.self)
      let change: SIMD8<Float> = (right - left) * fraction
      UnsafeMutableRawPointer(output + first).storeBytes(of: left + change, as: SIMD8<Float>.self)
    }
  }

  /// Makes `count` pixels of a premultiplied colour, at alphas `fraction` of the way between two rows.
  @inline(never) package static func shadeShadow(
    between upper: UnsafePointer<Float>, and lower: UnsafePointer<Float>, fraction: Float,
    color: SIMD4<Double>, into output: UnsafeMutablePointer<UInt32>, count: Int
  ) {
    @inline(__always) func alpha(at index: Int) -> Double {
      Double(upper[index] + (lower[index] - upper[index]) * fraction)
    }
    if color.x == 0 && color.y == 0 && color.z == 0 {
      return forEach(below: count) { output[$0] = UInt32(levelOf: color.w * alpha(at: $0)) &<< 24 }
    }
    forEach(below: count) {
      let alpha = alpha(at: $0)
      output[$0] = UInt32(
        red: color.x * alpha, green: color.y * alpha, blue: color.z * alpha, alpha: color.w * alpha)
    }
  }
}

/// A sum of rows of 32 cells, as four vectors. One vector of 32 would compile to a scalar loop.
private struct RowSum {
  @inline(__always) static var length: Int { 32 }

  private var first = SIMD8<Float>.zero
  private var second = SIMD8<Float>.zero
  private var third = SIMD8<Float>.zero
  private var fourth = SIMD8<Float>.zero

  @inline(__always) mutating func add(_ row: UnsafePointer<Float>, times weight: Float) {
    first += UnsafeRawPointer(row).loadUnaligned(as: SIMD8<Float>.self) * weight
    second += UnsafeRawPointer(row + 8).loadUnaligned(as: SIMD8<Float>.self) * weight
    third += UnsafeRawPointer(row + 16).loadUnaligned(as: SIMD8<Float>.self) * weight
    fourth += UnsafeRawPointer(row + 24).loadUnaligned(as: SIMD8<Float>.self) * weight
  }

  @inline(__always) func store(at row: UnsafeMutablePointer<Float>) {
    UnsafeMutableRawPointer(row).storeBytes(of: first, as: SIMD8<Float>.self)
    UnsafeMutableRawPointer(row + 8).storeBytes(of: second, as: SIMD8<Float>.self)
    UnsafeMutableRawPointer(row + 16).storeBytes(of: third, as: SIMD8<Float>.self)
    UnsafeMutableRawPointer(row + 24).storeBytes(of: fourth, as: SIMD8<Float>.self)
  }
}

@inline(__always) private func forEach(below count: Int, _ body: (Int) -> Void) {
  var index = 0
  while index < count {
    body(index)
    index &+= 1
  }
}
