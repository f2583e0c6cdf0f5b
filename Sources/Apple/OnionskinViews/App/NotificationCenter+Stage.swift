extension NotificationCenter {
  /// Adds an observer. One added on a stage hears only what is posted on that stage, and at once,
  /// so that parallel tests do not reach each other's layers.
  @discardableResult public func addObserver(
    forName name: Notification.Name, object: Any?, queue: OperationQueue?,
    using block: @escaping (Notification) -> Void
  ) -> any NSObjectProtocol {
    addStageObserver(forName: name, object: object, queue: queue, using: block)
  }

  package func addStageObserver(
    forName name: Notification.Name?, object: Any?, queue: OperationQueue?,
    using block: @escaping (Notification) -> Void
  ) -> any NSObjectProtocol {
    nonisolated(unsafe) let block = block
    let ownership = Stage.current?.ownership
    return addObserver(
      forName: name, object: object, queue: ownership == nil ? queue : nil
    ) { @Sendable notification in
      guard Stage.current?.ownership === ownership else { return }
      var notification = notification
      notification.userInfo = notification.userInfo.map(bridged(valuesOf:))
      block(notification)
    }
  }
}
