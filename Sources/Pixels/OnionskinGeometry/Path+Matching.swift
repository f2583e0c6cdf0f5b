import OnionskinSupport

extension Path {
  /// Rebuilds this path and `other` so that they morph smoothly. Their shapes do not change.
  ///
  /// Both results run in the same direction, and are split at the same fractions of their length.
  /// Their starting points are chosen so that points travel as little as possible. Subpaths are
  /// paired by size, holes with holes, and one without a partner shrinks to a point.
  public func matched(to other: Path) -> (from: Path, to: Path) {
    guard isFinite, other.isFinite else { return (self, self) }
    let mine = Self.bySize(contours)
    var theirs = Self.bySize(other.contours)
    // Reversing only some subpaths would turn holes into solids, so all or none are reversed.
    if let a = mine.first, let b = theirs.first, a.runsAgainst(b) {
      theirs = theirs.map(\.reversed)
    }
    var pairs: [(Contour, Contour)] = []
    for isHole in [false, true] {
      func group(_ all: [Contour]) -> [Contour] {
        all.filter { ($0.area * all[0].area < 0) == isHole }
      }
      let (from, to) = (group(mine), group(theirs))
      for index in 0..<max(from.count, to.count) {
        pairs.append(
          Contour.match(
            index < from.count ? from[index] : to[index].collapsed,
            index < to.count ? to[index] : from[index].collapsed))
      }
    }
    return (Path(pairs.map(\.0)), Path(pairs.map(\.1)))
  }

  private static func bySize(_ contours: [Contour]) -> [Contour] {
    let sized = contours.filter { !$0.segments.isEmpty }.map { (contour: $0, size: abs($0.area)) }
    return sized.ordered { $0.size > $1.size }.map(\.contour)
  }
}

extension Contour {
  /// Signed, and exact for cubics: Green's theorem in terms of the control points.
  fileprivate var area: Double {
    segments.reduce(0) { sum, segment in
      let a = segment.curve.p0 - start
      let b = segment.curve.p1 - start
      let c = segment.curve.p2 - start
      let d = segment.curve.p3 - start
      let near: Double = 6 * (a.cross(b) + c.cross(d)) + 3 * (a.cross(c) + b.cross(c) + b.cross(d))
      return sum + (near + a.cross(d)) / 20
    }
  }

  fileprivate var collapsed: Contour {
    let center = Path([self]).bounds?.center ?? start
    return Contour(
      start: center, segments: [Segment(curve: Cubic(line: center, center), isLine: true)],
      isClosed: isClosed)
  }

  /// Ends a closed contour exactly at its start. A gap of rounding error would gain a closing line,
  /// and the two paths would then no longer pair up.
  private var endingAtStartIfClosed: Contour {
    var copy = self
    if isClosed { copy.segments[segments.count - 1].curve.p3 = start }
    return copy
  }

  fileprivate func runsAgainst(_ other: Contour) -> Bool {
    if isClosed || other.isClosed { return area * other.area < 0 }
    return (end - start).dot(other.end - other.start) < 0
  }

  fileprivate static func match(_ first: Contour, _ second: Contour) -> (Contour, Contour) {
    var (a, b) = (MeasuredContour(first), MeasuredContour(second))
    if second.isClosed {
      b = b.starting(at: bestShift(of: b, against: a))
    } else if first.isClosed {
      a = a.starting(at: bestShift(of: a, against: b))
    }
    // Joints that are closer than this fraction of the length count as one.
    let slack = 1e-7
    var cuts = [0.0]
    for share in (a.shares + b.shares).ordered(by: <)
    where share - cuts[cuts.count - 1] > slack && share < 1 - slack { cuts.append(share) }
    func resplit(_ measured: MeasuredContour) -> Contour {
      let segments = zip(cuts, cuts.dropFirst() + [1]).map { from, to in
        // Joints closer than the slack were merged, so a part may carry a sliver of its neighbour.
        let part = measured.part(from: from * measured.length, to: to * measured.length)
        let main = part.segments.max { $0.curve.hullLength < $1.curve.hullLength }
        var segment = main ?? Segment(curve: Cubic(line: part.start, part.start), isLine: true)
        segment.curve.p3 = part.end
        return segment
      }
      return Contour(
        start: measured.contour.start, segments: segments,
        isClosed: first.isClosed && second.isClosed
      )
      .endingAtStartIfClosed
    }
    return (resplit(a), resplit(b))
  }

  /// The share of its length by which to move the start of `loop` so that points travel least.
  private static func bestShift(of loop: MeasuredContour, against fixed: MeasuredContour) -> Double
  {
    let sampleCount = 64
    // Each pair of corners costs a pass over the samples, so only so many on each side are tried.
    let mostCorners = 16
    let grid = (0..<sampleCount).map { Double($0) / Double(sampleCount) }
    let targets = grid.map { fixed.pose(at: $0 * fixed.length).point }
    func wrapped(_ share: Double) -> Double { share - share.rounded(.down) }
    // Shifts that put a corner on a corner come first, and so win a tie.
    let aligned = loop.shares.prefix(mostCorners).flatMap { mine in
      fixed.shares.suffix(mostCorners).map { wrapped(mine - $0) }
    }
    let costs = (aligned + grid).map { shift in
      let travel = zip(grid, targets).map {
        loop.pose(at: wrapped($0 + shift) * loop.length).point - $1
      }
      return (shift: shift, cost: travel.reduce(0) { $0 + $1.dot($1) })
    }
    return costs.min { $0.cost < $1.cost }?.shift ?? 0
  }
}

extension MeasuredContour {
  /// The share of the length at which each segment ends.
  fileprivate var shares: [Double] { length > 0 ? joints.map { $0 / length } : [] }

  fileprivate func starting(at share: Double) -> MeasuredContour {
    var loop = part(from: share * length, to: length)
    loop.segments += part(from: 0, to: share * length).segments
    return MeasuredContour(loop)
  }
}
