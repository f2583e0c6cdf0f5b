import OnionskinDrawing
import OnionskinRaster

infix operator ≈ : ComparisonPrecedence

/// Equal but for rounding error.
package func ≈ (a: Double, b: Double) -> Bool { abs(a - b) <= 1e-6 * max(1, abs(b)) }

package func ≈ (a: Point, b: Point) -> Bool { a.x ≈ b.x && a.y ≈ b.y }

extension Bitmap {
  /// The sum of alpha, in pixels.
  package var area: Double { pixels.reduce(0) { $0 + Double($1 >> 24) } / 255 }

  package var alphas: [Double] { pixels.map { Double($0 >> 24) } }

  /// The largest difference in any premultiplied channel.
  package func distance(to other: Bitmap) -> Double {
    guard width == other.width, height == other.height else { return .infinity }
    var largest = 0
    for (a, b) in zip(pixels, other.pixels) where a != b {
      let (p, q) = (Int(a >> 24), Int(b >> 24))
      largest = max(largest, abs(p - q) * 255)
      for shift: UInt32 in [0, 8, 16] {
        largest = max(largest, abs(Int(a >> shift & 255) * p - Int(b >> shift & 255) * q))
      }
    }
    return Double(largest) / 255
  }
}
