import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

// What UIKit does to an image's pixels before it shows them. Flaws pass to the result.

extension CGImage {
  package func adding(_ more: [Flaw]) -> CGImage {
    guard !more.isEmpty else { return self }
    return CGImage(texture, format: format, flaws: flaws + more, isMask: isMask)
  }

  /// One colour, as far as the image's alpha lets it through.
  package func tinted(by color: Color) -> CGImage {
    let notFinite = Flaw(kind: .invalidValue, keyPath: nil, message: Finding.notFinite)
    guard color.isFinite else { return adding([notFinite]) }
    let shades = (0...255).map { UInt32(packing: color.premultiplied * (Double($0) / 255)) }
    let pixels = texture.pixels.map { shades[Int($0 >> 24)] }
    return CGImage(
      Texture(width: width, height: height, premultiplied: pixels),
      format: .native(isOpaque: false), flaws: flaws)
  }

  /// The image with its rows as columns.
  package var transposed: CGImage {
    let source = texture.pixels
    let pixels = (0..<width).flatMap { x in (0..<height).map { y in source[y * width + x] } }
    return replacingPixels(with: pixels, width: height, height: width)
  }

  /// An image that is picked from this one. A place between two pixels blends them.
  /// - Parameters:
  ///   - columns: For each new column, its place among the old ones.
  ///   - rows: The same for the rows.
  package func picking(columns: [Double], rows: [Double]) -> CGImage {
    guard width > 0, height > 0 else { return self }
    let source = texture.pixels
    let across = columns.map { Neighbours(of: $0, count: width) }
    var pixels: [UInt32] = []
    pixels.reserveCapacity(columns.count * rows.count)
    for row in rows {
      let down = Neighbours(of: row, count: height)
      for column in across {
        let levels = down.blend { y in column.blend { x in source[y * width + x].levels } }
        pixels.append(UInt32(packing: levels / 255))
      }
    }
    return replacingPixels(with: pixels, width: columns.count, height: rows.count)
  }

  /// Whether some columns are all alike, and some rows too, so that to tile them is to stretch them.
  package func isUniform(columns: Range<Int>, rows: Range<Int>) -> Bool {
    let pixels = texture.pixels
    return pixels.indices.allSatisfy { index in
      let (y, x) = index.quotientAndRemainder(dividingBy: width)
      let firstX = columns.contains(x) ? columns.lowerBound : x
      let firstY = rows.contains(y) ? rows.lowerBound : y
      return pixels[index] == pixels[firstY * width + firstX]
    }
  }

  private func replacingPixels(with pixels: [UInt32], width: Int, height: Int) -> CGImage {
    CGImage(
      Texture(width: width, height: height, premultiplied: pixels), format: format, flaws: flaws,
      isMask: isMask)
  }
}

/// The two pixels on either side of a place along one axis.
private struct Neighbours {
  private let first: Int
  private let shareOfNext: Double

  init(of place: Double, count: Int) {
    let place = place.clamped(0, Double(count - 1))
    first = Int(place)
    shareOfNext = place - Double(first)
  }

  func blend(_ levels: (Int) -> SIMD4<Double>) -> SIMD4<Double> {
    guard shareOfNext > 0 else { return levels(first) }
    return levels(first) * (1 - shareOfNext) + levels(first + 1) * shareOfNext
  }
}

extension CGContext {
  /// The colour that a template image is drawn in.
  package var templateColor: Color { state.fillColor.color }
}
