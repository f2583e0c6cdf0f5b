extension Path {
  private static let polygonTolerance = 0.0004

  private var polygons: [[Point]] { contours.map { $0.polyline(within: Self.polygonTolerance) } }

  /// The area in square ems, which is positive if the path runs clockwise.
  var signedArea: Double {
    var twice = 0.0
    for polygon in polygons {
      for (from, to) in zip(polygon, polygon.dropFirst() + polygon.prefix(1)) {
        twice += from.cross(to)
      }
    }
    return twice / 2
  }

  /// The part of a glyph inside a rectangle, by Sutherland and Hodgman's method.
  func clipped(to box: Rect) -> Path {
    var path = Path()
    for var polygon in polygons {
      polygon = Self.clip(polygon) { $0.x - box.x }
      polygon = Self.clip(polygon) { box.x + box.width - $0.x }
      polygon = Self.clip(polygon) { $0.y - box.y }
      polygon = Self.clip(polygon) { box.y + box.height - $0.y }
      if !polygon.isEmpty { path.append(Path(polygon: polygon)) }
    }
    return path
  }

  /// The part of a polygon whose depth inside an edge is not negative.
  private static func clip(_ polygon: [Point], depth: (Point) -> Double) -> [Point] {
    guard var previous = polygon.last else { return [] }
    var kept: [Point] = []
    for point in polygon {
      let (before, after) = (depth(previous), depth(point))
      if (before < 0) != (after < 0) {
        kept.append(previous.blended(to: point, by: before / (before - after)))
      }
      if after >= 0 { kept.append(point) }
      previous = point
    }
    return kept
  }

  /// A glyph with each edge moved outwards by a small distance, or inwards by a negative one.
  func thickened(by distance: Double) -> Path {
    let outwards = signedArea > 0 ? -distance : distance
    var path = Path()
    for closed in polygons where closed.count > 3 {
      let corners = Array(closed.dropLast())
      let moved = corners.indices.map { index -> Point in
        let corner = corners[index]
        let before = corners[(index + corners.count - 1) % corners.count]
        let incoming = (corner - before).direction?.normal ?? .zero
        let outgoing = (corners[(index + 1) % corners.count] - corner).direction?.normal ?? .zero
        // The mitre is (a + b) / (1 + a · b), which is kept short at a sharp corner.
        return corner + (incoming + outgoing) * (outwards / max(0.5, 1 + incoming.dot(outgoing)))
      }
      path.append(Path(polygon: moved))
    }
    return path
  }
}
