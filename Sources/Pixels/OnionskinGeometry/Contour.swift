import OnionskinSupport

/// One subpath as explicit segments, each with its own start.
package struct Contour: Sendable {
  package struct Segment: Sendable {
    package var curve: Cubic
    package var isLine: Bool

    /// How many chords keep within `tolerance` of it.
    package func steps(within tolerance: Double) -> Int {
      let mostSteps = 4096.0
      return isLine ? 1 : Int(curve.steps(within: tolerance).clamped(1, mostSteps))
    }

    var element: Path.Element {
      isLine ? .line(to: curve.p3) : .curve(to: curve.p3, control1: curve.p1, control2: curve.p2)
    }
  }

  package var start: Point
  /// If the contour is closed, these end at `start`.
  package var segments: [Segment] = []
  package var isClosed = false

  package init(start: Point, segments: [Segment] = [], isClosed: Bool = false) {
    self.start = start
    self.segments = segments
    self.isClosed = isClosed
  }

  var end: Point { segments.last?.curve.p3 ?? start }

  package var reversed: Contour {
    Contour(
      start: end,
      segments: segments.reversed().map { Segment(curve: $0.curve.reversed, isLine: $0.isLine) },
      isClosed: isClosed)
  }

  /// The start and then points along the contour, with chords within `tolerance` of it.
  package func polyline(within tolerance: Double) -> [Point] {
    var points = [start]
    for segment in segments {
      let steps = segment.steps(within: tolerance)
      for step in 1...steps { points.append(segment.curve.point(at: Double(step) / Double(steps))) }
    }
    return points
  }
}

extension Path {
  package init(_ contours: [Contour]) {
    self.init()
    for contour in contours {
      move(to: contour.start)
      for segment in contour.segments { append(segment.element) }
      if contour.isClosed { close() }
    }
  }

  package var contours: [Contour] {
    var contours: [Contour] = []
    for element in elements {
      if case .move(let start) = element {
        contours.append(Contour(start: start))
        continue
      }
      if let last = contours.last, last.isClosed { contours.append(Contour(start: last.start)) }
      let last = contours.count - 1
      let (start, end) = (contours[last].start, contours[last].end)
      if let curve = element.cubic(from: end) {
        contours[last].segments.append(.init(curve: curve, isLine: element == .line(to: curve.p3)))
      } else {
        if end != start {
          contours[last].segments.append(.init(curve: Cubic(line: end, start), isLine: true))
        }
        contours[last].isClosed = true
      }
    }
    return contours
  }
}
