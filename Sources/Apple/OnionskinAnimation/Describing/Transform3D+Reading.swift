import OnionskinGeometry

extension Transform3D {
  /// One number of a transform that has been taken apart.
  private struct Lane: Sendable {
    let name: String
    let path: WritableKeyPath<Parts, Double> & Sendable
    /// Its value in the identity.
    var neutral = 0.0
    /// Perspective is about 1/500, so it is kept to more places.
    var gain = 1.0
  }

  /// The commonest come first, since a reading leaves out the neutral ones at its end.
  private static let lanes = [
    Lane(name: "translation.x", path: \.translation.x),
    Lane(name: "translation.y", path: \.translation.y),
    Lane(name: "scale.x", path: \.scale.x, neutral: 1),
    Lane(name: "scale.y", path: \.scale.y, neutral: 1),
    Lane(name: "rotation.z", path: \.angles.z),
    Lane(name: "scale.z", path: \.scale.z, neutral: 1),
    Lane(name: "rotation.x", path: \.angles.x),
    Lane(name: "rotation.y", path: \.angles.y),
    Lane(name: "translation.z", path: \.translation.z),
    Lane(name: "perspective.z", path: \.perspective.z, gain: 1000),
    Lane(name: "perspective.x", path: \.perspective.x, gain: 1000),
    Lane(name: "perspective.y", path: \.perspective.y, gain: 1000),
    Lane(name: "perspective.w", path: \.perspective.w, neutral: 1),
    Lane(name: "shear.xy", path: \.shear.x),
    Lane(name: "shear.xz", path: \.shear.y),
    Lane(name: "shear.yz", path: \.shear.z),
  ]

  var reading: Reading {
    let parts = parts
    var counts = Self.lanes.map {
      Reading.count(of: (parts[keyPath: $0.path] - $0.neutral) * $0.gain)
    }
    while counts.last == 0 { counts.removeLast() }
    return .numbers(counts)
  }

  init(reading: Reading) {
    var parts = Transform3D().parts
    var angles = SIMD3<Double>.zero
    for (lane, part) in zip(Self.lanes, Self.parts(of: reading)) {
      // Angles are set together, as one that is read back from the axes may come out as another.
      switch lane.name {
      case "rotation.x": angles.x = part.number
      case "rotation.y": angles.y = part.number
      case "rotation.z": angles.z = part.number
      default: parts[keyPath: lane.path] = part.number
      }
    }
    parts.angles = angles
    self.init(parts)
  }

  static func parts(of reading: Reading) -> [(name: String, number: Double)] {
    let numbers = reading.numbers
    return lanes.enumerated().map { index, lane in
      (lane.name, lane.neutral + (index < numbers.count ? numbers[index] : 0) / lane.gain)
    }
  }

  /// The parts that are not neutral, such as `(scale.x 2, scale.y 2)`.
  static func word(for reading: Reading) -> String {
    let words = zip(lanes, parts(of: reading)).filter { $0.neutral != $1.number }.map { _, part in
      "\(part.name) \(part.number.word)"
    }
    return words.isEmpty ? "identity" : "(\(words.joined(separator: ", ")))".shortened
  }
}
