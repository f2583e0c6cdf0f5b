import OnionskinSupport

/// The parts of sections that stay in sight while their section scrolls.
public struct PinnedScrollableViews: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt32

  /// Creates a set from its bits.
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The headers, and the footers.
  public static let sectionHeaders: Self = Self(rawValue: 1),
    sectionFooters: Self = Self(rawValue: 2)
}

/// Views in a column that takes all the width it is offered. Each has its ideal height.
public nonisolated struct LazyVStack<Content: View>: LazyContainer {
  fileprivate let parts: LazyParts

  /// Creates a column. With no `spacing`, the views choose their own gaps.
  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    parts = LazyParts(nil, alignment.key, spacing, pinnedViews, content())
  }
}

/// Views in a row that takes all the height it is offered. Each has its ideal width.
public nonisolated struct LazyHStack<Content: View>: LazyContainer {
  fileprivate let parts: LazyParts

  /// Creates a row. With no `spacing`, the views choose their own gaps.
  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    parts = LazyParts(nil, alignment.key, spacing, pinnedViews, content())
  }
}

/// Views that fill given columns, row after row.
public nonisolated struct LazyVGrid<Content: View>: LazyContainer {
  fileprivate let parts: LazyParts

  /// Creates a grid. `spacing` is the gap between its rows.
  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    parts = LazyParts(columns, alignment.key, spacing, pinnedViews, content())
  }
}

/// Views that fill given rows, column after column.
public nonisolated struct LazyHGrid<Content: View>: LazyContainer {
  fileprivate let parts: LazyParts

  /// Creates a grid. `spacing` is the gap between its columns.
  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    parts = LazyParts(rows, alignment.key, spacing, pinnedViews, content())
  }
}

private struct LazyParts {
  let rule: LazyRule
  let pinsFooters: Bool
  let content: any View

  init(
    _ items: [GridItem]?, _ guide: AlignmentKey, _ spacing: CGFloat?,
    _ pinned: PinnedScrollableViews, _ content: any View
  ) {
    rule = LazyRule(items: items, guide: guide, spacing: spacing)
    pinsFooters = pinned.contains(.sectionFooters)
    self.content = content
  }
}

private protocol LazyContainer: ContainerView {
  nonisolated var parts: LazyParts { get }
}

extension LazyContainer {
  nonisolated var layoutAndContent: (layout: any Layout, content: any View) {
    (parts.rule.layout, parts.content)
  }

  nonisolated func makeNode(in parent: Node) -> Node { LazyNode(in: parent) }
}

private final class LazyNode: ContainerNode {
  override func makeElement() -> LayoutElement {
    let element = LazyElement(node: self)
    host.add(element)
    return element
  }
}

/// Makes and lays out all of its children, and withholds those that are out of sight.
private final class LazyElement: LayoutElement, WithholdingElement, LayoutWatcher {
  /// The serials of the children that were out of sight at the last layout.
  private var withheld: [Int]?

  /// What can be seen, in the coordinates of the layout; nil if that cannot be told.
  private var sight: CGRect? {
    let scroll = enclosingScroll
    guard isPlaced, let area = scroll?.viewport ?? node.host.root?.space?.bounds,
      let inverse = effects(upTo: scroll).inverse
    else { return nil }
    return area.applying(plane: inverse)
  }

  private var parts: LazyParts? { (node.view as? any LazyContainer)?.parts }

  func withholds(_ child: Element) -> Bool {
    guard let sight, let axis = parts?.rule.axis else { return !isPlaced }
    return isOut(child, of: sight, along: axis)
  }

  private func isOut(_ child: Element, of sight: CGRect, along axis: Axis) -> Bool {
    let start = child.frame.origin[axis] - sight.origin[axis]
    let end = start + child.frame.size[axis]
    // A view with no length is in sight at either edge.
    return start == end
      ? start < 0 || end > sight.size[axis] : end <= 0 || start >= sight.size[axis]
  }

  func checkAfterLayout() {
    guard isPlaced, let parts else { return }
    let axis = parts.rule.axis
    let hidden = sight.map { sight in children.filter { isOut($0, of: sight, along: axis) } }
    let new = hidden?.map(\.serial) ?? []
    if new != exchange(&withheld, with: new) { node.withholdingDidChange() }
    if parts.pinsFooters { checkFooters(along: axis) }
  }

  private func checkFooters(along axis: Axis) {
    guard let sight, enclosingScroll != nil else { return }
    let wouldPin = children.contains { child in
      let start = child.frame.origin[axis] - sight.origin[axis]
      return child.trait(SectionPart.self) == .footer
        && (start < 0 || start + child.frame.size[axis] > sight.size[axis])
    }
    guard wouldPin else { return }
    node.report(
      .unsupported, property: "pinnedViews",
      "Onionskin does not pin a footer that is out of sight. Give the scroll view room for it.")
  }
}
