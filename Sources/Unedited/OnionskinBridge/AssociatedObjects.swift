// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

/// How an associated object is held.
public enum objc_AssociationPolicy: UInt, Sendable {
  /// The object is not retained, and reads as nil once it has been deallocated.
  case OBJC_ASSOCIATION_ASSIGN = 0
  /// The object is retained.
  case OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1, OBJC_ASSOCIATION_RETAIN = 0o1401
  /// A copy of the object is retained.
  case OBJC_ASSOCIATION_COPY_NONATOMIC = 3, OBJC_ASSOCIATION_COPY = 0o1403
}

/// Stores a value with an object, or with nil removes it.
public func objc_setAssociatedObject(
  _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
  var stored = unwrapped(value)
  if let value = stored, type(of: value) is AnyClass {
    switch policy {
    case .OBJC_ASSOCIATION_ASSIGN: stored = Unheld(object: value as AnyObject)
    case .OBJC_ASSOCIATION_COPY, .OBJC_ASSOCIATION_COPY_NONATOMIC:
      stored = (value as? any NSCopying)?.copy() ?? value
    case .OBJC_ASSOCIATION_RETAIN, .OBJC_ASSOCIATION_RETAIN_NONATOMIC: break
    }
  }
  userValues[object] = (userValues[object] ?? [:]).with(stored, for: key)
}

/// The value that was stored with an object.
public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
  let stored = userValues[object]?[key]
  return bridged((stored as? Unheld).map(\.object) ?? stored)
}

/// Removes every value that was stored with an object.
public func objc_removeAssociatedObjects(_ object: Any) { userValues[object] = nil }

private let userValues = Association<[UnsafeRawPointer: Any]>()

private struct Unheld { weak var object: AnyObject? }

extension Dictionary {
  fileprivate func with(_ value: Value?, for key: Key) -> Self {
    var copy = self
    copy[key] = value
    return copy
  }
}
