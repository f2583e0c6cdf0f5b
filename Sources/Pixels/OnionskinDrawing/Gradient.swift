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

  /// If set, the place of a point is that of the last circle through it, of those that blend from
  /// one about `start` to one about `end`. It overrides `kind`.
  package var radii: Radii?
  /// Whether the end colours continue before place 0, and after place 1. Otherwise it is clear there.
  package var extendsBefore = true, extendsAfter = true

  /// The sizes of the first and last circles.
  package struct Radii: Hashable, Sendable {
    package let start: Double
    package let end: Double

    package init(start: Double, end: Double) {
      self.start = start
      self.end = end
    }
  }

  /// Creates a gradient.
  public init(_ kind: Kind = .axial, stops: [Stop], start: Point, end: Point) {
    self.kind = kind
    self.stops = stops
    self.start = start
    self.end = end
  }

  var isFinite: Bool {
    start.isFinite && end.isFinite && stops.allSatisfy { $0.color.isFinite && $0.location.isFinite }
      && radii.map { ($0.start + $0.end).isFinite } != false
  }
}
