import OnionskinSupport

/// Reads the `d` attribute of an SVG path.
struct SVGPathParser {
  let bytes: [UInt8]
  var index = 0
  var path = Path()

  mutating func parse() throws -> Path {
    var command: Character?
    var previous: Character = "Z"
    while let next = skipSeparators() {
      if next.isLetter {
        command = next
        index += 1
      }
      guard let letter = command, !path.elements.isEmpty || "Mm".contains(letter) else {
        throw problem(path.elements.isEmpty ? "M to begin" : "a command")
      }
      let upper = letter.uppercased().first ?? letter
      try add(upper, after: previous, origin: letter == upper ? .zero : path.currentPoint ?? .zero)
      previous = upper
      // Further pairs after a move are lines, and nothing repeats a close.
      if upper == "M" { command = letter == upper ? "L" : "l" }
      if upper == "Z" { command = nil }
    }
    return path
  }

  private mutating func add(_ command: Character, after previous: Character, origin: Point) throws {
    let pen = path.currentPoint ?? .zero
    func mirroredHandle(after kinds: String) -> Point {
      guard kinds.contains(previous), let handle = path.elements.last?.points.dropLast().last
      else { return pen }
      return pen + (pen - handle)
    }
    switch command {
    case "M": path.move(to: try point() + origin)
    case "L": path.addLine(to: try point() + origin)
    case "H": path.addLine(to: Point(x: try number() + origin.x, y: pen.y))
    case "V": path.addLine(to: Point(x: pen.x, y: try number() + origin.y))
    case "C", "S":
      let first = command == "C" ? try point() + origin : mirroredHandle(after: "CS")
      let second = try point() + origin
      path.addCurve(to: try point() + origin, control1: first, control2: second)
    case "Q", "T":
      let control = command == "Q" ? try point() + origin : mirroredHandle(after: "QT")
      path.addQuadCurve(to: try point() + origin, control: control)
    case "A":
      let radii = try point()
      let degrees = try number()
      let isLarge = try flag()
      let isClockwise = try flag()
      addArc(
        from: pen, to: try point() + origin, radii: radii, tilt: degrees * .pi / 180,
        isLarge: isLarge, isClockwise: isClockwise)
    case "Z": path.close()
    default:
      index -= 1
      throw problem("one of the commands M L H V C S Q T A Z")
    }
  }

  /// Finds the centre in the space where the ellipse is a unit circle.
  private mutating func addArc(
    from start: Point, to end: Point, radii: Point, tilt: Double, isLarge: Bool, isClockwise: Bool
  ) {
    guard start != end else { return }
    let stretch = Transform.scale(x: abs(radii.x), y: abs(radii.y)).then(.rotation(tilt))
    guard let half = stretch.inverse?.apply(to: (end - start) * 0.5), let along = half.direction
    else { return path.addLine(to: end) }
    // Radii too small to span the chord grow until they do.
    let radius = max(1, half.length)
    let rise = max(0, radius * radius - half.dot(half)).squareRoot()
    let center = half + along.normal * (isLarge == isClockwise ? -rise : rise)
    let (from, to) = ((center * -1).angle, (half * 2 - center).angle)
    var arc = Path([.move(to: .zero)])
    arc.continueArc(
      center: center, radius: radius, startAngle: from,
      sweep: Path.sweep(from: from, to: to, increasing: isClockwise))
    let curves = arc.applying(stretch.then(.translation(start))).elements.dropFirst()
    for element in curves.dropLast() { path.append(element) }
    guard case .curve(_, let first, let second) = curves.last else { return path.addLine(to: end) }
    path.addCurve(to: end, control1: first, control2: second)
  }

  private mutating func point() throws -> Point { Point(x: try number(), y: try number()) }

  private mutating func flag() throws -> Bool {
    guard let digit = skipSeparators(), take("01") else { throw problem("a flag, 0 or 1") }
    return digit == "1"
  }

  private mutating func number() throws -> Double {
    skipSeparators()
    let start = index
    take("+-")
    while take("0123456789") {}
    if take(".") { while take("0123456789") {} }
    if take("eE") {
      take("+-")
      while take("0123456789") {}
    }
    guard let value = Double(String(decoding: bytes[start..<index], as: UTF8.self)), value.isFinite
    else {
      index = start
      throw problem("a finite number")
    }
    return value
  }

  @discardableResult private mutating func take(_ set: String) -> Bool {
    guard index < bytes.count, set.utf8.contains(bytes[index]) else { return false }
    index += 1
    return true
  }

  @discardableResult private mutating func skipSeparators() -> Character? {
    while take(" ,\t\n\r\u{C}") {}
    return index < bytes.count ? Character(Unicode.Scalar(bytes[index])) : nil
  }

  private func problem(_ wanted: String) -> Problem {
    let rest = String(decoding: bytes[index...].prefix(12), as: UTF8.self)
    let found = rest.isEmpty ? "the end" : "'\(rest)'"
    return Problem("SVG path data needs \(wanted) at byte \(index), but has \(found).")
  }
}
