import OnionskinAssertions
import OnionskinDrawing
@_exported import OnionskinGoldens
import OnionskinLayers
import Testing

/// Plays layer or view code, and fails on faults that a golden would record without complaint:
/// sudden jumps, loops that do not end where they start, animations that never play, undefined path
/// morphs, and films that are still or blank. It needs no golden.
///
/// - Parameters:
///   - name: What the log and the report call the check.
///   - size: The size of a frame in points.
///   - scale: Pixels per point.
///   - duration: How many seconds to play.
///   - fps: Frames per second in the report. It does not affect which jumps are found.
///   - cuts: The sudden changes that you intend, which are not reported as jumps.
///   - allow: The kinds of finding that should not fail the test.
///   - sourceLocation: Where a failure is reported.
///   - setUp: Adds layers or views to the stage, and schedules what happens to them.
public func assertMotion(
  _ name: String = #function, size: CGSize, scale: CGFloat = 2, duration: Double, fps: Double = 30,
  cuts: [Cut] = [],
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  _ setUp: (Stage) throws -> Void
) {
  Assertion(name, .exact, allow, at: sourceLocation).inspect(
    size: size, scale: scale, duration: duration, fps: fps, cuts: cuts, setUp: setUp)
}

/// Looks for sudden jumps in a drawing that is a function of time in seconds. The function is
/// called with times in any order.
///
/// The other parameters are as for the form that takes a stage, except that `fps` matters here: the
/// search is between frames that differ, so it misses a flash that starts and ends between two.
public func assertMotion(
  _ name: String = #function, size: CGSize, scale: CGFloat = 2, duration: Double, fps: Double = 30,
  cuts: [Cut] = [],
  allow: Set<Finding.Kind> = [], sourceLocation: SourceLocation = #_sourceLocation,
  drawing: (Double) throws -> Drawing
) {
  Assertion(name, .exact, allow, at: sourceLocation).inspect(
    size: size, scale: scale, duration: duration, fps: fps, cuts: cuts, drawing: drawing)
}

/// Checks that a component can be interrupted at any moment.
///
/// It sends each event at each instant of the component's animations, and then tries longer
/// sequences of events. It fails with the shortest sequence that makes the component jump or come
/// to rest in the wrong state.
///
/// - Parameters:
///   - name: What the log and the report call the check.
///   - size: The size of a frame in points.
///   - scale: Pixels per point.
///   - settlesWithin: How many seconds after its last event the component must have come to rest.
///   - events: What can happen to the component, by name.
///   - plan: Which sequences to try.
///   - cuts: The sudden changes that you intend, which are not reported as jumps.
///   - allow: The kinds of finding that should not fail the test.
///   - sourceLocation: Where a failure is reported.
///   - make: Adds a new component to a stage. It is called for each sequence.
///   - holds: Returns whether the component, once at rest, is in the right state.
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
