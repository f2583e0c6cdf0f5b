/// The room that a view wants on each side, which depends on what its neighbour is.
public struct ViewSpacing: Sendable {
  private enum Wish: Comparable {
    /// No gap, whatever the neighbour wants.
    case none
    /// Text above or below other text keeps the rhythm of its lines.
    case text(leading: CGFloat)
    case usual
  }

  static let usualGap: CGFloat = 8

  private var wishes: [Edge: Wish]

  /// Creates the usual spacing, of 8 points.
  public init() { self.init(.usual) }

  private init(_ wish: Wish) {
    wishes = [.top: wish, .leading: wish, .bottom: wish, .trailing: wish]
  }

  /// The spacing of text whose lines are `leading` apart.
  init(textLeading leading: CGFloat) {
    self.init()
    wishes[.top] = .text(leading: leading)
    wishes[.bottom] = .text(leading: leading)
  }

  /// No room on any side.
  public static let zero: ViewSpacing = ViewSpacing(.none)

  /// The spacing once something lies between the text and its neighbours.
  var withoutText: ViewSpacing {
    var copy = self
    copy.wishes = wishes.mapValues { $0 == .none ? .none : .usual }
    return copy
  }

  /// Takes the larger of the two spacings on the given edges.
  public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
    for edge in Edge.allCases where edges.contains(Edge.Set(edge)) {
      wishes[edge] = max(wishes[edge] ?? .none, other.wishes[edge] ?? .none)
    }
  }

  /// The larger of the two spacings on the given edges.
  public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
    var copy = self
    copy.formUnion(other, edges: edges)
    return copy
  }

  /// The gap between this view and the next one along an axis.
  public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
    let isAcross = axis == .horizontal
    switch (wishes[isAcross ? .trailing : .bottom], next.wishes[isAcross ? .leading : .top]) {
    case (.none?, _), (_, .none?): return 0
    case (.text(let above), .text(let below)): return max(above, below)
    default: return Self.usualGap
    }
  }
}
