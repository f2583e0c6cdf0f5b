import OnionskinGeometry
import OnionskinSupport

/// A view that takes all that it is offered, and makes its content from that size.
public nonisolated struct GeometryReader<Content: View>: NodeView, GeometryContent {
  /// Makes the content, which is put at the top leading corner.
  public var content: (GeometryProxy) -> Content

  /// Creates a reader.
  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { self.content = content }

  fileprivate func view(for proxy: GeometryProxy) -> any View { content(proxy) }

  func makeNode(in parent: Node) -> Node { GeometryNode(in: parent) }
}

private protocol GeometryContent {
  func view(for proxy: GeometryProxy) -> any View
}

/// The size and position of a geometry reader. During an animation, they are the final ones.
public struct GeometryProxy {
  /// The size.
  public let size: CGSize
  /// How far the unsafe area reaches beyond each side that touches it.
  public let safeAreaInsets: EdgeInsets
  fileprivate let probe: Probe

  /// The frame in a space.
  @_disfavoredOverload public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
    CGRect(origin: .zero, size: size).applying(plane: probe.transform(to: coordinateSpace))
  }

  /// The frame in a space.
  public func frame(in coordinateSpace: some CoordinateSpaceProtocol) -> CGRect {
    CGRect(origin: .zero, size: size)
      .applying(plane: probe.transform(to: coordinateSpace.coordinateSpace))
  }

  /// A place of another view, in the reader's coordinates.
  public subscript<Value>(anchor: Anchor<Value>) -> Value {
    anchor.value(under: probe.transform(to: .global).inverse ?? .identity)
  }
}

/// Answers questions about a reader's place, and runs the bodies that asked when an answer changes.
private final class Probe: LayoutWatcher {
  private struct Reading {
    weak var reader: Node?
    let space: CoordinateSpace
    let answer: Transform
  }

  private weak var element: Element?
  private var readings: [Reading] = []
  private var isWatching = false

  init(_ element: Element) { self.element = element }

  var isGone: Bool { element?.isGone ?? true }

  func transform(to space: CoordinateSpace) -> Transform {
    guard let element, space != .local else { return .identity }
    let answer = element.transform(to: space)
    guard let reader = UpdateContext.current.reader else { return answer }
    readings.removeAll { $0.reader == nil || ($0.reader === reader && $0.space == space) }
    readings.append(Reading(reader: reader, space: space, answer: answer))
    if !exchange(&isWatching, with: true) { element.node.host.add(self) }
    return answer
  }

  func checkAfterLayout() {
    guard let element else { return }
    readings.removeAll { reading in
      guard let reader = reading.reader else { return true }
      guard reading.answer.isFinite, element.transform(to: reading.space) != reading.answer else {
        return false
      }
      reader.host.markDirty(reader)
      return true
    }
  }
}

private final class GeometryNode: ContainerNode {
  private var proxy: GeometryProxy?
  private var isStale = true
  private var postponed: [Node] = []

  override func makeElement() -> LayoutElement { GeometryElement(node: self) }

  /// The content waits for layout, which may change the size.
  override func refresh() {
    isStale = true
    element?.setLayout(GeometryLayout())
    element?.invalidatePlacement()
  }

  /// The views inside were made from old state, such as an index that is now out of range.
  override func postpone(_ inner: Node) -> Bool {
    if isStale { postponed.append(inner) }
    return isStale
  }

  override func cleanUp() {
    super.cleanUp()
    postponed = []
  }

  func showContent(in element: Element) {
    let insets = element.unsafeInsets()
    let isMirrored = environment.layoutDirection == .rightToLeft
    let new = GeometryProxy(
      size: element.frame.size,
      safeAreaInsets: EdgeInsets(
        top: insets.top, leading: isMirrored ? insets.right : insets.left, bottom: insets.bottom,
        trailing: isMirrored ? insets.left : insets.right), probe: proxy?.probe ?? Probe(element))
    let hasChanged = proxy?.size != new.size || proxy?.safeAreaInsets != new.safeAreaInsets
    guard exchange(&isStale, with: false) || hasChanged, let content = view as? any GeometryContent
    else { return }
    proxy = new
    show(tracking { content.view(for: new) })
    host.resume(exchange(&postponed, with: []))
    host.refreshStructure()
  }
}

private final class GeometryElement: LayoutElement {
  override func placeChildren(proposal: ProposedViewSize) {
    // A size that is no number is a finding where it is drawn, and user code might trap on it.
    if (frame.width + frame.height).isFinite { (node as? GeometryNode)?.showContent(in: self) }
    super.placeChildren(proposal: proposal)
  }

  override func findGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? { nil }

  override var spacing: ViewSpacing { ViewSpacing() }
  override var dependsOnChildren: Bool { false }
}

private struct GeometryLayout: Layout, Equatable {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    for subview in subviews {
      subview.place(at: bounds.origin, proposal: ProposedViewSize(bounds.size))
    }
  }
}

nonisolated extension View {
  /// Runs an action with a value that is made from the view's geometry: at first, and on each change.
  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
    action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
  ) -> some View {
    background {
      GeometryReader { Spacer().onChange(of: transform($0), initial: true, action) }
    }
  }

  /// Runs an action with a value that is made from the view's geometry: at first, and on each change.
  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
    action: @escaping (_ newValue: Value) -> Void
  ) -> some View {
    onGeometryChange(for: type, of: transform) { action($1) }
  }
}
