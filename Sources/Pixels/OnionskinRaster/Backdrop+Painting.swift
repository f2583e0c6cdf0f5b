import OnionskinDrawing

extension Backdrop {
  /// A blur keeps at least this many cells to its standard deviation, so that they do not show.
  private static let cellsToSigma = 3.0
  /// The finest grid, in cells to a point, and the most cells along a side.
  private static let finestScale = 2.0, longestSide = 2048.0
  /// How much each channel adds to the brightness, by Rec. 709.
  private static let luminance = SIMD4<Float>(0.2126, 0.7152, 0.0722, 0)

  /// The part of a picture that is inside a box, as it looks through the glass. As on iOS, nothing
  /// outside the box bleeds in.
  package func paint(over picture: Drawing, in box: Rect) throws -> ImagePaint {
    // Only halving the grid keeps it still while the blur animates.
    var scale = Self.finestScale
    while sigma * scale >= 2 * Self.cellsToSigma
      || max(box.width, box.height) * scale > Self.longestSide
    {
      scale /= 2
    }
    let (width, height) = (
      max(1, Int((box.width * scale).rounded(.up))), max(1, Int((box.height * scale).rounded(.up)))
    )
    let cells = try BlurGrid(box: box, width: width, height: height).cells(
      of: picture, sigma: sigma)
    return ImagePaint(
      Texture(width: width, height: height, premultiplied: cells.map(saturated)), in: box)
  }

  private func saturated(_ cell: SIMD4<Float>) -> UInt32 {
    let grey = (cell * Self.luminance).sum()
    let alpha = cell.w.rounded()
    func level(_ channel: Float) -> UInt32 {
      UInt32(min(max(0, (grey + (channel - grey) * Float(saturation)).rounded()), alpha))
    }
    return level(cell.x) | (level(cell.y) << 8) | (level(cell.z) << 16) | (UInt32(alpha) << 24)
  }
}
