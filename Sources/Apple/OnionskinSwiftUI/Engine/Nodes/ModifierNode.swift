/// A modifier that the engine applies by itself, and so has no body.
protocol PrimitiveModifier: ViewModifier where Body == Never {
  nonisolated func makeNode(in parent: Node) -> ModifierNode
}

/// Content with a modifier, whatever their types.
protocol ModifiedView {
  var parts: (content: any View, modifier: Any) { get }
}

/// The node of a primitive modifier.
class ModifierNode: Node {
  private(set) var content: Node?
  /// The modifier of the latest view.
  private(set) var modifier: Any = ()

  override var children: [Node] { content.map { [$0] } ?? [] }

  /// Acts on a new modifier, before the content is updated.
  /// - Parameter old: The modifier before; nil the first time.
  func modifierDidChange(from old: Any?) {}

  /// What the content is to see.
  var environmentOfContent: EnvironmentValues { environment }

  override func refresh() {
    guard let parts = (view as? any ModifiedView)?.parts else { return }
    let old = exchange(&modifier, with: parts.modifier)
    modifierDidChange(from: content == nil ? nil : old)
    var child = content
    update(&child, to: parts.content, in: environmentOfContent)
    content = child
  }

  override func cleanUp() { content = nil }
}

/// A modifier that puts each element of its content inside one of its own.
protocol ElementModifier: PrimitiveModifier {
  nonisolated func makeElement(in node: WrapperNode) -> WrapperElement
}

extension ElementModifier {
  nonisolated func makeNode(in parent: Node) -> ModifierNode { WrapperNode(in: parent) }
}

/// A modifier that shows a second view with each element, as an overlay does.
protocol SecondaryViewModifier: ElementModifier {
  /// It must make just one element.
  nonisolated var secondary: any View { get }
}

/// The node of an element modifier.
final class WrapperNode: ModifierNode {
  private var wrappers: [WrapperElement] = []
  /// One second view for each wrapper, if the modifier has that.
  private var secondaries: SecondaryNode?

  override var children: [Node] { super.children + (secondaries.map { [$0] } ?? []) }

  override func refresh() {
    super.refresh()
    for wrapper in wrappers { wrapper.update() }
    if !wrappers.isEmpty { showSecondaries() }
  }

  override func makeElements() -> [Element] {
    wrappers = (content?.elements ?? []).compactMap(wrapper(around:))
    showSecondaries()
    return wrappers
  }

  private func wrapper(around element: Element) -> WrapperElement? {
    // An element that left, and came back while it was still being drawn, keeps its old wrapper.
    let wrapper = element.wrapper?.node === self ? element.wrapper : makeWrapper()
    wrapper?.wrap(element)
    wrapper?.update()
    return wrapper
  }

  private func makeWrapper() -> WrapperElement? {
    if let modifier = modifier as? any ElementModifier { return modifier.makeElement(in: self) }
    return (modifier as? any GeometryEffect)?.makeTransformElement(in: self)
  }

  private func showSecondaries() {
    guard let secondary = (modifier as? any SecondaryViewModifier)?.secondary else { return }
    let list = secondaries ?? SecondaryNode(in: self)
    secondaries = list
    list.index = 1
    list.update(to: EmptyView(), in: environment)
    list.show(wrappers.map { ListItem($0.serial, secondary) })
    for (wrapper, node) in zip(wrappers, list.children) { wrapper.secondary = node.elements.first }
  }

  override func cleanUp() {
    super.cleanUp()
    for wrapper in exchange(&wrappers, with: []) { wrapper.takeDown() }
    secondaries = nil
  }
}

/// Holds the second views of a modifier, whose elements are no part of its own list.
private final class SecondaryNode: ListNode {
  override func refresh() {}
  override func childElementsDidChange() {}
}
