import OnionskinGeometry
import OnionskinSupport

/// What a key path names: a whole property, or a part of one, such as `transform.rotation.z`.
package struct PropertyPath: Sendable {
  package let property: AnyProperty
  /// The key path itself.
  package let name: String
  private let part: Part?

  package init(_ property: AnyProperty) {
    self.property = property
    name = property.key
    part = nil
  }

  /// Nil unless `name` is the property's key, or that and the name of one of its parts.
  package init?(_ name: String, in property: AnyProperty) {
    guard name == property.key || name.hasPrefix(property.key + ".") else { return nil }
    var part: Part?
    if name != property.key {
      let suffix = String(name.dropFirst(property.key.count + 1))
      guard let named = Part.all(of: property.initialValue)[suffix] else { return nil }
      part = named
    }
    self.property = property
    self.name = name
    self.part = part
  }

  /// The names of a property and of each of its parts.
  package static func names(in property: AnyProperty) -> [String] {
    [property.key]
      + Part.all(of: property.initialValue).keys.ordered(by: <).map { "\(property.key).\($0)" }
  }

  package func get(_ values: PropertyValues) -> Value { part(of: values[any: property]) }

  /// What the path names in a value of the whole property.
  package func part(of whole: Value) -> Value { part?.get(whole) ?? whole }

  package func set(_ values: inout PropertyValues, _ new: Value) {
    values[any: property] =
      part?.replacing(values[any: property], new) ?? new.fitted(to: property.initialValue)
  }
}

extension Value {
  /// This value as a whole property like `template` holds it: in that form, a flag as 0 or 1, and a
  /// transform as its matrix alone.
  func fitted(to template: Value) -> Value {
    switch (self, template) {
    case (.numbers(let lanes, _), .numbers(_, .flag)): .flag(lanes.x != 0)
    case (.numbers(let lanes, _), .numbers(_, let form)): .numbers(lanes, form)
    case (.transform(let transform), _) where transform.remembersParts: .matrix(transform.matrix)
    default: self
    }
  }
}

/// A part of a value that has a name of its own.
private struct Part: Sendable {
  let get: @Sendable (_ whole: Value) -> Value
  let replacing: @Sendable (_ whole: Value, _ part: Value) -> Value

  static func all(of value: Value) -> [String: Part] {
    switch value {
    case .numbers(_, .point): ofPoint
    case .numbers(_, .size): ofSize
    case .numbers(_, .rect): ofRect
    case .transform: ofTransform
    default: [:]
    }
  }

  private static let ofPoint = ["x": lane(0), "y": lane(1)]
  private static let ofSize = ["width": lane(0), "height": lane(1)]
  private static let ofRect = [
    "origin": lanes(0..<2, as: .point), "origin.x": lane(0), "origin.y": lane(1),
    "size": lanes(2..<4, as: .size), "size.width": lane(2), "size.height": lane(3),
  ]

  private static let ofTransform: [String: Part] = {
    var parts = [
      "rotation": part(\.angles.z, .number), "scale": part(\.scale, .number),
      "scale.xy": part(\.planeScale, .number), "translation": part(\.translation, .size),
    ]
    for (index, axis) in ["x", "y", "z"].enumerated() {
      parts["rotation." + axis] = part(\.angles[index], .number)
      parts["scale." + axis] = part(\.parts.scale[index], .number)
      parts["translation." + axis] = part(\.parts.translation[index], .number)
    }
    return parts
  }()

  private static func lane(_ index: Int) -> Part { lanes(index..<index + 1, as: .number) }

  private static func lanes(_ range: Range<Int>, as form: Value.Form) -> Part {
    Part { whole in
      var lanes = SIMD4<Double>.zero
      for index in range { lanes[index - range.lowerBound] = whole.lanes[index] }
      return .numbers(lanes, form)
    } replacing: { whole, part in
      guard case .numbers(var lanes, let wholeForm) = whole else { return whole }
      for index in range { lanes[index] = part.lanes[index - range.lowerBound] }
      return .numbers(lanes, wholeForm)
    }
  }

  private static func part<Stored>(
    _ path: WritableKeyPath<LayerTransform, Stored> & Sendable, _ type: ValueType<Stored>
  ) -> Part {
    Part { whole in
      guard case .transform(let transform) = whole else { return whole }
      return type.encode(transform[keyPath: path])
    } replacing: { whole, part in
      guard case .transform(var transform) = whole, let new = type.decode(part) else {
        return whole
      }
      transform[keyPath: path] = new
      return .transform(transform)
    }
  }
}
