/// Views in rows and columns. A view that is not in a `GridRow` spans all the columns.
public nonisolated struct Grid<Content: View>: ContainerView {
  private let layout: GridLayout
  private let content: Content

  /// Creates a grid. With no spacing, the views choose their own gaps.
  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil, @ViewBuilder content: () -> Content
  ) {
    layout = GridLayout(
      alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    self.content = content()
  }

  var layoutAndContent: (layout: any Layout, content: any View) { (layout, content) }
}

/// One row of a `Grid`, with a cell for each of its views. Outside a grid it is a `Group`.
public nonisolated struct GridRow<Content: View>: ListView {
  private let alignment: VerticalAlignment?
  private let content: Content

  /// Creates a row. With no `alignment`, its cells have the grid's.
  public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  var items: [ListItem] { [ListItem(0, content.modifier(RowTrait(alignment: alignment)))] }
}

nonisolated extension View {
  /// Makes the view span several columns of its grid.
  public func gridCellColumns(_ count: Int) -> some View { modifier(SpanTrait(count: count)) }

  /// Puts a point of the view on the same point of its cell.
  public func gridCellAnchor(_ anchor: UnitPoint) -> some View {
    modifier(AnchorTrait(anchor: anchor))
  }

  /// Sets the alignment of all the cells in the view's column.
  public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
    modifier(ColumnTrait(alignment: guide))
  }

  /// Keeps the view from asking its grid for more room along some axes.
  public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
    modifier(UnsizedTrait(axes: axes))
  }
}

private nonisolated struct RowTrait: TraitModifier { let alignment: VerticalAlignment? }
private nonisolated struct SpanTrait: TraitModifier { let count: Int }
private nonisolated struct AnchorTrait: TraitModifier { let anchor: UnitPoint }
private nonisolated struct ColumnTrait: TraitModifier { let alignment: HorizontalAlignment }
private nonisolated struct UnsizedTrait: TraitModifier { let axes: Axis.Set }

/// One view of a grid, and the tracks that it lies in. A track is a row or a column.
struct GridCell {
  private static let widestSpan = 1000

  let subview: LayoutSubview
  private let row: Int
  private var columns: Range<Int>

  /// The cells of a grid, row by row.
  static func all(of subviews: LayoutSubviews) -> [GridCell] {
    var cells: [GridCell] = []
    var lastOwner: Node?
    for subview in subviews {
      let owner = subview.element.node(ofModifier: RowTrait.self)
      let neighbour = owner != nil && owner === lastOwner ? cells.last : nil
      lastOwner = owner
      let row = neighbour?.row ?? cells.last.map { $0.row + 1 } ?? 0
      let start = neighbour?.columns.upperBound ?? 0
      let asked = subview.element.trait(SpanTrait.self)?.count ?? 1
      let span = owner == nil ? 0 : min(max(asked, 1), widestSpan)
      cells.append(GridCell(subview: subview, row: row, columns: start..<start + span))
    }
    let count = max(cells.map(\.columns.upperBound).max() ?? 0, 1)
    for index in cells.indices where cells[index].columns.isEmpty {
      cells[index].columns = 0..<count
    }
    return cells
  }

  func tracks(along axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }

  var anchor: UnitPoint? { subview.element.trait(AnchorTrait.self)?.anchor }

  /// The guide that it asks of its column or its row.
  func guide(along axis: Axis) -> AlignmentKey? {
    axis == .horizontal
      ? subview.element.trait(ColumnTrait.self)?.alignment.key
      : subview.element.trait(RowTrait.self)?.alignment?.key
  }

  func isUnsized(along axis: Axis) -> Bool {
    subview.element.trait(UnsizedTrait.self)?.axes.members.contains(axis) ?? false
  }
}
