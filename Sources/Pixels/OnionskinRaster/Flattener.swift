import OnionskinGeometry
import OnionskinImage
import OnionskinSupport

/// Turns paths into closed polygons on the fixed-point grid, confined to the canvas.
///
/// Whatever lies outside the canvas is pressed onto its border, which changes no winding inside.
struct Flattener: ~Copyable {
  static let tooIntricate = Problem(
    "The frame's outlines need more than \(Limits.vertices) vertices. Simplify its paths.")

  /// Each contour ends with a copy of its first vertex.
  var vertices = Buffer<SIMD2<Int32>>()
  /// Where each contour of the last path stops in `vertices`.
  private(set) var contourEnds = Buffer<Int>()
  /// The far corner of the canvas. This and all other points here are in grid units.
  private var limit = Point.zero
  private var start = Point.zero, pen = Point.zero
  private var contourStart = 0
  private var isFinite = true
  /// Whether the contour has begun, and its last point needed no clipping.
  private var isPenInside = false

  mutating func reset(width: Int, height: Int) {
    vertices.count = 0
    limit = Point(x: Double(width * PixelGrid.one), y: Double(height * PixelGrid.one))
  }

  /// Adds a path. One with a coordinate that is not finite adds nothing.
  mutating func add(_ path: Path, transform: Transform) throws {
    guard transform.isAffine else {
      return try add(path.projected(by: transform), transform: .identity)
    }
    let first = vertices.count
    (contourStart, contourEnds.count, isFinite) = (first, 0, true)
    for element in path.elements {
      switch element {
      case .move(let point):
        closeContour()
        start = place(point, transform)
        pen = start
      case .line(let end):
        addLine(to: place(end, transform))
      case .quadCurve(let end, let control):
        add(Cubic(quadratic: pen, place(control, transform), place(end, transform)))
      case .curve(let end, let a, let b):
        add(Cubic(pen, place(a, transform), place(b, transform), place(end, transform)))
      case .close:
        closeContour()
      }
      guard vertices.count <= Limits.vertices else { throw Self.tooIntricate }
    }
    closeContour()
    if !isFinite { (vertices.count, contourEnds.count) = (first, 0) }
  }

  /// Whether the last path, whose vertices begin at `first`, runs once round the canvas's border.
  func isBorder(from first: Int) -> Bool {
    guard contourEnds.count == 1, vertices.count - first <= 12 else { return false }
    let far = vertex(limit)
    var twiceArea = 0
    for index in first + 1..<vertices.count {
      let (a, b) = (vertices[index - 1], vertices[index])
      guard runsAlongBorder(a, b) else { return false }
      twiceArea += Int(a.x + b.x) * Int(b.y - a.y)
    }
    return abs(twiceArea) == 2 * Int(far.x) * Int(far.y)
  }

  private func runsAlongBorder(_ a: SIMD2<Int32>, _ b: SIMD2<Int32>) -> Bool {
    let far = vertex(limit)
    return (a.x == b.x && (a.x == 0 || a.x == far.x)) || (a.y == b.y && (a.y == 0 || a.y == far.y))
  }

  /// Maps a point to the grid and snaps it, so that a last-bit difference almost never shows.
  @inline(__always) private mutating func place(_ point: Point, _ transform: Transform) -> Point {
    let device = transform.applyAffinePart(to: point) * Double(PixelGrid.one)
    if abs(device.x) + abs(device.y) < 0x1p50 { return Point(x: snap(device.x), y: snap(device.y)) }
    if !point.isFinite || !transform.isFinite { isFinite = false }
    // The bound keeps the products that clipping and curvature need finite.
    return Point(x: device.x.clamped(-0x1p400, 0x1p400), y: device.y.clamped(-0x1p400, 0x1p400))
  }

  /// Rounds to a whole number by pushing the fraction off the end of the significand.
  @inline(__always) private func snap(_ value: Double) -> Double { (value + 0x1.8p52) - 0x1.8p52 }

  @inline(__always) private func contains(_ p: Point) -> Bool {
    p.x >= 0 && p.x <= limit.x && p.y >= 0 && p.y <= limit.y
  }

  @inline(__always) private func vertex(_ p: Point) -> SIMD2<Int32> {
    SIMD2(
      Int32(truncatingIfNeeded: (p.x + 0x1.8p52).bitPattern),
      Int32(truncatingIfNeeded: (p.y + 0x1.8p52).bitPattern))
  }

  private mutating func appendClamped(_ p: Point) {
    let next = vertex(Point(x: p.x.clamped(0, limit.x), y: p.y.clamped(0, limit.y)))
    // Steps along one side of the border merge, so an outline off the canvas costs nothing later.
    if vertices.count - contourStart >= 2 {
      let (a, b) = (vertices[vertices.count - 2], vertices[vertices.count - 1])
      if runsAlongBorder(a, b) && runsAlongBorder(b, next) && runsAlongBorder(a, next) {
        vertices.count -= 1
      }
    }
    vertices.append(next)
  }

  private mutating func closeContour() {
    guard vertices.count > contourStart else { return }
    if pen != start { addLine(to: start) }
    contourEnds.append(vertices.count)
    (contourStart, isPenInside) = (vertices.count, false)
  }

