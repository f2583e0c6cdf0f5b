import OnionskinAnimation
import OnionskinDiff
import OnionskinDrawing
import OnionskinFiles

extension DescribedFilm {
  /// Mapping more pixels than this would take much longer than finding that they differ.
  private static let mostMappedPixels = 1 << 30

  /// Whether `writeLayerMap(to:)` has every frame to work from, and is worth its time.
  package var hasLayerMap: Bool {
    let layout = label.layout
    return log.stride == 1
      && layout.count * layout.frameWidth * layout.frameHeight <= Self.mostMappedPixels
  }

  /// Writes a film in which each pixel holds the index of the frontmost layer that draws on it.
  package func writeLayerMap(to file: AtomicFile) throws {
    let (width, height) = (label.layout.frameWidth, label.layout.frameHeight)
    let writer = try FilmWriter(to: file, label: label)
    let blank = Bitmap(
      width: width, height: height, pixels: Array(repeating: 0, count: width * height))
    var stencils: [Int: (drawing: Drawing, bitmap: Bitmap)] = [:]
    for tree in log.trees {
      var map = blank
      for silhouette in try tree.silhouettes() {
        let box = box(of: silhouette.drawing)
        guard let index = indices[silhouette.serial], !box.isEmpty else { continue }
        // Most layers stand still.
        let kept = stencils[index].flatMap { $0.drawing == silhouette.drawing ? $0.bitmap : nil }
        let stencil = try kept ?? stencil(of: silhouette, in: box)
        stencils[index] = (silhouette.drawing, stencil)
        map.stamp(index, through: stencil, in: box)
      }
      try writer.append(BitmapScanlines(map))
    }
  }

  private func stencil(of silhouette: Silhouette, in box: PixelBox) throws -> Bitmap {
    let corner = Point(x: Double(box.left), y: Double(box.top))
    let placed = silhouette.drawing.applying(Transform.scale(scale).then(.translation(corner * -1)))
    return try Bitmap(placed, width: box.width, height: box.height)
  }
}
