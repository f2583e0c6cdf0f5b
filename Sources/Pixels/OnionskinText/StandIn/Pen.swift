/// An elliptical nib, which turns the lines of a skeleton into outlines. Its lengths are in ems.
struct Pen {
  /// How a stroke stops.
  enum Ending {
    /// Square to its direction, where the line does.
    case flush
    /// The same, but half a pen further on, as the arms of an E do.
    case square
    /// Level with a guide, as the feet of an A are.
    case level
  }

  /// How far an outline may stray from the true curve.
  private static let tolerance = 0.0004
  /// A dot must be wider than a stem to look as dark.
  private static let dotWidening = 1.22
  private static let leastDot = 0.07
  private static let serifReach = 0.055

  /// The thickness of an upright stroke.
  var width: Double
  /// The thickness of a level stroke.
  var height: Double
  var isRound = false
  var hasSerifs = false
  /// How far every edge is moved outwards.
  var spread = 0.0

  var dotDiameter: Double { max(width * Self.dotWidening, Self.leastDot) }

  /// The same pen, no thicker than a limit.
  func limited(to greatest: Double) -> Pen {
    var pen = self
    let factor = min(1, greatest / width)
    pen.width *= factor
    pen.height *= factor
    pen.hasSerifs = false
    return pen
  }

  func dot(at center: Point) -> Path {
    var line = Path()
    line.move(to: center)
    line.addLine(to: center + Point(x: Self.tolerance, y: 0))
    return Self.outline(of: line, StrokeStyle(width: dotDiameter + 2 * spread, cap: .round))
  }

  /// The inside of a closed contour, and its stroke.
  func fill(_ contour: Contour) -> Path {
    var outline = stroke(contour)
    // The two must wind the same way, or they would cancel where they overlap.
    let isAlike = (Path([contour]).signedArea > 0) == (dot(at: .zero).signedArea > 0)
    outline.append(Path([isAlike ? contour : contour.reversed]))
    return outline
  }

  func stroke(_ contour: Contour, start: Ending = .flush, end: Ending = .flush) -> Path {
    guard !contour.segments.isEmpty else { return dot(at: contour.start) }
    let nib = Point(x: width + 2 * spread, y: height + 2 * spread)
    guard nib.x > 0, nib.y > 0 else { return Path() }
    // Where y is stretched by this, the nib is a circle.
    let stretch = nib.x / nib.y
    var points = Path([contour]).applying(.scale(x: 1, y: stretch)).contours[0]
      .polyline(within: Self.tolerance)
    guard var box = Rect(around: points)?.inset(by: -nib.x / 2) else { return Path() }
    if !isRound && !contour.isClosed {
      points.append(extended(points.suffix(2), end, nib: nib.x))
      points.insert(extended(points.prefix(2).reversed()[...], start, nib: nib.x), at: 0)
    }
    var line = Path(points.map { .line(to: $0) })
    if contour.isClosed { line.close() }
    let style = StrokeStyle(
      width: nib.x, cap: isRound ? .round : .butt, join: isRound ? .round : .miter)
    var outline = Self.outline(of: line, style)
    if !isRound {
      if Self.hasSlantedFoot(contour, start: start, end: end) {
        box.x -= nib.x
        box.width += 2 * nib.x
      }
      outline = outline.clipped(to: box)
    }
    outline = outline.applying(.scale(x: 1, y: 1 / stretch))
    if hasSerifs {
      if start == .level { outline.append(serif(at: contour.start)) }
      if end == .level { outline.append(serif(at: contour.reversed.start)) }
    }
    return outline
  }

  /// The point that carries a line on beyond the second of two points.
  private func extended(_ last: ArraySlice<Point>, _ ending: Ending, nib: Double) -> Point {
    let tip = last[last.endIndex - 1]
    let length =
      switch ending {
      case .flush: max(0, spread)
      case .square: nib / 2
      case .level: 2 * nib
      }
    return tip + ((tip - last[last.startIndex]).direction ?? .zero) * length
  }

  /// Such a foot reaches further to the side than the pen does.
  static func hasSlantedFoot(_ contour: Contour, start: Ending, end: Ending) -> Bool {
    [(start, contour.segments.first), (end, contour.segments.last)]
      .contains { ending, segment in ending == .level && segment?.curve.p0.x != segment?.curve.p3.x
      }
  }

  private func serif(at foot: Point) -> Path {
    let reach = Point(x: width / 2 + Self.serifReach + spread, y: 0)
    let bar = Path([.move(to: foot - reach), .line(to: foot + reach)])
    return Self.outline(of: bar, StrokeStyle(width: height + 2 * spread))
  }

  private static func outline(of line: Path, _ style: StrokeStyle) -> Path {
    // Only a stroke with millions of vertices throws.
    (try? line.outline(of: style, tolerance: tolerance)) ?? Path()
  }
}
