import OnionskinDiff
import OnionskinDrawing

extension Shot {
  func bitmap(of drawing: Drawing) throws -> Bitmap {
    try Picture.drawing(drawing, scale: scale).bitmap(for: label.layout, threads: 1)
  }

  func looksDifferent(_ a: Drawing, _ b: Drawing) throws -> Bool {
    try a != b && bitmap(of: a).looksDifferent(from: bitmap(of: b))
  }
}

extension Bitmap {
  /// Whether a colour changed by more than 6 levels, or an edge moved by more than half a pixel.
  /// Less than that is how a spring comes to rest.
  func looksDifferent(from other: Bitmap) -> Bool {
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
