/// Makes a view from another.
@preconcurrency @MainActor public protocol ViewModifier {
  /// The type of the view that it makes.
  associatedtype Body: View
  /// Stands for the view that it is applied to.
  typealias Content = _ViewModifier_Content<Self>

  /// The view that it makes.
  @ViewBuilder func body(content: Content) -> Body
}

extension ViewModifier where Body == Never {
  /// Never called: the engine does not ask such a modifier for its body.
  public func body(content: Content) -> Never { preconditionFailure("\(Self.self) has no body.") }
}

nonisolated extension ViewModifier {
  /// Applies this modifier and then another.
  public func concat<Next>(_ modifier: Next) -> ModifiedContent<Self, Next> {
    ModifiedContent(content: self, modifier: modifier)
  }

  /// Animates the changes that the modifier makes, and not those of its content.
  public func animation(_ animation: Animation?) -> some ViewModifier {
    AnimatedModifier(base: self, animation: animation)
  }
}

private nonisolated struct AnimatedModifier<Base: ViewModifier>: ViewModifier {
  let base: Base
  let animation: Animation?

  func body(content: Content) -> some View { content.animation(animation) { $0.modifier(base) } }
}

/// A modifier whose body runs for each frame of its animation.
public protocol AnimatableModifier: Animatable, ViewModifier {}

/// Stands for the view that a modifier is applied to.
public nonisolated struct _ViewModifier_Content<Modifier: ViewModifier>: HandedView {
  fileprivate let content: any View

  var items: [ListItem] { [ListItem(0, content)] }
}

/// A modifier that does nothing.
public nonisolated struct EmptyModifier: ViewModifier, Sendable {
  /// The modifier.
  public static let identity: EmptyModifier = EmptyModifier()

  /// Creates the modifier.
  public init() {}

  /// The view, unchanged.
  public func body(content: Content) -> Content { content }
}

/// A view, or a modifier, with a modifier applied.
public nonisolated struct ModifiedContent<Content, Modifier> {
  /// The engine applies the modifier, so there is no body.
  public typealias Body = Never

  /// What is modified.
  public var content: Content
  /// The modifier.
  public var modifier: Modifier

  /// Applies a modifier.
  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }
}

extension ModifiedContent: View, _PrimitiveView, NodeView, ComposedView, ModifiedView
where Content: View, Modifier: ViewModifier {
  nonisolated var parts: (content: any View, modifier: Any) { (content, modifier) }
  nonisolated var subject: Modifier { modifier }

  @MainActor func body(of subject: Modifier) -> any View {
    subject.body(content: _ViewModifier_Content(content: content))
  }

  nonisolated func makeNode(in parent: Node) -> Node {
    if let primitive = modifier as? any PrimitiveModifier { return primitive.makeNode(in: parent) }
    if modifier is any GeometryEffect { return WrapperNode(in: parent) }
    return modifier is any ModifierPair ? PairNode(in: parent) : BodyNode(in: parent)
  }
}

extension ModifiedContent: ViewModifier, ModifierPair
where Content: ViewModifier, Modifier: ViewModifier {
  fileprivate nonisolated func apply(to view: some View) -> any View {
    view.modifier(content).modifier(modifier)
  }
}

/// Two modifiers, one after the other.
private protocol ModifierPair {
  func apply(to view: some View) -> any View
}

private final class PairNode: ListNode {
  override func refresh() {
    guard let (content, modifier) = (view as? any ModifiedView)?.parts,
      let pair = modifier as? any ModifierPair
    else { return }
    show([ListItem(pair.apply(to: content))])
  }
}

nonisolated extension View {
  /// Applies a modifier.
  public func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
    ModifiedContent(content: self, modifier: modifier)
  }
}