  @inline(__always) private mutating func addLine(to end: Point) {
    let isInside = contains(end)
    if isPenInside && isInside { vertices.append(vertex(end)) } else { addFromOutside(to: end) }
    (pen, isPenInside) = (end, isInside)
  }

  @inline(never) private mutating func addFromOutside(to end: Point) {
    if vertices.count == contourStart { appendClamped(pen) }
    addClipped(pen, end)
  }

  /// Cuts a line where it crosses the canvas's sides, so that clamping its ends is exact.
  private mutating func addClipped(_ a: Point, _ b: Point, side: Int = 0) {
    guard side < 4 else { return appendClamped(b) }
    let edge = side == 1 ? limit.x : (side == 3 ? limit.y : 0)
    let (from, to) = side < 2 ? (a.x - edge, b.x - edge) : (a.y - edge, b.y - edge)
    guard from * to < 0 else { return addClipped(a, b, side: side + 1) }
    // Measuring from the nearer end keeps precision, and gives one answer in both directions.
    var cut =
      (abs(from), from) < (abs(to), to)
      ? a.blended(to: b, by: from / (from - to)) : b.blended(to: a, by: to / (to - from))
    if side < 2 { cut.x = edge } else { cut.y = edge }
    addClipped(a, cut, side: side + 1)
    addClipped(cut, b, side: side + 1)
  }

  /// Flattens a curve so as to keep its area in every pixel, which takes far fewer vertices than
  /// keeping close to it does.
  ///
  /// With a parameter step h, moving each vertex by -h²P″/12 makes every chord cut off as much as
  /// it adds. A pixel then errs by at most one lobe between chord and curve: h³|P′ x P″| / 62.
  /// Chords meet the curve at 1/2 ± √3/6 of their length, and the ends are put at such points.
  private mutating func add(_ curve: Cubic) {
    let (p0, p1, p2, p3) = (curve.p0, curve.p1, curve.p2, curve.p3)
    let low = Point(
      x: min(min(p0.x, p1.x), min(p2.x, p3.x)), y: min(min(p0.y, p1.y), min(p2.y, p3.y)))
    let high = Point(
      x: max(max(p0.x, p1.x), max(p2.x, p3.x)), y: max(max(p0.y, p1.y), max(p2.y, p3.y)))
    guard high.x > 0, high.y > 0, low.x < limit.x, low.y < limit.y else { return addLine(to: p3) }
    let (u, v, w) = (p1 - p0, p2 - p1, p3 - p2)
    // P′ x P″ is a quadratic whose Bézier coefficients are 18 times these three.
    let twist = 18 * max(abs(u.cross(v)), abs(u.cross(w)) / 2, abs(v.cross(w)))
    guard twist > 0 else { return addLine(to: p3) }
    let needed = twist / (62 * Self.areaTolerance * Double(PixelGrid.one * PixelGrid.one))
    guard needed < 64 * 64 * 64 else {
      let (head, tail) = curve.split(at: 0.5)
      add(head)
      return add(tail)
    }
    // Each curve's two end chords leave a lobe unpaid, which a step more keeps small on short ones.
    let count = Self.roughCubeRoot(needed) + (needed < 216 ? 2 : 1)
    let lead = 0.5 - 3.0.squareRoot() / 6
    let h = 1 / (Double(count + 1) - 2 * lead)
    // P(t) - h²P″(t)/12 in powers of t, measured from p0 so that translation changes nothing.
    let (c3, c2) = ((w - v) - (v - u), (v - u) * 3)
    let (c1, c0) = (u * 3 - c3 * (h * h / 2), c2 * (-h * h / 6))
    let base = Point(x: snap(p0.x), y: snap(p0.y))
    @inline(__always) func offset(_ step: Int) -> Point {
      let t = (Double(step) - lead) * h
      return ((c3 * t + c2) * t + c1) * t + c0
    }
    // The moved vertices stay within a small part of the hull's size from the hull.
    let margin = (high - low) * 0.25
    guard contains(low - margin), contains(high + margin) else {
      for step in 1...count {
        let point = offset(step)
        addLine(to: base + Point(x: snap(point.x), y: snap(point.y)))
      }
      return addLine(to: p3)
    }
    if vertices.count == contourStart { appendClamped(pen) }
    vertices.reserve(vertices.count + count + 1)
    let (output, origin) = (vertices.base + vertices.count, vertex(base))
    for step in 0..<count { output[step] = origin &+ vertex(offset(step &+ 1)) }
    output[count] = vertex(p3)
    vertices.count += count + 1
    (pen, isPenInside) = (p3, true)
  }

  /// The most that flattening one strand may add to or take from a pixel's area. Part of the format.
  private static var areaTolerance: Double { 0.35 / 255 }

  /// The cube root to within 4%, rounded down: a third of the exponent, taken on the bits.
  /// Its very errors are part of the format, as they decide how many chords a curve gets.
  private static func roughCubeRoot(_ value: Double) -> Int {
    Int(Double(bitPattern: value.bitPattern / 3 &+ 0x2A9F_7893_0000_0000))
  }
}
