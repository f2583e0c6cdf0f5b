// swift-format-ignore-file: AmbiguousTrailingClosureOverload

/// The Objective-C name of a method, such as `"tapped:"`.
///
/// One that was a `#selector` also holds the method itself. Any other is looked up among the `@objc`
/// members of its target, which the plugin lists.
public struct Selector: Hashable, ExpressibleByStringLiteral, CustomStringConvertible,
  @unchecked Sendable
{
  /// The name.
  public let description: String
  /// Gives the method of a target that is of the class which the `#selector` named.
  private var bind: (Any) -> _Member? = { _ in nil }
  private var isOptionalRequirement = false

  /// Creates a selector from its name.
  public init(_ name: String) { description = name }

  /// Creates a selector from its name.
  public init(stringLiteral name: String) { self.init(name) }

  /// Whether the names are equal.
  public static func == (a: Selector, b: Selector) -> Bool { a.description == b.description }

  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(description) }

  // MARK: What the plugin makes of #selector

  /// A method with no parameter.
  public init<Target, Output>(
    _name name: String, _ method: @escaping @MainActor (Target) -> () throws -> Output
  ) {
    self.init(name, arity: 0) { (target: Target) in .method(method(target)) }
  }

  /// A method with one parameter.
  public init<Target, First, Output>(
    _name name: String, _ method: @escaping @MainActor (Target) -> (First) throws -> Output
  ) {
    self.init(name, arity: 1) { (target: Target) in .method(method(target)) }
  }

  /// A method with two parameters.
  public init<Target, First, Second, Output>(
    _name name: String,
    _ method: @escaping @MainActor (Target) -> (First, Second) throws -> Output
  ) {
    self.init(name, arity: 2) { (target: Target) in .method(method(target)) }
  }

  /// A method with three parameters.
  public init<Target, First, Second, Third, Output>(
    _name name: String,
    _ method: @escaping @MainActor (Target) -> (First, Second, Third) throws -> Output
  ) {
    self.init(name, arity: 3) { (target: Target) in .method(method(target)) }
  }

  /// An optional member of a protocol.
  public init(_optionalName name: String) {
    self.init(name)
    isOptionalRequirement = true
  }

  /// The plugin does not know the parameters of another module's method, so may leave out its colons.
  private init<Target>(_ name: String, arity: Int, member: @escaping @MainActor (Target) -> _Member)
  {
    self.init(name.contains(":") ? name : name + String(repeating: ":", count: arity))
    bind = { candidate in
      nonisolated(unsafe) let target = candidate as? Target
      return asMainActor { target.map(member) }
    }
  }

  // MARK: Sending

  /// The target's own method of this name.
  func member(of target: Any) -> _Member? {
    bind(target) ?? (target as? ObjCObject)?.member(named: description)
  }

  package func isAnswered(by target: Any) -> Bool {
    if member(of: target) != nil { return true }
    if isOptionalRequirement {
      reportMistake(
        .unsupported, property: description,
        "Onionskin cannot tell whether a \(type(of: target)) has the optional method '\(self)'. Mark its method @objc, or call the method with ?."
      )
    }
    return false
  }

  /// The target, or the object that it forwards this selector to.
  package func receiver(for target: Any) -> Any? {
    var candidate: Any? = target
    for _ in 0..<Self.longestForwardingChain {
      guard let object = unwrapped(candidate), member(of: object) == nil else { break }
      candidate = (object as? ObjCObject)?.forwardingTarget(for: self)
    }
    return unwrapped(candidate)
  }

  private static let longestForwardingChain = 100

  /// Calls the method; a finding if the target has none.
  @discardableResult package func send(to target: Any, with arguments: [Any?] = []) -> Any? {
    guard let member = receiver(for: target).flatMap(member(of:)) else {
      reportMistake(
        .invalidValue,
        "A \(type(of: target)) was sent the selector '\(self)', and has no such method. Check the target, and name the method with #selector."
      )
      return nil
    }
    return member.call(with: arguments, named: description)
  }

  /// Notes that the selector will be sent by the real clock. If the receiver later comes onto a
  /// stage, whose film would miss those calls, that is a finding.
  package func warnIfOffStage(target: Any, sender: String) {
    guard Stage.current == nil, let receiver = receiver(for: target) as? ObjCObject else { return }
    receiver.shownLayer?.report(
      .realClock,
      "\(sender) for '\(self)' was started off the stage, and runs on the real clock. Make the component inside the stage's closure."
    )
  }
}
