import OnionskinDrawing
import OnionskinGoldens
import OnionskinLayers

extension Assertion {
  package func inspect(
    size: CGSize, scale: CGFloat, duration: Double, fps: Double, cuts: [Cut],
    setUp: (Stage) throws -> Void
  ) {
    inspect { workspace in
      try Film(
        inspecting: Shot(size: size, scale: scale, duration: duration, fps: fps), cuts: cuts,
        onStrayChange: strayChangeHandler(workspace, isMotionCheck: true), setUp: setUp)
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
    conclude { workspace in
      workspace.inspect(expectation.name) {
        let shot = try Shot(size: size, scale: scale, duration: settlesWithin, fps: 1)
        return try Sweep(
          shot: shot, events: events, plan: plan, cuts: cuts, allowed: expectation.allowed,
          onStrayChange: strayChangeHandler(workspace, isMotionCheck: true), make: make,
          holds: holds
        )
        .verdict(name: expectation.name, results: workspace.results)
      }
    }
  }

  private func inspect(film: (Workspace) throws -> Film) {
    conclude { workspace in
      workspace.inspect(expectation.name) {
        try Verdict(
          inspecting: film(workspace), name: expectation.name, allowed: expectation.allowed,
          results: workspace.results)
      }
    }
  }
}
