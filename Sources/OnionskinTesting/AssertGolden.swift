import OnionskinAssertions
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
///   - allow: The kinds of finding that the test means to have.
///   - sourceLocation: Where a failure is reported.
///   - setUp: Adds layers to the stage and schedules what happens to them.
public func assertGolden(
  _ name: String, size: CGSize, scale: CGFloat = 2, duration: Double = 0, fps: Double = 30,
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  _ setUp: (Stage) throws -> Void
) {
  Assertion(name, at: sourceLocation).verify(
    size: size, scale: scale, duration: duration, fps: fps, allow: allow, setUp: setUp)
}

/// Films a function from seconds to a drawing, and fails unless every pixel equals the golden.
/// The parameters are those of the form for layer code.
public func assertGolden(
  _ name: String, size: CGSize, scale: CGFloat = 2, duration: Double = 0, fps: Double = 30,
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  drawing: (Double) throws -> Drawing
) {
  Assertion(name, at: sourceLocation).verify(
    size: size, scale: scale, duration: duration, fps: fps, allow: allow, drawing: drawing)
}

extension Assertion {
  package init(_ name: String, at location: SourceLocation) {
    self.init(name, filePath: location.filePath) {
      Issue.record(Comment(rawValue: $0), sourceLocation: location)
    }
  }
}
