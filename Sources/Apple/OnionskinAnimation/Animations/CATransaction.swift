/// Settings for a batch of layer changes. Each stage has its own transactions.
open class CATransaction: NSObject {
  /// Opens a nested transaction.
  open class func begin() { TransactionStack.current.begin() }

  /// Closes the innermost transaction. Its changes show from the end of the current instant.
  open class func commit() { TransactionStack.current.end() }

  /// Lays out and commits pending changes now, so that later changes animate from these values.
  open class func flush() { Stage.current?.flush() }

  /// Does nothing: a stage runs on one thread.
  open class func lock() {}

  /// Does nothing: a stage runs on one thread.
  open class func unlock() {}

  /// The duration that implicit animations take, as do added ones whose own is 0. It starts as 0.25
  /// s.
  open class func animationDuration() -> CFTimeInterval {
    TransactionStack.current.top.settings.duration
  }

  /// Sets the duration of implicit animations, and of added ones whose own duration is 0.
  open class func setAnimationDuration(_ duration: CFTimeInterval) {
    TransactionStack.current.top.settings.duration = duration
  }

  /// The timing function given to animations that are added without one.
  open class func animationTimingFunction() -> CAMediaTimingFunction? {
    TransactionStack.current.top.settings.timingFunction
  }

  /// Sets the timing function given to animations that are added without one.
  open class func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) {
    TransactionStack.current.top.settings.timingFunction = function
  }

  /// Whether implicit animations are off.
  open class func disableActions() -> Bool { TransactionStack.current.top.settings.disablesActions }

  /// Turns implicit animations off if `flag` is true, and back on if it is false.
  open class func setDisableActions(_ flag: Bool) {
    TransactionStack.current.top.settings.disablesActions = flag
  }

  /// Sets a closure to run when all animations added from now until the commit have ended.
  open class func setCompletionBlock(_ block: (() -> Void)?) {
    TransactionStack.current.setCompletion(block)
  }

  /// The block that `setCompletionBlock` was given in this transaction.
  open class func completionBlock() -> (() -> Void)? {
    TransactionStack.current.top.completionBlock
  }

  /// Sets a property by one of the `kCATransaction` keys, or stores a value of your own.
  open class func setValue(_ value: Any?, forKey key: String) {
    let number = value.flatMap(Double.init(number:))
    switch key {
    case kCATransactionDisableActions: setDisableActions((number ?? 0) != 0)
    case kCATransactionAnimationDuration: setAnimationDuration(number ?? 0.25)
    case kCATransactionAnimationTimingFunction:
      setAnimationTimingFunction(value as? CAMediaTimingFunction)
    case kCATransactionCompletionBlock: setCompletionBlock(value as? () -> Void)
    default:
      let stack = TransactionStack.current
      withExtendedLifetime(stack.top.storage[key]) { stack.top.storage[key] = value }
    }
  }

  /// The value that this transaction, or one that encloses it, has for a key.
  open class func value(forKey key: String) -> Any? {
    switch key {
    case kCATransactionDisableActions: bridged(disableActions())
    case kCATransactionAnimationDuration: bridged(animationDuration())
    case kCATransactionAnimationTimingFunction: animationTimingFunction()
    case kCATransactionCompletionBlock: completionBlock()
    default: bridged(TransactionStack.current.top.storage[key])
    }
  }
}

/// The key of a transaction's `completionBlock`.
public let kCATransactionCompletionBlock: String = "completionBlock"
/// The key of a transaction's `disableActions`.
public let kCATransactionDisableActions: String = "disableActions"
/// The key of a transaction's `animationDuration`.
public let kCATransactionAnimationDuration: String = "animationDuration"
/// The key of a transaction's `animationTimingFunction`.
public let kCATransactionAnimationTimingFunction: String = "animationTimingFunction"
