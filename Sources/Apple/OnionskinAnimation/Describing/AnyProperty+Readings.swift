extension AnyProperty {
  /// What a layer has until the property is set.
  package var initialReading: Reading { initialValue.reading }

  /// A reading of the property, for people.
  package func word(for reading: Reading) -> String { initialValue.word(for: reading) }

  /// The numbers in a reading of the property, each with its key path.
  package func parts(of reading: Reading) -> [(keyPath: String, number: Double)] {
    initialValue.parts(of: reading).map { ($0.name.isEmpty ? key : "\(key).\($0.name)", $0.number) }
  }

  /// Whether each of those numbers means something alone, as a colour's channels do not.
  package var hasNamedParts: Bool {
    switch initialValue {
    case .numbers(_, let form): form != .flag
    case .transform: true
    default: false
    }
  }

  /// The value that a reading stands for; nil if the reading does not hold it all.
  package func value(of reading: Reading) -> Value? {
    if reading == initialReading { return initialValue }
    guard let discreteType else { return initialValue.recovered(from: reading) }
    guard case .words(let words) = reading, let word = words[""] else { return nil }
    let number = Bool(word).map { $0 ? 1.0 : 0 } ?? Double(word)
    let object: Any = if let number { number } else { word }
    guard let content = discreteType.value(of: object), content.words == words else { return nil }
    return .discrete(Value.Discrete(content: content))
  }

  /// Whether its effect was worked out before the render tree was made, so that changing it in a
  /// node does nothing.
  package var actsIndirectly: Bool {
    !traits.isDisjoint(with: [.needsDisplay, .shapesNewParticles])
      || self === replicatorProperties.instanceDelay
      || self === replicatorProperties.instanceCount
  }
}
