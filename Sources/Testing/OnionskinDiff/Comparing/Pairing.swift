import OnionskinSupport

/// Two sides with their comparison.
package struct Pairing: Sendable {
  package let expected: Footage
  package let actual: Footage
  package private(set) var comparison: ImageComparison

  package init(expected: Footage, actual: Footage, tolerance: Tolerance, checksTimes: Bool = false)
    throws
  {
    (self.expected, self.actual) = (expected, actual)
    comparison = try ImageComparison(
      expected: expected, actual: actual, tolerance: tolerance, checksTimes: checksTimes)
  }

  /// Sheets are compared as films. If anything is drawn in their unused cells, whole images decide.
  static func ofFiles(_ expectedFile: String, _ actualFile: String, tolerance: Tolerance) throws
    -> Pairing
  {
    let paths = [expectedFile, actualFile]
    func whole() throws -> Pairing {
      try Pairing(
        expected: Footage(files: [expectedFile]), actual: Footage(files: [actualFile]),
        tolerance: tolerance)
    }
    let readers = try paths.map { path -> SheetReader? in
      do { return try SheetReader(path: path) } catch is Problem { return nil }
    }
    guard let layout = readers.compactMap({ $0?.label?.layout }).first(where: { $0.count > 1 }),
      let sheets = try? paths.map({ try Footage(sheet: $0, assuming: layout) })
    else { return try whole() }
    var films = try Pairing(
      expected: sheets[0], actual: sheets[1], tolerance: tolerance, checksTimes: true)
    let hasStrays = films.comparison.strayPixels > 0
    films.comparison.strayPixels = 0
    return films.comparison.isSame && hasStrays ? try whole() : films
  }
}
