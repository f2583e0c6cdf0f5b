@_exported import OnionskinGeometry

/// What one instant looks like: a list of shapes, back to front, measured in points.
public struct Drawing: Equatable, Sendable {
  package enum Item: Equatable, Sendable {
    case fill(Path, FillRule, Color)
    indirect case group(Group)
  }

  /// Content that is composited on its own, then masked, then faded.
  package struct Group: Equatable, Sendable {
    package var content: Drawing
    /// Maps the content and the mask into the enclosing drawing.
    package var transform: Transform
    package var opacity: Double
    package var mask: Drawing?
  }

  package private(set) var items: [Item] = []

  /// Creates an empty drawing.
  public init() {}

  /// Creates the drawing that `build` makes from an empty one.
  public init(_ build: (inout Drawing) -> Void) { build(&self) }

  /// Fills a path.
  public mutating func fill(_ path: Path, with color: Color, rule: FillRule = .nonZero) {
    if color.alpha > 0 { items.append(.fill(path, rule, color)) }
  }

  /// Draws another drawing as one group.
  /// - Parameters:
  ///   - content: What to draw.
  ///   - transform: Maps `content` and `mask` into this drawing.
  ///   - opacity: Fades the content once, after it is composited.
  ///   - mask: A drawing whose alpha says how much of the content shows.
  public mutating func draw(
    _ content: Drawing, transform: Transform = .identity, opacity: Double = 1, mask: Drawing? = nil
  ) {
    guard opacity > 0, !content.items.isEmpty else { return }
    items.append(
      .group(Group(content: content, transform: transform, opacity: opacity, mask: mask)))
  }

  /// The part of the drawing inside `path`.
  public func clipped(to path: Path, rule: FillRule = .nonZero) -> Drawing {
    Drawing { $0.draw(self, mask: Drawing { $0.fill(path, with: .white, rule: rule) }) }
  }
}
