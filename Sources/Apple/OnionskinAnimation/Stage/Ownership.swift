import Synchronization

/// What layers remember of the stage that owns them, so that a change from outside its clock is
/// caught. Such a change would never reach the film, and the test would pass wrongly.
package final class Ownership: Sendable {
  private let isOver = Atomic(false)
  private let hasReported = Atomic(false)
  private let onStrayChange: @Sendable (String) -> Void

  init(onStrayChange: @escaping @Sendable (String) -> Void) { self.onStrayChange = onStrayChange }

  var isCurrent: Bool { Stage.current?.ownership === self }

  /// Whether the stage may be at work on another thread.
  var isBusyElsewhere: Bool { !isCurrent && !isOver.load(ordering: .acquiring) }

  package var hasEnded: Bool { isOver.load(ordering: .acquiring) }

  var hasStrayChange: Bool { hasReported.load(ordering: .relaxed) }

  func end() { isOver.store(true, ordering: .releasing) }

  /// Once the stage has ended, a later one may take a layer over, anyone may tear it down, and a
  /// `deinit` may tidy it as it likes.
  func permitsChange(isTeardown: Bool) -> Bool {
    if isCurrent { return true }
    guard isOver.load(ordering: .acquiring) else { return false }
    return isTeardown || Stage.current != nil || Deinitializers.isOneRunning
  }

  func reportStrayChange(of key: String, on layerClass: CALayer.Type) {
    guard !hasReported.exchange(true, ordering: .relaxed) else { return }
    onStrayChange(
      "'\(key)' of a \(layerClass) was changed from outside its stage, so the film cannot show it. "
        + "Make the component inside the stage's closure, and use a queue or a task in place of a thread."
    )
  }
}
