import OnionskinAnimation
import OnionskinDiff

/// A golden's description beside a new film's, both at the detail of the coarser.
struct DescriptionPair {
  let expected: FilmDescription
  let actual: FilmDescription
  let matching: Matching
  /// One for each layer of `actual`.
  let sources: [DescribedFilm.Source]
  /// The frames that both describe.
  let frames: [Int]
  /// The indices of the layers in each layer of `actual`.
  let children: [[Int]]
  /// The layers of `actual` that have one of the golden's somewhere inside them.
  let holdersOfOldLayers: Set<Int>
  /// Whether the digests of undescribed layers were made from the same frames.
  private let canCompareInsides: Bool

  init(expected golden: FilmDescription, film: DescribedFilm) {
    let stride = max(golden.stride, film.description.stride)
    let whole = film.description.thinned(to: stride)
    let (actual, indices) = golden.depth.map(whole.folded) ?? (whole, Array(whole.layers.indices))
    expected = golden.thinned(to: stride)
    self.actual = actual
    sources = indices.map { film.sources[$0] }
    matching = Matching(expected: expected, actual: actual)
    children = actual.children
    holdersOfOldLayers = Set(matching.expectedIndices.keys.flatMap(actual.ancestors))
    frames = Array(Swift.stride(from: 0, to: film.label.layout.count, by: stride))
    canCompareInsides = stride == golden.stride
  }

  /// In the order of the new film's layers, and then those that only the golden has.
  var differences: [Difference] {
    var found: [Difference] = []
    for new in actual.layers.indices {
      let old = matching.expectedIndices[new]
      found += differencesOfPresence(old: old, new: new)
      guard let old else { continue }
      found += differencesOfValues(old: old, new: new).flatMap(splittingBounds)
      found += differencesOfSublayers(old: old, new: new)
    }
    for old in expected.layers.indices where matching.actualIndices[old] == nil {
      found += differencesOfPresence(old: old, new: nil)
    }
    return found
  }

  /// The property that a layer of the new film has for a key.
  func property(_ key: String, of new: Int) -> AnyProperty? {
    sources[new].properties[key] ?? sources[new].node.property(forKey: key)
  }

  /// What a property has at a frame, on each side.
  func readings(of key: String, old: Int, new: Int, at frame: Int) -> (old: Reading?, new: Reading?)
  {
    (expected.layers[old].properties[key]?[frame], actual.layers[new].properties[key]?[frame])
  }

  /// The layer's sublayers that both sides have at a frame, by their new indices, in the old order.
  func formerOrder(of holder: Int, at frame: Int) -> [Int] {
    let placed = children[holder].compactMap { new -> (new: Int, formerPlace: Int)? in
      guard actual.layers[new].place[frame]?.index != nil, let old = matching.expectedIndices[new],
        expected.layers[old].parent
          == matching.expectedIndices[holder],
        let place = expected.layers[old].place[frame]?.index
      else { return nil }
      return (new, place)
    }
    return placed.ordered { $0.formerPlace < $1.formerPlace }.map(\.new)
  }

  private func differences(
    _ kind: Difference.Kind, old: Int?, new: Int?, where isDifferent: (_ frame: Int) -> Bool
  ) -> [Difference] {
    let frames = frames.filter(isDifferent)
    return frames.isEmpty ? [] : [Difference(kind: kind, old: old, new: new, frames: frames)]
  }

  /// A layer counts only if the other side shows the layer that would hold it. If not, what is
  /// wrong lies further out.
  private func differencesOfPresence(old: Int?, new: Int?) -> [Difference] {
    let oldPlace = old.map { expected.layers[$0].place } ?? Course()
    let newPlace = new.map { actual.layers[$0].place } ?? Course()
    guard oldPlace != newPlace else { return [] }
    let oldHolder = new.flatMap { actual.layers[$0].parent }.flatMap {
      matching.expectedIndices[$0]
    }
    let newHolder = old.flatMap { expected.layers[$0].parent }.flatMap {
      matching.actualIndices[$0]
    }
    let extra = differences(.extra, old: old, new: new) { frame in
      oldPlace[frame] == nil && newPlace[frame]?.isShown == true
        && oldHolder.flatMap { expected.layers[$0].place[frame] }?.isShown == true
    }
    let missing = differences(.missing, old: old, new: new) { frame in
      newPlace[frame] == nil && oldPlace[frame]?.isShown == true
        && newHolder.flatMap { actual.layers[$0].place[frame] }?.isShown == true
    }
    return extra + missing
  }

  private func differencesOfValues(old: Int, new: Int) -> [Difference] {
    let (before, after) = (expected.layers[old], actual.layers[new])
    let keys = Set(before.properties.keys).union(after.properties.keys)
    return keys.filter { before.properties[$0] != after.properties[$0] }.ordered(by: <).flatMap {
      key in
      let property = property(key, of: new)
      guard property != nil || key == FilmDescription.inputsKey else { return [Difference]() }
      let decidesVisibility = property?.traits.contains(.decidesVisibility) == true
      return differences(property.map { .value($0) } ?? .inputs, old: old, new: new) { frame in
        guard let wasShown = before.place[frame]?.isShown,
          let isShown = after.place[frame]?.isShown,
          decidesVisibility ? wasShown || isShown : wasShown && isShown
        else { return false }
        return before.properties[key]?[frame] != after.properties[key]?[frame]
      }
    }
  }

  /// The origin of the bounds moves only the sublayers, so it may not show where the size does.
  private func splittingBounds(_ difference: Difference) -> [Difference] {
    guard case .value(let property) = difference.kind, property === layerProperties.bounds,
      let old = difference.old, let new = difference.new
    else { return [difference] }
    return ["bounds.size", "bounds.origin"].compactMap { keyPath in
      let frames = difference.frames.filter { frame in
        let (before, after) = readings(of: property.key, old: old, new: new, at: frame)
        let parts = [before, after].map { property.parts(of: $0 ?? property.initialReading) }
        return zip(parts[0], parts[1]).contains { $0 != $1 && $0.keyPath.hasPrefix(keyPath) }
      }
      guard !frames.isEmpty else { return nil }
      let part = PropertyPath(keyPath, in: property)
      return Difference(kind: difference.kind, old: old, new: new, frames: frames, part: part)
    }
  }

  private func differencesOfSublayers(old: Int, new: Int) -> [Difference] {
    if expected.layers[old].inside != actual.layers[new].inside {
      return differences(.inside, old: old, new: new) { _ in canCompareInsides }
    }
    let hasNewPlaces = children[new].contains { child in
      matching.expectedIndices[child].map {
        expected.layers[$0].place != actual.layers[child].place
      }
        ?? false
    }
    guard hasNewPlaces else { return [] }
    return differences(.order, old: old, new: new) { frame in
      let places = formerOrder(of: new, at: frame).compactMap {
        actual.layers[$0].place[frame]?.index
      }
      return zip(places, places.dropFirst()).contains(where: >)
    }
  }
}
