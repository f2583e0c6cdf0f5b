import OnionskinAssertions
@_exported import OnionskinDiff
import OnionskinDrawing
@_exported import OnionskinLayers
import Testing

/// Films layer code on a virtual clock, and fails unless every pixel equals the golden.
///
/// - Parameters:
///   - name: The golden is `Goldens/<name>.png` in the package that holds the test.
///   - size: The size of a frame in points.
///   - scale: Pixels to a point.
///   - duration: The length of the film in seconds; 0 for a still.
///   - fps: Frames a second. There is also a frame at `duration` itself.
///   - tolerance: Differences to forgive.
///   - allow: The kinds of finding that the test means to have.
///   - sourceLocation: Where a failure is reported.
///   - setUp: Adds layers to the stage and schedules what happens to them.
public func assertGolden(
  _ name: String, size: CGSize, scale: CGFloat = 2, duration: Double = 0, fps: Double = 30,
  tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  _ setUp: (Stage) throws -> Void
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(
    size: size, scale: scale, duration: duration, fps: fps, setUp: setUp)
}

/// Films layer code once for each variant, such as `.dark`, and compares each film with the golden
/// `<name>-<variant>`. A variant that is a device has that device's size and scale.
public func assertGolden(
  _ name: String, size: CGSize? = nil, scale: CGFloat = 2, variants: [Stage.Variant],
  duration: Double = 0, fps: Double = 30, tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  _ setUp: (Stage) throws -> Void
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(
    variants, size: size, scale: scale, duration: duration, fps: fps, setUp: setUp)
}

/// Films a function from seconds to a drawing, and compares it with the golden.
/// The parameters are those of the form for layer code.
public func assertGolden(
  _ name: String, size: CGSize, scale: CGFloat = 2, duration: Double = 0, fps: Double = 30,
  tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  drawing: (Double) throws -> Drawing
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(
    size: size, scale: scale, duration: duration, fps: fps, drawing: drawing)
}

/// Compares a bitmap from anywhere with the golden.
public func assertGolden(
  _ name: String, bitmap: Bitmap, tolerance: Tolerance = .exact, allow: Set<Finding.Kind> = [],
  sourceLocation: SourceLocation = #_sourceLocation
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(duration: 0, fps: 1) { _ in bitmap }
}

/// Films a function from seconds to a bitmap, and compares it with the golden.
public func assertGolden(
  _ name: String, duration: Double, fps: Double = 30, tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [],
  sourceLocation: SourceLocation = #_sourceLocation, bitmap: (Double) throws -> Bitmap
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(
    duration: duration, fps: fps, bitmap: bitmap)
}

/// Compares the PNG files in a folder, as one film in natural name order, with the golden.
public func assertGolden(
  _ name: String, framesIn folder: String, tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [],
  sourceLocation: SourceLocation = #_sourceLocation
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(framesIn: folder)
}
