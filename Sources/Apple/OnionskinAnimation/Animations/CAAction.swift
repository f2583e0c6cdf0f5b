/// Something that a layer runs when one of its properties changes.
public protocol CAAction {
  /// Responds to the change of `event` on a layer.
  func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?)
}

extension NSNull: CAAction {
  /// Does nothing, which is how an implicit animation is turned off.
  public func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
  }
}
