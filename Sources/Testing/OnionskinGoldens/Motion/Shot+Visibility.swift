import OnionskinDiff
import OnionskinDrawing

extension Shot {
  func bitmap(of drawing: Drawing) throws -> Bitmap {
    try Rasterizer(threads: 1).bitmap(
      of: drawing, width: label.layout.frameWidth, height: label.layout.frameHeight, scale: scale)
  }

  func looksDifferent(_ a: Drawing, _ b: Drawing) throws -> Bool {
    try a != b && bitmap(of: a).looksDifferent(from: bitmap(of: b))
  }
}
