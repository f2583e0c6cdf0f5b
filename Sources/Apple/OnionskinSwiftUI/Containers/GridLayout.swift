import OnionskinSupport

/// The layout of a `Grid`.
public struct GridLayout: Layout, Sendable {
  /// Where a view lies in its cell.
  public var alignment: Alignment
  /// The gap between columns; nil to let the views choose.
  public var horizontalSpacing: CGFloat?
  /// The gap between rows; nil to let the views choose.
  public var verticalSpacing: CGFloat?

  /// Creates the layout.
  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) {
    self.alignment = alignment
    self.horizontalSpacing = horizontalSpacing
    self.verticalSpacing = verticalSpacing
  }

  /// The size of all the cells, with the gaps between them.
  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void)
    -> CGSize
  {
    let (columns, rows) = solve(GridCell.all(of: subviews), for: proposal)
    return CGSize(width: columns.total, height: rows.total)
  }

  /// Offers each view its cell, and aligns it there.
  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    let cells = GridCell.all(of: subviews)
    let (columns, rows) = solve(cells, for: proposal)
    let offers = cells.map {
      ProposedViewSize(width: columns.length(of: $0), height: rows.length(of: $0))
    }
    let boxes = zip(cells, offers).map { $0.subview.dimensions(in: $1) }
    let (xs, ys) = (columns.origins(of: boxes), rows.origins(of: boxes))
    for (index, cell) in cells.enumerated() {
      let origin = bounds.origin + CGPoint(x: xs[index], y: ys[index])
      cell.subview.place(at: origin, proposal: offers[index])
    }
  }

  /// Heights follow widths, as text's do. Then widths follow heights, as a circle's does.
  private func solve(_ cells: [GridCell], for proposal: ProposedViewSize) -> (Tracks, Tracks) {
    var columns = Tracks(cells, guide: alignment.horizontal.key, spacing: horizontalSpacing)
    var rows = Tracks(cells, guide: alignment.vertical.key, spacing: verticalSpacing)
    columns.share(proposal.width) { _ in nil }
    rows.share(proposal.height, across: columns.length(of:))
    if proposal.height != nil { columns.share(proposal.width, across: rows.length(of:)) }
    return (columns, rows)
  }
}

/// The columns of a grid, or its rows.
private struct Tracks {
  private let cells: [GridCell]
  private let axis: Axis
  /// The guide of the grid, and that of each track.
  private let guide: AlignmentKey
  private var guides: [AlignmentKey] = []
  /// For each track, the indices of the cells that lie in it alone.
  private var members: [[Int]]
  /// The gap after each track but the last.
  private var gaps: [CGFloat] = []
  private var lengths: [CGFloat]

  init(_ cells: [GridCell], guide: AlignmentKey, spacing: CGFloat?) {
    let axis = guide.axis
    let count = cells.map { $0.tracks(along: axis).upperBound }.max() ?? 0
    self.cells = cells
    self.axis = axis
    self.guide = guide
    members = Array(repeating: [], count: count)
    lengths = Array(repeating: 0, count: count)
    var starts = [ViewSpacing?](repeating: nil, count: count)
    var ends = starts
    for (index, cell) in cells.enumerated() {
      let tracks = cell.tracks(along: axis)
      let (first, last) = (tracks.lowerBound, tracks.upperBound - 1)
      if first == last { members[first].append(index) }
      starts[first] = cell.subview.spacing.union(starts[first] ?? .zero)
      ends[last] = cell.subview.spacing.union(ends[last] ?? .zero)
    }
    guides = members.map { $0.compactMap { cells[$0].guide(along: axis) }.first ?? guide }
    gaps = zip(ends, starts.dropFirst()).map {
      spacing ?? ($0 ?? ViewSpacing()).distance(to: $1 ?? ViewSpacing(), along: axis)
    }
  }

  var total: CGFloat { lengths.reduce(0, +) + gaps.reduce(0, +) }

