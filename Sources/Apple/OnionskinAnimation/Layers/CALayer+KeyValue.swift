import OnionskinSupport

extension CALayer {
  /// Keys that iOS can animate, or follow to another object.
  private static let unfollowedKeys: Set<String> = [
    "backgroundFilters", "compositingFilter", "filters", "mask", "sublayers",
  ]

  /// The properties that the layer's class declares.
  package var properties: [AnyProperty] { Self.propertyTable.all }

  /// What a key path names on this layer, if anything.
  package func path(named keyPath: String) -> PropertyPath? {
    if let whole = status.ownProperties[keyPath] { return PropertyPath(whole) }
    let key = String(keyPath.prefix { $0 != "." })
    let property = Self.propertyTable[key] ?? status.ownProperties[key]
    return property.flatMap { PropertyPath(keyPath, in: $0) }
  }

  /// What a key path names; a finding if that is nothing that can be animated.
  func requireAnimatablePath(_ keyPath: String) -> PropertyPath? {
    let key = String(keyPath.prefix { $0 != "." })
    if Self.propertyTable[key] == nil { declareProperty(at: keyPath) }
    if let path = path(named: keyPath), path.property.isAnimatable { return path }
    guard !Self.unfollowedKeys.contains(key) else {
      report(
        Flaw(unsupported: key, "A key path cannot lead to it or through it. Use the object itself.")
      )
      return nil
    }
    let known = properties.filter(\.isAnimatable).flatMap(PropertyPath.names(in:))
    let hint =
      Self.needsDisplay(forKey: keyPath)
      ? " Make it @NSManaged, or keep its value in the layer, with setValue(_:forKey:), and set it before animating it."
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

  /// One of the properties of every layer that are not among its `values`.
  func plainProperty(named key: String) -> _Member? {
    switch key {
    case "actions": .property(\.actions, of: self)
    case "affineTransform": .property(get: affineTransform, set: setAffineTransform)
    case "allowsEdgeAntialiasing": .property(\.allowsEdgeAntialiasing, of: self)
    case "backgroundFilters": .property(\.backgroundFilters, of: self)
    case "delegate": .property(\.delegate, of: self)
    case "drawsAsynchronously": .property(\.drawsAsynchronously, of: self)
    case "edgeAntialiasingMask": .property(\.edgeAntialiasingMask, of: self)
    case "filters": .property(\.filters, of: self)
    case "mask": .property(\.mask, of: self)
    case "name": .property(\.name, of: self)
    case "needsDisplayOnBoundsChange": .property(\.needsDisplayOnBoundsChange, of: self)
    case "opaque": .property(\.isOpaque, of: self)
    case "style": .property(\.style, of: self)
    case "sublayers": .property(\.sublayers, of: self)
    case "superlayer": .property { self.superlayer }
    default: timingProperty(named: key)
    }
  }

  func read(_ keyPath: String) -> Any? {
    if keyPath == "frame" { return frame }
    if !keyPath.contains("."), Self.propertyTable[keyPath] == nil { return read(ownKey: keyPath) }
    guard let path = path(named: keyPath) ?? requireAnimatablePath(keyPath) else { return nil }
    return object(for: path.get(values), of: path.property)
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
    case (nil, .image): new = .image(nil)
    case (nil, .colors), (nil, .stops): new = path.property.initialValue
    default: new = value(from: object ?? NSNull(), for: path)
    }
    guard let new else { return }
    keepColors(in: object, for: path.property)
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
      return refuse(property.key, if: true, "When it is set by key, it takes \(type.typeName).")
    }
    change(property, to: .discrete(Value.Discrete(content: content)))
  }
}
