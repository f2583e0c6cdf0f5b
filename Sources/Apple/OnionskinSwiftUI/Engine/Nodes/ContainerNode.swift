/// A view that lays out the elements of its content.
protocol ContainerView: NodeView {
  nonisolated var layoutAndContent: (layout: any Layout, content: any View) { get }
}

extension ContainerView {
  nonisolated func makeNode(in parent: Node) -> Node { ContainerNode(in: parent) }
}

/// The node of a container. Elements come and go here, so this is where transitions play.
class ContainerNode: Node {
  private(set) var content: Node?
  private(set) lazy var element: LayoutElement? = makeElement()
  private var slots: [Slot] = []
  private var leavingSlots: [Slot] = []
  private var needsChildren = false
  private var hasBeenFilled = false

  override var children: [Node] { content.map { [$0] } ?? [] }

  func makeElement() -> LayoutElement { LayoutElement(node: self) }

  override func refresh() {
    guard let (layout, content) = (view as? any ContainerView)?.layoutAndContent else { return }
    element?.setLayout(layout)
    show(content)
  }

  final func show(_ view: any View) {
    var child = content
    update(&child, to: view, in: environment)
    content = child
  }

  override func makeElements() -> [Element] { element.map { [$0] } ?? [] }

  override func childElementsDidChange() {
    if !exchange(&needsChildren, with: true) { host.restructure(self) }
  }

  /// Gives the element its children, and starts the transitions of those that came or went.
  final func refreshChildren() {
    guard exchange(&needsChildren, with: false), !isGone else { return }
    let wasFilled = exchange(&hasBeenFilled, with: true)
    let old = slots
    let leaving = leavingSlots
    var known = Dictionary((old + leaving).map { ($0.content.serial, $0) }) { first, _ in first }
    var entering: [Slot] = []
    slots = (content?.elements ?? []).map { element in
      let kept = known.removeValue(forKey: element.serial)
      let slot = kept ?? Slot(element, in: self)
      if kept?.isLeaving ?? wasFilled { entering.append(slot) }
      return slot
    }
    leavingSlots = (leaving + old).filter { known[$0.content.serial] != nil }
    for slot in entering { slot.enter() }
    for slot in slots { slot.stay() }
    for slot in leavingSlots where !slot.isLeaving { slot.leave() }
    let finished = leavingSlots.filter(\.hasLeft)
    leavingSlots.removeAll(where: \.hasLeft)
    element?.setChildren(slots.map(\.shown), leaving: leavingSlots.map(\.shown))
    for slot in finished { slot.takeDown() }
  }

  override func cleanUp() {
    for slot in exchange(&slots, with: []) + exchange(&leavingSlots, with: []) { slot.takeDown() }
    element.take()?.takeDown()
    content = nil
  }
}

/// The top of a tree. As on iOS, several views there are stacked, and the whole is centred.
final class RootNode: ContainerNode {
  /// The hosting view's bounds, and the part of them that is safe; nil until it is laid out.
  var space: (bounds: CGRect, safeArea: CGRect)?
  var nextInput: (view: any View, environment: EnvironmentValues)?

  var needsLayout: Bool { space != nil && element?.needsPlacing == true }

  override func makeElement() -> LayoutElement { RootElement(node: self) }

  override func refresh() {
    if let (view, environment) = nextInput.take() { return update(to: view, in: environment) }
    element?.setLayout(VStackLayout())
    show(AnyView(view))
  }

  func layOut() {
    guard let safeArea = space?.safeArea, let element else { return }
    let proposal = ProposedViewSize(safeArea.size)
    let offset = safeArea.size.room(around: element.size(for: proposal), at: .center)
    element.place(at: safeArea.origin + offset, proposal: proposal)
  }
}

private final class RootElement: LayoutElement {
  override var layer: SampledLayer? { node.host.layer }
}
