extension Path {
  /// Whether the elements of the two paths pair up one for one, as a morph needs.
  /// A line may pair with a curve.
  public func pairs(with other: Path) -> Bool {
    elements.count == other.elements.count
      && zip(elements, other.elements).allSatisfy {
        switch ($0, $1) {
        case (.move, .move), (.close, .close): true
        case (.move, _), (_, .move), (.close, _), (_, .close): false
        default: true
        }
      }
  }

  /// Interpolates each point `fraction` of the way to its partner in `other`. It is nil unless
  /// ``pairs(with:)`` is true.
  public func blended(to other: Path, by fraction: Double) -> Path? {
    blended(to: other, by: fraction, curve: { $0.cubic(from: $1) }) { a, b in
      Cubic(
        a.p0.blended(to: b.p0, by: fraction), a.p1.blended(to: b.p1, by: fraction),
        a.p2.blended(to: b.p2, by: fraction), a.p3.blended(to: b.p3, by: fraction))
    }
  }

  /// The path `fraction` of the way to `other` as Core Animation has it; nil unless the two pair up.
  ///
  /// Points on the outline move in straight lines. Each handle swings about its own point.
  package func morphed(to other: Path, by fraction: Double) -> Path? {
    blended(to: other, by: fraction, curve: { $0.morphingCurve(from: $1) }) { a, b in
      let start = a.p0.blended(to: b.p0, by: fraction)
      let end = a.p3.blended(to: b.p3, by: fraction)
      let leaving = (a.p1 - a.p0).swung(to: b.p1 - b.p0, by: fraction)
      let arriving = (a.p2 - a.p3).swung(to: b.p2 - b.p3, by: fraction)
      return Cubic(start, start + leaving, end + arriving, end)
    }
  }

  /// - Parameters:
  ///   - other: The path at the far end.
  ///   - fraction: How far to go.
  ///   - curve: Makes a cubic of an element that leaves a point.
  ///   - mixCurves: Blends two such cubics.
  private func blended(
    to other: Path, by fraction: Double, curve: (Element, Point) -> Cubic?,
    mixCurves: (Cubic, Cubic) -> Cubic
  ) -> Path? {
    guard pairs(with: other) else { return nil }
    if fraction == 0 || self == other { return self }
    if fraction == 1 { return other }
    var result = Path()
    var pens = (Point.zero, Point.zero)
    var starts = (Point.zero, Point.zero)
    func mix(_ a: Point, _ b: Point) -> Point { a.blended(to: b, by: fraction) }
    for (mine, theirs) in zip(elements, other.elements) {
      switch (mine, theirs) {
      case (.move(let a), .move(let b)):
        starts = (a, b)
        result.move(to: mix(a, b))
      case (.line(let a), .line(let b)):
        result.addLine(to: mix(a, b))
      default:
        if let a = curve(mine, pens.0), let b = curve(theirs, pens.1) {
          let mixed = mixCurves(a, b)
          result.addCurve(to: mixed.p3, control1: mixed.p1, control2: mixed.p2)
        } else {
          result.close()
        }
      }
      pens = (mine.end ?? starts.0, theirs.end ?? starts.1)
    }
    return result
  }
}

extension Path {
  /// Whether the paths pair up, with no point further than `distance` from its partner.
  package func isWithin(_ distance: Double, of other: Path) -> Bool {
    guard pairs(with: other) else { return false }
    var (pen, start) = (Point.zero, Point.zero)
    return zip(elements, other.elements).allSatisfy { mine, theirs in
      if case .move(let point) = mine { start = point }
      defer { pen = mine.end ?? start }
      guard let a = mine.morphingCurve(from: pen), let b = theirs.morphingCurve(from: pen) else {
        return ((mine.end ?? pen) - (theirs.end ?? pen)).length <= distance
      }
      return max((a.p1 - b.p1).length, (a.p2 - b.p2).length, (a.p3 - b.p3).length) <= distance
    }
  }

  /// A stand-in for a morph whose paths do not pair up: segments pair by index, and the path that
  /// runs out stays at its last point.
  package func blendedByPadding(to other: Path, by fraction: Double) -> Path {
    let sides = (contours, other.contours)
    func padded(_ own: [Contour], toMatch others: [Contour]) -> Path {
      var own = own
      while own.count < others.count {
        own.append(Contour(start: own.last?.end ?? others[0].start))
      }
      for index in own.indices {
        let rest = Contour.Segment(curve: Cubic(line: own[index].end, own[index].end), isLine: true)
        let missing =
          index < others.count ? others[index].segments.count - own[index].segments.count : 0
        own[index].segments += repeatElement(rest, count: max(0, missing))
        own[index].isClosed = own[index].isClosed || index < others.count && others[index].isClosed
      }
      for index in own.indices.dropFirst(min(sides.0.count, sides.1.count)) {
        own[index].isClosed = true
      }
      return Path(own)
    }
    return padded(sides.0, toMatch: sides.1).morphed(
      to: padded(sides.1, toMatch: sides.0), by: fraction) ?? other
  }

  /// The two listings side by side, cut short if they are long.
  package func listing(beside other: Path) -> String {
    let mostRows = 40
    let (left, right) = (listing.prefix(mostRows), other.listing.prefix(mostRows))
    let width = left.map(\.count).max() ?? 0
    return (0..<max(left.count, right.count)).map { row in
      let first = row < left.count ? left[row] : ""
      return "  " + first + String(repeating: " ", count: width - first.count) + " |"
        + (row < right.count ? " " + right[row] : "")
    }.joined(separator: "\n")
  }
}

extension Path.Element {
  /// The element as a cubic for a morph, in which a line has its handles on its ends.
  fileprivate func morphingCurve(from start: Point) -> Cubic? {
    if case .line(let end) = self { Cubic(start, start, end, end) } else { cubic(from: start) }
  }
}

extension Point {
  /// Blends two displacements by length and by angle, the short way round. One of no length takes
  /// the angle of the other. Opposite ones have no short way, and blend in a straight line.
  fileprivate func swung(to other: Point, by fraction: Double) -> Point {
    guard let direction, other.direction != nil else { return blended(to: other, by: fraction) }
    let roundingError = 1e-9 * length * other.length
    let isOpposite = dot(other) < 0 && abs(cross(other)) <= roundingError
    guard !isOpposite else { return blended(to: other, by: fraction) }
    let turn = Point(angle: Math.atan2(cross(other), dot(other)) * fraction)
    let swung = direction * turn.x + direction.normal * turn.y
    return swung * (length + (other.length - length) * fraction)
  }
}
