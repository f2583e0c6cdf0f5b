/// The values of one layer's properties. Only those that were set take room, so there is no limit
/// on how many a class declares.
package struct PropertyValues: Sendable {
  private struct Entry {
    let property: AnyProperty
    var value: Value
  }

  /// In the order that they were first set. A layer has so few that a search beats a hash.
  private var entries: [Entry] = []

  package init() {}

  /// The properties that were set.
  var properties: [AnyProperty] { entries.map(\.property) }

  package subscript(any property: AnyProperty) -> Value {
    get { index(of: property).map { entries[$0].value } ?? property.initialValue }
    set {
      if let index = index(of: property) {
        entries[index].value = newValue
      } else {
        entries.append(Entry(property: property, value: newValue))
      }
    }
  }

  package subscript<Stored>(property: Property<Stored>) -> Stored {
    get {
      guard let index = index(of: property) else { return property.initial }
      return property.type.decode(entries[index].value) ?? property.initial
    }
    set { self[any: property] = property.type.encode(newValue) }
  }

  func contains(_ property: AnyProperty) -> Bool { index(of: property) != nil }

  mutating func remove(_ property: AnyProperty) { entries.removeAll { $0.property === property } }

  /// The properties whose values are not those of `other`.
  package func properties(differingFrom other: PropertyValues) -> [AnyProperty] {
    let either = properties + other.properties.filter { !contains($0) }
    return either.filter { self[any: $0] != other[any: $0] }
  }

  private func index(of property: AnyProperty) -> Int? {
    var index = 0
    while index < entries.count {
      if entries[index].property === property { return index }
      index += 1
    }
    return nil
  }
}
