/// What an observer is told.
public struct NSKeyValueObservingOptions: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt
  /// Creates options from their bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// The value after the change.
  public static let new: Self = Self(rawValue: 1)
  /// The value before the change.
  public static let old: Self = Self(rawValue: 2)
  /// A first call, at once.
  public static let initial: Self = Self(rawValue: 4)
  /// Asks for a call before each change. That is not supported, and is a finding.
  public static let prior: Self = Self(rawValue: 8)
}

/// A key of the dictionary that describes a change.
public struct NSKeyValueChangeKey: RawRepresentable, Hashable, Sendable {
  /// The name.
  public let rawValue: String
  /// Creates a key from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// The sort of change, which is always 1, for a value that was set.
  public static let kindKey: Self = Self(rawValue: "kind")
  /// The value after the change.
  public static let newKey: Self = Self(rawValue: "new")
  /// The value before the change.
  public static let oldKey: Self = Self(rawValue: "old")
}

/// A change of an observed value.
public struct NSKeyValueObservedChange<Value> {
  /// The value after the change, if the options ask for it.
  public let newValue: Value?
  /// The value before the change, if the options ask for it.
  public let oldValue: Value?
}

/// Keeps an observation going for as long as it lives.
public final class NSKeyValueObservation: NSObject, @unchecked Sendable {
  private let observation: Observation

  fileprivate init(_ observation: Observation) { self.observation = observation }

  deinit { observation.end() }

  /// Ends the observation.
  public func invalidate() { observation.end() }
}

extension NSObjectProtocol where Self: ObjCObject {
  /// Calls `changeHandler` whenever the value at a key path changes.
  public func observe<Value>(
    _ keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [],
    changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
  ) -> NSKeyValueObservation {
    let observation = Observation(of: self, options: options) {
      $0[keyPath: keyPath]
    } notify: {
      changeHandler($0, NSKeyValueObservedChange(newValue: $2, oldValue: $1))
    }
    observation.start()
    return NSKeyValueObservation(observation)
  }

  /// Does nothing: an observation keeps the last value that it saw.
  public func willChangeValue<Value>(for keyPath: KeyPath<Self, Value>) {}

  /// Tells the observers of each value that has changed.
  public func didChangeValue<Value>(for keyPath: KeyPath<Self, Value>) {
    for observation in observations { observation.check() }
  }
}

extension ObjCObject {
  func startObservation(
    by observer: NSObject, of keyPath: String, options: NSKeyValueObservingOptions,
    context: UnsafeMutableRawPointer?
  ) {
    guard let observer = observer as? ObjCObject else {
      return reportMistake(
        .unsupported, property: "addObserver",
        "A \(type(of: observer)) cannot observe '\(keyPath)'. Compile its file with OnionskinPlugin, or use observe(_:options:changeHandler:)."
      )
    }
    let observation = Observation(of: self, options: options) { (object: ObjCObject) -> Any in
      object.value(forKeyPath: keyPath) ?? NSNull()
    } notify: { [weak observer] object, old, new in
      var change: [NSKeyValueChangeKey: Any] = [.kindKey: NSNumber(value: 1)]
      change[.oldKey] = old
      change[.newKey] = new
      observer?.observeValue(forKeyPath: keyPath, of: object, change: change, context: context)
    }
    observation.registration = (ObjectIdentifier(observer), keyPath)
    observation.context = context
    observation.start()
  }
}
