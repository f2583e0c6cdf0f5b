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

  /// The path `fraction` of the way to `other`, point by point; nil unless the two pair up.
  public func blended(to other: Path, by fraction: Double) -> Path? {
    guard pairs(with: other) else { return nil }
    if fraction == 0 || self == other { return self }
    if fraction == 1 { return other }
    var result = Path()
    var (pens, starts) = ((Point.zero, Point.zero), (Point.zero, Point.zero))
    func mix(_ a: Point, _ b: Point) -> Point { a.blended(to: b, by: fraction) }
    for (mine, theirs) in zip(elements, other.elements) {
      switch (mine, theirs) {
      case (.move(let a), .move(let b)):
        starts = (a, b)
        result.move(to: mix(a, b))
      case (.line(let a), .line(let b)):
        result.addLine(to: mix(a, b))
      default:
        if let a = mine.cubic(from: pens.0), let b = theirs.cubic(from: pens.1) {
          result.addCurve(to: mix(a.p3, b.p3), control1: mix(a.p1, b.p1), control2: mix(a.p2, b.p2))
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
      guard let a = mine.cubic(from: pen), let b = theirs.cubic(from: pen) else {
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
    return padded(sides.0, toMatch: sides.1).blended(
      to: padded(sides.1, toMatch: sides.0), by: fraction) ?? other
  }

  /// The two listings side by side, cut short if they are long.
  package func listing(beside other: Path) -> String {
    let (left, right) = (listing.prefix(40), other.listing.prefix(40))
    let width = left.map(\.count).max() ?? 0
    return (0..<max(left.count, right.count)).map { row in
      let first = row < left.count ? left[row] : ""
      return "  " + first + String(repeating: " ", count: width - first.count) + " |"
        + (row < right.count ? " " + right[row] : "")
    }.joined(separator: "\n")
  }
}
