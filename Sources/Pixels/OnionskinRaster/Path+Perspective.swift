import OnionskinGeometry
import OnionskinSupport

extension Path {
  /// The polygons that the path becomes in perspective, without what lies behind the eye.
  func projected(by transform: Transform) throws -> Path {
    guard isFinite, transform.isFinite else { return Path() }
    // The least depth that is drawn. Part of the format.
    let nearest = 1e-6
    let tolerance = tolerance(under: transform)
    var result = Path()
    var room = Limits.outlineVertices
    for contour in contours {
      room -= contour.segments.reduce(0) { $0 + $1.steps(within: tolerance) }
      guard room >= 0 else {
        throw Problem(
          "A path in perspective needs more than \(Limits.outlineVertices) vertices. Simplify it.")
      }
      let visible = contour.polyline(within: tolerance).clipped {
        transform.depth(at: $0) - nearest
      }
      result.append(Path(polygon: visible.map(transform.apply)))
    }
    return result
  }

  /// A distance in the path's own units that `transform` keeps under 1/1000 of a pixel.
  /// Part of the format.
  func tolerance(under transform: Transform) -> Double {
    let probes = transform.isAffine ? [.zero] : controlBounds?.corners ?? []
    return 0.001 / probes.reduce(1e-9) { max($0, transform.magnification(at: $1).length) }
  }
}
