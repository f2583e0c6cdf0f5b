import OnionskinGeometry
import OnionskinImage
import OnionskinSupport

/// Turns paths into closed polygons on the fixed-point grid, confined to the canvas.
///
/// Whatever lies outside the canvas is pressed onto its border, which changes no winding inside.
struct Flattener: ~Copyable {
  static let tooIntricate = Problem(
    "The frame's outlines need more than \(Limits.vertices) vertices. Simplify its paths.")

  /// Adding this to a `Double` rounds it to a whole number, and leaves that number in the low bits.
  private static var rounder: Double { 0x1.8p52 }

  /// Each contour ends with a copy of its first vertex.
  var vertices = Buffer<SIMD2<Int32>>()
  /// Where each contour of the last path stops in `vertices`.
  private(set) var contourEnds = Buffer<Int>()
  /// The far corner of the canvas. This and all other points here are in grid units.
  private var limit = Point.zero
  private var start = Point.zero
  private var pen = Point.zero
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
    contourStart = first
    contourEnds.count = 0
    isFinite = true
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
    if !isFinite {
      vertices.count = first
      contourEnds.count = 0
    }
  }

  /// Whether the last path, whose vertices begin at `first`, runs once round the canvas's border.
  func isBorder(from first: Int) -> Bool {
    // Steps along one side merge, so a longer contour cannot be just the border.
    let mostVertices = 12
    guard contourEnds.count == 1, vertices.count - first <= mostVertices else { return false }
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

  /// Rounds to a whole number. It is good up to 2⁵¹.
  @inline(__always) private func snap(_ value: Double) -> Double {
    (value + Self.rounder) - Self.rounder
  }

  @inline(__always) private func contains(_ p: Point) -> Bool {
    p.x >= 0 && p.x <= limit.x && p.y >= 0 && p.y <= limit.y
  }

  @inline(__always) private func vertex(_ p: Point) -> SIMD2<Int32> {
    SIMD2(
      Int32(truncatingIfNeeded: (p.x + Self.rounder).bitPattern),
      Int32(truncatingIfNeeded: (p.y + Self.rounder).bitPattern))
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
    contourStart = vertices.count
    isPenInside = false
  }

  @inline(__always) private mutating func addLine(to end: Point) {
    let isInside = contains(end)
    if isPenInside && isInside { vertices.append(vertex(end)) } else { addFromOutside(to: end) }
    pen = end
    isPenInside = isInside
  }

  @inline(never) private mutating func addFromOutside(to end: Point) {
    if vertices.count == contourStart { appendClamped(pen) }
    addClipped(pen, end)
  }

  /// Cuts a line where it crosses the canvas's sides, so that clamping its ends is exact.
  /// - Parameter side: The first side left to cut at: the left, right, top and bottom are 0 to 3.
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

  /// Adds a curve as chords that keep its area in every pixel, which takes far fewer vertices than
  /// keeping close to it does.
  private mutating func add(_ curve: Cubic) {
    let (p0, p1, p2, p3) = (curve.p0, curve.p1, curve.p2, curve.p3)
    let low = Point(
      x: min(min(p0.x, p1.x), min(p2.x, p3.x)), y: min(min(p0.y, p1.y), min(p2.y, p3.y)))
    let high = Point(
      x: max(max(p0.x, p1.x), max(p2.x, p3.x)), y: max(max(p0.y, p1.y), max(p2.y, p3.y)))
    guard high.x > 0, high.y > 0, low.x < limit.x, low.y < limit.y else { return addLine(to: p3) }
    let twist = Chords.twist(of: curve)
    guard twist > 0 else { return addLine(to: p3) }
    guard let chords = Chords(of: curve, twist: twist) else {
      let (head, tail) = curve.split(at: 0.5)
      add(head)
      return add(tail)
    }
    let count = chords.innerVertexCount
    let base = Point(x: snap(p0.x), y: snap(p0.y))
    // The moved vertices stay within a small part of the hull's size from the hull.
    let margin = (high - low) * 0.25
    guard contains(low - margin), contains(high + margin) else {
      for step in 1...count {
        let point = chords.offset(ofVertex: step)
        addLine(to: base + Point(x: snap(point.x), y: snap(point.y)))
      }
      return addLine(to: p3)
    }
    // Nothing needs clipping, so the vertices go straight into place.
    if vertices.count == contourStart { appendClamped(pen) }
    vertices.reserve(vertices.count + count + 1)
    let output = vertices.base + vertices.count
    let origin = vertex(base)
    for step in 0..<count { output[step] = origin &+ vertex(chords.offset(ofVertex: step &+ 1)) }
    output[count] = vertex(p3)
    vertices.count += count + 1
    pen = p3
    isPenInside = true
  }
}

