/// One element of a container, and its transition.
final class Slot {
  let content: Element
  private unowned let container: ContainerNode
  /// The views of the transition. The usual fade gets them only when it has to play.
  private var transition: TransitionNode?
  private var phase = TransitionPhase.identity
  /// Counts removals, so that the end of a removal that has since been reversed is ignored.
  private var removalCount = 0
  private(set) var hasLeft = false

  init(_ content: Element, in container: ContainerNode) {
    self.content = content
    self.container = container
  }

  var isLeaving: Bool { phase == .didDisappear }

  /// What the container lays out and draws.
  var shown: Element { transition?.elements.first ?? content }

  private var ownTransition: AnyTransition? { content.trait(TransitionTrait.self)?.transition }

  /// The transaction under which the element came or went.
  private var transaction: Transaction { (content.core.changedBy ?? container).transaction }

  private var mayPlay: Bool {
    transition != nil || ownTransition != nil || transaction.animation != nil
  }

  /// Starts the element's insertion, or turns its removal round.
  func enter() {
    removalCount += 1
    hasLeft = false
    guard mayPlay else { return phase = .identity }
    if !isLeaving { show(.willAppear, under: Transaction()) }
    show(.identity, under: transaction)
  }

  /// Keeps up with the element's transition, whose effects must be in place before it leaves.
  func stay() {
    if transition != nil || ownTransition != nil { show(.identity, under: nil) }
  }

  func leave() {
    guard mayPlay, content.isPlaced else {
      phase = .didDisappear
      return hasLeft = true
    }
    if transition == nil { show(.identity, under: Transaction()) }
    removalCount += 1
    let group = CompletionGroup { [weak self, weak container, removalCount] in
      guard let self, self.removalCount == removalCount else { return }
      hasLeft = true
      container?.childElementsDidChange()
      container?.host.requestUpdate()
    }
    container.host.hold([group])
    var transaction = transaction
    transaction.completions.removed.append(group)
    show(.didDisappear, under: transaction)
  }

  func takeDown() {
    removalCount += 1
    transition.take()?.takeDown()
  }

  private func show(_ phase: TransitionPhase, under transaction: Transaction?) {
    self.phase = phase
    let last = shown.placement
    let node = transition ?? TransitionNode(in: container)
    transition = node
    if let transaction { node.override(with: transaction) }
    // A container in the transition's own body must not play the transition again.
    let borrowed = BorrowedView(element: content).modifier(TransitionTrait(transition: nil))
    let view = (ownTransition ?? .opacity).view(AnyView(borrowed), phase)
    node.update(to: AnyView(view), in: content.node.environment)
    // Asking for the elements makes them, and so their motions take their first values now.
    node.elements.first?.placement = last
    node.checkUseOfContent()
  }
}

/// Holds the views of one element's transition.
final class TransitionNode: ListNode {
  private var own: (transaction: Transaction, update: Int)?

  /// Gives the views inside a transaction for the rest of this update.
  func override(with transaction: Transaction) {
    own = (transaction, host.updateNumber)
    host.transactionEpoch += 1
  }

  override func adjust(_ transaction: inout Transaction) {
    if let own, own.update == host.updateNumber { transaction = own.transaction }
  }

  fileprivate func checkUseOfContent() {
    func uses(in node: Node) -> Int {
      node is BorrowingNode ? 1 : node.children.reduce(0) { $0 + uses(in: $1) }
    }
    guard uses(in: self) > 1 || elements.count > 1 else { return }
    report(
      .unsupported, property: "transition",
      "Onionskin draws a transition that shows its content once, in one view. Use it once, in a ZStack."
    )
  }
}

/// Shows an element that belongs to another node.
private nonisolated struct BorrowedView: NodeView {
  let element: Element

  func makeNode(in parent: Node) -> Node { BorrowingNode(in: parent) }
}

private final class BorrowingNode: Node {
  override func makeElements() -> [Element] { (view as? BorrowedView).map { [$0.element] } ?? [] }
}
