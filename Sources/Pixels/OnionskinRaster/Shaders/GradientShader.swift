import Glibc
import OnionskinDrawing
import OnionskinImage

/// Finds the colour that a gradient gives to each pixel of the frame.
///
/// It finds the places of a row's pixels along the gradient, and then colours each run of places
/// that lies between the same two stops.
struct GradientShader {
  /// Places from `low` up to `high` whose colours follow one rule.
  private struct Stretch {
    var low = -Double.infinity
    var high = Double.infinity
    /// The stops that it lies between; nil if it is all of `color`.
    var stops: (before: Gradient.Stop, after: Gradient.Stop)?
    var color = Color.clear
  }

  private let gradient: Gradient
  /// Maps the frame to the gradient's own space.
  private let fromFrame: Transform

  /// Nil if the gradient is collapsed to a line or a point.
  init?(_ gradient: Gradient, transform: Transform) {
    guard let inverse = transform.inverse else { return nil }
    self.gradient = gradient
    fromFrame = inverse
  }

  /// Writes the gradient's premultiplied pixels over the whole of `canvas`.
  func shade(_ canvas: Canvas, on bench: Workbench) {
    let box = canvas.box
    bench.prepareRows(length: box.width)
    var places = bench.row(0, of: Double.self)
    var placesAbove = bench.row(1, of: Double.self)
    let ys = bench.row(2, of: Double.self)
    for y in box.rows {
      bench.mapCenters(inRow: y, of: box, by: fromFrame, xs: places, ys: ys)
      findPlaces(xs: places, ys: ys, count: box.width, kernels: bench.kernels)
      let line = canvas.address(x: box.left, y: y)
      // Most gradients run straight across or straight down.
      if y > box.top && memcmp(places, placesAbove, 8 * box.width) == 0 {
        line.update(from: line - canvas.stride, count: box.width)
      } else if memcmp(places, places + 1, 8 * (box.width - 1)) == 0 {
        color(places, count: 1, into: line, kernels: bench.kernels)
        bench.kernels.flood(line, count: box.width, color: line[0], replaces: true)
      } else {
        color(places, count: box.width, into: line, kernels: bench.kernels)
      }
      swap(&places, &placesAbove)
    }
  }

  /// The places that are not clear. Outside 0 to 1, the end colours continue only if asked to.
  private var reach: (low: Double, high: Double) {
    (gradient.extendsBefore ? -.infinity : 0, gradient.extendsAfter ? .infinity : 1)
  }

  /// Replaces each point's x with its place.
  private func findPlaces(
    xs: UnsafeMutablePointer<Double>, ys: UnsafePointer<Double>, count: Int, kernels: KernelTable
  ) {
    let start = SIMD2(gradient.start.x, gradient.start.y)
    let line = gradient.end - gradient.start
    let axis = SIMD2(line.x, line.y)
    if let radii = gradient.radii {
      return kernels.placeOnCircles(
        xs: xs, ys: ys, count: count, start: start, axis: axis, radii: (radii.start, radii.end),
        reach: reach)
    }
    switch gradient.kind {
    case .axial: kernels.placeOnLine(xs: xs, ys: ys, count: count, start: start, axis: axis)
    case .radial: kernels.placeOnEllipse(xs: xs, ys: ys, count: count, start: start, axis: axis)
    case .conic:
      let zero = line.direction ?? Point(x: 1, y: 0)
      kernels.placeOnTurn(xs: xs, ys: ys, count: count, start: start, axis: SIMD2(zero.x, zero.y))
    }
  }

  private func color(
    _ places: UnsafePointer<Double>, count: Int, into line: UnsafeMutablePointer<UInt32>,
    kernels: KernelTable
  ) {
    var start = 0
    while start < count {
      let stretch = stretch(at: places[start])
      var end = start + 1
      if places[start].isNaN {
        while end < count && places[end].isNaN { end += 1 }
      } else {
        end += kernels.countPlaces(
          places + end, count: count - end, low: stretch.low, high: stretch.high)
      }
      if let (before, after) = stretch.stops {
        let change = (
          after.location - before.location, after.color.channels - before.color.channels
        )
        kernels.blendStops(
          at: places + start, count: end - start, from: (before.location, before.color.channels),
          change: change, into: line + start)
      } else {
        (line + start).update(
          repeating: UInt32(packing: stretch.color.premultiplied), count: end - start)
      }
      start = end
    }
  }

  /// A place is coloured by the first stop that lies past it, and the stop before that one.
  private func stretch(at place: Double) -> Stretch {
    let (first, last) = reach
    if place < first { return Stretch(high: first) }
    if place > last { return Stretch(low: last.nextUp) }
    let isEndless = gradient.extendsBefore && gradient.extendsAfter
    if place.isNaN && (gradient.radii != nil || !isEndless) { return Stretch() }
    var stretch = Stretch(low: first, high: last.nextUp)
    var previous: Gradient.Stop?
    for stop in gradient.stops {
      if stop.location > place {
        stretch.high = min(stretch.high, stop.location)
        stretch.stops = previous.map { ($0, stop) }
        stretch.color = stop.color
        return stretch
      }
      if stop.location > stretch.low { stretch.low = stop.location }
      previous = stop
    }
    stretch.color = previous?.color ?? .clear
    return stretch
  }
}
