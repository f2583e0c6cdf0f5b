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