  /// The length of the tracks that a cell spans, with the gaps between them.
  func length(of cell: GridCell) -> CGFloat {
    let tracks = cell.tracks(along: axis)
    return lengths[tracks].reduce(0, +) + gaps[tracks.dropLast()].reduce(0, +)
  }

  /// Gives each track its length.
  /// - Parameter across: What a cell is offered along the other axis.
  mutating func share(_ room: CGFloat?, across: (GridCell) -> CGFloat?) {
    func box(of cell: GridCell, offered: CGFloat?) -> ViewDimensions {
      var offer = ProposedViewSize.unspecified
      offer[axis] = cell.isUnsized(along: axis) ? 0 : offered
      offer[axis.crossing] = across(cell)
      return cell.subview.dimensions(in: offer)
    }
    lengths = shares(of: room) { track, offered in
      let own = members[track].map { cells[$0] }
      let guided = own.filter { $0.anchor == nil }.map { box(of: $0, offered: offered) }
      let anchored = own.filter { $0.anchor != nil }.map { box(of: $0, offered: offered) }
      return anchored.reduce(guided.aligned(on: guides[track]).extent) { max($0, $1.size[axis]) }
    }
    // A cell that spans several tracks may take what is left, and widens each of them equally.
    for cell in cells where cell.tracks(along: axis).count > 1 {
      let tracks = cell.tracks(along: axis)
      let own = length(of: cell)
      let offered = room.map { total < $0 ? own + ($0 - total) : own }
      let wanted = box(of: cell, offered: offered).size[axis]
      guard wanted > own else { continue }
      for track in tracks { lengths[track] += (wanted - own) / CGFloat(tracks.count) }
    }
  }

  /// Serves the tracks as a stack serves its views: by priority, and the least flexible first.
  private func shares(of room: CGFloat?, length: (Int, CGFloat?) -> CGFloat) -> [CGFloat] {
    guard let room, room.isFinite else { return members.indices.map { length($0, room) } }
    var shares = members.indices.map { length($0, 0) }
    let claims = members.indices.map { track in
      let priority = members[track].map { cells[$0].subview.priority }.max() ?? 0
      return (track: track, priority: priority, range: length(track, .infinity) - shares[track])
    }
    var waiting = claims.ordered { (-$0.priority, $0.range) < (-$1.priority, $1.range) }[...]
    var left = room - gaps.reduce(0, +) - shares.reduce(0, +)
    while let first = waiting.first {
      let peers = [first] + waiting.dropFirst().prefix { $0.priority == first.priority }
      waiting = waiting.dropFirst(peers.count)
      left += peers.reduce(0) { $0 + shares[$1.track] }
      for (served, claim) in peers.enumerated() {
        shares[claim.track] = length(claim.track, max(0, left / CGFloat(peers.count - served)))
        left -= shares[claim.track]
      }
    }
    return shares
  }

  /// Where each cell's view starts, given the views' boxes.
  func origins(of boxes: [ViewDimensions]) -> [CGFloat] {
    var offsets = zip(cells, boxes).map { cell, box in
      let spare = length(of: cell) - box.size[axis]
      guard let anchor = cell.anchor else { return part(of: spare, before: guide) }
      return spare * (axis == .horizontal ? anchor.x : anchor.y)
    }
    for (track, members) in members.enumerated() {
      let guided = members.filter { cells[$0].anchor == nil }
      let group = guided.map { boxes[$0] }.aligned(on: guides[track])
      let start = part(of: lengths[track] - group.extent, before: guides[track])
      for (index, offset) in zip(guided, group.offsets) { offsets[index] = start + offset }
    }
    var starts: [CGFloat] = [0]
    for track in gaps.indices { starts.append(starts[track] + lengths[track] + gaps[track]) }
    return zip(cells, offsets).map { starts[$0.tracks(along: axis).lowerBound] + $1 }
  }
}

/// How much of some spare length goes before a box that is aligned by a guide.
func part(of spare: CGFloat, before guide: AlignmentKey) -> CGFloat {
  ViewDimensions(size: CGSize(width: spare, height: spare))[guide]
    - ViewDimensions(size: .zero)[guide]
}
