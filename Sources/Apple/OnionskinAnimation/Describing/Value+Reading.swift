import OnionskinDrawing
import OnionskinSupport

extension Value {
  package var reading: Reading {
    switch self {
    case .numbers(let lanes, let form):
      return Reading(rounding: form.laneNames.indices.map { lanes[$0] })
    case .color(let color): return Reading(rounding: color?.numbers ?? [])
    case .colors(let colors): return Reading(rounding: colors.flatMap(\.numbers))
    case .stops(let stops): return Reading(rounding: stops)
    case .transform(let transform): return transform.matrix.reading
    case .path(let path): return path?.reading ?? .numbers([])
    case .image(let contents): return .words(["": contents?.word ?? "none"])
    case .discrete(let discrete):
      return .words((discrete?.content as? any DiscreteValue)?.words ?? ["": "none"])
    }
  }

  /// The value of the same kind that a reading stands for; nil if the reading does not hold it all.
  func recovered(from reading: Reading) -> Value? {
    let numbers = reading.numbers
    let colors = stride(from: 0, to: numbers.count, by: 4).map {
      Color(SIMD4(padding: numbers[$0...]))
    }
    switch self {
    case .numbers(_, let form): return .numbers(SIMD4(padding: numbers[...]), form)
    case .color: return .color(colors.first)
    case .colors: return .colors(colors)
    case .stops: return .stops(numbers)
    case .transform: return .matrix(Transform3D(reading: reading))
    case .path: return numbers.isEmpty ? .path(nil) : nil
    case .image, .discrete: return nil
    }
  }

  /// The numbers in a reading of this kind of value, each with the end of its key path.
  func parts(of reading: Reading) -> [(name: String, number: Double)] {
    let numbers = reading.numbers
    switch self {
    case .numbers(_, let form): return Array(zip(form.laneNames, numbers))
    case .color: return Array(zip(["red", "green", "blue", "alpha"], numbers))
    case .path: return Array(zip(Form.rect.laneNames, numbers))
    case .transform: return Transform3D.parts(of: reading)
    case .colors, .stops, .image, .discrete: return []
    }
  }

  /// A reading of this kind of value, for people.
  func word(for reading: Reading) -> String {
    if case .words(let words) = reading { return words[""] ?? "" }
    let numbers = reading.numbers
    switch recovered(from: reading) ?? self {
    case .numbers(_, .flag) where numbers == [0] || numbers == [1]: return "\(numbers == [1])"
    case .color(let color): return color?.word ?? "none"
    case .colors(let colors): return colors.map(\.word).listed
    case .stops(let stops): return stops.map(\.word).listed
    case .transform: return Transform3D.word(for: reading)
    case .path:
      guard case .numbers(let counts) = reading, counts.count > 4 else { return "none" }
      let digest = Digest { $0.add(counts[4]) }
      return "\(numbers[2].word) x \(numbers[3].word)".marked(with: digest)
    default:
      let list = numbers.map(\.word).joined(separator: ", ")
      return numbers.count == 1 ? list : "(\(list))"
    }
  }

  /// The value, for people.
  var word: String { word(for: reading) }
}

extension Value.Form {
  fileprivate var laneNames: [String] {
    switch self {
    case .number, .flag: [""]
    case .point: ["x", "y"]
    case .size: ["width", "height"]
    case .rect: ["origin.x", "origin.y", "size.width", "size.height"]
    }
  }
}

extension SIMD4<Double> {
  /// The first four numbers, with zeros for any that are missing.
  fileprivate init(padding numbers: ArraySlice<Double>) {
    self.init()
    for (index, number) in numbers.prefix(4).enumerated() { self[index] = number }
  }
}

extension Path {
  /// Its box to a tenth of a point, which is only for people, and then its digest.
  fileprivate var reading: Reading {
    let box = controlBounds ?? Rect(width: 0, height: 0)
    let sides = [box.x, box.y, box.width, box.height].map { ($0 * 10).rounded() / 10 }
    return .numbers(sides.map(Reading.count) + [Digest { $0.add(self) }.short])
  }
}

extension LayerImage {
  fileprivate var word: String {
    let digest = Digest {
      $0.add(bits: image.texture.digest)
      $0.add(bits: former.texture.digest)
      $0.add([formerShare])
    }
    return "an image of \(image.width) x \(image.height)".marked(with: digest)
  }
}

extension Color {
  /// `#rrggbb`, and then the alpha unless it is opaque.
  package var word: String {
    let levels = numbers.map { Int(($0.clamped(0, 1) * 255).rounded()) }
    let shown = levels.last == 255 ? levels.dropLast() : levels[...]
    return "#" + shown.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined()
  }
}

extension [String] {
  /// The words as one, such as `[0, 0.3, 1]`.
  var listed: String {
    let shown = map(\.withoutDigest).joined(separator: ", ")
    let whole = joined(separator: ", ")
    guard shown != whole else { return "[\(shown)]".shortened }
    return count.counting("value").marked(with: Digest { $0.add(whole) })
  }
}
