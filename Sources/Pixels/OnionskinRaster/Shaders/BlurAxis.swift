import OnionskinGeometry
import OnionskinSupport

/// A Gaussian blur along one direction, and the grid of cells that it is done on.
///
/// Every number here is part of the format.
struct BlurAxis {
  /// Pixels to a cell.
  let step: Double
  /// An odd number of them, which sum to 1.
  let weights: [Float]
  /// Cells of the grid that lie before the frame, and as many after.
  var margin: Int { weights.count / 2 + 1 }

  /// - Parameter sigma: The standard deviation, in pixels.
  init(sigma: Double) {
    let sigma = sigma.clamped(0, 1e7)
    // A narrow blur would show where an edge lies within its pixel, so its cells are halves. A wide
    // one has 8 to 16 cells to a standard deviation, so its cost does not grow with its radius.
    step = sigma > 0 && sigma < 3 ? 0.5 : max(1, (sigma / 8).rounded(.down))
    // Covering a cell blurs by a variance of 1/12, and interpolating by 1/6 more. On a coarse
    // grid, what of that exceeds the anti-aliasing of one pixel is taken off.
    let excess: Double = step > 1 ? 0.25 - 1 / (12 * step * step) : 0
    let samples = Self.gaussian(variance: sigma * sigma / (step * step) - excess)
    let total = samples.reduce(0, +)
    weights = samples.map { Float($0 / total) }
  }

  /// Samples of a Gaussian at whole numbers, out to 3.5 standard deviations.
  private static func gaussian(variance: Double) -> [Double] {
    // Under half a cell, true samples have too little variance, and three taps do better.
    if variance < 0.25 { return [variance / 2, 1 - variance, variance / 2] }
    let reach = Int((3.5 * variance.squareRoot()).rounded(.up))
    return (-reach...reach).map { Math.exp(-Double($0 * $0) / (2 * variance)) }
  }

  /// The length of the grid for a frame of this many pixels.
  func cells(covering pixels: Int) -> Int {
    Int((Double(pixels) / step).rounded(.up)) + 2 * margin
  }

  /// The pixel in which a cell begins.
  func pixel(atCell cell: Int) -> Int { Int((Double(cell - margin) * step).rounded(.down)) }

  /// The cell before a pixel's centre, and how far past that cell's centre it is.
  func locate(_ pixel: Int) -> (cell: Int, fraction: Float) {
    let place = (Double(pixel) + 0.5) / step - 0.5 + Double(margin)
    return (Int(place), Float(place - Double(Int(place))))
  }
}
