import OnionskinAssertions
import OnionskinDrawing
@_exported import OnionskinGoldens
import OnionskinLayers

/// Plays layer or view code, and fails on faults that a golden would record without complaint:
/// sudden jumps, loops that do not end where they start, animations that never play, undefined path
/// morphs, and films that are still or blank. It needs no golden.
///
/// The parameters are those of the same function in OnionskinTesting.
public func assertMotion(
  _ name: String = #function, size: CGSize, scale: CGFloat = 2, duration: Double, fps: Double = 30,
  cuts: [Cut] = [],
  allow: Set<Finding.Kind> = [], file: StaticString = #filePath, line: UInt = #line,
  function: String = #function,
  _ setUp: (Stage) throws -> Void
) {
  Assertion(name, .exact, allow, file: file, line: line, function: function).inspect(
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
  allow: Set<Finding.Kind> = [], file: StaticString = #filePath, line: UInt = #line,
  function: String = #function,
  drawing: (Double) throws -> Drawing
) {
  Assertion(name, .exact, allow, file: file, line: line, function: function).inspect(
    size: size, scale: scale, duration: duration, fps: fps, cuts: cuts, drawing: drawing)
}

/// Checks that a component can be interrupted at any moment.
///
/// It sends each event at each instant of the component's animations, and then tries longer
/// sequences of events. It fails with the shortest sequence that makes the component jump or come
/// to rest in the wrong state. The parameters are those of the same function in OnionskinTesting.
public func assertInterruptible<Component>(
  _ name: String = #function, size: CGSize, scale: CGFloat = 2, settlesWithin: Double,
  events: KeyValuePairs<String, (Component) -> Void>,
  plan: SweepPlan = SweepPlan(), cuts: [Cut] = [], allow: Set<Finding.Kind> = [],
  file: StaticString = #filePath, line: UInt = #line, function: String = #function,
  make: @escaping (Stage) throws -> Component,
  holds: @escaping (Settled<Component>) throws -> Bool = { _ in true }
) {
  Assertion(name, .exact, allow, file: file, line: line, function: function)
    .sweep(
      size: size, scale: scale, settlesWithin: settlesWithin, events: events, plan: plan,
      cuts: cuts, make: make, holds: holds)
}
