extension NotificationCenter {
  /// Calls a method for each notification. The observer is not retained. One that is added on a
  /// stage hears only what is posted on that stage.
  public func addObserver(
    _ observer: Any, selector: Selector, name: Notification.Name?, object: Any?
  ) {
    let unheld = Unheld(observer)
    let token = addStageObserver(forName: name, object: object, queue: nil) {
      if let observer = unheld.value { selector.send(to: observer, with: [$0]) }
    }
    let subscription = Subscription(token, in: self, name: name, sender: object)
    Subscription.all[observer] = (Subscription.all[observer] ?? []) + [subscription]
  }

  // These win over Foundation's by the narrower type of their observer.

  /// Removes an observer.
  public func removeObserver(_ observer: AnyObject) {
    removeObserver(observer, name: nil, object: nil)
  }

  /// Removes an observer from some notifications. Nil stands for any name, or any sender.
  public func removeObserver(_ observer: AnyObject, name: Notification.Name?, object: Any?) {
    removeObserver(observer as Any, name: name, object: object)
    unsubscribe(observer, name: name, object: object)
  }

  /// Removes a class that is an observer.
  public func removeObserver(
    _ observer: AnyClass, name: Notification.Name?, object: Any?
  ) {
    unsubscribe(observer, name: name, object: object)
  }

  /// Removes a class from all notifications.
  public func removeObserver(_ observer: AnyClass) { unsubscribe(observer, name: nil, object: nil) }

  private func unsubscribe(_ observer: Any, name: Notification.Name?, object: Any?) {
    Subscription.all[observer] = Subscription.all[observer]?.filter {
      !$0.matches(center: self, name: name, sender: object)
    }
  }
}

/// One observer's method for one kind of notification, for as long as this lives.
private final class Subscription {
  static let all = Association<[Subscription]>()

  private let token: Any
  private let center: NotificationCenter
  private let name: Notification.Name?
  private weak var sender: AnyObject?

  init(_ token: Any, in center: NotificationCenter, name: Notification.Name?, sender: Any?) {
    self.token = token
    self.center = center
    self.name = name
    self.sender = sender.map { $0 as AnyObject }
  }

  deinit { center.removeObserver(token) }

  func matches(center: NotificationCenter, name: Notification.Name?, sender: Any?) -> Bool {
    center === self.center && (name == nil || name == self.name)
      && (sender.map { $0 as AnyObject === self.sender } ?? true)
  }
}
