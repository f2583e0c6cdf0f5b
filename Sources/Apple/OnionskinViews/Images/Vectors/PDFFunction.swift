import OnionskinGeometry

/// The colours along a gradient, as a PDF function of one number (ISO 32000, section 7.10).
struct PDFFunction {
  private enum Kind {
    /// Evenly spaced colours, each of one or more levels.
    case samples([[Double]])
    case exponential(from: [Double], to: [Double], exponent: Double)
    case pieces([PDFFunction], bounds: [Double], encodings: [Double])
  }

  private let kind: Kind
  private let domain: [Double]

  init(_ value: PDFValue, in document: PDFDocument, depth: Int = 0) throws {
    func numbers(_ key: String, else usual: [Double] = []) -> [Double] {
      document[value, key].isNull ? usual : document[value, key].numbers
    }
    let unread = VectorFile.Failure.unread("a gradient of an unusual kind")
    domain = numbers("Domain")
    guard domain.count == 2, domain[0] < domain[1] else { throw unread }
    switch document[value, "FunctionType"].number {
    case 0:
      let bytes = try document.data(of: value)
      let range = numbers("Range")
      let channels = range.count / 2
      guard let size = numbers("Size").first, size >= 1, channels > 0,
        size * Double(channels) <= Double(bytes.count),
        document[value, "BitsPerSample"].number == 8,
        numbers("Encode", else: [0, size - 1]) == [0, size - 1],
        numbers("Decode", else: range) == range,
        range.indices.allSatisfy({ range[$0] == Double($0 % 2) })
      else { throw unread }
      kind = .samples(
        (0..<Int(size)).map { bytes[($0 * channels)...].prefix(channels).map { Double($0) / 255 } })
    case 2:
      let exponent = document[value, "N"].number ?? 1
      kind = .exponential(
        from: numbers("C0", else: [0]), to: numbers("C1", else: [1]), exponent: exponent)
    case 3:
      // Illustrator puts one level of pieces inside another.
      let parts = document[value, "Functions"].elements
      guard depth < 2, (1...256).contains(parts.count), numbers("Bounds").count == parts.count - 1,
        numbers("Encode").count == 2 * parts.count
      else { throw unread }
      kind = .pieces(
        try parts.map { try PDFFunction($0, in: document, depth: depth + 1) },
        bounds: [domain[0]] + numbers("Bounds") + [domain[1]], encodings: numbers("Encode"))
    default:
      throw unread
    }
  }

  /// The number that lies a share of the way between two; the share itself if there are not two.
  static func place(_ share: Double, in ends: [Double]) -> Double {
    ends.count == 2 ? ends[0] + share * (ends[1] - ends[0]) : share
  }

  func value(at input: Double) -> [Double] {
    let input = input.clamped(domain[0], domain[1])
    switch kind {
    case .samples(let colors):
      let last = Double(colors.count - 1)
      let place = ((input - domain[0]) / (domain[1] - domain[0]) * last).clamped(0, last)
      let next = colors[min(Int(place) + 1, colors.count - 1)]
      return zip(colors[Int(place)], next).map {
        Self.place(place - place.rounded(.down), in: [$0, $1])
      }
    case .exponential(let start, let end, let exponent):
      let share = input > 0 ? Math.exp(exponent * Math.log(input)) : 0
      return zip(start, end).map { Self.place(share, in: [$0, $1]) }
    case .pieces(let parts, let bounds, let encodings):
      let index = parts.indices.last { bounds[$0] <= input } ?? 0
      let share = ((input - bounds[index]) / (bounds[index + 1] - bounds[index])).clamped(0, 1)
      return parts[index].value(
        at: Self.place(share, in: Array(encodings[2 * index...2 * index + 1])))
    }
  }
}
