/// What Objective-C adds to `NSObject`: selectors, key-value coding and key-value observing.
///
/// Layers, animations and views are such objects. The plugin makes this the superclass of each of
/// your classes that inherits from `NSObject`.
open class ObjCObject: NSObject {
  var observations: [Observation] = []
  /// What other modules keep with the object, each under a key of its own.
  package var associations: [ObjectIdentifier: Any] = [:]

  /// The object's one association of a class.
  package final func association<Object: AnyObject>(orMake make: () -> Object) -> Object {
    let object = associations[ObjectIdentifier(Object.self)] as? Object ?? make()
    associations[ObjectIdentifier(Object.self)] = object
    return object
  }

  /// The `@objc` member with an Objective-C name. The plugin overrides this.
  @MainActor open func _member(named name: String) -> _Member? { nil }

  func member(named name: String) -> _Member? {
    nonisolated(unsafe) let object = self
    return asMainActor { object._member(named: name) }
  }

  /// One of Apple's own properties of a built-in class, by its key.
  func builtInProperty(named key: String) -> _Member? { nil }

  /// What a key reaches: a member of the user's subclass, or else one of Apple's properties.
  func member(forKey key: String) -> _Member? { member(named: key) ?? builtInProperty(named: key) }

  /// The layer that is the object, or that shows it.
  package var shownLayer: CALayer? { (self as? any LayerOwner)?.ownedLayer ?? self as? CALayer }

  // MARK: Selectors

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  /// Whether the object has a method.
  @preconcurrency open func responds(to aSelector: Selector!) -> Bool {
    aSelector?.isAnswered(by: self) ?? false
  }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  /// The object that is to be sent a selector which this one has no method for.
  @preconcurrency open func forwardingTarget(for aSelector: Selector!) -> Any? { nil }

  // MARK: Key-value coding

  /// The value of an `@objc` property.
  @preconcurrency open func value(forKey key: String) -> Any? {
    guard let member = member(named: key) else { return value(forUndefinedKey: key) }
    return bridged(member.call(with: [], named: key))
  }

  /// Sets an `@objc` property.
  @preconcurrency open func setValue(_ value: Any?, forKey key: String) {
    if member(named: key)?.set(value, named: key) != true { setValue(value, forUndefinedKey: key) }
  }

  /// The value at a key path, such as `"layer.opacity"`.
  @preconcurrency open func value(forKeyPath keyPath: String) -> Any? {
    guard let (key, rest) = Self.split(keyPath) else { return value(forKey: keyPath) }
    return object(forKey: key)?.value(forKeyPath: rest)
  }

  /// Sets the value at a key path, such as `"layer.opacity"`.
  @preconcurrency open func setValue(_ value: Any?, forKeyPath keyPath: String) {
    guard let (key, rest) = Self.split(keyPath) else { return setValue(value, forKey: keyPath) }
    object(forKey: key)?.setValue(value, forKeyPath: rest)
  }

  /// Called for a key that names no property. It is a finding.
  @preconcurrency open func value(forUndefinedKey key: String) -> Any? {
    reportMistake(
      .unknownKeyPath,
      "A \(type(of: self)) has no @objc property '\(key)' to read. Check the key, and mark the property @objc."
    )
    return nil
  }

  /// Called for a key that names no property that can be set. It is a finding.
  @preconcurrency open func setValue(_ value: Any?, forUndefinedKey key: String) {
    reportMistake(
      .unknownKeyPath,
      "A \(type(of: self)) has no @objc property '\(key)' to set. Check the key, and make the property an @objc var."
    )
  }

  private static func split(_ keyPath: String) -> (key: String, rest: String)? {
    let parts = keyPath.split(separator: ".", maxSplits: 1).map(String.init)
    return parts.count == 2 ? (parts[0], parts[1]) : nil
  }

  private func object(forKey key: String) -> ObjCObject? {
    guard let value = unwrapped(value(forKey: key)) else { return nil }
    if let object = value as? ObjCObject { return object }
    reportMistake(
      .unknownKeyPath,
      "'\(key)' is a \(type(of: value)), which has no keys. End the key path there.")
    return nil
  }

  // MARK: Key-value observing

  /// Tells `observer` of each change of a property, until it is removed or deallocated.
  @preconcurrency open func addObserver(
    _ observer: NSObject, forKeyPath keyPath: String, options: NSKeyValueObservingOptions = [],
    context: UnsafeMutableRawPointer?
  ) {
    startObservation(by: observer, of: keyPath, options: options, context: context)
  }

  /// Removes the observation that `observer` last added for a property.
  @preconcurrency open func removeObserver(_ observer: NSObject, forKeyPath keyPath: String) {
    observations.last { $0.isMade(by: observer, of: keyPath) }?.end()
  }

  /// Removes the observation that `observer` added for a property with a context.
  @preconcurrency open func removeObserver(
    _ observer: NSObject, forKeyPath keyPath: String, context: UnsafeMutableRawPointer?
  ) {
    observations.last { $0.isMade(by: observer, of: keyPath) && $0.context == context }?.end()
  }

  /// Called when an observed property changes. An observer must override it.
  @preconcurrency open func observeValue(
    forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
    context: UnsafeMutableRawPointer?
  ) {
    reportMistake(
      .invalidValue,
      "A \(type(of: self)) observes '\(keyPath ?? "")', and its observeValue does not handle that. Override observeValue, and do not pass that key path to super."
    )
  }

  /// Does nothing: an observation keeps the last value that it saw.
  @preconcurrency open func willChangeValue(forKey key: String) {}

  /// Tells the observers of a property, and those of any other value that has changed with it.
  @preconcurrency open func didChangeValue(forKey key: String) {
    for observation in observations { observation.check(changedKey: key, of: self) }
  }
}
