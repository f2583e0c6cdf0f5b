import OnionskinAssertions
import OnionskinDrawing
@_exported import OnionskinGoldens
import OnionskinLayers

/// Plays layer code and fails on what a golden would only freeze: jumps, loop seams, animations
/// that never play, undefined morphs, and films that are still or blank. It needs no golden.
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

/// Looks for jumps in a function from seconds to a drawing, which it calls at times in any order.
/// The parameters are those of the form for layer code, except that `fps` matters: the search is
/// between frames that differ, so it misses a flash that starts and ends between two.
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

/// Sends a component every event at every instant, then longer sequences, and fails with the
/// shortest sequence after which it jumps or does not settle as it should.
/// The parameters are those of the same function in OnionskinTesting.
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
