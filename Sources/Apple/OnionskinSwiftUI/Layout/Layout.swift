/// A rule for measuring and placing views. Call it with a closure of views to make a container.
public protocol Layout: Animatable {
  /// What it keeps from one call to the next.
  associatedtype Cache = Void
  /// The views that it lays out.
  typealias Subviews = LayoutSubviews

  /// What the views inside can learn of it.
  static var layoutProperties: LayoutProperties { get }

  /// Makes the cache.
  func makeCache(subviews: Subviews) -> Cache
  /// Brings the cache up to date, after the layout or a view has changed.
  func updateCache(_ cache: inout Cache, subviews: Subviews)
  /// The room that the container wants beside its neighbours.
  func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
  /// The size of the container.
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
  /// Places the views.
  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
  /// The position of a horizontal alignment guide, if the layout sets it.
  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize,
    subviews: Subviews, cache: inout Cache
  ) -> CGFloat?
  /// The position of a vertical alignment guide, if the layout sets it.
  func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
    cache: inout Cache
  ) -> CGFloat?
}

extension Layout {
  /// No axis.
  public static var layoutProperties: LayoutProperties { LayoutProperties() }

  /// Makes the cache again.
  public func updateCache(_ cache: inout Cache, subviews: Subviews) {
    cache = makeCache(subviews: subviews)
  }

  /// What all the views want together.
  public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
    subviews.reduce(.zero) { $0.union($1.spacing) }
  }

  /// Nil, which leaves the guide to the views.
  public func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize,
    subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

  /// Nil, which leaves the guide to the views.
  public func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
    cache: inout Cache
  ) -> CGFloat? { nil }

  /// A container with this layout.
  public func callAsFunction<Content: View>(@ViewBuilder _ content: () -> Content) -> some View {
    AnimatedContainer(subject: self, content: content())
  }
}

extension Layout where Cache == Void {
  /// Nothing.
  public func makeCache(subviews: Subviews) {}
}

/// Lays out its content again for each frame of the layout's own animation.
private nonisolated struct AnimatedContainer<Subject: Layout, Content: View>: ComposedView {
  let subject: Subject
  let content: Content

  @MainActor func body(of subject: Subject) -> any View {
    Container(layout: (subject as? AnyLayout)?.base ?? subject, content: content)
  }
}

nonisolated struct Container<Content: View>: ContainerView {
  let layout: any Layout
  let content: Content

  var layoutAndContent: (layout: any Layout, content: any View) { (layout, content) }
}

/// What the views inside a container can learn of it.
public struct LayoutProperties: Sendable {
  /// The axis along which spacers grow, and across which dividers lie.
  public var stackOrientation: Axis?

  /// Creates properties with no axis.
  public init() {}
}

/// A layout of any type. The views keep their identities when the type changes.
public struct AnyLayout: Layout {
  fileprivate let base: any Layout

  /// Wraps a layout.
  public init(_ layout: some Layout) { base = (layout as? AnyLayout)?.base ?? layout }

  /// The wrapped layout's data.
  public var animatableData: _AnyAnimatableData {
    get { _AnyAnimatableData(of: base) }
    set { self = AnyLayout(newValue.applied(to: base)) }
  }

  /// The size that the wrapped layout gives.
  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void)
    -> CGSize
  {
    base.makeSolver().size(for: proposal, subviews: subviews)
  }

  /// Places the views as the wrapped layout does.
  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    base.makeSolver().place(subviews, in: bounds, proposal: proposal)
  }
}

/// Names a value that a view gives its layout.
public protocol LayoutValueKey {
  /// The type of the value.
  associatedtype Value

  /// The value of a view that has set none.
  static var defaultValue: Value { get }
}

/// The views of a container, as its layout sees them.
public struct LayoutSubviews: RandomAccessCollection, Equatable {
  private var subviews: [LayoutSubview]
  /// Which way layout runs. The container mirrors what its layout does, so few need to know.
  public let layoutDirection: LayoutDirection

  init(_ elements: [OnionskinSwiftUI.Element], layoutDirection: LayoutDirection) {
    subviews = elements.map(LayoutSubview.init)
    self.layoutDirection = layoutDirection
  }

  /// Always zero.
  public var startIndex: Int { 0 }
  /// The number of views.
  public var endIndex: Int { subviews.count }

  /// One view.
  public subscript(index: Int) -> LayoutSubview { subviews[index] }

  /// Some of the views, counted from zero again.
  public subscript(indices: some Sequence<Int>) -> LayoutSubviews {
    var part = self
    part.subviews = indices.map { subviews[$0] }
    return part
  }
}

/// One view, as a layout sees it.
public struct LayoutSubview: Equatable {
  private final class Answer { var placement: Placement? }

  let element: Element
  private let answer = Answer()

  fileprivate init(_ element: Element) { self.element = element }

  /// Where the layout has put it.
  var placement: Placement? { answer.placement }

  /// Whether both stand for the same view.
  public static func == (a: Self, b: Self) -> Bool { a.element === b.element }

  /// Its layout priority. A spacer's is below all others.
  public var priority: Double { element.priority }

  /// The room that it wants beside its neighbours.
  public var spacing: ViewSpacing { element.spacing }

  /// The value that it has set for a key.
  public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    element.trait(LayoutValueTrait<Key>.self).map(\.value) ?? Key.defaultValue
  }

  /// The size that it takes when it is offered one.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { element.size(for: proposal) }

  /// That size, and its guides.
  public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
    element.dimensions(for: proposal)
  }

  /// Offers it a size, and puts one of its points at a place.
  public func place(
    at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize
  ) {
    let origin = position - sizeThatFits(proposal).point(at: anchor)
    answer.placement = Placement(origin: origin, proposal: proposal)
  }
}

nonisolated struct PriorityTrait: TraitModifier {
  let value: Double
}

nonisolated struct ZIndexTrait: TraitModifier {
  let value: Double
}

private nonisolated struct LayoutValueTrait<Key: LayoutValueKey>: TraitModifier {
  let value: Key.Value
}

nonisolated extension View {
  /// Makes a stack give the view its room before views of lower priority.
  public func layoutPriority(_ value: Double) -> some View { modifier(PriorityTrait(value: value)) }

  /// Draws the view over its siblings of lower value.
  public func zIndex(_ value: Double) -> some View { modifier(ZIndexTrait(value: value)) }

  /// Gives the view's layout a value.
  public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
    modifier(LayoutValueTrait<Key>(value: value))
  }
}
