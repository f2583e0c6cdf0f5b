import OnionskinDrawing
import OnionskinSupport

/// A drawing and its canvas, which depend on nothing but a seed.
///
/// The frozen hashes are of these drawings, so no number here may change, nor the order in which
/// random numbers are taken. Only `SeededRandom.uniform` and `Math` are used, which give the same
/// bits on every machine.
struct SeededDrawing {
  /// What a drawing is meant to exercise. Seeds take the families in turn.
  enum Family: CaseIterable {
    case curves, lattice, strands, knot, stroke, gradient, shadow, groups
  }

  let family: Family
  let width: Int
  let height: Int
  let scale: Double
  let drawing: Drawing

  init(seed: Int) {
    family = Family.allCases[seed % Family.allCases.count]
    var maker = DrawingMaker(seed: seed)
    scale = maker.pick([1, 1, 2, 3, 1.37])
    // Most canvases cross one border between bands, and a few cross many.
    let longest = maker.chance(0.04) ? 200 : 56
    width = maker.whole(17, longest)
    height = maker.whole(17, longest)
    maker.size = Point(x: Double(width) / scale, y: Double(height) / scale)
    maker.pixel = 1 / scale
    switch family {
    case .curves: drawing = maker.curves()
    case .lattice: drawing = maker.fill(maker.lattice())
    case .strands: drawing = maker.fill(maker.strands())
    case .knot: drawing = maker.knot()
    case .stroke: drawing = maker.stroke()
    case .gradient: drawing = maker.gradientFill()
    case .shadow: drawing = maker.shadow(depth: 1)
    case .groups: drawing = maker.groups(depth: 3)
    }
  }
}

/// Makes random parts of drawings for a canvas.
struct DrawingMaker {
  private var random: SeededRandom
  /// The canvas, in points.
  var size = Point(x: 48, y: 48)
  /// The side of a pixel, in points.
  var pixel = 1.0

  init(seed: Int) { random = SeededRandom(seed: UInt64(seed)) }

  // MARK: Numbers

  mutating func number(_ low: Double, _ high: Double) -> Double { random.uniform(low, high) }

  mutating func whole(_ low: Int, _ high: Int) -> Int { Int(number(Double(low), Double(high + 1))) }

  mutating func chance(_ probability: Double) -> Bool { number(0, 1) < probability }

  mutating func pick<Option>(_ options: [Option]) -> Option { options[whole(0, options.count - 1)] }

  /// A number that is as likely to lie in one octave as in another.
  mutating func magnitude(_ low: Double, _ high: Double) -> Double {
    Math.exp(number(Math.log(low), Math.log(high)))
  }

  /// A point between two fractions of the canvas's size.
  mutating func point(_ low: Double = -0.15, _ high: Double = 1.15) -> Point {
    Point(x: size.x * number(low, high), y: size.y * number(low, high))
  }

  mutating func offset(upTo reach: Double) -> Point {
    Point(x: number(-reach, reach), y: number(-reach, reach))
  }

  mutating func color() -> Color {
    let alpha = chance(0.5) ? 1 : number(0.3, 1)
    return Color(red: number(-0.1, 1.1), green: number(0, 1), blue: number(0, 1), alpha: alpha)
  }

  mutating func rule() -> FillRule { pick([.nonZero, .evenOdd]) }

  /// An affine or perspective map that keeps the middle of the canvas near where it is.
  mutating func transform() -> Transform {
    let middle = size * 0.5
    var map = Transform.scale(x: number(0.6, 1.5), y: number(0.6, 1.5) * pick([1, 1, -1]))
    if chance(0.7) { map = map.then(.rotation(number(-3, 3))) }
    if chance(0.3) {
      // The steepest put a part of the canvas behind the eye.
      let steepness = chance(0.1) ? 3 : 0.4
      map.p = number(-steepness, steepness) / size.x
      map.q = number(-steepness, steepness) / size.y
    }
    return Transform.translation(middle * -1).then(map).then(.translation(point(0.4, 0.6)))
  }

  // MARK: Paths

