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

  /// Animations and sheets are compared as films. If anything is drawn in the unused cells of two
  /// sheets, whole images decide.
  static func ofFiles(_ expectedFile: String, _ actualFile: String, tolerance: Tolerance) throws
    -> Pairing
  {
    let paths = [expectedFile, actualFile]
    func films(_ sides: [Footage]) throws -> Pairing {
      try Pairing(expected: sides[0], actual: sides[1], tolerance: tolerance, checksTimes: true)
    }
    func whole() throws -> Pairing {
      try Pairing(
        expected: Footage(files: [expectedFile]), actual: Footage(files: [actualFile]),
        tolerance: tolerance)
    }
    let sides = try paths.map(filmIfAny)
    let layout = sides.compactMap { $0?.layout }.first { $0.count > 1 }
    if sides.contains(where: { $0?.isAnimation == true }) {
      return try films(paths.map { try Footage(file: $0, assuming: layout) })
    }
    guard let layout, let sheets = try? paths.map({ try Footage(file: $0, assuming: layout) })
    else { return try whole() }
    var pairing = try films(sheets)
    let hasStrays = pairing.comparison.strayPixels > 0
    pairing.comparison.strayPixels = 0
    return pairing.comparison.isSame && hasStrays ? try whole() : pairing
  }

  /// Nil if only a comparison of whole images can make sense of the file, or say what is wrong.
  private static func filmIfAny(at path: String) throws -> Footage? {
    do {
      return try Footage(file: path)
    } catch let problem as Problem {
      if (try? PNGReader(possiblyAnimated: path))?.isAnimated == true { throw problem }
      return nil
    }
  }
}
