import OnionskinSupport

extension CALayer {
  /// Real properties that key-value access does not reach, and must not take for the user's own.
  private static let unreachable: Set<String> = [
    "affineTransform", "allowsGroupOpacity", "autoreverses", "backgroundFilters", "beginTime",
    "compositingFilter", "duration", "emitterCells", "fillMode", "filters", "geometryFlipped",
    "mask", "preservesDepth", "repeatCount", "repeatDuration", "speed", "sublayers", "timeOffset",
  ]

  /// The properties that the layer's class declares.
  package var properties: [AnyProperty] { Self.propertyTable.all }

  /// What a key path names on this layer, if anything.
  package func path(named keyPath: String) -> PropertyPath? {
    let key = String(keyPath.prefix { $0 != "." })
    let property = Self.propertyTable[key] ?? status.ownProperties[key]
    return property.flatMap { PropertyPath(keyPath, in: $0) }
  }

  /// What a key path names; a finding if that is nothing that can be animated.
  func requireAnimatablePath(_ keyPath: String) -> PropertyPath? {
    if let path = path(named: keyPath), path.property.isAnimatable { return path }
    let known = properties.filter(\.isAnimatable).flatMap(PropertyPath.names(in:))
    let hint =
      Self.needsDisplay(forKey: keyPath)
      ? " Keep its value in the layer, with setValue(_:forKey:), and set it before animating it."
      : keyPath.suggestion(from: known)
    report(
      .unknownKeyPath, property: keyPath,
      "\(Self.propertyTable.className) has no animatable property '\(keyPath)'.\(hint)")
    return nil
  }

  /// What user code passed for a key path, as a typed value; a finding if it does not fit.
  func value(from object: Any, for path: PropertyPath) -> Value? {
    let template = path.get(values)
    if let value = Value(object, like: template) { return value }
    report(
      .wrongType, property: path.name,
      "'\(path.name)' takes \(template.typeName), not \(type(of: object)).")
    return nil
  }

  func read(_ keyPath: String) -> Any? {
    if keyPath == "frame" { return frame }
    if let own = status.ownProperties[keyPath] { return read(own: own) }
    if let path = path(named: keyPath) { return path.get(values).object }
    guard keyPath.contains(".") else { return status.storage[keyPath] }
    return requireAnimatablePath(keyPath)?.get(values).object
  }

  func write(_ object: Any?, to keyPath: String) {
    if keyPath == "frame", let rect = (object as? NSValue)?.cgRectValue ?? object as? CGRect {
      frame = rect
    } else if !keyPath.contains("."), Self.propertyTable[keyPath] == nil {
      write(object, toOwnKey: keyPath)
    } else if let property = Self.propertyTable[keyPath], let type = property.discreteType {
      write(unwrapped(object), to: property, of: type)
    } else if let path = requireAnimatablePath(keyPath) {
      write(unwrapped(object), toAnimatable: path)
    }
  }

  private func write(_ object: Any?, toAnimatable path: PropertyPath) {
    let new: Value?
    switch (object, path.property.initialValue) {
    case (nil, .color): new = .color(nil)
    case (nil, .path): new = .path(nil)
    default: new = value(from: object ?? NSNull(), for: path)
    }
    guard let new else { return }
    var changed = PropertyValues()
    changed[any: path.property] = values[any: path.property]
    path.set(&changed, new)
    if path.property === layerProperties.bounds {
      // Its setter asks for layout, and subclasses observe it.
      bounds = changed.bounds.cgRect
    } else {
      change(path.property, to: changed[any: path.property].fitted(to: path.property.initialValue))
    }
  }

  private func write(_ object: Any?, to property: AnyProperty, of type: any DiscreteValue.Type) {
    guard let object else { return change(property, to: property.initialValue) }
    guard let content = type.value(of: object) else {
      return refuse(property.key, if: true, "By key it takes \(type.typeName).")
    }
    change(property, to: .discrete(Value.Discrete(content: content)))
  }

  // MARK: Keys of the user's own

  private func write(_ object: Any?, toOwnKey key: String) {
    if Self.unreachable.contains(key) {
      report(Flaw(unsupported: key, "Set the property itself, not by key."))
    }
    let old = status.storage[key]
    withExtendedLifetime(old) { status.storage[key] = object }
    guard Self.needsDisplay(forKey: key) else { return }
    setNeedsDisplay()
    guard let object = unwrapped(object) else {
      if let property = status.ownProperties[key] { change(property, to: property.initialValue) }
      return
    }
    let blank = Value(blankLike: object)
    if status.ownProperties[key]?.initialValue != blank {
      redeclare(key, toHold: object, initially: blank)
    }
    if let property = status.ownProperties[key],
      let value = Value(object, like: property.initialValue)
    {
      change(property, to: value)
    }
  }

  /// - Parameter blank: Nil if the object's type cannot be animated.
  private func redeclare(_ key: String, toHold object: Any, initially blank: Value?) {
    let new = blank.map { AnyProperty(key, initially: $0, .needsDisplay) }
    guard let old = exchange(&status.ownProperties[key], with: new),
      animations.flatMap(\.timeline.tracks).contains(where: { $0.path.property === old })
    else { return }
    report(
      .wrongType, property: key,
      "'\(key)' is being animated as \(old.initialValue.typeName), and was given \(type(of: object))."
    )
  }

  /// The object that was stored or, under an animation, a value that the same cast accepts.
  private func read(own property: AnyProperty) -> Any? {
    let value = values[any: property]
    guard let stored = unwrapped(status.storage[property.key]) else {
      return value == property.initialValue ? nil : value.object
    }
    if Value(stored, like: value) == value { return stored }
    if type(of: stored) == CGFloat.self { return CGFloat(value.lanes.x) }
    if type(of: stored) == Float.self { return Float(value.lanes.x) }
    if let integer = type(of: stored) as? any BinaryInteger.Type {
      return Int(exactly: value.lanes.x.rounded()).map { integer.init(clamping: $0) }
    }
    return value.object
  }
}