  /// Lines and curves that cross one another and leave the canvas.
  mutating func scribble(segments: Int) -> Path {
    var path = Path([.move(to: point(0.2, 0.8))])
    for _ in 0..<segments {
      switch whole(0, 3) {
      case 0: path.addLine(to: point())
      case 1: path.addQuadCurve(to: point(), control: point())
      case 2: path.addCurve(to: point(), control1: point(), control2: point())
      default: path.addCurve(to: point(), control1: point(-9, 10), control2: point())
      }
    }
    if chance(0.6) { path.close() }
    return path
  }

  mutating func shape() -> Path {
    let corner = point(-0.1, 0.35)
    let extent = point(0.4, 0.9)
    let box = Rect(x: corner.x, y: corner.y, width: extent.x, height: extent.y)
    switch whole(0, 7) {
    case 0: return Path(rect: box)
    case 1: return Path(ellipseIn: box)
    case 2: return Path(roundedRect: box, cornerRadius: number(0.2, 9))
    case 3: return Path(scribble(segments: 3).elements + scribble(segments: 4).elements)
    default: return scribble(segments: whole(3, 14))
    }
  }

  /// A shape, or now and then a rectangle that holds the whole canvas.
  mutating func region() -> Path {
    chance(0.15) ? Path(rect: Rect(x: -1, y: -1, width: 999, height: 999)) : shape()
  }

  /// A disc in the middle of the canvas, which every `transform()` leaves in view.
  var disc: Path {
    Path(ellipseIn: Rect(x: size.x * 0.4, y: size.y * 0.4, width: size.x / 5, height: size.y / 5))
  }

  /// Corners on half pixels, which put edges on pixel borders, through corners and on one another.
  mutating func lattice() -> Path {
    let corners = (0..<whole(5, 40)).map { _ in
      Point(x: Double(whole(-2, 24)), y: Double(whole(-2, 24))) * (pixel / 2)
    }
    return Path(polygon: corners)
  }

  /// Two to four rings that nearly coincide, so that as many strands share each pixel. Their sides
  /// are short enough for a pixel's edges to number on either side of `StrandResolver`'s limit.
  mutating func strands() -> Path {
    var path = Path()
    let middle = point(0.4, 0.6)
    let radius = number(2, 8) * pixel
    let density = pick([1.0, 1, 3])
    for _ in 0..<whole(2, 4) {
      let center = middle + offset(upTo: 0.5 * pixel)
      let count = Int(magnitude(8, 300) * density)
      let step = pick([2, -2]) * Double.pi / Double(count)
      let roughness = pick([0, 0.02, 0.1]) * pixel
      let corners = (0..<count).map { index in
        center + Point(angle: Double(index) * step, radius: radius + number(0, roughness))
      }
      path.append(Path(polygon: corners))
    }
    return path
  }

  // MARK: Drawings

  mutating func fill(_ path: Path) -> Drawing {
    var drawing = Drawing()
    if chance(0.3) { drawing.fill(region(), with: color()) }
    drawing.fill(path, with: color(), rule: rule())
    return drawing
  }

  /// A shape under curves of all sizes, which take every number of chords.
  mutating func curves() -> Drawing {
    var drawing = fill(shape())
    var path = Path()
    for _ in 0..<whole(0, 40) {
      let start = point(0, 1)
      let reach = magnitude(0.3, 12) * pixel
      path.move(to: start)
      path.addCurve(
        to: start + offset(upTo: reach), control1: start + offset(upTo: reach),
        control2: start + offset(upTo: reach))
    }
    drawing.fill(path, with: color(), rule: rule())
    return drawing
  }

  /// From a handful of edges in a pixel to more than are measured exactly.
  mutating func knot() -> Drawing {
    let isVast = chance(0.03)
    let count = Int(isVast ? magnitude(500, 6000) : magnitude(8, 260))
    let reach = (isVast ? 0.45 : number(0.7, 4)) * pixel
    let center = isVast ? Point(x: 8.5, y: 8.5) * pixel : point(0.3, 0.7)
    let path = Path(polygon: (0..<count).map { _ in center + offset(upTo: reach) })
    if !isVast && chance(0.5) { return fill(path) }
    var drawing = Drawing()
    if isVast || chance(0.7) {
      // A non-zero fill of so many edges is nearly solid, which hides how it was measured.
      drawing.fill(path, with: .black, rule: .evenOdd)
      return drawing
    }
    let style = StrokeStyle(width: magnitude(0.05, 2) * pixel, join: .bevel)
    drawing.stroke(Path(Array(path.elements.prefix(50))), with: color(), style: style)
    return drawing
  }

