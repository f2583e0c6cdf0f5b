import OnionskinSupport

extension Path {
  /// Adds a line to the start of an arc, even one of no length, and then the arc.
  ///
  /// As in Core Graphics, the arc becomes whole quarter turns counted from `startAngle` and one
  /// remainder. That decides which elements pair up in a morph.
  /// - Parameters:
  ///   - center: The centre of the circle.
  ///   - radius: The radius of the circle.
  ///   - startAngle: Where the arc starts, in radians from the positive x axis.
  ///   - sweep: How far it turns, in radians; clockwise on screen if positive.
  public mutating func addArc(center: Point, radius: Double, startAngle: Double, sweep: Double) {
    addLine(to: center + Point(angle: startAngle, radius: radius))
    continueArc(center: center, radius: radius, startAngle: startAngle, sweep: sweep)
  }

  /// Adds a line towards `corner` and an arc that rounds the turn from there towards `end`.
  public mutating func addArc(corner: Point, towards end: Point, radius: Double) {
    guard let start = currentPoint, let incoming = (corner - start).direction,
      let outgoing = (end - corner).direction, abs(incoming.cross(outgoing)) > 1e-12, radius > 0
    else { return addLine(to: corner) }
    let sweep = Math.atan2(incoming.cross(outgoing), incoming.dot(outgoing))
    let inwards = incoming.normal * (sweep > 0 ? 1 : -1)
    let touch = corner - incoming * (radius * Math.tan(abs(sweep) / 2))
    addArc(
      center: touch + inwards * radius, radius: radius, startAngle: (inwards * -1).angle,
      sweep: sweep)
  }

  /// Adds an arc that starts at the current point.
  mutating func continueArc(
    center: Point, radius: Double, startAngle: Double, sweep: Double
  ) {
    // More turns than this add only windings, which no one can count on screen.
    var left = abs(sweep).clamped(0, 2000 * .pi)
    var angle = startAngle
    // The slack keeps rounding error from adding a sliver after a whole quarter.
    while left > 1e-9 {
      let step = (sweep < 0 ? -1 : 1) * (left < .pi / 2 + 1e-9 ? left : .pi / 2)
      let (from, to) = (
        Point(angle: angle, radius: radius), Point(angle: angle + step, radius: radius)
      )
      // Handles of this many radii put the curve's midpoint exactly on the circle.
      let handle = 4.0 / 3 * Math.tan(step / 4)
      addCurve(
        to: center + to, control1: center + from + from.normal * handle,
        control2: center + to - to.normal * handle)
      angle += step
      left -= abs(step)
    }
  }

  /// The signed sweep from one angle to another in one direction. A difference of just one turn is
  /// a full circle whichever way it points.
  package static func sweep(from start: Double, to end: Double, increasing: Bool) -> Double {
    let sign = increasing ? 1.0 : -1.0
    let turn = 2 * Double.pi
    let ahead = (end - start) * sign
    // Angles often pass through `Float`, whose 2π is out by 3e-7.
    if abs(abs(ahead) - turn) <= 1e-6 { return sign * turn }
    return sign * (ahead < 0 ? ahead - turn * (ahead / turn).rounded(.down) : ahead)
  }
}
