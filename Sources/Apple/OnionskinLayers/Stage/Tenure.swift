import Synchronization

/// What layers remember of the stage that owns them, so that a change from outside its clock is
/// caught. Such a change would never reach the film, and the test would pass wrongly.
final class Tenure: Sendable {
  private let hasEnded = Atomic(false)
  private let hasReported = Atomic(false)
  private let onStrayChange: @Sendable (String) -> Void

  init(onStrayChange: @escaping @Sendable (String) -> Void) { self.onStrayChange = onStrayChange }

  var isCurrent: Bool { Stage.current?.tenure === self }

  var hasStrayChange: Bool { hasReported.load(ordering: .relaxed) }

  func end() { hasEnded.store(true, ordering: .releasing) }

  /// A later stage may take a layer over, and anyone may tear it down.
  func permitsChange(isTeardown: Bool) -> Bool {
    isCurrent || (hasEnded.load(ordering: .acquiring) && (isTeardown || Stage.current != nil))
  }

  func reportStrayChange(of key: String, on layerClass: CALayer.Type) {
    guard !hasReported.exchange(true, ordering: .relaxed) else { return }
    onStrayChange(
      "'\(key)' of a \(layerClass) was changed from outside its stage, so the film cannot show it. A Task "
        + "or a real timer does that: use stage.at, DispatchQueue.main.asyncAfter or a Ticker instead."
    )
  }
}
