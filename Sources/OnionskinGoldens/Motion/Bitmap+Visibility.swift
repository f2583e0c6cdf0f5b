import OnionskinDiff
import OnionskinDrawing
import OnionskinLayers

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
    func level(_ pixel: UInt32, _ channel: Int) -> Int {
      Int(channel == 3 ? 255 : pixel >> (8 * UInt32(channel)) & 255) * Int(pixel >> 24)
    }
    return pixels.indices.contains { index in
      guard pixels[index] != other.pixels[index] else { return false }
      let (y, x) = index.quotientAndRemainder(dividingBy: width)
      return (0..<4).contains { channel in
        func contrast(_ image: Bitmap) -> Int {
          var (low, high) = (Int.max, Int.min)
          for row in max(0, y - 1)...min(height - 1, y + 1) {
            for column in max(0, x - 1)...min(width - 1, x + 1) {
              let value = level(image.pixels[row * width + column], channel)
              (low, high) = (min(low, value), max(high, value))
            }
          }
          return high - low
        }
        let excess =
          abs(level(pixels[index], channel) - level(other.pixels[index], channel)) - 6 * 255
        return excess > 0 && 2 * excess > min(contrast(self), contrast(other))
      }
    }
  }
}

/// Watches the frames of a film for the two ways in which it can show nothing.
struct Liveliness {
  private var first: Bitmap?
  private var frames = 0
  private var hasChanged = false
  private var hasInk = false

  mutating func see(_ frame: Bitmap) {
    (first, frames) = (first ?? frame, frames + 1)
    hasInk = hasInk || frame.pixels.contains { $0 >> 24 != 0 }
    if !hasChanged, frames > 1, let first {
      hasChanged = !frame.matches(PixelBox(width: first.width, height: first.height), of: first)
    }
  }

  func findings(wasAnimated: Bool) -> [Finding] {
    guard hasInk else {
      return [
        Finding(
          .blank, time: 0,
          message:
            "Every frame is transparent. Add the layer to the stage and give it a frame, or allow .blank."
        )
      ]
    }
    guard wasAnimated, frames > 1, !hasChanged else { return [] }
    return [
      Finding(
        .still, time: 0,
        message:
          "Something was animated, and no frame changed. Check that its layer is in view and its values differ, or allow .still."
      )
    ]
  }
}
