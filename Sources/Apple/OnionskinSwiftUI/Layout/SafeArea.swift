/// The reasons why a part of the screen is unsafe.
public struct SafeAreaRegions: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt

  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The edges of the device, the keyboard, which a stage never shows, and both.
  public static let container: Self = Self(rawValue: 1), keyboard: Self = Self(rawValue: 2),
    all: Self = [.container, .keyboard]
}

nonisolated extension View {
  /// Lets the view extend into the unsafe area on the given edges, where it touches them.
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all)
    -> some View
  {
    modifier(SafeAreaEscape(edges: regions.contains(.container) ? edges : []))
  }

  /// Lets the view extend into the unsafe area on the given edges, where it touches them.
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View {
    ignoresSafeArea(edges: edges)
  }
}

private nonisolated struct SafeAreaEscape: ElementModifier {
  let edges: Edge.Set

  func makeElement(in node: WrapperNode) -> WrapperElement { EscapeElement(node: node) }
}

private final class EscapeElement: WrapperElement {
  private(set) var edges: Edge.Set = []

  override func update() {
    let new = modifier(SafeAreaEscape.self)?.edges ?? []
    if new != exchange(&edges, with: new) { invalidatePlacement() }
  }

  override func placeChildren(proposal: ProposedViewSize) {
    let insets = unsafeInsets(on: edges)
    guard insets != .zero, let base else { return super.placeChildren(proposal: proposal) }
    let room = frame.inset(
      by: UIEdgeInsets(
        top: -insets.top, left: -insets.left, bottom: -insets.bottom, right: -insets.right))
    let offer = ProposedViewSize(room.size)
    // A view that does not grow stays against the edge that has moved.
    func share(_ before: CGFloat, _ after: CGFloat) -> CGFloat {
      (before > 0) == (after > 0) ? 0.5 : (before > 0 ? 0 : 1)
    }
    let anchor = UnitPoint(x: share(insets.left, insets.right), y: share(insets.top, insets.bottom))
    base.place(
      at: room.origin + room.size.room(around: base.size(for: offer), at: anchor), proposal: offer)
  }
}

extension Element {
  /// The depth of the unsafe area beyond each of some sides that lies at the safe area's edge.
  func unsafeInsets(on edges: Edge.Set = .all) -> UIEdgeInsets {
    guard let (bounds, safe) = surroundings else { return .zero }
    let isMirrored = node.environment.layoutDirection == .rightToLeft
    func depth(_ edge: Edge.Set, own: CGFloat, safe: CGFloat, outer: CGFloat) -> CGFloat {
      let touches = abs(own - safe) < node.environment.pixelLength / 2
      return edges.contains(edge) && touches ? abs(outer - safe) : 0
    }
    return UIEdgeInsets(
      top: depth(.top, own: frame.minY, safe: safe.minY, outer: bounds.minY),
      left: depth(
        isMirrored ? .trailing : .leading, own: frame.minX, safe: safe.minX, outer: bounds.minX),
      bottom: depth(.bottom, own: frame.maxY, safe: safe.maxY, outer: bounds.maxY),
      right: depth(
        isMirrored ? .leading : .trailing, own: frame.maxX, safe: safe.maxX, outer: bounds.maxX))
  }
}
