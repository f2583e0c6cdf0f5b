import OnionskinSupport

/// A layout that lines views up along an axis.
public protocol _StackLayout: Layout, Sendable where Cache == Void {
  /// The stack's rule.
  var _rule: _StackRule { get }
}

extension _StackLayout {
  /// The size that the views take, with the gaps between them.
  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void)
    -> CGSize
  {
    _rule.solve(subviews, for: proposal).size
  }

  /// Places the views in a row.
  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    for (subview, placement) in zip(subviews, _rule.solve(subviews, for: proposal).placements) {
      subview.place(at: bounds.origin + placement.origin, proposal: placement.proposal)
    }
  }

  /// What the first and last views want at the ends, and all of them at the sides.
  public func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing {
    let isAcross = _rule.axis == .horizontal
    return subviews.reduce(ViewSpacing.zero) {
      $0.union($1.spacing, edges: isAcross ? .vertical : .horizontal)
    }
    .union(subviews.first?.spacing ?? .zero, edges: isAcross ? .leading : .top)
    .union(subviews.last?.spacing ?? .zero, edges: isAcross ? .trailing : .bottom)
  }
}

/// How a stack shares its length among its views.
public struct _StackRule {
  let axis: Axis
  let guide: AlignmentKey
  let spacing: CGFloat?

  func solve(_ subviews: LayoutSubviews, for proposal: ProposedViewSize) -> (
    size: CGSize, placements: [Placement]
  ) {
    guard !subviews.isEmpty else { return (.zero, []) }
    let gaps = zip(subviews, subviews.dropFirst()).map {
      spacing ?? $0.spacing.distance(to: $1.spacing, along: axis)
    }
    let offers = offers(to: subviews, of: proposal, less: gaps.reduce(0, +))
    let dimensions = zip(subviews, offers).map { $0.dimensions(in: $1) }
    let (extent, offsets) = dimensions.aligned(on: guide)
    var size = CGSize.zero
    size[axis.crossing] = extent
    var placements: [Placement] = []
    for index in subviews.indices {
      var origin = CGPoint.zero
      origin[axis] = size[axis]
      origin[axis.crossing] = offsets[index]
      placements.append(Placement(origin: origin, proposal: offers[index]))
      size[axis] += dimensions[index].size[axis] + (index < gaps.count ? gaps[index] : 0)
    }
    return (size, placements)
  }

  /// Serves priorities from high to low, and keeps back the least lengths of the lower ones. Within
  /// one, the least flexible view goes first, and is offered an equal share of what is left.
  private func offers(
    to subviews: LayoutSubviews, of proposal: ProposedViewSize, less gaps: CGFloat
  )
    -> [ProposedViewSize]
  {
    var offers = subviews.map { _ in proposal }
    guard let total = proposal[axis], total.isFinite, subviews.count > 1 else { return offers }
    func length(of index: Int, offered: CGFloat) -> CGFloat {
      offers[index][axis] = offered
      return subviews[index].sizeThatFits(offers[index])[axis]
    }
    let claims = subviews.indices.map { index in
      let least = length(of: index, offered: 0)
      let range = length(of: index, offered: .infinity) - least
      return (index: index, priority: subviews[index].priority, least: least, range: range)
    }
    var waiting = claims.ordered {
      (-$0.priority, $0.range, -$0.least) < (-$1.priority, $1.range, -$1.least)
    }[...]
    var left = total - gaps
    var reserved = claims.reduce(0) { $0 + $1.least }
    while let first = waiting.first {
      let peers = [first] + waiting.dropFirst().prefix { $0.priority == first.priority }
      waiting = waiting.dropFirst(peers.count)
      reserved -= peers.reduce(0) { $0 + $1.least }
      for (served, claim) in peers.enumerated() {
        let share = max(0, (left - reserved) / CGFloat(peers.count - served))
        left -= length(of: claim.index, offered: share)
      }
    }
    return offers
  }
}

extension [ViewDimensions] {
  /// Lines boxes up on a guide.
  /// - Returns: How far they reach together, and where each starts.
  func aligned(on guide: AlignmentKey) -> (extent: CGFloat, offsets: [CGFloat]) {
    // An endless box has no middle, and makes the whole endless.
    let before = map { $0[guide] }.map { $0.isInfinite ? 0 : $0 }
    let line = before.max() ?? 0
    let offsets = before.map { line - $0 }
    return (zip(self, offsets).map { $0.size[guide.axis] + $1 }.max() ?? 0, offsets)
  }
}

/// The layout of an `HStack`.
public struct HStackLayout: _StackLayout {
  /// The guide that the views share.
  public var alignment: VerticalAlignment
  /// The gap between views; nil to let the views choose.
  public var spacing: CGFloat?

  /// Creates the layout.
  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  /// Its axis is horizontal.
  public static var layoutProperties: LayoutProperties { LayoutProperties(along: .horizontal) }

  /// The stack's rule.
  public var _rule: _StackRule {
    _StackRule(axis: .horizontal, guide: alignment.key, spacing: spacing)
  }
}

/// The layout of a `VStack`.
public struct VStackLayout: _StackLayout {
  /// The guide that the views share.
  public var alignment: HorizontalAlignment
  /// The gap between views; nil to let the views choose.
  public var spacing: CGFloat?

  /// Creates the layout.
  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  /// Its axis is vertical.
  public static var layoutProperties: LayoutProperties { LayoutProperties(along: .vertical) }

  /// The stack's rule.
  public var _rule: _StackRule {
    _StackRule(axis: .vertical, guide: alignment.key, spacing: spacing)
  }
}

extension LayoutProperties {
  fileprivate init(along axis: Axis) {
    self.init()
    stackOrientation = axis
  }
}

/// The layout of a `ZStack`. Only the views of the highest priority decide its size.
public struct ZStackLayout: Layout, Sendable {
  /// The guides that the views share.
  public var alignment: Alignment

  /// Creates the layout.
  public init(alignment: Alignment = .center) { self.alignment = alignment }

  /// The size that holds the views once they are lined up.
  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void)
    -> CGSize
  {
    let boxes = deciding(subviews).map { $0.dimensions(in: proposal) }
    return CGSize(
      width: boxes.aligned(on: alignment.horizontal.key).extent,
      height: boxes.aligned(on: alignment.vertical.key).extent)
  }

  /// Offers each view the stack's own size, and lines them up.
  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    // One view alone has made the size, and might answer that with another.
    let offer = subviews.count == 1 ? proposal : ProposedViewSize(bounds.size)
    let guides = deciding(subviews).map { $0.dimensions(in: offer)[alignment] }
    let crossing = CGPoint(x: guides.map(\.x).max() ?? 0, y: guides.map(\.y).max() ?? 0)
    for subview in subviews {
      let origin = crossing - subview.dimensions(in: offer)[alignment]
      subview.place(at: bounds.origin + origin, proposal: offer)
    }
  }

  private func deciding(_ subviews: Subviews) -> [LayoutSubview] {
    let highest = subviews.map(\.priority).max()
    return subviews.filter { $0.priority == highest }
  }
}
