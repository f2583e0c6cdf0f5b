import OnionskinDrawing
import OnionskinImage

/// Draws the frames of a film in order, painting only what has changed since the frame before.
///
/// Each frame has just the pixels that `Rasterizer` gives its drawing alone.
package final class FilmRasterizer {
  /// The last frame. It is drawn over in place, unless a copy of it is still held.
  package private(set) var bitmap: Bitmap
  private let rasterizer: Rasterizer
  private var scene = Rasterizer.scenes.take()
  private var oldScene = Rasterizer.scenes.take()
  /// What `oldScene` and `bitmap` were made from; nil if they cannot be relied on.
  private var last: (scale: Double, items: SceneEditor.Earlier)?

  /// The size must be one that `Bitmap.checkSize` allows.
  package init(width: Int, height: Int, rasterizer: Rasterizer = Rasterizer()) {
    bitmap = Bitmap(
      width: width, height: height, pixels: Array(repeating: 0, count: width * height))
    self.rasterizer = rasterizer
  }

  deinit {
    for scene in [scene, oldScene] {
      scene.releaseShaders()
      Rasterizer.scenes.give(scene)
    }
  }

  /// Makes `bitmap` the next frame.
  /// - Returns: The box round all pixels that were painted, and so may have changed.
  @discardableResult package func draw(_ drawing: Drawing, scale: Double) throws -> PixelBox {
    let frame = PixelBox(width: bitmap.width, height: bitmap.height)
    let earlier = last?.scale == scale ? last?.items : nil
    last = nil
    // A scene whose work was cut short may be dirty.
    defer { if last == nil { scene = Scene() } }
    try SceneBudget.checkSize(of: drawing)
    scene.begin(frame: frame, kernels: rasterizer.kernels, budget: rasterizer.makeBudget())
    var editor = SceneEditor(scene: scene, oldScene: oldScene, frame: frame)
    let footprints = try editor.add(drawing, transform: .scale(scale), replacing: earlier)
    scene.finish()
    oldScene.releaseShaders()

    let parts = earlier == nil ? frame.inWholeBlocks.partsInBands : editor.damage.parts
    if !parts.isEmpty { try paint(parts) }
    swap(&scene, &oldScene)
    last = (scale, (drawing.items, footprints))
    return parts.reduce(PixelBox.empty) { $0.union($1) }.intersection(frame)
  }

  private func paint(_ parts: [PixelBox]) throws {
    let width = bitmap.width
    try bitmap.pixels.withUnsafeMutableBufferPointer { pixels in
      nonisolated(unsafe) let output = pixels
      try rasterizer.paint(scene, in: parts) { [rasterizer] in
        rasterizer.unpremultiply($0, into: output, width: width)
      }
    }
  }
}
