import Testing

extension Test.Case {
  /// The arguments of a parameterised case, for a message.
  ///
  /// Swift Testing does not offer them, so they are read by reflection. Nothing else rests on this,
  /// and it is nil if the layout is another.
  var argumentsText: String? {
    guard isParameterized,
      let list = Mirror(reflecting: self).descendant("_kind", "parameterized", "arguments")
    else { return nil }
    let values = Mirror(reflecting: list).children.compactMap {
      Mirror(reflecting: $0.value).descendant("value")
    }
    let text = values.map { String(describingForTest: $0) }.joined(separator: ", ")
    return text.isEmpty ? nil : String(text.prefix(200))
  }
}
