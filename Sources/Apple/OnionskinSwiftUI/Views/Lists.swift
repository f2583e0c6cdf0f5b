/// Nothing. It takes no room, and no spacing in a stack.
public nonisolated struct EmptyView: ListView, Sendable {
  /// Creates the view.
  public init() {}

  var items: [ListItem] { [] }
}

/// A view of any type. When the type changes, so does the identity.
public nonisolated struct AnyView: ListView {
  private let content: any View

  /// Wraps a view.
  public init(_ view: some View) { content = (view as? AnyView)?.content ?? view }

  /// Wraps a view.
  public init(erasing view: some View) { self.init(view) }

  var items: [ListItem] { [ListItem(content)] }
}

/// Several views, which a stack or a modifier takes one by one.
public nonisolated struct Group<Content> {
  private let content: Content
}

extension Group: View, _PrimitiveView, NodeView, ListView where Content: View {
  /// It has no body.
  public typealias Body = Never

  /// Creates a group.
  public nonisolated init(@ViewBuilder content: () -> Content) { self.content = content() }

  nonisolated var items: [ListItem] { [ListItem(0, content)] }
}

/// A view for each element of a collection. Each keeps its state for as long as its id is there.
public nonisolated struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  /// The elements.
  public var data: Data
  /// Makes the view of an element.
  public var content: (Data.Element) -> Content
  private let id: KeyPath<Data.Element, ID>
  private var isConstant = false

  private init(
    data: Data, content: @escaping (Data.Element) -> Content, id: KeyPath<Data.Element, ID>
  ) {
    self.data = data
    self.content = content
    self.id = id
  }
}

extension ForEach: View, _PrimitiveView, NodeView, ListView, ReadingListView where Content: View {
  /// It has no body.
  public typealias Body = Never

  /// Creates the views of elements whose ids are at a key path.
  public nonisolated init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.init(data: data, content: content, id: id)
  }

  /// Creates the views of identifiable elements.
  public nonisolated init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, content: content, id: \.id)
  }

  /// Creates the views of a range that never changes.
  public nonisolated init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data: data, content: content, id: \.self)
    isConstant = true
  }

  /// Creates views that each get a binding to an element whose id is at a key path.
  @_disfavoredOverload public nonisolated init<Source>(
    _ data: Binding<Source>, id: KeyPath<Source.Element, ID>,
    @ViewBuilder content: @escaping (Binding<Source.Element>) -> Content
  ) where Source: MutableCollection & RandomAccessCollection, Data == [(Source.Index, ID)] {
    let source = data.wrappedValue
    let entries = source.indices.map { ($0, source[$0][keyPath: id]) }
    self.init(data: entries, content: { content(data[$0.0]) }, id: \.1)
  }

  nonisolated var items: [ListItem] {
    // So many are enough to be refused.
    data.prefix(ViewHost.mostNodes).map { ListItem($0[keyPath: id], content($0)) }
  }

  nonisolated func makeNode(in parent: Node) -> Node {
    isConstant ? ConstantListNode(in: parent) : ListNode(in: parent)
  }
}

private final class ConstantListNode: ListNode {
  override func refresh() {
    let count = hasRun ? children.count : nil
    hasRun = true
    super.refresh()
    guard let count, count != children.count, !host.hasStopped else { return }
    report(
      .invalidValue,
      "ForEach was given a range that changed, and iOS goes on with the first one. Pass id: \\.self."
    )
  }

  private var hasRun = false
}

private nonisolated struct IdentifiedView<Content: View, ID: Hashable>: ListView {
  let content: Content
  let id: ID

  var items: [ListItem] { [ListItem(id, content)] }
}

/// A view whose body runs again only if `==` says that it has changed.
public nonisolated struct EquatableView<Content: View & Equatable>: ListView {
  /// The view.
  public var content: Content

  /// Wraps a view.
  public init(content: Content) { self.content = content }

  var items: [ListItem] { [ListItem(0, content)] }
}

nonisolated extension View {
  /// Gives the view an identity. When that changes, its state and animations start afresh.
  public func id<ID: Hashable>(_ id: ID) -> some View { IdentifiedView(content: self, id: id) }
}

nonisolated extension View where Self: Equatable {
  /// Lets `==` decide whether the body must run again. Here it does so for every equatable view
  /// anyway.
  public func equatable() -> EquatableView<Self> { EquatableView(content: self) }
}
