import OnionskinGeometry

/// What a view takes from the view that it is matched with.
public struct MatchedGeometryProperties: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt32

  /// Creates a set from its bits.
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// The place of the anchor, the size that is offered, and both.
  public static let position: Self = Self(rawValue: 1), size: Self = Self(rawValue: 2),
    frame: Self = [.position, .size]
}

nonisolated extension View {
  /// Links the view's geometry to that of others with the same id. A view that is not the source is
  /// drawn at the source's frame, and one that replaces another animates from that view's frame.
  public func matchedGeometryEffect<ID: Hashable>(
    id: ID, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
    anchor: UnitPoint = .center, isSource: Bool = true
  ) -> some View {
    modifier(
      Match(
        key: MatchKey(id: id, namespace: namespace), properties: properties, anchor: anchor,
        isSource: isSource))
  }
}

private struct MatchKey: Hashable {
  let id: AnyHashable
  let namespace: Namespace.ID
}

private nonisolated struct Match: ElementModifier, Equatable {
  let key: MatchKey
  let properties: MatchedGeometryProperties
  let anchor: UnitPoint
  let isSource: Bool

  func makeElement(in node: WrapperNode) -> WrapperElement { MatchedElement(self, node: node) }
}

/// The matched views of one tree.
final class MatchRegistry {
  /// In the order that they joined.
  fileprivate var groups: [MatchKey: [MatchedElement]] = [:]
}

private final class MatchedElement: WrapperElement, LayoutWatcher {
  /// What a source gives: its size, and the place of its anchor.
  private struct Pose: Equatable {
    let size: CGSize
    let anchorPoint: CGPoint
  }

  private var match: Match
  private var isRegistered = false
  private var isNew = true
  /// The pose that it follows, in the coordinates of its frame; nil while it keeps its own.
  private var followed: Pose?
  /// Where it is on screen, in the coordinates of the root, for a view that comes to replace it.
  private var motion: Motion<CGRect.AnimatableData>?

  init(_ match: Match, node: Node) {
    self.match = match
    super.init(node: node)
    node.host.add(self)
  }

  override func update() {
    guard let new = modifier(Match.self), new != match || !isRegistered else { return }
    unregister()
    match = new
    isRegistered = true
    node.host.matches.groups[match.key, default: []].append(self)
    invalidatePlacement()
  }

  override func placeChildren(proposal: ProposedViewSize) {
    guard let followed, let base else { return super.placeChildren(proposal: proposal) }
    let takesSize = match.properties.contains(.size)
    let offer = takesSize ? ProposedViewSize(followed.size) : proposal
    var origin = frame.origin
    if match.properties.contains(.position) {
      let size = base.size(for: offer)
      origin = followed.anchorPoint - size.point(at: match.anchor)
      // As measured on Apple's, a follower that refuses the size is shifted by the difference.
      if takesSize, !match.isSource {
        origin = origin + followed.size.room(around: size, at: match.anchor)
      }
    }
    base.place(at: origin, proposal: offer)
  }

  func checkAfterLayout() {
    guard isPlaced, isDrawn else { return }
    let others = node.host.matches.groups[match.key, default: []].filter {
      $0 !== self && $0.isPlaced
    }
    let sources = others.filter { $0.match.isSource && !$0.node.isLeaving }
    if exchange(&isNew, with: false), let former = others.last(where: { $0.motion != nil }),
      former.node.isLeaving
    {
      start(from: former)
    }
    let leads = match.isSource && !node.isLeaving
    if leads, !sources.isEmpty {
      node.report(
        .invalidValue,
        "Two views are sources for the matched id \(match.key.id), and iOS leaves the result undefined. Give one isSource: false."
      )
    }
    let source = leads ? nil : sources.first
    let new =
      source.map { pose(of: $0, showing: $0.frameInRoot) } ?? (node.isLeaving ? followed : nil)
    if new != exchange(&followed, with: new), (new?.anchorPoint.x ?? 0).isFinite {
      invalidatePlacement()
    }
    record(source?.frameInRoot ?? frameInRoot)
  }

  private var frameInRoot: CGRect { frame.applying(plane: effects()) }

  private func pose(of source: MatchedElement, showing rect: CGRect) -> Pose {
    let own = rect.applying(plane: effects().inverse ?? .identity)
    return Pose(size: own.size, anchorPoint: own.origin + own.size.point(at: source.match.anchor))
  }

  /// Gives the views inside their first frames where another view is on screen.
  private func start(from former: MatchedElement) {
    guard let shown = former.motion?.shown, let proposal = placement?.proposal else { return }
    var rect = CGRect.zero
    rect.animatableData = shown
    followed = pose(of: former, showing: rect)
    placeChildren(proposal: proposal)
    base?.forEachInTree { $0.finishUpdate() }
    motion = Motion(shown, for: self, in: node.host)
  }

  private func record(_ rect: CGRect) {
    motion = motion ?? Motion(rect.animatableData, for: self, in: node.host)
    motion?.move(to: rect.animatableData, with: node)
  }

  private func unregister() {
    let rest = node.host.matches.groups[match.key]?.filter { $0 !== self }
    node.host.matches.groups[match.key] = rest?.isEmpty == false ? rest : nil
  }

  override func cleanUp() {
    super.cleanUp()
    unregister()
    motion?.cancel()
  }
}
