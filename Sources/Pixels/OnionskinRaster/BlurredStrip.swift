import Glibc
import OnionskinSupport

/// A few columns of a blurred silhouette, as alpha from 0 to 1.
///
/// A row whose inputs equal those of the row above is neither worked out nor stored again. That is
/// so nearly everywhere inside and outside a shape, and along its upright sides, so a shadow costs
/// time and memory for its outline and hardly any for its area.
///
/// The order in which products are summed is part of the format.
struct BlurredStrip {
  /// A row's cells, as four vectors. One vector of 32 would compile to a scalar loop.
  struct Row {
    static var length: Int { 32 }
    private var first = SIMD8<Float>.zero
    private var second = SIMD8<Float>.zero
    private var third = SIMD8<Float>.zero
    private var fourth = SIMD8<Float>.zero

    /// Adds the row of cells at `address`, times `weight`.
    @inline(__always) fileprivate mutating func add(
      _ address: UnsafeRawPointer, times weight: Float
    ) {
      let size = MemoryLayout<SIMD8<Float>>.size
      first += address.loadUnaligned(as: SIMD8<Float>.self) * weight
      second += (address + size).loadUnaligned(as: SIMD8<Float>.self) * weight
      third += (address + 2 * size).loadUnaligned(as: SIMD8<Float>.self) * weight
      fourth += (address + 3 * size).loadUnaligned(as: SIMD8<Float>.self) * weight
    }
  }

  /// Columns from one strip to the next. Neighbours share one, so interpolation needs only one strip.
  static var pitch: Int { Row.length - 1 }

  /// The rows from the top, without repeats.
  private(set) var distinctRows: [Row] = []
  /// For each row, its place in `distinctRows`. `Limits.shadowSide` keeps it in range.
  private(set) var places: [UInt16] = []

  /// Blurs the columns from `left` on. The result begins a margin above and left of the caster.
  init(of silhouette: borrowing Silhouette, left: Int, x: BlurAxis, y: BlurAxis) {
    let across = BlurredStrip(across: silhouette, left: left, weights: x.weights)
    let taps = y.weights.count
    let lastRow = silhouette.height - 1
    // Rows beyond the silhouette are zeros, as its first and last are.
    func place(ofRow row: Int) -> Int { Int(across.places[min(max(row, 0), lastRow)]) }

    places.reserveCapacity(lastRow + taps)
    for row in 0..<lastRow + taps {
      // This row and the one above read the rows from `row - taps` to `row` between them.
      if row == 0 || place(ofRow: row - taps) != place(ofRow: row) {
        var sum = Row()
        across.distinctRows.withUnsafeBufferPointer { rows in
          guard let rows = rows.baseAddress else { return }
          for tap in (0..<taps).reversed() {
            sum.add(rows + place(ofRow: row - tap), times: y.weights[tap])
          }
        }
        distinctRows.append(sum)
      }
      places.append(UInt16(distinctRows.count - 1))
    }
    // An array that has grown may be half empty, and a frame holds all of its shadows at once.
    distinctRows = distinctRows.map { $0 }
  }

  /// Blurs from side to side only.
  private init(across silhouette: borrowing Silhouette, left: Int, weights: [Float]) {
    let length = Row.length + weights.count - 1
    var window = Buffer<Float>()
    window.reserve(length)
    places.reserveCapacity(silhouette.height)
    for row in 0..<silhouette.height {
      let bytes = silhouette.row(row) + left
      if row == 0 || memcmp(bytes, bytes - silhouette.stride, length) != 0 {
        for index in 0..<length { window[index] = Float(bytes[index]) / 255 }
        var sum = Row()
        for tap in weights.indices {
          sum.add(window.base + (weights.count - 1 - tap), times: weights[tap])
        }
        distinctRows.append(sum)
      }
      places.append(UInt16(distinctRows.count - 1))
    }
  }
}
