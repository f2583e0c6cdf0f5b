/// A view that stands for a list of others, each with a key. A new key is a new identity.
protocol ListView: NodeView {
  nonisolated var items: [ListItem] { get }
}

extension ListView {
  nonisolated func makeNode(in parent: Node) -> Node { ListNode(in: parent) }
}

/// Stands for a view that was handed to a modifier or a style, and was written outside that.
protocol HandedView: ListView {}

struct ListItem {
  let key: AnyHashable
  let view: any View

  init(_ key: some Hashable, _ view: any View) {
    self.key = key
    self.view = view
  }

  /// An item whose identity is its type.
  init(_ view: any View) { self.init(ObjectIdentifier(type(of: view)), view) }
}

/// The node of a tuple, a group, a condition, a `ForEach` and their kin.
class ListNode: Node {
  /// Tells apart the items that were given one key.
  private struct Repeat: Hashable {
    let key: AnyHashable
    let index: Int
  }

  private var entries: [(key: AnyHashable, node: Node)] = []
  /// The nodes that have left, and that come back as themselves while they are still drawn.
  private var leaving: [AnyHashable: WeakNode] = [:]
  private var hasBeenFilled = false

  override var children: [Node] { entries.map(\.node) }

  override func refresh() {
    guard let list = view as? any ListView else { return }
    show(list is any ReadingListView ? tracking { list.items } : list.items)
  }

  final func show(_ items: [ListItem]) {
    defer { hasBeenFilled = true }
    guard items.elementsEqual(entries, by: { $0.key == $1.key }) else { return rearrange(items) }
    for (item, entry) in zip(items, entries) { entry.node.update(to: item.view, in: environment) }
  }

  private func rearrange(_ items: [ListItem]) {
    var present = Dictionary(entries.map { ($0.key, $0.node) }) { first, _ in first }
    leaving = leaving.filter { $0.value.node?.isGone == false }
    var used: Set<AnyHashable> = []
    var new: [(key: AnyHashable, node: Node)] = []
    for (index, item) in items.enumerated() where !host.hasStopped {
      var key = item.key
      if !used.insert(key).inserted {
        report(
          .invalidValue,
          "ForEach has the id \(key) twice, and iOS leaves the result undefined. Give each element its own."
        )
        key = Repeat(key: key, index: index)
      }
      let kept = present.removeValue(forKey: key)
      kept?.update(to: item.view, in: environment)
      let node = kept ?? insert(item.view, for: key)
      node.index = index
      new.append((key, node))
    }
    for (key, node) in exchange(&entries, with: new) where present[key] != nil {
      noteChange(of: node)
      leaving[key] = WeakNode(node: node)
      host.retire(node)
    }
    childElementsDidChange()
  }

  private func insert(_ view: any View, for key: AnyHashable) -> Node {
    let returning = leaving.removeValue(forKey: key)?.node
    if let returning {
      host.revive(returning)
      returning.update(to: view, in: environment)
    }
    let node = returning ?? makeChild(for: view, in: environment)
    if hasBeenFilled { noteChange(of: node) }
    return node
  }

  /// A transition has the transaction of the place where the view came or went.
  private func noteChange(of node: Node) {
    for element in node.elements { element.core.changedBy = self }
  }

  override func cleanUp() {
    entries = []
    leaving = [:]
  }
}

/// A list whose items come from user code, which may read state.
protocol ReadingListView: ListView {}
