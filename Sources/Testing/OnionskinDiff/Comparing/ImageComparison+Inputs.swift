extension ImageComparison {
  /// Compares two bitmaps.
  /// - Throws: An error if the tolerance is out of range.
  public init(expected: Bitmap, actual: Bitmap, tolerance: Tolerance = .exact) throws {
    try self.init(expected: [expected], actual: [actual], tolerance: tolerance)
  }

  /// Compares two films, frame by frame.
  /// - Throws: An error if the tolerance is out of range.
  public init(expected: [Bitmap], actual: [Bitmap], tolerance: Tolerance = .exact) throws {
    try self.init(
      expected: Footage(bitmaps: expected), actual: Footage(bitmaps: actual), tolerance: tolerance)
  }

  /// Compares two PNG files by their stored values. Animated PNGs, and Onionskin's own sheets,
  /// are compared as films.
  /// - Throws: An error that names an unreadable file, the cause and the remedy.
  public init(expectedFile: String, actualFile: String, tolerance: Tolerance = .exact) throws {
    self = try Pairing.ofFiles(expectedFile, actualFile, tolerance: tolerance).comparison
  }

  /// Compares two folders of PNG frames as films, each in natural name order.
  /// - Throws: An error that names an unreadable file or an empty folder.
  public init(expectedFrames: String, actualFrames: String, tolerance: Tolerance = .exact) throws {
    try self.init(
      expected: Footage(framesIn: expectedFrames), actual: Footage(framesIn: actualFrames),
      tolerance: tolerance)
  }
}
