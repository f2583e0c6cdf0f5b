extension NotificationCenter {
  /// Adds an observer. If it is added on a stage, it gets only that stage's notifications, and gets
  /// them at once, so that parallel tests do not affect each other.
  @discardableResult public func addObserver(
    forName name: Notification.Name, object: Any?, queue: OperationQueue?,
    using block: @escaping (Notification) -> Void
  ) -> any NSObjectProtocol {
    addStageObserver(forName: name, object: object, queue: queue, using: block)
  }
}
