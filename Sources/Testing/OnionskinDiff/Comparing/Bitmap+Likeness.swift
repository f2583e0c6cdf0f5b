extension UInt32 {
  /// A channel of a pixel times its alpha, from 0 to 255².
  package func premultiplied(_ index: Int) -> Int {
    (index == 3 ? 255 : channel(index)) * channel(3)
  }
}

extension Bitmap {
  /// The range of a premultiplied channel over a pixel and its eight neighbours.
  /// - Parameter outside: The pixel taken to lie beyond the border; nil to look no further.
  package func range(of channel: Int, aroundX x: Int, y: Int, outside: UInt32? = nil)
    -> ClosedRange<Int>
  {
    var (low, high) = (Int.max, Int.min)
    for row in y - 1...y + 1 {
      for column in x - 1...x + 1 {
        let isInside = column >= 0 && row >= 0 && column < width && row < height
        guard let pixel = isInside ? pixels[row * width + column] : outside else { continue }
        (low, high) = (
          min(low, pixel.premultiplied(channel)), max(high, pixel.premultiplied(channel))
        )
      }
    }
    return low...high
  }

  /// Whether any pixel in some rows is not transparent.
  package func hasInk(in rows: Range<Int>) -> Bool {
    pixels[rows.lowerBound * width..<rows.upperBound * width].contains { $0.alpha != 0 }
  }

  /// Whether a colour changed by more than 6 levels, or an edge moved by more than half a pixel.
  /// Less than that is how a spring comes to rest.
  package func looksDifferent(from other: Bitmap) -> Bool {
    pixels.indices.contains { index in
      guard pixels[index] != other.pixels[index] else { return false }
      let (y, x) = index.quotientAndRemainder(dividingBy: width)
      return (0..<4).contains { channel in
        func contrast(_ image: Bitmap) -> Int {
          image.range(of: channel, aroundX: x, y: y).count - 1
        }
        let excess =
          abs(pixels[index].premultiplied(channel) - other.pixels[index].premultiplied(channel)) - 6
          * 255
        return excess > 0 && 2 * excess > min(contrast(self), contrast(other))
      }
    }
  }
}
