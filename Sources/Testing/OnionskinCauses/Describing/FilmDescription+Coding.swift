import Foundation
import OnionskinAnimation
import OnionskinDiff
import OnionskinFiles
import OnionskinSupport

// The JSON that docs/formats.md describes.

extension FilmDescription {
  /// Raised by a change to what the same layers are described as, so that none is taken for a cause.
  private static let version = 1

  private struct Stored: Codable {
    let version: Int
    let stride: Int
    let depth: Int?
    let layers: [StoredLayer]
  }

  /// The description that a golden carries; nil if it has none that this version can use.
  package init?(inFileAt path: String) {
    guard let bytes = try? Appendix.bytes(in: OpenFile(path)) else { return nil }
    try? self.init(json: bytes)
  }

  package init(json: [UInt8]) throws {
    let stored = try JSONDecoder().decode(Stored.self, from: Data(json))
    try require(stored.version == Self.version)
    try require(
      (1...2 * Limits.frames).contains(stored.stride) && stored.stride.nonzeroBitCount == 1)
    try require((0...Limits.depth).contains(stored.depth ?? 0))
    self.init(stride: stored.stride, depth: stored.depth)
    layers = try stored.layers.enumerated().map { try $1.layer(at: $0) }
    try require(depths.allSatisfy { $0 <= 2 * Limits.depth })
  }

  package func encoded() throws -> [UInt8] {
    let stored = Stored(
      version: Self.version, stride: stride, depth: depth,
      layers: layers.enumerated().map { StoredLayer($1, at: $0) })
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return Array(try encoder.encode(stored))
  }
}

private func require(_ isSound: Bool) throws {
  if !isSound { throw Problem("The description is damaged, or from another version.") }
}

private struct StoredLayer: Codable {
  let name: String
  let generic: Bool?
  /// How many layers before it its parent is, which repeats and so compresses well.
  let parent: Int?
  let box: [Int]?
  /// Each is the index or -1, and then 1 if the layer is shown.
  let place: StoredCourse
  let values: [String: StoredCourse]?
  let animations: [StoredAnimation]?
  let inside: Int?

  init(_ layer: FilmDescription.Layer, at index: Int) {
    name = layer.name
    generic = layer.isGeneric ? true : nil
    parent = layer.parent.map { index - $0 }
    box =
      layer.box.isEmpty ? nil : [layer.box.left, layer.box.top, layer.box.right, layer.box.bottom]
    place = StoredCourse(layer.place) { .numbers([$0.index ?? -1, $0.isShown ? 1 : 0]) }
    values = layer.properties.isEmpty ? nil : layer.properties.mapValues { StoredCourse($0) { $0 } }
    animations = layer.animations.isEmpty ? nil : layer.animations.map(StoredAnimation.init)
    inside = layer.inside
  }

  func layer(at index: Int) throws -> FilmDescription.Layer {
    try require(parent.map { $0 > 0 && $0 <= index } ?? (index == 0))
    let sides = box ?? [0, 0, 0, 0]
    try require(sides.count == 4 && sides.allSatisfy((0...Limits.frameSide).contains))
    return FilmDescription.Layer(
      name: name, isGeneric: generic ?? false, parent: parent.map { index - $0 },
      box: PixelBox(left: sides[0], top: sides[1], right: sides[2], bottom: sides[3]),
      place: try place.course { reading in
        guard case .numbers(let pair) = reading, pair.count == 2 else { return nil }
        return FilmDescription.Place(index: pair[0] < 0 ? nil : pair[0], isShown: pair[1] != 0)
      },
      properties: try (values ?? [:]).mapValues { try $0.course { $0 } },
      animations: try (animations ?? []).map { try $0.animation() }, inside: inside)
  }
}

private struct StoredAnimation: Codable {
  let key: String?
  let with: Reading.Words
  let frames: ClosedRange<Int>

  init(_ animation: FilmDescription.Animation) {
    key = animation.keyPath
    with = animation.settings
    frames = animation.frames
  }

  func animation() throws -> FilmDescription.Animation {
    try require(frames.lowerBound >= 0 && frames.upperBound <= Limits.frames)
    return FilmDescription.Animation(keyPath: key, settings: with, frames: frames)
  }
}

/// A list of pairs: the frames since the change before, and the new value. Numbers are stored as
/// steps from those before, which are short, and repeat while a value moves evenly.
private struct StoredCourse: Codable {
  private var changes: [(wait: Int, step: Reading?)] = []

  init<Value>(_ course: Course<Value>, reading: (Value) -> Reading) {
    var former: (frame: Int, reading: Reading?) = (0, nil)
    for (frame, value) in zip(course.frames, course.values) {
      let new = value.map(reading)
      changes.append((frame - former.frame, new?.combined(with: former.reading, by: &-)))
      former = (frame, new)
    }
  }

  func course<Value>(value: (Reading) -> Value?) throws -> Course<Value> {
    var frames: [Int] = []
    var readings: [Reading?] = []
    for (wait, step) in changes {
      try require((0...Limits.frames).contains(wait))
      frames.append((frames.last ?? 0) + wait)
      readings.append(step?.combined(with: readings.last ?? nil, by: &+))
    }
    let course = Course(frames: frames, values: readings.map { $0.flatMap(value) })
    try require(course != nil)
    return course ?? Course()
  }

  init(from decoder: any Decoder) throws {
    var list = try decoder.unkeyedContainer()
    while !list.isAtEnd {
      let wait = try list.decode(Int.self)
      if try list.decodeNil() {
        changes.append((wait, nil))
      } else if let counts = try? list.decode([Int].self) {
        changes.append((wait, .numbers(counts)))
      } else {
        changes.append((wait, .words(try list.decode(Reading.Words.self))))
      }
    }
  }

  func encode(to encoder: any Encoder) throws {
    var list = encoder.unkeyedContainer()
    for (wait, step) in changes {
      try list.encode(wait)
      switch step {
      case nil: try list.encodeNil()
      case .numbers(let counts): try list.encode(counts)
      case .words(let words): try list.encode(words)
      }
    }
  }
}

extension Reading {
  /// Each number combined with that in the same place of another reading, if it has one.
  fileprivate func combined(with other: Reading?, by combine: (Int, Int) -> Int) -> Reading {
    guard case .numbers(let own) = self, case .numbers(let others) = other else { return self }
    return .numbers(zip(own, others).map(combine) + own.dropFirst(others.count))
  }
}
