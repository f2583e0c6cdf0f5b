/// Colours that blend across the plane. The end colours continue past the outer stops.
public struct Gradient: Hashable, Sendable {
  /// The shape of a gradient.
  public enum Kind: Hashable, Sendable {
    /// Colours blend along the line from `start` to `end`.
    case axial
    /// Colours blend outwards from `start`, to an ellipse whose radii reach the x and the y of
    /// `end`.
    case radial
    /// Colours blend clockwise around `start`, beginning in the direction of `end`.
    case conic
  }

  /// A colour at a position along the gradient.
  public struct Stop: Hashable, Sendable {
    /// The colour.
    public var color: Color
    /// The position, from 0 at the gradient's start to 1 at its end.
    public var location: Double

    /// Creates a stop.
    public init(_ color: Color, at location: Double) {
      self.color = color
      self.location = location
    }
  }

  /// The shape of the gradient.
  public var kind: Kind
  /// The colours, in rising order of location.
  public var stops: [Stop]
  /// Where a stop at location 0 lies.
  public var start: Point
  /// Where a stop at location 1 lies.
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
