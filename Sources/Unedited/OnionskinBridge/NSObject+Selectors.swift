// swift-format-ignore-file: NeverUseImplicitlyUnwrappedOptionals

extension NSObjectProtocol {
  /// Whether the object has a method.
  public func responds(to aSelector: Selector!) -> Bool {
    (self as? ObjCObject)?.responds(to: aSelector) ?? aSelector?.isAnswered(by: self) ?? false
  }

  /// Calls a method now.
  @discardableResult public func perform(
    _ aSelector: Selector!, with object1: Any! = nil, with object2: Any! = nil
  ) -> Unmanaged<AnyObject>! {
    // There is no autorelease pool to keep the result alive, so it is never freed.
    let result = aSelector?.send(to: self, with: [object1, object2])
    return result.map { Unmanaged.passRetained($0 as AnyObject) }
  }
}

extension NSObject {
  /// Calls a method after a delay. The object is retained until then.
  public func perform(
    _ aSelector: Selector, with anArgument: Any?, afterDelay delay: TimeInterval,
    inModes modes: [RunLoop.Mode] = [.default]
  ) {
    DelayedCall.start(aSelector, on: self, with: anArgument, after: delay, in: modes)
  }

  /// Calls a class method after a delay.
  public class func perform(
    _ aSelector: Selector, with anArgument: Any?, afterDelay delay: TimeInterval
  ) {
    DelayedCall.start(aSelector, on: self, with: anArgument, after: delay, in: [.default])
  }

  /// Calls a method on the main queue.
  public func performSelector(
    onMainThread aSelector: Selector, with arg: Any?, waitUntilDone wait: Bool
  ) {
    nonisolated(unsafe) let call: () -> Void = { aSelector.send(to: self, with: [arg]) }
    guard wait else { return DispatchQueue.main.async { call() } }
    Thread.isMainThread ? call() : DispatchQueue.main.sync(execute: call)
  }

  /// Calls a method on a background queue.
  public func performSelector(inBackground aSelector: Selector, with arg: Any?) {
    nonisolated(unsafe) let (target, arg) = (self, arg)
    DispatchQueue.global().async { aSelector.send(to: target, with: [arg]) }
  }

  /// Cancels every delayed call of a target.
  public class func cancelPreviousPerformRequests(withTarget aTarget: Any) {
    DelayedCall.cancel(on: aTarget) { _ in true }
  }

  /// Cancels the delayed calls of one method of a target that have an equal argument.
  public class func cancelPreviousPerformRequests(
    withTarget aTarget: Any, selector aSelector: Selector, object anArgument: Any?
  ) {
    DelayedCall.cancel(on: aTarget) { $0.selector == aSelector && $0.has(argument: anArgument) }
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The selector with a name.
public func NSSelectorFromString(_ aSelectorName: String) -> Selector { Selector(aSelectorName) }

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The name of a selector.
public func NSStringFromSelector(_ aSelector: Selector) -> String { aSelector.description }
