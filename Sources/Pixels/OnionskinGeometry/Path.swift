/// How to decide which points are inside a path.
public enum FillRule: Hashable, Sendable {
  /// Every point that the outline winds around is inside.
  case nonZero
  /// A point is inside if the outline winds around it an odd number of times, so overlaps make
  /// holes.
  case evenOdd
}

/// An outline of lines and curves. Unless it is empty, it begins with a move.
public struct Path: Hashable, Sendable {
  /// One step of a path, from wherever the step before it ended.
  public enum Element: Hashable, Sendable {
    /// Starts a subpath.
    case move(to: Point)
    /// A straight line.
    case line(to: Point)
    /// A quadratic Bézier curve.
    case quadCurve(to: Point, control: Point)
    /// A cubic Bézier curve.
    case curve(to: Point, control1: Point, control2: Point)
    /// A line back to the start of the subpath, joined to it.
    case close
  }

  /// The steps, in order.
  public private(set) var elements: [Element] = []
  /// Where the last step ended.
  public private(set) var currentPoint: Point?
  private var subpathStart = Point.zero

  /// Creates an empty path.
  public init() {}

  /// Creates a path from its steps.
  public init(_ elements: [Element]) {
    self.elements.reserveCapacity(elements.count)
    for element in elements { append(element) }
  }

  /// Adds a step. With no current point, a line or curve becomes a move to its end.
  public mutating func append(_ element: Element) {
    guard let end = element.end else {
      if currentPoint != nil, elements.last != .close { elements.append(.close) }
      if currentPoint != nil { currentPoint = subpathStart }
      return
    }
    let step = currentPoint == nil ? .move(to: end) : element
    if case .move = step { subpathStart = end }
    elements.append(step)
    currentPoint = end
  }

  /// Adds the steps of another path.
  public mutating func append(_ other: Path) {
    for element in other.elements { append(element) }
  }

  /// Starts a subpath.
  public mutating func move(to point: Point) { append(.move(to: point)) }

  /// Adds a straight line.
  public mutating func addLine(to point: Point) { append(.line(to: point)) }

  /// Adds a quadratic curve.
  public mutating func addQuadCurve(to point: Point, control: Point) {
    append(.quadCurve(to: point, control: control))
  }

  /// Adds a cubic curve.
  public mutating func addCurve(to point: Point, control1: Point, control2: Point) {
    append(.curve(to: point, control1: control1, control2: control2))
  }

  /// Closes the subpath.
  public mutating func close() { append(.close) }

  /// The path with every point moved by `transform`.
  public func applying(_ transform: Transform) -> Path {
    Path(elements.map { $0.mapPoints(transform.apply) })
  }

  /// The smallest rectangle that holds the outline; nil if the path is empty.
  public var bounds: Rect? {
    Rect(
      around: contours.flatMap { contour in
        [contour.start]
          + contour.segments.flatMap { [$0.curve.p3] + $0.curve.extrema.map($0.curve.point) }
      })
  }

  /// The smallest rectangle that holds every point, control points too.
  package var controlBounds: Rect? { Rect(around: elements.flatMap(\.points)) }

  package var isFinite: Bool {
    elements.allSatisfy {
      switch $0 {
      case .move(let end), .line(let end): end.isFinite
      case .quadCurve(let end, let control): end.isFinite && control.isFinite
      case .curve(let end, let first, let second): end.isFinite && first.isFinite && second.isFinite
      case .close: true
      }
    }
  }
}

extension Path.Element {
  package var end: Point? {
    switch self {
    case .move(let end), .line(let end), .quadCurve(let end, _), .curve(let end, _, _): end
    case .close: nil
    }
  }

  /// The control points and then the end.
  package var points: [Point] {
    switch self {
    case .move(let end), .line(let end): [end]
    case .quadCurve(let end, let control): [control, end]
    case .curve(let end, let first, let second): [first, second, end]
    case .close: []
    }
  }

  /// A line or curve as a cubic that leaves `start`.
  func cubic(from start: Point) -> Cubic? {
    switch self {
    case .line(let end): Cubic(line: start, end)
    case .quadCurve(let end, let control): Cubic(quadratic: start, control, end)
    case .curve(let end, let first, let second): Cubic(start, first, second, end)
    case .move, .close: nil
    }
  }

  package func mapPoints(_ map: (Point) -> Point) -> Self {
    switch self {
    case .move(let end): .move(to: map(end))
    case .line(let end): .line(to: map(end))
    case .quadCurve(let end, let control): .quadCurve(to: map(end), control: map(control))
    case .curve(let end, let a, let b): .curve(to: map(end), control1: map(a), control2: map(b))
    case .close: .close
    }
  }
}
