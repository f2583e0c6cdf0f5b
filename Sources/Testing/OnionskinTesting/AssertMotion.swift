import OnionskinAssertions
import OnionskinDrawing
@_exported import OnionskinGoldens
import OnionskinLayers
import Testing

/// Plays layer code and fails on what a golden would only freeze: jumps, loop seams, animations
/// that never play, undefined morphs, and films that are still or blank. It needs no golden.
///
/// - Parameters:
///   - name: What the log and the report call the check.
///   - size: The size of a frame in points.
///   - scale: Pixels to a point.
///   - duration: How long to play, in seconds.
///   - fps: Frames a second in the report. It does not affect which jumps are found.
///   - cuts: The sudden changes that are meant.
///   - allow: The kinds of finding that the test means to have.
///   - sourceLocation: Where a failure is reported.
///   - setUp: Adds layers to the stage and schedules what happens to them.
public func assertMotion(
  _ name: String = #function, size: CGSize, scale: CGFloat = 2, duration: Double, fps: Double = 30,
  cuts: [Cut] = [],
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  _ setUp: (Stage) throws -> Void
) {
  Assertion(name, .exact, allow, at: sourceLocation).inspect(
    size: size, scale: scale, duration: duration, fps: fps, cuts: cuts, setUp: setUp)
}

/// Looks for jumps in a function from seconds to a drawing, which it calls at times in any order.
/// The parameters are those of the form for layer code, except that `fps` matters: the search is
/// between frames that differ, so it misses a flash that starts and ends between two.
public func assertMotion(
  _ name: String = #function, size: CGSize, scale: CGFloat = 2, duration: Double, fps: Double = 30,
  cuts: [Cut] = [],
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  drawing: (Double) throws -> Drawing
) {
  Assertion(name, .exact, allow, at: sourceLocation).inspect(
    size: size, scale: scale, duration: duration, fps: fps, cuts: cuts, drawing: drawing)
}

/// Sends a component every event at every instant, then longer sequences, and fails with the
/// shortest sequence after which it jumps or does not settle as it should.
///
/// - Parameters:
///   - name: What the log and the report call the check.
///   - size: The size of a frame in points.
///   - scale: Pixels to a point.
///   - settlesWithin: The seconds after its last event by which the component must have settled.
///   - events: What can happen to the component, by name.
///   - plan: Which sequences to try.
///   - cuts: The sudden changes that are meant.
///   - allow: The kinds of finding that the test means to have.
///   - sourceLocation: Where a failure is reported.
///   - make: Adds a new component to a stage. It is called for each sequence.
///   - holds: Whether the settled component is as it should be.
public func assertInterruptible<Component>(
  _ name: String = #function, size: CGSize, scale: CGFloat = 2, settlesWithin: Double,
  events: KeyValuePairs<String, (Component) -> Void>,
  plan: SweepPlan = SweepPlan(), cuts: [Cut] = [], allow: Set<Finding.Kind> = [],
  sourceLocation: SourceLocation = #_sourceLocation,
  make: @escaping (Stage) throws -> Component,
  holds: @escaping (Settled<Component>) throws -> Bool = { _ in true }
) {
  Assertion(name, .exact, allow, at: sourceLocation)
    .sweep(
      size: size, scale: scale, settlesWithin: settlesWithin, events: events, plan: plan,
      cuts: cuts, make: make, holds: holds)
}
