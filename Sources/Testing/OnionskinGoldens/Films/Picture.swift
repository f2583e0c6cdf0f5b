import OnionskinDiff
import OnionskinDrawing

/// One frame before it has pixels. Any thread can draw it.
package enum Picture: Sendable {
  case drawing(Drawing, scale: Double)
  case bitmap(Bitmap)
}

/// Turns the pictures of one film into frames, in order.
final class Projector {
  private let layout: SheetLayout
  private lazy var rasterizer = FilmRasterizer(
    width: layout.frameWidth, height: layout.frameHeight)

  init(layout: SheetLayout) { self.layout = layout }

  /// The next frame. Drawing is quickest if the one before has been let go.
  func frame(of picture: Picture) throws -> Frame {
    switch picture {
    case .bitmap(let bitmap):
      return Frame(bitmap: bitmap, changedRows: 0..<bitmap.height)
    case .drawing(let drawing, let scale):
      let changed = try rasterizer.draw(drawing, scale: scale)
      return Frame(bitmap: rasterizer.bitmap, changedRows: changed.rows)
    }
  }
}