/// The chords that stand for a cubic P(t), in grid units. docs/rasteriser.md derives them.
///
/// With a parameter step h, moving each vertex by -h²P″/12 makes every chord cut off as much as it
/// adds. A pixel then errs by at most one lobe between chord and curve. Every number here is part
/// of the format. It is beside `Flattener` so that a debug build can inline it.
private struct Chords {
  /// The most that flattening one strand may add to or take from a pixel's area.
  private static var areaTolerance: Double { 0.35 / 255 }
  /// A lobe's area is h³|P′ x P″| over this, which is 36√3 rounded down.
  private static var lobeDivisor: Double { 62 }
  /// A curve that needs this many steps is halved, so that each part gets a step that suits it.
  private static var mostSteps: Double { 64 }
  /// The two end chords are short, and each leaves half a lobe with nothing to cancel it. A curve of
  /// fewer steps than this gets one more, which makes those lobes much smaller at little cost.
  private static var fewSteps: Double { 6 }
  /// A chord meets the curve this share of its length from either end. The curve's own ends are put
  /// at such points, so that they need not move.
  private static var lead: Double { 0.5 - 3.0.squareRoot() / 6 }

  /// The vertices between the curve's two ends.
  let innerVertexCount: Int
  private let h: Double
  /// P(t) - h²P″(t)/12 in powers of t, measured from P(0) so that translation changes nothing.
  private let c0, c1, c2, c3: Point

  /// A bound on |P′ x P″|, a quadratic whose Bézier coefficients are 18 times these three.
  @inline(__always) static func twist(of curve: Cubic) -> Double {
    let (u, v, w) = sides(of: curve)
    return 18 * max(abs(u.cross(v)), abs(u.cross(w)) / 2, abs(v.cross(w)))
  }

  /// Nil if the curve needs too many steps.
  @inline(__always) init?(of curve: Cubic, twist: Double) {
    let pixelArea = Double(PixelGrid.one * PixelGrid.one)
    let stepsCubed = twist / (Self.lobeDivisor * Self.areaTolerance * pixelArea)
    guard stepsCubed < Self.cube(Self.mostSteps) else { return nil }
    let isShort = stepsCubed < Self.cube(Self.fewSteps)
    innerVertexCount = Self.roughCubeRoot(stepsCubed) + (isShort ? 2 : 1)
    h = 1 / (Double(innerVertexCount + 1) - 2 * Self.lead)
    let (u, v, w) = Self.sides(of: curve)
    c3 = (w - v) - (v - u)
    c2 = (v - u) * 3
    c1 = u * 3 - c3 * (h * h / 2)
    c0 = c2 * (-h * h / 6)
  }

  /// Where a vertex lies from the start of the curve, counting from 1.
  @inline(__always) func offset(ofVertex number: Int) -> Point {
    let t = (Double(number) - Self.lead) * h
    return ((c3 * t + c2) * t + c1) * t + c0
  }

  /// The sides of the control polygon.
  @inline(__always) private static func sides(of curve: Cubic) -> (Point, Point, Point) {
    (curve.p1 - curve.p0, curve.p2 - curve.p1, curve.p3 - curve.p2)
  }

  private static func cube(_ value: Double) -> Double { value * value * value }

  /// The cube root to within 4%, rounded down. A third of a number's bits has a third of its
  /// exponent, and the constant puts back two thirds of the exponent's bias. Even its errors are
  /// part of the format, as they decide how many chords a curve gets.
  private static func roughCubeRoot(_ value: Double) -> Int {
    Int(Double(bitPattern: (value.bitPattern / 3) &+ 0x2A9F_7893_0000_0000))
  }
}
