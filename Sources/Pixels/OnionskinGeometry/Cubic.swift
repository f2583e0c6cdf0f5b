/// A cubic Bézier curve.
@usableFromInline
package struct Cubic: Hashable, Sendable {
  @usableFromInline package var p0, p1, p2, p3: Point

  @inlinable package init(_ p0: Point, _ p1: Point, _ p2: Point, _ p3: Point) {
    self.p0 = p0
    self.p1 = p1
    self.p2 = p2
    self.p3 = p3
  }

  /// A line by degree elevation, which puts the handles at its thirds.
  @inlinable package init(line a: Point, _ b: Point) {
    self.init(a, a.blended(to: b, by: 1.0 / 3), b.blended(to: a, by: 1.0 / 3), b)
  }

  /// A quadratic curve by degree elevation.
  @inlinable package init(quadratic a: Point, _ control: Point, _ b: Point) {
    self.init(a, a.blended(to: control, by: 2.0 / 3), b.blended(to: control, by: 2.0 / 3), b)
  }

  @inlinable package func split(at t: Double) -> (Cubic, Cubic) {
    let (a, b, c) = (
      p0.blended(to: p1, by: t), p1.blended(to: p2, by: t), p2.blended(to: p3, by: t)
    )
    let (d, e) = (a.blended(to: b, by: t), b.blended(to: c, by: t))
    let middle = d.blended(to: e, by: t)
    return (Cubic(p0, a, d, middle), Cubic(middle, e, c, p3))
  }

  @inlinable package func point(at t: Double) -> Point { split(at: t).0.p3 }

  @inlinable package func velocity(at t: Double) -> Point {
    let (a, b, c) = (p1 - p0, p2 - p1, p3 - p2)
    return a.blended(to: b, by: t).blended(to: b.blended(to: c, by: t), by: t) * 3
  }

  /// The direction of travel at the start, which a handle of no length does not spoil.
  var startDirection: Point? {
    (p1 - p0).direction ?? (p2 - p0).direction ?? (p3 - p0).direction
  }

  var endDirection: Point? { reversed.startDirection.map { $0 * -1 } }

  /// The length of the control polygon, which the curve's own cannot exceed.
  var hullLength: Double { (p1 - p0).length + (p2 - p1).length + (p3 - p2).length }

  package var reversed: Cubic { Cubic(p3, p2, p1, p0) }

  /// How many equal steps of the parameter keep every chord within `tolerance` (Wang's bound).
  ///
  /// A chord over a step h strays by at most h² |P″| / 8, and |P″| is at most 6 times `bend`, the
  /// larger second difference of the control points. So n steps stray by at most ¾ bend / n².
  package func steps(within tolerance: Double) -> Double {
    let bend = max(((p2 - p1) - (p1 - p0)).length, ((p3 - p2) - (p2 - p1)).length)
    return (0.75 * bend / tolerance).squareRoot().rounded(.up)
  }

  /// The parameters strictly inside the curve at which x or y turns back.
  var extrema: [Double] {
    let (u, v, w) = (p1 - p0, p2 - p1, p3 - p2)
    return [(u.x, v.x, w.x), (u.y, v.y, w.y)].flatMap { u, v, w -> [Double] in
      // The roots of a t² + 2 b t + u, in the form that survives a = 0.
      let (a, b) = (u - 2 * v + w, v - u)
      let root = (b * b - a * u).squareRoot()
      let q = b < 0 ? root - b : -root - b
      return [q / a, u / q].filter { $0 > 0 && $0 < 1 }
    }
  }
}
