// What the code that the plugin writes calls, besides the members whose names begin with `_`.

/// Thrown by an optional member of a protocol that the conforming type does not have.
public struct _Unimplemented: Error {
  /// Creates the error. It is a finding if Objective-C would have found a member by its name.
  public init(_ name: String, in receiver: Any) {
    guard (receiver as? ObjCObject)?.member(named: name) != nil else { return }
    reportMistake(
      .unsupported, property: name,
      "The optional member '\(name)' of a \(type(of: receiver)) was not called, though Objective-C would have found it. Declare it as the protocol does, in the class that conforms, and override it in a subclass."
    )
  }
}

/// Calls an optional method that the caller has been told exists.
public func _assumingItExists(_ name: String, _ call: () throws -> Void) {
  guard (try? call()) == nil else { return }
  reportMistake(
    .unsupported, property: name,
    "The optional method '\(name)' is missing, and code that tested for it went on as if it were there. Give the delegate that method."
  )
}

extension Optional {
  /// The value as the protocol whose method it is sent. Objective-C would not need it to conform.
  public func _conforming<Wanted>(to type: Wanted.Type) -> Wanted? {
    guard let self else { return nil }
    if let value = self as? Wanted { return value }
    reportMistake(
      .unsupported, property: "\(type)",
      "A \(Swift.type(of: self as Any)) was sent a method of \(type), and does not conform to that protocol. Declare that it conforms."
    )
    return nil
  }
}

/// Gives `method` the type of a value as its parameter. The value is never evaluated, as in a
/// `#selector`.
public func _method<Target, Method>(
  of value: @autoclosure () -> Target?, _ method: @escaping @MainActor (Target) -> Method
) -> @MainActor (Target) -> Method { method }

/// The superclass, in place of `NSObject`, of a class that is on the main actor.
@preconcurrency @MainActor
open class _MainActorObject: _ObjectWithoutInit, Sendable {
  /// Creates an object.
  public init() { super.init(withoutInit: ()) }
}

/// Swift lets an `init()` on the main actor override that of `NSObject`, but no other. Below this
/// class there is none to override.
open class _ObjectWithoutInit: ObjCObject {
  init(withoutInit: Void) { super.init() }
}
