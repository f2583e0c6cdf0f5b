import Glibc
import OnionskinSupport

/// A few columns of a blurred silhouette, as alpha from 0 to 1.
///
/// A row whose inputs equal those of the row above is neither worked out nor stored again. That is
/// so nearly everywhere inside and outside a shape, and along its upright sides, so a shadow costs
/// time and memory for its outline and hardly any for its area.
struct BlurredStrip {
  /// The cells in a row, which the kernels blur at once.
  static var width: Int { 32 }
  /// Columns from one strip to the next. Neighbours share one.
  static var pitch: Int { width - 1 }

  /// The cells of the rows from the top, without repeated rows.
  let cells: [Float]
  /// For each row, its place among those in `cells`. `Limits.shadowSide` keeps it in range.
  let places: [UInt16]
}

/// Blurs the strips of one silhouette, in memory that it keeps from one to the next.
struct StripBlur: ~Copyable {
  private let x: BlurAxis
  private let y: BlurAxis
  private let kernels: KernelTable
  private var window = Buffer<Float>()
  /// The distinct rows after the blur from side to side, and the place of each row among them.
  private var across = Buffer<Float>()
  private var acrossPlaces = Buffer<UInt16>()
  private var down = Buffer<Float>()

  init(x: BlurAxis, y: BlurAxis, kernels: KernelTable) {
    self.x = x
    self.y = y
    self.kernels = kernels
  }

  /// Blurs the columns from `left` on. The result begins a margin above and left of the caster.
  mutating func strip(of silhouette: borrowing Silhouette, left: Int) -> BlurredStrip {
    let taps = y.weights.count
    blurAcross(silhouette, left: left, padding: taps)
    let height = silhouette.height - 1 + taps
    down.reserve(height * BlurredStrip.width)
    var distinct = 0
    let places = [UInt16](unsafeUninitializedCapacity: height) { places, count in
      for row in 0..<height {
        // With the padding, this row and the one above read the rows from `row` to `row + taps`.
        if row == 0 || acrossPlaces[row] != acrossPlaces[row + taps] {
          kernels.blurDown(
            across.base, places: acrossPlaces.base + row + 1, weights: y.weights, taps: taps,
            into: down.base + distinct * BlurredStrip.width)
          distinct += 1
        }
        places[row] = UInt16(distinct - 1)
      }
      count = height
    }
    let cells = UnsafeBufferPointer(start: down.base, count: distinct * BlurredStrip.width)
    return BlurredStrip(cells: Array(cells), places: places)
  }

  /// - Parameter padding: How many rows to add above and below. They are zeros, as the silhouette's
  ///   first and last are.
  private mutating func blurAcross(_ silhouette: borrowing Silhouette, left: Int, padding: Int) {
    let taps = x.weights.count
    let length = BlurredStrip.width + taps - 1
    window.reserve(length)
    across.reserve(silhouette.height * BlurredStrip.width)
    acrossPlaces.reserve(silhouette.height + 2 * padding)
    acrossPlaces.base.update(repeating: 0, count: padding)
    var distinct = 0
    for row in 0..<silhouette.height {
      let bytes = silhouette.row(row) + left
      if row == 0 || memcmp(bytes, bytes - silhouette.stride, length) != 0 {
        kernels.blurAcross(
          bytes, weights: x.weights, taps: taps, window: window.base,
          into: across.base + distinct * BlurredStrip.width)
        distinct += 1
      }
      acrossPlaces[padding + row] = UInt16(distinct - 1)
    }
    (acrossPlaces.base + padding + silhouette.height)
      .update(repeating: UInt16(distinct - 1), count: padding)
  }
}
