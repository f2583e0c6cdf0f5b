import OnionskinAnimation
import OnionskinDiff
import OnionskinFiles

extension DescribedFilm {
  /// As much of the description as adds a tenth, or 2 KB, to the film's file; nil if none fits.
  package func appendix(for png: OpenFile) -> Appendix? {
    description.appendix(fitting: max(2000, png.size / 10), frameCount: label.layout.count)
  }
}

extension FilmDescription {
  /// Fewer frames would miss most changes to an animation.
  private static let fewestFrames = 6

  /// As much of the description as fits: first with fewer frames, and then with fewer levels.
  fileprivate func appendix(fitting room: Int, frameCount: Int) -> Appendix? {
    func appendix(of description: FilmDescription) -> Appendix? {
      (try? description.encoded()).flatMap(Appendix.init).flatMap { $0.size <= room ? $0 : nil }
    }
    var thin = self
    while true {
      if let appendix = appendix(of: thin) { return appendix }
      guard frameCount / (2 * thin.stride) >= Self.fewestFrames else { break }
      thin = thin.thinned(to: 2 * thin.stride)
    }
    var depth = depths.max() ?? 0
    while depth > 0 {
      depth = depth * 3 / 4
      if let appendix = appendix(of: thin.folded(below: depth).description) { return appendix }
    }
    return nil
  }

  /// - Parameter stride: A multiple of its own.
  func thinned(to stride: Int) -> FilmDescription {
    guard stride != self.stride else { return self }
    var thin = self
    thin.stride = stride
    thin.layers = layers.map { layer in
      var layer = layer
      layer.place = layer.place.thinned(to: stride)
      layer.properties = layer.properties.mapValues { $0.thinned(to: stride) }
        .filter { !$0.value.frames.isEmpty }
      return layer
    }
    return thin
  }

  /// The description with a digest in place of the layers that lie deeper than `depth`.
  /// - Returns: With it, the index that each of its layers had.
  func folded(below depth: Int) -> (description: FilmDescription, formerIndices: [Int]) {
    let (depths, boxes) = (depths, treeBoxes)
    var layers = layers
    for index in layers.indices.reversed() where depths[index] > depth {
      guard let parent = layers[index].parent else { continue }
      let digest = Digest {
        $0.add(layers[parent].inside ?? 0)
        $0.add(layers[index].digest)
      }
      layers[parent].inside = digest.short
      layers[parent].box = boxes[parent]
    }
    let kept = layers.indices.filter { depths[$0] <= depth }
    let newIndices = Dictionary(uniqueKeysWithValues: zip(kept, 0...))
    let keptLayers = kept.map { index in
      var layer = layers[index]
      layer.parent = layer.parent.flatMap { newIndices[$0] }
      return layer
    }
    return (FilmDescription(stride: stride, depth: depth, layers: keptLayers), kept)
  }

  var depths: [Int] {
    layers.reduce(into: []) { depths, layer in
      depths.append(layer.parent.map { depths[$0] + 1 } ?? 0)
    }
  }
}

extension FilmDescription.Layer {
  /// Of what it shows. Its name and its animations only explain that.
  fileprivate var digest: Int {
    let digest = Digest { digest in
      digest.add(inside ?? 0)
      for (frame, place) in zip(place.frames, place.values) {
        digest.add("\(frame) \(place?.index ?? -1) \(place?.isShown == true)")
      }
      for (key, course) in properties.ordered(by: { $0.key < $1.key }) {
        digest.add(key)
        for (frame, reading) in zip(course.frames, course.values) {
          digest.add(frame)
          reading?.add(to: &digest)
        }
      }
    }
    return digest.short
  }
}

extension Reading {
  fileprivate func add(to digest: inout Digest) {
    switch self {
    case .numbers(let counts): for count in counts { digest.add(count) }
    case .words(let words):
      for (name, word) in words.ordered(by: { $0.key < $1.key }) { digest.add(name + word) }
    }
  }
}
