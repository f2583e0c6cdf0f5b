import OnionskinGoldens
import OnionskinLayers
import OnionskinViewProtocol

// The short forms, which take a SwiftUI view. It is made on the stage, and so once for each film.

/// Plays a SwiftUI view on a virtual clock, and fails unless every pixel of every frame matches the
/// golden. The other parameters are as for the form that takes a stage.
@preconcurrency @MainActor public func assertGolden(
  _ name: String, size: CGSize, scale: CGFloat = 2, duration: Double = 0, fps: Double = 30,
  tolerance: Tolerance = .exact, allow: Set<Finding.Kind> = [], file: StaticString = #filePath,
  line: UInt = #line, function: String = #function,
  view: @autoclosure () -> some View
) {
  assertGolden(
    name, size: size, scale: scale, duration: duration, fps: fps, tolerance: tolerance,
    allow: allow, file: file, line: line, function: function
  ) { stage in view()._show(on: stage) }
}

/// Plays a SwiftUI view once for each variant, and compares each film with the golden
/// `<name>-<variant>`. The other parameters are as for the form that takes a stage.
@preconcurrency @MainActor public func assertGolden(
  _ name: String, size: CGSize? = nil, scale: CGFloat = 2, variants: [Stage.Variant],
  duration: Double = 0, fps: Double = 30, tolerance: Tolerance = .exact,
  allow: Set<Finding.Kind> = [], file: StaticString = #filePath, line: UInt = #line,
  function: String = #function,
  view: @autoclosure () -> some View
) {
  assertGolden(
    name, size: size, scale: scale, variants: variants, duration: duration, fps: fps,
    tolerance: tolerance, allow: allow, file: file, line: line, function: function
  ) { stage in view()._show(on: stage) }
}

/// Plays a SwiftUI view, and fails on sudden jumps, loops that do not end where they start, and
/// films that are still or blank. The other parameters are as for the form that takes a stage.
@preconcurrency @MainActor public func assertMotion(
  _ name: String = #function, size: CGSize, scale: CGFloat = 2, duration: Double, fps: Double = 30,
  cuts: [Cut] = [], allow: Set<Finding.Kind> = [], file: StaticString = #filePath,
  line: UInt = #line, function: String = #function,
  view: @autoclosure () -> some View
) {
  assertMotion(
    name, size: size, scale: scale, duration: duration, fps: fps, cuts: cuts, allow: allow,
    file: file, line: line, function: function
  ) { stage in view()._show(on: stage) }
}

/// Checks that a SwiftUI view can be interrupted at any moment. Each event acts on the stage, as
/// `stage.tap(at:)` does. The other parameters are as for the form that takes a component.
@preconcurrency @MainActor public func assertInterruptible(
  _ name: String = #function, size: CGSize, scale: CGFloat = 2, settlesWithin: Double,
  events: KeyValuePairs<String, (Stage) -> Void>, plan: SweepPlan = SweepPlan(), cuts: [Cut] = [],
  allow: Set<Finding.Kind> = [], file: StaticString = #filePath, line: UInt = #line,
  function: String = #function,
  view: @autoclosure @escaping () -> some View,
  holds: @escaping (Settled<Stage>) throws -> Bool = { _ in true }
) {
  assertInterruptible(
    name, size: size, scale: scale, settlesWithin: settlesWithin, events: events, plan: plan,
    cuts: cuts, allow: allow, file: file, line: line, function: function,
    make: { stage in
      view()._show(on: stage)
      return stage
    }, holds: holds)
}
