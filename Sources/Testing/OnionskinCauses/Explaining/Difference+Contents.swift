import OnionskinAnimation

extension Difference {
  /// Whether another difference says the same better, or this one cannot have had an effect.
  /// What a layer draws from counts if its contents changed, and they then need no mention.
  func isRedundant(in pair: DescriptionPair) -> Bool {
    guard let old, let new else { return false }
    func differs(_ key: String, at frame: Int) -> Bool {
      let readings = pair.readings(of: key, old: old, new: new, at: frame)
      return readings.old != readings.new
    }
    let contents = layerProperties.contents.key
    switch kind {
    case .value(let property) where property === layerProperties.contents:
      let keys = Set(pair.expected.layers[old].properties.keys).union(
        pair.actual.layers[new].properties.keys)
      let inputs = keys.filter { key in
        let property = pair.property(key, of: new)
        return key == FilmDescription.inputsKey || property?.traits.contains(.needsDisplay) == true
      }
      return frames.allSatisfy { frame in inputs.contains { differs($0, at: frame) } }
    case .value(let property) where !property.traits.contains(.needsDisplay): return false
    case .value, .inputs: return !frames.contains { differs(contents, at: $0) }
    default: return false
    }
  }
}
