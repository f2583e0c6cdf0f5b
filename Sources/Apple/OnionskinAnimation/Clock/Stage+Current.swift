internal import CClock
import OnionskinSupport

extension Stage {
  private static let active = ThreadLocal<Stage>()
  /// Stages take turns, as all would share one main thread on a device. Otherwise an actor that two
  /// films use would run the work of one on the clock of the other.
  private static let turn = Locked(())

  package static var current: Stage? { active.value }

  /// Runs `body` with this as the stage whose clock and transactions the thread sees.
  package func whileCurrent<Output>(_ body: () throws -> Output) rethrows -> Output {
    if Self.current != nil { return try sharingTurn(body) }
    return try Self.turn.withLock { _ in
      try sharingTurn {
        // Until such a task takes its step, an actor that it uses is closed to other films.
        defer { dispatcher.runAwakeTasks() }
        return try body()
      }
    }
  }

  /// The same, for a thread that has the turn already or has been lent it.
  func sharingTurn<Output>(_ body: () throws -> Output) rethrows -> Output {
    let outer = Self.active.value
    Self.active.value = self
    let outerHooks = clock_exchange_hooks(ClockHooks.stage)
    defer {
      clock_exchange_hooks(outerHooks)
      Self.active.value = outer
    }
    return try body()
  }

  /// The hooks depend on how the program was linked, and without them every film would be wrong.
  func checkHooks() {
    guard DispatchTime.now().uptimeNanoseconds != systemClock.uptime(on: self) else { return }
    fail(
      "The stage cannot take over the system's clocks. Link Onionskin into the program itself, and Swift's libraries dynamically."
    )
  }
}

/// Runs `body` on the real clock, and with real threads.
package func offStage<Output>(_ body: () -> Output) -> Output {
  let hooks = clock_exchange_hooks(nil)
  defer { clock_exchange_hooks(hooks) }
  return body()
}
