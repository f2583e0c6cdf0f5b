@_exported import OnionskinGeometry
import OnionskinSupport

/// A still picture, as a list of shapes from back to front, measured in points.
public struct Drawing: Equatable, Sendable {
  package private(set) var items: [Item] = []
  /// How deep its groups nest. Past the limit they are not kept, as even freeing them would
  /// overflow the stack, and the drawing is refused.
  package private(set) var depth: Int = 0
  /// The items inside its items. Counting stops just past the limit, and the drawing is refused.
  private var nestedItemCount = 0 {
    didSet { nestedItemCount = min(nestedItemCount, Limits.shapes + 1) }
  }
  /// False once it has been given a number that is not finite, which leaves some part undrawn.
  package private(set) var isFinite: Bool = true
  /// Whether it holds a blend mode that acts on whatever it is drawn on. `add` does not count.
  package private(set) var blendsWithBackdrop: Bool = false
  /// Whether it holds a paint that is made from what lies beneath.
  private(set) var hasBackdrop: Bool = false

  /// Creates an empty drawing.
  public init() {}

  /// Creates the drawing that `build` makes from an empty one.
  public init(_ build: (inout Drawing) -> Void) { build(&self) }

  /// Whether it has no items. A drawing that has some may still show nothing.
  package var isEmpty: Bool { items.isEmpty }

  /// How many items it has at all depths, counting each use of a shared part.
  package var totalItemCount: Int { items.count + nestedItemCount }

  /// Adds an item in front of the others.
  /// - Parameter isFinite: Whether the item's own numbers are, apart from the drawings inside it.
  mutating func append(_ item: Item, isFinite: Bool) {
    self.isFinite = self.isFinite && isFinite
    blendsWithBackdrop = blendsWithBackdrop || item.blendsWithBackdrop
    if case .shape(_, .backdrop, _) = item { hasBackdrop = true }
    guard let (content, mask) = item.parts else { return items.append(item) }
    hasBackdrop = hasBackdrop || content.hasBackdrop
    self.isFinite = self.isFinite && content.isFinite && mask?.isFinite != false
    nestedItemCount += content.totalItemCount + (mask?.totalItemCount ?? 0)
    let innerDepth = max(content.depth, mask?.depth ?? 0)
    depth = max(depth, innerDepth + 1)
    let placeholder = Item.shape(.fill(Path(), .nonZero), .color(.clear), .normal)
    items.append(innerDepth < Limits.groupDepth ? item : placeholder)
  }

  /// A drawing for each of its items.
  package var separated: [Drawing] {
    items.map { item in Drawing { $0.append(item, isFinite: isFinite) } }
  }

  /// Adds the items of another drawing, as if they had been drawn here one by one.
  mutating func append(contentsOf other: Drawing) {
    guard !other.isEmpty else { return }
    items += other.items
    depth = max(depth, other.depth)
    nestedItemCount += other.nestedItemCount
    isFinite = isFinite && other.isFinite
    blendsWithBackdrop = blendsWithBackdrop || other.blendsWithBackdrop
    hasBackdrop = hasBackdrop || other.hasBackdrop
  }

  /// Adds the light of another drawing to what is there, as the blend mode `plusLighter` does.
  ///
  /// Unlike a blend mode, the light does not reach through the opacity or mask of an enclosing
  /// `draw(_:transform:opacity:mask:)`, or through `clipped(to:rule:)`. Goldens hold those pixels.
  package mutating func add(_ content: Drawing) {
    let didBlend = blendsWithBackdrop
    let group = Group(content: content, isIsolated: true, blendMode: .plusLighter)
    append(.group(group), isFinite: true)
    blendsWithBackdrop = didBlend
  }

  /// The drawing with every channel multiplied by that of `tint`.
  package func tinted(by tint: Color) -> Drawing {
    var factor = Color(tint.channels.clamped(lowerBound: .zero, upperBound: .one))
    // Alpha fades the drawing as a whole, so that its shapes do not show through one another.
    let opacity = factor.alpha
    factor.alpha = 1
    var result = Drawing()
    result.draw(factor == .white ? self : multiplied(by: factor), opacity: opacity)
    result.isFinite = result.isFinite && tint.isFinite
    return result
  }

  private func multiplied(by factor: Color) -> Drawing {
    // Such a drawing will be refused, and walking it could take exponential time.
    guard totalItemCount <= Limits.shapes else { return self }
    var copy = self
    copy.items = items.map { item in
      switch item {
      case .shape(let shape, let paint, let mode):
        return .shape(shape, paint.multiplied(by: factor), mode)
      case .shadow(let caster, let sigma, let color):
        return .shadow(of: caster, sigma: sigma, color.multiplied(by: factor))
      case .clip(let content, let shape):
        return .clip(content.multiplied(by: factor), to: shape)
      case .group(var group):
        group.content = group.content.multiplied(by: factor)
        return .group(group)
      }
    }
    return copy
  }
}
