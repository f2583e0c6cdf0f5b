import OnionskinDrawing

/// The cells, stretched over a rectangle, on which a picture of many colours is blurred.
struct BlurGrid {
  /// A Gaussian is cut off at this many standard deviations.
  static let reach = 3.0

  let box: Rect
  let width: Int
  let height: Int
  /// The samples along the side of a cell. With one, shapes that meet inside a cell leave a seam.
  var samples = 1
  /// Whether the picture is clear past the box. Otherwise the blur takes no account of what is there.
  var isClearOutside = false

  /// The premultiplied levels of a blurred picture, in rows from the top.
  func cells(of picture: Drawing, sigma: Double) throws -> [SIMD4<Float>] {
    let toGrid = Transform.scale(x: Double(width) / box.width, y: Double(height) / box.height)
    let toSamples = toGrid.then(.scale(Double(samples)))
    let sharp = try Texture(
      picture.applying(Transform.translation(Point(x: -box.x, y: -box.y)).then(toSamples)),
      width: width * samples, height: height * samples)
    let turned = blurredAndTransposed(means(of: sharp), rowLength: width, sigma: sigma * toGrid.a)
    return blurredAndTransposed(turned, rowLength: height, sigma: sigma * toGrid.d)
  }

  /// The mean of the samples in each cell.
  private func means(of sharp: Texture) -> [SIMD4<Float>] {
    let pixels = sharp.pixels
    var cells = [SIMD4<Float>](repeating: .zero, count: width * height)
    let share = 1 / Float(samples * samples)
    for y in 0..<height * samples {
      let firstCell = y / samples * width
      for column in 0..<width {
        let start = (y * width + column) * samples
        var sum = SIMD4<Float>.zero
        for index in start..<start + samples {
          sum += SIMD4<Float>(unsafeBitCast(pixels[index], to: SIMD4<UInt8>.self))
        }
        cells[firstCell + column] += sum * share
      }
    }
    return cells
  }

  /// Blurs along the rows, and turns them into columns. Near an end, the weights that are left
  /// share the whole, unless the picture is clear outside.
  private func blurredAndTransposed(_ cells: [SIMD4<Float>], rowLength: Int, sigma: Double)
    -> [SIMD4<Float>]
  {
    let rowCount = cells.count / rowLength
    let radius = Int(min(max(0, Self.reach * sigma), Double(rowLength)).rounded(.up))
    let weights = (0...radius).map { distance in
      distance == 0 ? 1 : Float(Math.exp(-Double(distance * distance) / (2 * sigma * sigma)))
    }
    let whole = 2 * weights.reduce(0, +) - 1
    var result = cells
    for row in 0..<rowCount {
      for column in 0..<rowLength {
        var sum = SIMD4<Float>.zero
        var total = Float(0)
        for source in max(0, column - radius)...min(rowLength - 1, column + radius) {
          let weight = weights[abs(source - column)]
          sum += cells[row * rowLength + source] * weight
          total += weight
        }
        result[column * rowCount + row] = sum / (isClearOutside ? whole : total)
      }
    }
    return result
  }
}
