import Glibc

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

  /// Whether `box` of `strip` holds exactly these pixels. All transparent pixels are equal.
  package func matches(_ box: PixelBox, of strip: Bitmap) -> Bool {
    guard box.width == width, box.height == height else { return false }
    return pixels.withUnsafeBufferPointer { mine in
      strip.pixels.withUnsafeBufferPointer { theirs in
        guard let mine = mine.baseAddress, let theirs = theirs.baseAddress else { return false }
        return (0..<height).allSatisfy { y in
          let (a, b) = (mine + y * width, theirs + (box.top + y) * strip.width + box.left)
          return memcmp(a, b, width * 4) == 0
            || (0..<width).allSatisfy { a[$0] == b[$0] || (a[$0] | b[$0]) >> 24 == 0 }
        }
      }
    }
  }
}
