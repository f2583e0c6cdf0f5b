import OnionskinSupport

// A key of the user's own is one of three things: a value that was only stored by key, an
// `@NSManaged` property, whose value is stored in the same way, or an `@objc` property that keeps
// its own. Each becomes a `Property` of that one layer once it may be animated.

extension CALayer {
  func read(ownKey key: String) -> Any? {
    guard let member = member(forKey: key) else {
      return storedValue(forKey: key)
    }
    return member.call(with: [], named: key)
  }

  func write(_ object: Any?, toOwnKey key: String) {
    if member(forKey: key)?.set(object, named: key) == true { return }
    store(object, forKey: key, isAnimatable: Self.needsDisplay(forKey: key))
  }

  // MARK: Values that the layer stores

  /// The value of an `@NSManaged` property. The plugin writes the calls of this.
  public func _managedValue<Stored>(forKey key: String) -> Stored {
    let stored = storedValue(forKey: key)
    if let value: Stored = converted((stored as? WeakValue).map(\.object) ?? stored) {
      return value
    }
    return unsetValue(forKey: key)
  }

  /// Sets an `@NSManaged` property. The plugin writes the calls of this.
  public func _setManagedValue<Stored>(_ value: Stored, forKey key: String, isWeak: Bool = false) {
    let object = unwrapped(value)
    store(isWeak ? object.map { WeakValue(object: $0 as AnyObject) } : object, forKey: key)
  }

  private struct WeakValue { weak var object: AnyObject? }

  /// Objective-C gives zero or nil, which Swift turns into an empty string or collection.
  private func unsetValue<Stored>(forKey key: String) -> Stored {
    if _isPOD(Stored.self) { return zeroBytes() }
    let empties: [Any] = [
      "", [Any](), [AnyHashable: Any](), NSNumber(value: 0), CGColor.clear, CGMutablePath(),
    ]
    for empty in empties {
      if let value = empty as? Stored { return value }
    }
    if let type = Stored.self as? any ManagedObject.Type, let value = type.unset as? Stored {
      return value
    }
    report(
      .invalidValue, property: key,
      "'\(key)' is read before it is set, and a \(Stored.self) cannot be nil. Set it in init.")
    return zeroBytes()
  }

  private func zeroBytes<Stored>() -> Stored {
    withUnsafeTemporaryAllocation(of: Stored.self, capacity: 1) { buffer in
      UnsafeMutableRawBufferPointer(buffer).initializeMemory(as: UInt8.self, repeating: 0)
      return buffer[0]
    }
  }

  /// The object that was stored or, under an animation, a value that the same cast accepts.
  private func storedValue(forKey key: String) -> Any? {
    let stored = unwrapped(status.storage[key] ?? fallback(forKey: key))
    guard let property = status.ownProperties[key] else { return stored }
    let value = values[any: property]
    guard let stored else { return value == property.initialValue ? nil : value.object }
    if Value(stored, like: value) == value { return stored }
    if type(of: stored) == Float.self { return Float(value.lanes.x) }
    if type(of: stored) == Bool.self { return value.lanes.x != 0 }
    if let integer = type(of: stored) as? any BinaryInteger.Type {
      return Int(exactly: value.lanes.x.rounded()).map { integer.init(clamping: $0) }
    }
    return value.object
  }

  private func store(_ object: Any?, forKey key: String, isAnimatable: Bool = true) {
    let object = unwrapped(object)
    if isAnimatable, let object { declare(key, toHold: object) }
    let property = status.ownProperties[key]
    let value = property.map { property in
      object.flatMap { Value($0, like: property.initialValue) } ?? property.initialValue
    }
    // The property changes first, as its action reads the old value.
    if let property, let value {
      change(property, to: value) { self.replaceStoredValue(forKey: key, with: object) }
    }
    replaceStoredValue(forKey: key, with: object)
    if Self.needsDisplay(forKey: key) { setNeedsDisplay() }
    if property == nil { announceChange(of: key) }
  }

  private func replaceStoredValue(forKey key: String, with object: Any?) {
    withExtendedLifetime(status.storage[key]) { status.storage[key] = object }
  }

  // MARK: Animating them

  /// Gives the layer a property for a key, if the object is of a kind that can be animated.
  private func declare(_ key: String, toHold object: Any) {
    let blank = Value(blankLike: object)
    guard status.ownProperties[key]?.initialValue.typeName != blank?.typeName else { return }
    let traits: AnyProperty.Traits = Self.needsDisplay(forKey: key) ? .needsDisplay : []
    let new = blank.map { blank in
      let initial = Self.defaultValue(forKey: key).flatMap { Value($0, like: blank) }
      return AnyProperty(key, initially: initial ?? blank, traits)
    }
    guard let old = exchange(&status.ownProperties[key], with: new),
      animations.flatMap(\.timeline.tracks).contains(where: { $0.path.property === old })
    else { return }
    report(
      .wrongType, property: key,
      "'\(key)' is being animated as \(old.initialValue.typeName), and was given \(type(of: object)). Keep to one type for the key."
    )
  }

  /// Makes an `@objc` property one that can be animated. One that keeps its own value shows an
  /// animation only on a copy of the layer.
  func declareMember(_ key: String) {
    guard status.ownProperties[key] == nil, let member = member(named: key),
      member.kind == .managedProperty || (member.kind == .storedProperty && canBeCopied),
      let object = member.call(with: [], named: key)
    else { return }
    declare(key, toHold: object)
    if member.kind == .storedProperty { status.keysStoredBySubclass.append(key) }
    readSubclassValues()
  }

  /// Brings the model up to date with the properties that keep their own values.
  func readSubclassValues() {
    for key in status.keysStoredBySubclass {
      guard let property = status.ownProperties[key],
        let value = read(ownKey: key).flatMap({ Value($0, like: property.initialValue) })
      else { continue }
      values[any: property] = value
    }
  }

  /// Gives those properties of a presentation copy the values that animations show.
  func writeSubclassValues(shownBy commit: Commit?, to copy: CALayer) {
    for key in status.keysStoredBySubclass {
      guard let property = status.ownProperties[key],
        commit?.animates(property) == true
      else { continue }
      _ = copy.member(named: key)?.set(copy.values[any: property].object, named: key)
    }
  }
}

/// A class of which there is an object to stand in for nil, in an `@NSManaged` property that is unset.
package protocol ManagedObject: AnyObject {
  static var unset: AnyObject { get }
}
