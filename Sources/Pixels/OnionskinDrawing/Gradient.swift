/// Colours that blend across the plane. The end colours continue past the outer stops.
public struct Gradient: Hashable, Sendable {
  /// How a point's place along the gradient is found.
  public enum Kind: Hashable, Sendable {
    /// Along the line from start to end.
    case axial
    /// Outwards from the start, to an ellipse whose half axes reach the end.
    case radial
    /// Clockwise about the start, from the direction of the end.
    case conic
  }

  /// A colour at a place along the gradient.
  public struct Stop: Hashable, Sendable {
    /// The colour.
    public var color: Color
    /// The place, from 0 to 1.
    public var location: Double

    /// Creates a stop.
    public init(_ color: Color, at location: Double) {
      self.color = color
      self.location = location
    }
  }

  /// How a point's place is found.
  public var kind: Kind
  /// The colours, in rising order of place.
  public var stops: [Stop]
  /// The point at place 0.
  public var start: Point
  /// The point at place 1.
  public var end: Point

  /// Creates a gradient.
  public init(_ kind: Kind = .axial, stops: [Stop], start: Point, end: Point) {
    self.kind = kind
    self.stops = stops
    self.start = start
    self.end = end
  }

  var isFinite: Bool {
    start.isFinite && end.isFinite && stops.allSatisfy { $0.color.isFinite && $0.location.isFinite }
  }

  /// Channels blend as they are stored: encoded, with straight alpha.
  package func color(at point: Point) -> Color {
    let offset = point - start
    let axis = end - start
    let place: Double
    switch kind {
    case .axial: place = offset.dot(axis) / axis.dot(axis)
    case .radial: place = Point(x: offset.x / axis.x, y: offset.y / axis.y).length
    case .conic:
      let zero = axis.direction ?? Point(x: 1, y: 0)
      let turns = Math.atan2(zero.cross(offset), zero.dot(offset)) / (2 * .pi)
      place = turns < 0 ? turns + 1 : turns
    }
    guard let next = stops.firstIndex(where: { $0.location > place }) else {
      return stops.last?.color ?? .clear
    }
    guard next > 0 else { return stops[0].color }
    let (before, after) = (stops[next - 1], stops[next])
    let fraction = (place - before.location) / (after.location - before.location)
    let change = after.color.channels - before.color.channels
    return Color(before.color.channels + change * fraction)
  }
}
