import OnionskinSupport

/// A rectangle of whole pixels, measured from the top left of a frame.
public struct PixelRegion: Hashable, Sendable, Codable, CustomStringConvertible {
  /// The first column.
  public var x: Int
  /// The first row.
  public var y: Int
  /// The number of columns.
  public var width: Int
  /// The number of rows.
  public var height: Int

  /// Creates a region.
  public init(x: Int, y: Int, width: Int, height: Int) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// The size and place, such as `12 x 8 at (30, 41)`.
  public var description: String { "\(width) x \(height) at (\(x), \(y))" }

  /// The description in points.
  func inPoints(scale: Double) -> String {
    func points(_ pixels: Int) -> String { (Double(pixels) / scale).formatted(places: 2) }
    return "\(points(width)) x \(points(height)) at (\(points(x)), \(points(y)))"
  }

  init(_ box: PixelBox) { self.init(x: box.left, y: box.top, width: box.width, height: box.height) }

  func contains(x column: Int, y row: Int) -> Bool {
    // In floating point, so that no region a user can write overflows.
    column >= x && row >= y && Double(column) - Double(x) < Double(width)
      && Double(row) - Double(y) < Double(height)
  }
}
