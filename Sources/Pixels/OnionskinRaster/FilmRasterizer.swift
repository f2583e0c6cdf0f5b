import OnionskinDrawing

package final class FilmRasterizer {
  package private(set) var bitmap: Bitmap
  package init(width: Int, height: Int) {
    bitmap = Bitmap(width: width, height: height, pixels: [])
  }
  package func draw(_ drawing: Drawing, scale: Double) throws -> PixelBox {
    bitmap = try Bitmap(drawing, width: bitmap.width, height: bitmap.height, scale: scale)
    return PixelBox(width: bitmap.width, height: bitmap.height)
  }
}
