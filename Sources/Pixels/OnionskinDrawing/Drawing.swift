@_exported import OnionskinGeometry
import OnionskinSupport

/// What one instant looks like: a list of shapes, back to front, measured in points.
public struct Drawing: Equatable, Sendable {
  package enum Item: Equatable, Sendable {
    case fill(Path, FillRule, Color)
    indirect case stroke(Path, StrokeStyle, Color)
    /// A gradient within the non-zero or even-odd fill of a path.
    indirect case gradient(Path, FillRule, Gradient)
    /// The alpha of a drawing, blurred by a Gaussian and painted in one colour.
    indirect case shadow(of: Drawing, sigma: Double, Color)
    indirect case group(Group)
  }

  /// Content that is composited on its own, then masked, then faded.
  package struct Group: Equatable, Sendable {
    package var content: Drawing
    /// Maps the content and the mask into the enclosing drawing.
    package var transform = Transform.identity
    package var opacity = 1.0
    package var mask: Drawing?
    /// Whether it is added to what lies beneath, and not laid over it.
    package var isAdditive = false
  }

  package private(set) var items: [Item] = []
  /// How deep its groups nest. Past the limit they are not kept, as even freeing them would
  /// overflow the stack, and the drawing is refused.
  package private(set) var depth = 0
  /// How many items it has at all depths, counting each use of a shared part. Counting stops just
  /// past the limit, and the drawing is then refused.
  package var totalItemCount: Int { items.count + nestedItemCount }
  private var nestedItemCount = 0 {
    didSet { nestedItemCount = min(nestedItemCount, Limits.shapes + 1) }
  }
  /// False once it has been given a number that is not finite, which leaves some part undrawn.
  package private(set) var isFinite = true

  /// Creates an empty drawing.
  public init() {}

  /// Creates the drawing that `build` makes from an empty one.
  public init(_ build: (inout Drawing) -> Void) { build(&self) }

  /// Fills a path with a colour.
  public mutating func fill(_ path: Path, with color: Color, rule: FillRule = .nonZero) {
    guard !(color.alpha <= 0) else { return }
    isFinite = isFinite && path.isFinite && color.isFinite
    items.append(.fill(path, rule, color))
  }

  /// Fills a path with a gradient.
  public mutating func fill(_ path: Path, with gradient: Gradient, rule: FillRule = .nonZero) {
    isFinite = isFinite && path.isFinite && gradient.isFinite
    items.append(.gradient(path, rule, gradient))
  }

  /// Draws a line along a path.
  public mutating func stroke(_ path: Path, with color: Color, style: StrokeStyle = StrokeStyle()) {
    guard !(color.alpha <= 0), !path.elements.isEmpty else { return }
    isFinite = isFinite && path.isFinite && color.isFinite && style.isFinite
    items.append(.stroke(path, style, color))
  }

  /// Draws the shadow that another drawing casts, without that drawing.
  /// - Parameters:
  ///   - caster: The drawing whose alpha shapes the shadow.
  ///   - color: The colour where the shadow is deepest.
  ///   - offset: How far the shadow is moved.
  ///   - radius: The standard deviation of its Gaussian blur.
  public mutating func drawShadow(
    of caster: Drawing, color: Color, offset: Point = .zero, radius: Double
  ) {
    guard !(color.alpha <= 0), !caster.items.isEmpty else { return }
    isFinite = isFinite && caster.isFinite && color.isFinite && radius.isFinite
    draw(
      Drawing { $0.nest(.shadow(of: caster, sigma: radius, color), holding: caster) },
      transform: .translation(offset))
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
    guard !(opacity <= 0), !content.items.isEmpty else { return }
    isFinite =
      isFinite && content.isFinite && transform.isFinite && !opacity.isNaN
      && mask?.isFinite != false
    if transform == .identity && opacity >= 1 && mask == nil {
      items += content.items
      depth = max(depth, content.depth)
      nestedItemCount += content.nestedItemCount
    } else {
      nest(
        .group(Group(content: content, transform: transform, opacity: opacity, mask: mask)),
        holding: content, mask)
    }
  }

  private mutating func nest(_ item: Item, holding content: Drawing, _ mask: Drawing? = nil) {
    let inner = max(content.depth, mask?.depth ?? 0)
    nestedItemCount += content.totalItemCount + (mask?.totalItemCount ?? 0)
    depth = max(depth, inner + 1)
    items.append(inner < Limits.groupDepth ? item : .fill(Path(), .nonZero, .clear))
  }

  /// The part of the drawing inside `path`.
  public func clipped(to path: Path, rule: FillRule = .nonZero) -> Drawing {
    Drawing { $0.draw(self, mask: Drawing { $0.fill(path, with: .white, rule: rule) }) }
  }

  /// Adds the light of another drawing to what is there.
  package mutating func add(_ content: Drawing) {
    isFinite = isFinite && content.isFinite
    nest(.group(Group(content: content, isAdditive: true)), holding: content)
  }

  /// The drawing with every channel multiplied by that of `tint`.
  package func tinted(by tint: Color) -> Drawing {
    let factor = tint.channels.clamped(lowerBound: .zero, upperBound: .one)
    let shade = SIMD4(factor.x, factor.y, factor.z, 1)
    return Drawing {
      $0.draw(shade == .one ? self : recolored { Color($0.channels * shade) }, opacity: factor.w)
      $0.isFinite = $0.isFinite && tint.isFinite
    }
  }

  private func recolored(_ map: (Color) -> Color) -> Drawing {
    // Such a drawing will be refused, and walking it could take exponential time.
    guard totalItemCount <= Limits.shapes else { return self }
    var copy = self
    copy.items = items.map { item in
      switch item {
      case .fill(let path, let rule, let color): return .fill(path, rule, map(color))
      case .stroke(let path, let style, let color): return .stroke(path, style, map(color))
      case .shadow(let caster, let sigma, let color):
        return .shadow(of: caster, sigma: sigma, map(color))
      case .gradient(let path, let rule, var gradient):
        gradient.stops = gradient.stops.map { Gradient.Stop(map($0.color), at: $0.location) }
        return .gradient(path, rule, gradient)
      case .group(var group):
        group.content = group.content.recolored(map)
        return .group(group)
      }
    }
    return copy
  }
}
