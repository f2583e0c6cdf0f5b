/// An object, usually an animation, that a layer runs when one of its properties changes.
public protocol CAAction {
  /// Responds to a change of the property named `event` on the layer `anObject`.
  func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?)
}

extension NSNull: CAAction {
  /// Does nothing. Use `NSNull()` as a property's action to turn off its implicit animation.
  public func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
  }
}