  mutating func strokeStyle() -> StrokeStyle {
    var style = StrokeStyle(
      width: magnitude(0.2, 9) * pixel, cap: pick([.butt, .round, .square]),
      join: pick([.miter, .round, .bevel]), miterLimit: pick([1, 2, 10, .infinity]))
    if chance(0.4) {
      style.dashes = (0..<whole(1, 4)).map { _ in magnitude(1, 9) * pixel }
      if style.dashes.count > 2 { style.dashes[0] *= pick([0, 1]) }
      style.dashPhase = number(-9, 9)
    }
    return style
  }

  mutating func stroke() -> Drawing {
    var drawing = Drawing()
    let path = chance(0.5) ? shape() : scribble(segments: whole(2, 4))
    drawing.stroke(path, with: color(), style: strokeStyle())
    return drawing
  }

  mutating func gradient() -> Gradient {
    var location = number(-0.2, 0.3)
    let stops = (0..<whole(1, 5)).map { index in
      // Two stops at one place make a hard edge.
      if index > 0 && chance(0.85) { location += number(0.05, 0.5) }
      return Gradient.Stop(
        index == 2 && chance(0.5) ? color().faded(by: 0.02) : color(), at: location)
    }
    return Gradient(
      pick([.axial, .radial, .conic]), stops: stops, start: point(0.2, 0.8), end: point())
  }

  mutating func gradientFill() -> Drawing {
    var content = Drawing()
    content.fill(region(), with: gradient(), rule: rule())
    var drawing = chance(0.4) ? fill(shape()) : Drawing()
    let isMoved = chance(0.4)
    if isMoved { content.fill(disc, with: gradient()) }
    drawing.draw(content, transform: isMoved ? transform() : .identity)
    return drawing
  }

  /// A shadow on each of the grids that a blur can use: half pixels, pixels, and coarser.
  mutating func shadow(depth: Int) -> Drawing {
    var caster = fill(shape())
    let isMoved = chance(0.3)
    if isMoved { caster.fill(disc, with: color()) }
    if depth > 0 && chance(0.3) { caster.draw(anything(depth: depth - 1)) }
    let radius = chance(0.1) ? pick([0, 3, 16]) : magnitude(0.05, 26)
    var content = Drawing()
    content.drawShadow(
      of: caster, color: color(), offset: offset(upTo: 4 * pixel), radius: radius * pixel)
    if chance(0.3) { content.draw(caster) }
    var drawing = Drawing()
    drawing.draw(content, transform: isMoved ? transform() : .identity)
    return drawing
  }

  mutating func anything(depth: Int) -> Drawing {
    switch whole(0, depth > 0 ? 11 : 6) {
    case 0...2: fill(region())
    case 3: stroke()
    case 4, 5: gradientFill()
    case 6: shadow(depth: depth)
    default: groups(depth: depth - 1)
    }
  }

  /// Every way to put one drawing in another.
  mutating func groups(depth: Int) -> Drawing {
    var drawing = fill(shape())
    for _ in 0..<whole(1, 2) {
      var content = anything(depth: depth)
      // Light that is added inside a group shows whether the group is composited on its own.
      if chance(0.3) { content.add(fill(shape())) }
      switch whole(0, 6) {
      case 0: drawing.draw(content, opacity: pick([0.5, 0.997, 0.9985, 0.001, number(0, 1)]))
      case 1: drawing.draw(content, transform: transform(), opacity: pick([1, 1, 0.7, 1.5]))
      case 2: drawing.draw(content.clipped(to: region(), rule: rule()))
      case 3: drawing.draw(content, mask: anything(depth: 0))
      case 4:
        drawing.draw(
          content, transform: transform(), opacity: number(0.2, 1), mask: anything(depth: 0))
      case 5: drawing.add(content)
      default: drawing.draw(content.tinted(by: color()))
      }
    }
    return drawing
  }
}
