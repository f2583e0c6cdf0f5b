import OnionskinSupport

extension Path {
  /// The length of the outline, over all subpaths.
  public var length: Double { contours.reduce(0) { $0 + MeasuredContour($1).length } }

  /// The part of the path between two fractions of its length, each from 0 to 1. It is empty unless
  /// `start` is less than `end`.
  public func trimmed(from start: Double, to end: Double) -> Path {
    trimmed(from: start, to: end, pace: .length)
  }

  package func trimmed(from start: Double, to end: Double, pace: MeasuredContour.Pace) -> Path {
    let (start, end) = (start.clamped(0, 1), end.clamped(0, 1))
    guard start < end else { return Path() }
    if start == 0 && end == 1 { return self }
    let measured = contours.map(MeasuredContour.init)
    let total = measured.reduce(0) { $0 + $1.length }
    var passed = 0.0
    return Path(
      measured.compactMap { contour in
        let (from, to) = (start * total - passed, end * total - passed)
        passed += contour.length
        guard to > 0, from < contour.length else { return nil }
        return from <= 0 && to >= contour.length
          ? contour.contour : contour.part(from: from, to: to, pace: pace)
      })
  }

  /// The painted stretches of a dash pattern, which starts afresh on each subpath.
  package func dashes(_ pattern: [Double], phase: Double) throws -> [Contour] {
    // With an odd count, painted and empty lengths swap on the second pass.
    let pattern = (pattern.count % 2 == 1 ? pattern + pattern : pattern).map { max(0, $0) }
    let period = pattern.reduce(0, +)
    guard period > 0, period.isFinite, phase.isFinite else { return contours }
    var dashes: [Contour] = []
    var budget = Double(Limits.dashes)
    for contour in contours.map(MeasuredContour.init) {
      budget -= contour.length / period * Double(pattern.count / 2)
      guard budget >= 0 else {
        throw Problem("A stroke has more than \(Limits.dashes) dashes. Lengthen its pattern.")
      }
      let first = dashes.count
      let lead = phase.truncatingRemainder(dividingBy: period)
      var position = lead < 0 ? -lead - period : -lead
      var index = 0
      var coversStart = false
      var coversEnd = false
      while position < contour.length {
        let end = position + pattern[index]
        if end > 0 || position == 0 {
          var dash = contour.part(from: position, to: end)
          if dash.segments.isEmpty {
            // A dash of no length still has caps, which need a direction.
            let (point, direction) = contour.pose(at: position)
            let negligibleLength = 1e-7
            dash.segments = [
              .init(curve: Cubic(line: point, point + direction * negligibleLength), isLine: true)
            ]
          }
          coversStart = coversStart || position <= 0
          coversEnd = end >= contour.length
          dashes.append(dash)
        }
        position = end + pattern[index + 1]
        index = (index + 2) % pattern.count
      }
      guard contour.contour.isClosed, coversStart, coversEnd else { continue }
      // A dash that runs through the start of a closed subpath is one dash, with a join.
      if dashes.count - first == 1 {
        dashes[first] = contour.contour
      } else {
        let opening = dashes.remove(at: first)
        dashes[dashes.count - 1].segments += opening.segments
      }
    }
    return dashes
  }
}
