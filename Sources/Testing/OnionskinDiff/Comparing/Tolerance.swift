import OnionskinSupport

/// Differences to forgive. Other sizes or frame counts are never forgiven.
public struct Tolerance: Hashable, Sendable, Codable, CustomStringConvertible {
  /// A pixel does not count if no channel differs by more than this, out of 255.
  public var maxDelta: Int
  /// A frame passes if no more than this many pixels count.
  public var maxPixels: Int
  /// A pixel does not count unless its colour distance passes this threshold, from 0 to 1, as
  /// pixelmatch measures it.
  public var perceptual: Double?
  /// Whether pixels that pixelmatch takes for anti-aliasing do not count.
  public var ignoresAntialiasing: Bool
  /// Rectangles in which no pixel counts.
  public var ignored: [PixelRegion]

  /// Creates a tolerance. By default it forgives nothing.
  public init(
    maxDelta: Int = 0, maxPixels: Int = 0, perceptual: Double? = nil,
    ignoresAntialiasing: Bool = false, ignored: [PixelRegion] = []
  ) {
    self.maxDelta = maxDelta
    self.maxPixels = maxPixels
    self.perceptual = perceptual
    self.ignoresAntialiasing = ignoresAntialiasing
    self.ignored = ignored
  }

  /// Forgives nothing.
  public static let exact: Tolerance = Tolerance()

  /// The tolerance as command-line options.
  public var description: String {
    let parts = [
      maxDelta > 0 ? "--max-delta \(maxDelta)" : nil,
      maxPixels > 0 ? "--max-pixels \(maxPixels)" : nil,
      perceptual.map { "--perceptual \($0)" }, ignoresAntialiasing ? "--ignore-antialiasing" : nil,
    ]
    return
      (parts.compactMap { $0 } + ignored.map { "--ignore \($0.x),\($0.y),\($0.width),\($0.height)" })
      .joined(separator: " ")
  }

  package func validate() throws {
    guard (0...255).contains(maxDelta) else {
      throw Problem("The largest channel difference must be from 0 to 255, not \(maxDelta).")
    }
    guard maxPixels >= 0 else {
      throw Problem("The number of pixels to forgive must be 0 or more, not \(maxPixels).")
    }
    if let perceptual, !(0...1).contains(perceptual) {
      throw Problem("The perceptual threshold must be from 0 to 1, not \(perceptual).")
    }
    if let empty = ignored.first(where: { $0.width < 1 || $0.height < 1 }) {
      throw Problem("An ignored rectangle must be at least 1 x 1, not \(empty).")
    }
  }
}
