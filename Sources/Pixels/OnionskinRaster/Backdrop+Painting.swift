import OnionskinDrawing

extension Backdrop {
  /// A blur keeps at least this many cells to its standard deviation, so that they do not show.
  private static let cellsToSigma = 3.0
  /// The finest grid, in cells to a point, and the most cells along a side.
  private static let finestScale = 2.0, longestSide = 2048.0
  /// A Gaussian is cut off at this many standard deviations.
  private static let reach = 3.0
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
    let toGrid = Transform.scale(x: Double(width) / box.width, y: Double(height) / box.height)
    let sharp = try Texture(
      picture.applying(Transform.translation(Point(x: -box.x, y: -box.y)).then(toGrid)),
      width: width, height: height)
    var cells = sharp.pixels.map { SIMD4<Float>(unsafeBitCast($0, to: SIMD4<UInt8>.self)) }
    cells = Self.blurredAndTransposed(cells, rowLength: width, sigma: sigma * toGrid.a)
    cells = Self.blurredAndTransposed(cells, rowLength: height, sigma: sigma * toGrid.d)
    return ImagePaint(
      Texture(width: width, height: height, premultiplied: cells.map(saturated)), in: box)
  }

  /// Blurs along the rows, and turns them into columns. Near an end, the weights that are left
  /// share the whole.
  private static func blurredAndTransposed(_ cells: [SIMD4<Float>], rowLength: Int, sigma: Double)
    -> [SIMD4<Float>]
  {
    let rowCount = cells.count / rowLength
    let radius = Int(min(max(0, reach * sigma), Double(rowLength)).rounded(.up))
    let weights = (0...radius).map { distance in
      distance == 0 ? 1 : Float(Math.exp(-Double(distance * distance) / (2 * sigma * sigma)))
    }
    var result = cells
    for row in 0..<rowCount {
      for column in 0..<rowLength {
        var (sum, total) = (SIMD4<Float>.zero, Float(0))
        for source in max(0, column - radius)...min(rowLength - 1, column + radius) {
          let weight = weights[abs(source - column)]
          sum += cells[row * rowLength + source] * weight
          total += weight
        }
        result[column * rowCount + row] = sum / total
      }
    }
    return result
  }

  private func saturated(_ cell: SIMD4<Float>) -> UInt32 {
    let grey = (cell * Self.luminance).sum()
    let alpha = cell.w.rounded()
    func level(_ channel: Float) -> UInt32 {
      UInt32(min(max(0, (grey + (channel - grey) * Float(saturation)).rounded()), alpha))
    }
    return level(cell.x) | level(cell.y) << 8 | level(cell.z) << 16 | UInt32(alpha) << 24
  }
}
