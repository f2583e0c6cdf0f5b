import OnionskinSupport

extension Path {
  /// Creates a path from SVG path data, such as `"M0 0 h10 a5 5 0 0 1 0 10 z"`.
  /// - Throws: An error that gives the place and cause of a mistake.
  public init(svg data: String) throws {
    var parser = SVGPathParser(bytes: Array(data.utf8))
    self = try parser.parse()
  }

  /// The path as SVG path data in absolute coordinates. Parsing it gives the same path again.
  public var svg: String {
    elements.map { element in
      element.letter + element.points.map { "\($0.x) \($0.y)" }.joined(separator: " ")
    }.joined(separator: " ")
  }

  /// One numbered line of text for each element. Compare two listings to see why a morph goes
  /// wrong.
  public var listing: [String] {
    elements.enumerated().map { index, element in
      let points = element.points.map {
        "\($0.x.formatted(places: 2)),\($0.y.formatted(places: 2))"
      }
      let handles = points.count > 1 ? ["via"] + points.dropLast() : []
      return (["\(index)", element.letter] + points.suffix(1) + handles).joined(separator: " ")
    }
  }
}

extension Path.Element {
  fileprivate var letter: String {
    switch self {
    case .move: "M"
    case .line: "L"
    case .quadCurve: "Q"
    case .curve: "C"
    case .close: "Z"
    }
  }
}
