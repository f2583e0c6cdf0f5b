extension CALayer {
  func isFinite(_ value: Value, for property: Property) -> Bool {
    if value.isFinite { return true }
    report(
      .invalidValue, property: property.keyPath,
      "'\(property.keyPath)' was given a number that is not finite. Look for a division by zero.")
    return false
  }

  /// Reports a setting that would change the picture, and is not drawn.
  func refuse(
    _ key: String, if isUsed: Bool,
    _ detail: String = "Leave it out under test, or allow the finding."
  ) {
    if isUsed {
      report(.unsupported, property: key, "Onionskin does not draw this use of '\(key)'. \(detail)")
    }
  }

  func report(_ kind: Finding.Kind, property: String? = nil, _ message: String) {
    guard let stage = Stage.current else {
      return status.findings.append((kind, property, message))
    }
    stage.record(kind, message, layer: self, property: property)
  }

  /// The path from the root, such as `PlayButtonLayer[0]/glyph`.
  var treePath: String {
    let steps = lineage.filter { $0.parent != nil || $0 === self }.map { layer in
      let index = layer.parent?.children.firstIndex { $0 === layer }
      return layer.name ?? "\(type(of: layer))" + (index.map { "[\($0)]" } ?? "")
    }
    return steps.reversed().joined(separator: "/")
  }
}
