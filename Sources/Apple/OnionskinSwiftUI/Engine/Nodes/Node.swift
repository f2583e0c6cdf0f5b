import OnionskinSupport

/// A view that makes its own node.
protocol NodeView: _PrimitiveView {
  nonisolated func makeNode(in parent: Node) -> Node
}

/// One identity in a tree of views. It lasts while views of one type come to its place.
///
/// Nodes hold state. What they show is a list of elements, which are laid out and drawn.
class Node {
  let host: ViewHost
  private(set) weak var parent: Node?
  let depth: Int
  /// Rises in the order that nodes are made.
  let serial: Int
  private(set) var view: any View = EmptyView()
  /// What it takes from its parent.
  private(set) var environment = EnvironmentValues()
  /// Its place among its parent's children.
  var index = 0
  var isDirty = false
  /// Whether its view has left its parent. It may still be drawn, during a transition.
  var isRetired = false
  private(set) var isGone = false
  private var cachedElements: [Element]?
  private var cachedTransaction: (value: Transaction, epoch: Int)?

  init(host: ViewHost, parent: Node?) {
    self.host = host
    self.parent = parent
    depth = (parent?.depth ?? 0) + 1
    serial = Serial.next()
    host.nodeCount += 1
  }

  convenience init(in parent: Node) { self.init(host: parent.host, parent: parent) }

  // MARK: For subclasses

  /// The nodes inside it, in order, without those that have retired.
  var children: [Node] { [] }

  /// Whether `new`, in the environment that has just been set, calls for `refresh()`.
  func needsRefresh(for new: any View, isEnvironmentNew: Bool) -> Bool { true }

  /// Acts on its view, its environment and the state that it reads.
  func refresh() {}

  func makeElements() -> [Element] { children.flatMap(\.elements) }

  /// Called when a child's list of elements has changed.
  func childElementsDidChange() { invalidateElements() }

  /// Changes the transaction on its way to the nodes inside.
  func adjust(_ transaction: inout Transaction) {}

  /// The value that the node and those inside it give a preference, if any does.
  func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    var combined: Key.Value?
    for value in children.compactMap({ $0.preference(key) }) {
      guard var total = combined else {
        combined = value
        continue
      }
      Key.reduce(value: &total) { value }
      combined = total
    }
    return combined
  }

  /// The name of the user's view that it stands for, if it does.
  var ownName: String? { nil }

  /// Takes charge of running a dirty node inside it, if that has to wait.
  func postpone(_ inner: Node) -> Bool { false }

  /// Called when the hosting view enters or leaves a window.
  func windowDidChange() { for child in children { child.windowDidChange() } }

  /// Lets go of all that it holds, after its children have.
  func cleanUp() {}

  // MARK: Updating

  final func update(to new: any View, in environment: EnvironmentValues) {
    guard !host.hasStopped else { return }
    let isEnvironmentNew = !environment.isCopy(of: self.environment)
    self.environment = environment
    let isNeeded = isDirty || needsRefresh(for: new, isEnvironmentNew: isEnvironmentNew)
    view = new
    if isNeeded { run() }
  }

  final func run() {
    isDirty = false
    refresh()
  }

  /// Has the node run again, as something that it read is changing.
  final func invalidate() { host.invalidate(self) }

  /// Runs user code, and has the node run again when any state that this read changes.
  final func tracking<Output>(_ body: () -> Output) -> Output {
    let context = UpdateContext.current
    let outer = exchange(&context.reader, with: self)
    defer { context.reader = outer }
    let invalidate = OnStage { [weak self] in self.map { $0.host.invalidateForObservable($0) } }
    return withObservationTracking(body) { invalidate.value() }
  }

  /// Makes a node for a view inside this one, and gives it the view.
  final func makeChild(for view: any View, in environment: EnvironmentValues) -> Node {
    guard checkLimits() else { return Node(in: self) }
    let child =
      (view as? any NodeView)?.makeNode(in: self)
      ?? (EmbeddedNode.accepts(view) ? EmbeddedNode(in: self) : BodyNode(in: self))
    child.update(to: view, in: environment)
    return child
  }

  /// Updates a child whose views always have one type, or makes it.
  final func update(_ child: inout Node?, to view: any View, in environment: EnvironmentValues) {
    if let child { return child.update(to: view, in: environment) }
    child = makeChild(for: view, in: environment)
    childElementsDidChange()
  }

  private func checkLimits() -> Bool {
    if depth >= Self.greatestDepth {
      host.refuse(
        "\(viewName) is nested more than \(Self.greatestDepth) views and modifiers deep. Look for a body that always holds its own view."
      )
    } else if host.nodeCount >= ViewHost.mostNodes {
      host.refuse(
        "\(viewName) brings the tree to more than \(ViewHost.mostNodes) views and modifiers. Show fewer."
      )
    }
    return !host.hasStopped
  }

  private static let greatestDepth = 1000

  final func takeDown() {
    guard !exchange(&isGone, with: true) else { return }
    for child in children.reversed() { child.takeDown() }
    cleanUp()
    host.nodeCount -= 1
    cachedElements = nil
    cachedTransaction = nil
  }

  // MARK: What follows from the tree

  /// What it adds to the layout of the nearest container.
  final var elements: [Element] {
    if let cachedElements { return cachedElements }
    guard !isGone else { return [] }
    let elements = makeElements()
    cachedElements = elements
    return elements
  }

  final func invalidateElements() {
    if cachedElements.take() != nil, !isRetired { parent?.childElementsDidChange() }
  }

  /// The transaction of the update in progress, as it reaches the node's children.
  final var transaction: Transaction {
    if let cachedTransaction, cachedTransaction.epoch == host.transactionEpoch {
      return cachedTransaction.value
    }
    var value = parent?.transaction ?? host.transaction
    adjust(&value)
    cachedTransaction = (value, host.transactionEpoch)
    return value
  }

  /// The node and those that hold it, innermost first.
  final var lineage: some Sequence<Node> { sequence(first: self, next: \.parent) }

  final var isLeaving: Bool { lineage.contains(where: \.isRetired) }

  /// The indices on the way from the root.
  final var place: [Int] { lineage.map(\.index).reversed() }

  /// The name of the nearest view of the user's that holds it.
  final var viewName: String { lineage.lazy.compactMap(\.ownName).first ?? "The root view" }

  /// Reports a mistake in the user's code, whether or not a frame would show it.
  final func report(_ kind: Finding.Kind, property: String? = nil, _ message: String) {
    host.layer.report(Flaw(kind: kind, keyPath: property, message: "In \(viewName): \(message)"))
  }
}

struct WeakNode { weak var node: Node? }

extension Node: Comparable {
  static func == (a: Node, b: Node) -> Bool { a === b }

  /// Parents run before their children, which they may replace.
  static func < (a: Node, b: Node) -> Bool { (a.depth, a.serial) < (b.depth, b.serial) }
}
