import OnionskinDrawing
import OnionskinGoldens
import OnionskinLayers

extension Assertion {
  private typealias StrayChangeHandler = @Sendable (String) -> Void

  package func inspect(
    size: CGSize, scale: CGFloat, duration: Double, fps: Double, cuts: [Cut],
    setUp: (Stage) throws -> Void
  ) {
    inspect { onStrayChange in
      try Film(
        inspecting: Shot(size: size, scale: scale, duration: duration, fps: fps), cuts: cuts,
        onStrayChange: onStrayChange, setUp: setUp)
    }
  }

  package func inspect(
    size: CGSize, scale: CGFloat, duration: Double, fps: Double, cuts: [Cut],
    drawing: (Double) throws -> Drawing
  ) {
    withoutActuallyEscaping(drawing) { drawing in
      inspect { _ in
        try Film(
          inspecting: Shot(size: size, scale: scale, duration: duration, fps: fps), cuts: cuts,
          drawing: drawing)
      }
    }
  }

  package func sweep<Component>(
    size: CGSize, scale: CGFloat, settlesWithin: Double, events: Sweep<Component>.Events,
    plan: SweepPlan, cuts: [Cut],
    make: @escaping (Stage) throws -> Component,
    holds: @escaping (Settled<Component>) throws -> Bool
  ) {
    checkMotion { name, results, onStrayChange in
      let shot = try Shot(size: size, scale: scale, duration: settlesWithin, fps: 1)
      return try Sweep(
        shot: shot, events: events, plan: plan, cuts: cuts, allowed: expectation.allowed,
        onStrayChange: onStrayChange, make: make, holds: holds
      )
      .verdict(name: name, results: results)
    }
  }

  private func inspect(film: (@escaping StrayChangeHandler) throws -> Film) {
    checkMotion { name, results, onStrayChange in
      try Verdict(
        inspecting: film(onStrayChange), name: name, allowed: expectation.allowed, results: results)
    }
  }

  private func checkMotion(
    judge: (_ name: String, ResultsFolder, @escaping StrayChangeHandler) throws -> Verdict
  ) {
    conclude(claiming: Verdict.name(ofMotionCheck: expectation.name)) { workspace in
      workspace.inspect(expectation.name) { name in
        var verdict = Verdict(motionCheck: name)
        let handler = StrayChange.handler(for: verdict, in: workspace)
        do { verdict = try judge(name, workspace.results, handler) } catch {
          verdict.fail(with: error)
        }
        if !verdict.passed, let arguments = caller.arguments {
          verdict.add("The test's arguments: \(arguments)")
        }
        return verdict
      }
    }
  }
}
