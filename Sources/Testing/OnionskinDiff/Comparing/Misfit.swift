import OnionskinImage

/// How far each pixel of a bitmap is from that of another, in the channel where it is farthest.
package struct Misfit {
  private let width: Int
  /// Out of 255 × 255, as colours are weighted by their alpha.
  private var gaps: [UInt16]

  /// The bitmaps must be of one size.
  package init(_ a: Bitmap, _ b: Bitmap, tolerance: Tolerance = .exact) {
    width = a.width
    gaps = [UInt16](repeating: 0, count: a.pixels.count)
    let forgiven = 255 * min(max(tolerance.maxDelta, 0), 255)
    for index in gaps.indices where a.pixels[index] != b.pixels[index] {
      let gap = Self.gap(a.pixels[index], b.pixels[index])
      let (y, x) = index.quotientAndRemainder(dividingBy: width)
      guard gap > forgiven, !tolerance.ignored.contains(where: { $0.contains(x: x, y: y) }) else {
        continue
      }
      gaps[index] = UInt16(gap)
      total += gap
    }
  }

  /// The sum over all pixels.
  package private(set) var total = 0

  /// Whether some pixel is off in both.
  package func overlaps(_ other: Misfit) -> Bool {
    zip(gaps, other.gaps).contains { $0 > 0 && $1 > 0 }
  }

  /// Whether some pixel in a box is off.
  package func reaches(_ box: PixelBox) -> Bool {
    rows(in: box).contains { row in gaps[row].contains { $0 > 0 } }
  }

  /// Counts the pixels in a box as right.
  package mutating func excuse(_ box: PixelBox) {
    for row in rows(in: box) { for index in row { excusePixel(at: index) } }
  }

  /// Counts the pixels that are off by no more than some levels as right.
  package mutating func excuse(upTo levels: Int) {
    for index in gaps.indices where gaps[index] <= 255 * levels { excusePixel(at: index) }
  }

  private mutating func excusePixel(at index: Int) {
    total -= Int(gaps[index])
    gaps[index] = 0
  }

  private func rows(in box: PixelBox) -> [Range<Int>] {
    let inside = box.intersection(PixelBox(width: width, height: gaps.count / width))
    guard !inside.isEmpty else { return [] }
    return inside.rows.map { $0 * width + inside.left..<$0 * width + inside.right }
  }

  private static func gap(_ a: UInt32, _ b: UInt32) -> Int {
    let (alphaOfA, alphaOfB) = (Int(a >> 24), Int(b >> 24))
    var largest = 255 * abs(alphaOfA - alphaOfB)
    for shift in stride(from: 0, to: 24, by: 8) {
      let gap = Int((a >> shift) & 255) * alphaOfA - Int((b >> shift) & 255) * alphaOfB
      largest = max(largest, abs(gap))
    }
    return largest
  }
}
