// swift-format-ignore-file: AmbiguousTrailingClosureOverload

/// A method or property of one object, found by name. Only code that the plugin writes makes one.
public struct _Member {
  enum Kind { case method, storedProperty, managedProperty }

  /// An argument was missing, or not of the type that its parameter has.
  struct Mismatch: Error { let wanted: Any.Type }

  /// What a method was sent.
  public struct Arguments {
    fileprivate let all: [Any?]

    /// One argument, as the type that its parameter has.
    public func at<Wanted>(_ index: Int) throws -> Wanted { try argument(index, of: all) }
  }

  let kind: Kind
  /// Calls a method, or reads a property.
  private let body: ([Any?]) throws -> Any?
  private var setter: ((Any?) throws -> Void)?

  /// A method with no parameter.
  public static func method<Output>(_ call: @escaping () throws -> Output) -> _Member {
    _Member(kind: .method) { _ in try call() }
  }

  /// A method with one parameter.
  public static func method<First, Output>(
    _ call: @escaping (First) throws -> Output
  ) -> _Member {
    _Member(kind: .method) { try call(argument(0, of: $0)) }
  }

  /// A method with two parameters.
  public static func method<First, Second, Output>(
    _ call: @escaping (First, Second) throws -> Output
  ) -> _Member {
    _Member(kind: .method) { try call(argument(0, of: $0), argument(1, of: $0)) }
  }

  /// A method with three parameters.
  public static func method<First, Second, Third, Output>(
    _ call: @escaping (First, Second, Third) throws -> Output
  ) -> _Member {
    _Member(kind: .method) {
      try call(argument(0, of: $0), argument(1, of: $0), argument(2, of: $0))
    }
  }

  /// A method with any parameters.
  public static func method<Output>(
    taking call: @escaping (Arguments) throws -> Output
  ) -> _Member {
    _Member(kind: .method) { try call(Arguments(all: $0)) }
  }

  /// A property. It is managed if a layer keeps its value.
  public static func property<Stored>(
    isManaged: Bool = false, get: @escaping () -> Stored,
    set: ((Stored) -> Void)? = nil
  ) -> _Member {
    var member = _Member(kind: isManaged ? .managedProperty : .storedProperty) { _ in get() }
    if let set { member.setter = { set(try argument(0, of: [$0])) } }
    return member
  }

  /// A property of one of the built-in classes.
  package static func property<Object: AnyObject, Stored>(
    _ keyPath: ReferenceWritableKeyPath<Object, Stored>, of object: Object
  ) -> _Member {
    .property(get: { object[keyPath: keyPath] }, set: { object[keyPath: keyPath] = $0 })
  }

  private init(kind: Kind, body: @escaping ([Any?]) throws -> Any?) {
    self.kind = kind
    self.body = body
  }

  private static func argument<Wanted>(_ index: Int, of arguments: [Any?]) throws -> Wanted {
    let given = index < arguments.count ? arguments[index] : nil
    guard let value: Wanted = converted(given) else { throw Mismatch(wanted: Wanted.self) }
    return value
  }

  /// Arguments that the method has no parameter for are left out, as by Objective-C.
  func call(with arguments: [Any?], named name: String) -> Any? {
    attempt(name, arguments) { try body(arguments) }
  }

  /// - Returns: Whether the member is a property that can be set.
  func set(_ value: Any?, named name: String) -> Bool {
    guard let setter else { return false }
    _ = attempt(name, [value]) { try setter(value) }
    return true
  }

  private func attempt(_ name: String, _ arguments: [Any?], _ work: () throws -> Any?)
    -> Any?
  {
    do {
      let output = withoutOptionals(try work())
      return output is Void ? nil : output
    } catch let mismatch as Mismatch {
      let given = arguments.map { unwrapped($0).map { "\(type(of: $0))" } ?? "nil" }
      reportMistake(
        .wrongType,
        "'\(name)' takes \(mismatch.wanted), and was sent (\(given.joined(separator: ", "))). Declare its parameter as the sender's type, or as Any."
      )
    } catch {
      reportMistake(
        .invalidValue,
        "'\(name)' threw \(error), and its caller cannot catch that. Catch the error inside it.")
    }
    return nil
  }
}
