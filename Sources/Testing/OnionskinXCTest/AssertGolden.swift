import OnionskinAssertions
@_exported import OnionskinDiff
import OnionskinDrawing
@_exported import OnionskinLayers

/// Films layer code on a virtual clock, and fails unless every pixel equals the golden.
/// The parameters are those of the same function in OnionskinTesting.
public func assertGolden(
  _ name: String, size: CGSize, scale: CGFloat = 2, duration: Double = 0, fps: Double = 30,
  tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [], file: StaticString = #filePath, line: UInt = #line,
  function: String = #function,
  _ setUp: (Stage) throws -> Void
) {
  Assertion(name, tolerance, allow, file: file, line: line, function: function).verify(
    size: size, scale: scale, duration: duration, fps: fps, setUp: setUp)
}

/// Films layer code once for each variant, such as `.dark`, and compares each film with the golden
/// `<name>-<variant>`. A variant that is a device has that device's size and scale.
public func assertGolden(
  _ name: String, size: CGSize? = nil, scale: CGFloat = 2, variants: [Stage.Variant],
  duration: Double = 0, fps: Double = 30, tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [], file: StaticString = #filePath, line: UInt = #line,
  function: String = #function,
  _ setUp: (Stage) throws -> Void
) {
  Assertion(name, tolerance, allow, file: file, line: line, function: function).verify(
    variants, size: size, scale: scale, duration: duration, fps: fps, setUp: setUp)
}

/// Films a function from seconds to a drawing, and compares it with the golden.
/// The parameters are those of the form for layer code.
public func assertGolden(
  _ name: String, size: CGSize, scale: CGFloat = 2, duration: Double = 0, fps: Double = 30,
  tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [], file: StaticString = #filePath, line: UInt = #line,
  function: String = #function,
  drawing: (Double) throws -> Drawing
) {
  Assertion(name, tolerance, allow, file: file, line: line, function: function).verify(
    size: size, scale: scale, duration: duration, fps: fps, drawing: drawing)
}

/// Compares a bitmap from anywhere with the golden.
public func assertGolden(
  _ name: String, bitmap: Bitmap, tolerance: Tolerance = .exact, allow: Set<Finding.Kind> = [],
  file: StaticString = #filePath, line: UInt = #line, function: String = #function
) {
  Assertion(name, tolerance, allow, file: file, line: line, function: function).verify(
    duration: 0, fps: 1
  ) { _ in bitmap }
}

/// Films a function from seconds to a bitmap, and compares it with the golden.
public func assertGolden(
  _ name: String, duration: Double, fps: Double = 30, tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [],
  file: StaticString = #filePath, line: UInt = #line, function: String = #function,
  bitmap: (Double) throws -> Bitmap
) {
  Assertion(name, tolerance, allow, file: file, line: line, function: function).verify(
    duration: duration, fps: fps, bitmap: bitmap)
}

/// Compares the PNG files in a folder, as one film in natural name order, with the golden.
public func assertGolden(
  _ name: String, framesIn folder: String, tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [],
  file: StaticString = #filePath, line: UInt = #line, function: String = #function
) {
  Assertion(name, tolerance, allow, file: file, line: line, function: function).verify(
    framesIn: folder)
}
