// swift-format-ignore-file: AlwaysUseLowerCamelCase

import OnionskinSupport

/// Runs `body`. Nothing is autoreleased on Linux.
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result {
  try body()
}

// MARK: Locks

private let locks = Locked(Association<NSRecursiveLock>())

private func lock(of object: Any) -> NSRecursiveLock {
  locks.withLock { locks in
    let lock = locks[object] ?? NSRecursiveLock()
    locks[object] = lock
    return lock
  }
}

/// Takes an object's lock.
@discardableResult public func objc_sync_enter(_ obj: Any) -> Int32 {
  lock(of: obj).lock()
  return 0
}

/// Gives up an object's lock.
@discardableResult public func objc_sync_exit(_ obj: Any) -> Int32 {
  lock(of: obj).unlock()
  return 0
}

// MARK: Swizzling, which Swift's own calls would pass by

/// Stands for a method of a class.
public struct Method: Sendable {
  fileprivate let name: String
}

/// Stands for the code of a method.
public struct IMP: Sendable {}

/// Stands for an instance method, so that code can go on to replace it.
public func class_getInstanceMethod(_ cls: AnyClass?, _ name: Selector) -> Method? {
  Method(name: name.description)
}

/// Stands for a class method, so that code can go on to replace it.
public func class_getClassMethod(_ cls: AnyClass?, _ name: Selector) -> Method? {
  Method(name: name.description)
}

/// Stands for a method's code.
public func method_getImplementation(_ m: Method) -> IMP { IMP() }

/// Nil, as there are no type encodings.
public func method_getTypeEncoding(_ m: Method) -> UnsafePointer<CChar>? { nil }

/// Cannot be done, and is a finding.
public func method_exchangeImplementations(_ m1: Method, _ m2: Method) { refuseSwizzle(m1.name) }

/// Cannot be done, and is a finding.
@discardableResult public func method_setImplementation(_ m: Method, _ imp: IMP) -> IMP {
  refuseSwizzle(m.name)
  return imp
}

/// Cannot be done, and is a finding.
@discardableResult public func class_addMethod(
  _ cls: AnyClass?, _ name: Selector, _ imp: IMP, _ types: UnsafePointer<CChar>?
) -> Bool {
  refuseSwizzle(name.description)
  return true
}

/// Cannot be done, and is a finding.
@discardableResult public func class_replaceMethod(
  _ cls: AnyClass?, _ name: Selector, _ imp: IMP, _ types: UnsafePointer<CChar>?
) -> IMP? {
  refuseSwizzle(name.description)
  return nil
}

/// Code swizzles once in a process, and every film from then on would differ on a device.
private func refuseSwizzle(_ name: String) {
  let message =
    "The method '\(name)' was swizzled, which needs the Objective-C runtime, so its replacement never runs. Override it in a subclass."
  Stage.recordFromNowOn(Flaw(kind: .unsupported, keyPath: name, message: message))
}

// MARK: The simulator

/// How much Slow Animations slows the simulator: not at all. Code links to this by its symbol.
@_silgen_name("UIAnimationDragCoefficient") public func _animationDragCoefficient() -> Float { 1 }
