import OnionskinAssertions
@_exported import OnionskinDiff
import OnionskinDrawing
@_exported import OnionskinLayers
import Testing

/// Plays layer or view code on a virtual clock, and fails unless every pixel of every frame matches
/// the golden, which is the reference image saved for the test.
///
/// A first run fails, as there is no golden yet. Save one with `swift run onionskin accept`.
///
/// - Parameters:
///   - name: The golden is `Goldens/<name>.png` in the package that holds the test.
///   - size: The size of a frame in points.
///   - scale: Pixels per point.
///   - duration: How many seconds to play; 0 for a single frame.
///   - fps: Frames per second. There is also a frame at `duration` itself.
///   - tolerance: How much a frame may differ from the golden and still pass.
///   - allow: The kinds of finding that should not fail the test, such as
///     `.unsupported("filters")`.
///   - sourceLocation: Where a failure is reported.
///   - setUp: Adds layers or views to the stage, and schedules what happens to them.
public func assertGolden(
  _ name: String, size: CGSize, scale: CGFloat = 2, duration: Double = 0, fps: Double = 30,
  tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  _ setUp: (Stage) throws -> Void
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(
    size: size, scale: scale, duration: duration, fps: fps, setUp: setUp)
}

/// Runs `assertGolden` once for each variant, such as `.dark`, with the golden `<name>-<variant>`.
/// A variant that is a device supplies its own size and scale.
public func assertGolden(
  _ name: String, size: CGSize? = nil, scale: CGFloat = 2, variants: [Stage.Variant],
  duration: Double = 0, fps: Double = 30, tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  _ setUp: (Stage) throws -> Void
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(
    variants, size: size, scale: scale, duration: duration, fps: fps, setUp: setUp)
}

/// Samples a drawing that is a function of time in seconds, and compares the frames with the
/// golden. The other parameters are as for the form that takes a stage.
public func assertGolden(
  _ name: String, size: CGSize, scale: CGFloat = 2, duration: Double = 0, fps: Double = 30,
  tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  drawing: (Double) throws -> Drawing
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(
    size: size, scale: scale, duration: duration, fps: fps, drawing: drawing)
}

/// Compares one bitmap, from any source, with the golden.
public func assertGolden(
  _ name: String, bitmap: Bitmap, tolerance: Tolerance = .exact, allow: Set<Finding.Kind> = [],
  sourceLocation: SourceLocation = #_sourceLocation
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(duration: 0, fps: 1) { _ in bitmap }
}

/// Samples a bitmap that is a function of time in seconds, and compares the frames with the golden.
public func assertGolden(
  _ name: String, duration: Double, fps: Double = 30, tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [],
  sourceLocation: SourceLocation = #_sourceLocation, bitmap: (Double) throws -> Bitmap
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(
    duration: duration, fps: fps, bitmap: bitmap)
}

/// Compares a folder of PNG files with the golden. They are the frames of one film, in natural
/// order of their names: `frame2` comes before `frame10`.
public func assertGolden(
  _ name: String, framesIn folder: String, tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [],
  sourceLocation: SourceLocation = #_sourceLocation
) {
  Assertion(name, tolerance, allow, at: sourceLocation).verify(framesIn: folder)
}
