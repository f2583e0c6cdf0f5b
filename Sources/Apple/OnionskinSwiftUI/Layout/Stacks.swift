/// Views in a row.
public nonisolated struct HStack<Content: View>: ContainerView {
  private let layout: HStackLayout
  private let content: Content

  /// Creates a row. With no `spacing`, the views choose their own gaps.
  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = HStackLayout(alignment: alignment, spacing: spacing)
    self.content = content()
  }

  var layoutAndContent: (layout: any Layout, content: any View) { (layout, content) }
}

/// Views in a column.
public nonisolated struct VStack<Content: View>: ContainerView {
  private let layout: VStackLayout
  private let content: Content

  /// Creates a column. With no `spacing`, the views choose their own gaps.
  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = VStackLayout(alignment: alignment, spacing: spacing)
    self.content = content()
  }

  var layoutAndContent: (layout: any Layout, content: any View) { (layout, content) }
}

/// Views on top of one another, the last in front.
public nonisolated struct ZStack<Content: View>: ContainerView {
  private let layout: ZStackLayout
  private let content: Content

  /// Creates a pile.
  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    layout = ZStackLayout(alignment: alignment)
    self.content = content()
  }

  var layoutAndContent: (layout: any Layout, content: any View) { (layout, content) }
}

/// Room that grows along its stack, or in both directions outside one.
public nonisolated struct Spacer: LeafView, Sendable {
  /// Its least length; nil for the usual 8 points.
  public var minLength: CGFloat?

  /// Creates a spacer.
  public init(minLength: CGFloat? = nil) { self.minLength = minLength }

  func makeElement(in node: Node) -> Element { SpacerElement(node: node) }
}

private final class SpacerElement: Element {
  private var least: CGFloat = 0

  override func update() {
    let new = (node.view as? Spacer)?.minLength ?? ViewSpacing.usualGap
    if new != exchange(&least, with: new) { invalidateLayout() }
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    var size = CGSize.zero
    for axis in enclosingStackAxis.map({ [$0] }) ?? Axis.allCases {
      size[axis] = max(least, proposal[axis] ?? least)
    }
    return size
  }

  override var spacing: ViewSpacing { .zero }
  override var isSpacer: Bool { true }
}

/// A hairline across its stack.
public nonisolated struct Divider: View, Sendable {
  /// Creates a divider.
  public init() {}

  /// The line, in the colour of separators.
  public var body: some View { Color(uiColor: .separator).modifier(Hairline()) }
}

private nonisolated struct Hairline: LayoutModifier {
  func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    var size = proposal.replacingUnspecifiedDimensions()
    size[child.enclosingStackAxis ?? .vertical] = child.node.environment.pixelLength
    return size
  }

  func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    Placement(origin: .zero, proposal: ProposedViewSize(size))
  }
}

extension Element {
  /// The axis of the nearest container, if that is a stack. The root does not count as one.
  fileprivate var enclosingStackAxis: Axis? {
    let container = lineage.lazy.compactMap { $0 as? LayoutElement }.first
    return container?.node is RootNode ? nil : container?.stackAxis
  }
}
