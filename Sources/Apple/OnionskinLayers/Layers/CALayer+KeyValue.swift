import OnionskinSupport

extension CALayer {
  /// Real properties that key-value access does not reach, and must not take for the user's own.
  private static let unreachable: Set<String> = [
    "contents", "mask", "sublayers", "filters", "compositingFilter", "cornerCurve", "maskedCorners",
    "geometryFlipped", "beginTime", "duration",
    "speed", "timeOffset", "repeatCount", "repeatDuration", "autoreverses", "fillMode", "fillRule",
    "lineCap", "lineJoin", "lineDashPattern",
    "string", "alignmentMode", "wrapped", "emitterCells", "emitterShape", "emitterMode",
    "renderMode", "seed",
  ]

  func read(_ keyPath: String) -> Any? {
    if keyPath == "frame" { return frame }
    if let property = Property.named(keyPath, on: self) { return property.get(values).object }
    return keyPath.contains(".")
      ? property(at: keyPath).flatMap { _ in nil } : status.storage[keyPath]
  }

  func write(_ object: Any?, to keyPath: String) {
    if keyPath == "frame", let rect = (object as? NSValue)?.cgRectValue ?? object as? CGRect {
      frame = rect
    } else if !keyPath.contains("."), Property.named(keyPath, on: self) == nil {
      refuse(
        keyPath, if: Self.unreachable.contains(keyPath), "Set the property itself, not by key.")
      status.storage[keyPath] = object
    } else if let part = property(at: keyPath), let whole = Property.named(part.root, on: self) {
      if part === whole, keyPath != "bounds", let object = unwrapped(object) {
        if let new = value(from: object, for: whole) { change(whole, to: new) }
        return
      }
      var changed = values
      switch (unwrapped(object), part.get(values)) {
      case (nil, .color): part.set(&changed, .color(nil))
      case (nil, .path): part.set(&changed, .path(nil))
      case (let object, _):
        value(from: object ?? NSNull(), for: part).map { part.set(&changed, $0) }
      }
      if whole.keyPath == "bounds" {
        bounds = changed.bounds.cgRect
      } else {
        change(whole, to: whole.get(changed))
      }
    }
  }

  /// The property at a key path; a finding if there is none.
  func property(at keyPath: String) -> Property? {
    if let property = Property.named(keyPath, on: self) { return property }
    let hint = keyPath.suggestion(from: Property.all(on: self).map(\.keyPath))
    report(
      .unknownKeyPath, property: keyPath,
      "\(builtInClass) has no animatable property '\(keyPath)'.\(hint)")
    return nil
  }

  /// What user code passed for a property, as a typed value; a finding if it does not fit.
  func value(from object: Any, for property: Property) -> Value? {
    let template = property.get(values)
    guard let value = Value(object, like: template) else {
      report(
        .wrongType, property: property.keyPath,
        "'\(property.keyPath)' takes \(template.typeName), not \(type(of: object)).")
      return nil
    }
    return isFinite(value, for: property) ? value : nil
  }
}
