import OnionskinSupport

/// Builds the region that a pen sweeps as it follows a path, held across the direction of travel.
///
/// The region is a union of quadrilaterals, joins and caps. All are wound the same way and their
/// shared edges are left out, so a non-zero fill covers exactly the union however they overlap.
///
/// Its tolerances decide where the vertices go, and so are part of the format.
struct Stroker {
  private struct Pen {
    var point: Point
    var direction: Point
    /// Whether the pen reached this direction by turning on the spot.
    var join: StrokeStyle.Join?
  }

  /// How often a curve may be halved.
  private static var deepest: Int { 14 }

  private let style: StrokeStyle
  private let tolerance: Double
  private let radius: Double
  private var pens: [Pen] = []
  /// Regions that the pen sweeps backwards, on the inside of a bend tighter than its radius.
  private var fans: [[Point]] = []
  private(set) var outline = Path()

  init(style: StrokeStyle, tolerance: Double) {
    self.style = style
    self.tolerance = tolerance
    radius = style.width / 2
  }

  mutating func add(_ contour: Contour) throws {
    pens = []
    fans = []
    for segment in contour.segments {
      guard let start = segment.curve.startDirection else { continue }
      turn(at: segment.curve.p0, to: start, join: style.join)
      if segment.isLine {
        pens.append(Pen(point: segment.curve.p3, direction: start))
      } else {
        follow(segment.curve, depth: 0)
      }
      guard outline.elements.count + 2 * pens.count <= Limits.outlineVertices else {
        throw Problem(
          "A stroke's outline needs more than \(Limits.outlineVertices) vertices. Simplify its path."
        )
      }
    }
    if pens.isEmpty {
      // A subpath of no length shows only its caps, and a bare move shows nothing.
      guard style.cap != .butt, contour.isClosed || !contour.segments.isEmpty else { return }
      pens = [Pen(point: contour.start, direction: Point(x: 1, y: 0))]
    }
    let isLoop = contour.isClosed && pens.count > 1
    if isLoop { turn(at: pens[0].point, to: pens[0].direction, join: style.join) }
    let back = pens.indices.reversed().map { index in
      Pen(
        point: pens[index].point, direction: pens[index].direction * -1,
        join: index + 1 < pens.count ? pens[index + 1].join : nil)
    }
    for (index, side) in [pens, back].enumerated() {
      if index == 0 || isLoop { outline.move(to: tip(of: side[0])) }
      addSide(side)
      if isLoop { outline.close() } else { addCap(side[side.count - 1]) }
    }
    outline.close()
    for fan in fans { outline.append(Path(polygon: fan)) }
  }

  private mutating func turn(at point: Point, to direction: Point, join: StrokeStyle.Join) {
    guard let last = pens.last else { return pens.append(Pen(point: point, direction: direction)) }
    if (direction - last.direction).length * radius > tolerance / 8 {
      pens.append(Pen(point: point, direction: direction, join: join))
    }
  }

  /// Halves the curve until both edges of its stroke are straight to within the tolerance.
  private mutating func follow(_ curve: Cubic, depth: Int) {
    guard let start = curve.startDirection, let end = curve.endDirection else { return }
    let chord = curve.p3 - curve.p0
    let along = chord.direction ?? start * -1
    let bend = (along - start).length + (end - along).length
    let hull = curve.hullLength
    // An arc of length L that turns by θ stands L θ / 8 off its chord.
    let error = (hull + radius * bend) * bend / 8 + (hull - chord.length)
    // Only a curve millions of pixels long is still smooth and out of tolerance at the last depth.
    if error <= tolerance || (depth == Self.deepest && bend < 0.1) {
      turn(at: curve.p0, to: start, join: .round)
      pens.append(Pen(point: curve.p3, direction: end))
    } else if depth == Self.deepest || hull < tolerance / 8 {
      // A cusp, where the pen spins on the spot.
      turn(at: curve.p0, to: along, join: .round)
      pens.append(Pen(point: curve.p3, direction: along))
      turn(at: curve.p3, to: end, join: .round)
    } else {
      let (head, tail) = curve.split(at: 0.5)
      follow(head, depth: depth + 1)
      follow(tail, depth: depth + 1)
    }
  }

  /// The left end of the pen.
  private func tip(of pen: Pen) -> Point { pen.point - pen.direction.normal * radius }

  private mutating func addSide(_ side: [Pen]) {
    var tips: [Point] = []
    var pivots: [Point] = []
    func finishFan(_ stroker: inout Stroker) {
      guard let last = tips.last else { return }
      stroker.outline.addLine(to: last)
      stroker.fans.append(pivots + tips.reversed())
      tips = []
      pivots = []
    }
    for (from, to) in zip(side, side.dropFirst()) {
      if to.join == nil, let pivot = crossing(from, to) {
        if tips.isEmpty { tips = [tip(of: from)] }
        tips.append(tip(of: to))
        pivots.append(pivot)
        outline.addLine(to: pivot)
        continue
      }
      finishFan(&self)
      if let join = to.join { addJoin(join, from: from, to: to) }
      outline.addLine(to: tip(of: to))
    }
    finishFan(&self)
  }

  /// Where the left halves of two positions of the pen cross, if they do.
  private func crossing(_ from: Pen, _ to: Pen) -> Point? {
    let sine = to.direction.cross(from.direction)
    let reach = (to.point - from.point).dot(to.direction) / sine
    return sine > 0 && reach < radius ? from.point - from.direction.normal * max(0, reach) : nil
  }

  private mutating func addJoin(_ join: StrokeStyle.Join, from: Pen, to: Pen) {
    let (sine, cosine) = (from.direction.cross(to.direction), from.direction.dot(to.direction))
    // On the inside of the corner the two edges overlap, and going by the pivot keeps both whole.
    guard sine >= 0 else { return outline.addLine(to: to.point) }
    switch join {
    case .bevel: break
    case .round:
      outline.continueArc(
        center: to.point, radius: radius, startAngle: (from.direction.normal * -1).angle,
        sweep: Math.atan2(abs(sine), cosine))
    case .miter:
      // The miter is 1 / cos(θ/2) widths long for a turn of θ.
      guard (1 + cosine) * style.miterLimit * style.miterLimit >= 2, cosine > -1 + 1e-12 else {
        break
      }
      outline.addLine(to: tip(of: from) + from.direction * (radius * sine / (1 + cosine)))
    }
  }

  private mutating func addCap(_ pen: Pen) {
    let (ahead, across) = (pen.direction * radius, pen.direction.normal * radius)
    switch style.cap {
    case .butt: break
    case .round:
      outline.continueArc(
        center: pen.point, radius: radius, startAngle: (across * -1).angle, sweep: .pi)
    case .square:
      outline.addLine(to: pen.point - across + ahead)
      outline.addLine(to: pen.point + across + ahead)
    }
    outline.addLine(to: pen.point + across)
  }
}
