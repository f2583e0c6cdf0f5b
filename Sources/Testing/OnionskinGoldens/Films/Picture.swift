import OnionskinDiff
import OnionskinDrawing

/// One frame, which any thread can turn into pixels.
package enum Picture: Sendable {
  case drawing(Drawing, scale: Double)
  case bitmap(Bitmap)

  func bitmap(for layout: SheetLayout, threads: Int) throws -> Bitmap {
    switch self {
    case .bitmap(let bitmap): bitmap
    case .drawing(let drawing, let scale):
      try Rasterizer(threads: threads).bitmap(
        of: drawing, width: layout.frameWidth, height: layout.frameHeight, scale: scale)
    }
  }
}
