import OnionskinDrawing
import OnionskinGeometry

/// An element of an SVG file. The declarations of its `style` are among its attributes.
private struct SVGElement {
  let name: String
  var attributes: [String: String] = [:]
  var children: [SVGElement] = []

  /// Foundation's XML parser would have every user install libxml2.
  init(file bytes: [UInt8]) throws {
    var rest = String(decoding: bytes, as: UTF8.self)[...]
    var open = [SVGElement(name: "")]
    let damage = VectorFile.Failure.damaged("it is not well-formed SVG")
    while let start = rest.firstIndex(of: "<") {
      rest = rest[start...]
      guard let end = rest.firstRange(of: rest.hasPrefix("<!--") ? "-->" : ">"),
        open.count < VectorFile.greatestDepth
      else { throw damage }
      let tag = rest[..<end.lowerBound].dropFirst()
      rest = rest[end.upperBound...]
      if tag.hasPrefix("!") || tag.hasPrefix("?") { continue }
      if !tag.hasPrefix("/") { open.append(try SVGElement(tag: tag)) }
      guard tag.hasPrefix("/") || tag.hasSuffix("/") else { continue }
      guard open.count > 1 else { throw damage }
      let closed = open.removeLast()
      open[open.count - 1].children.append(closed)
    }
    guard open.count == 1, let root = open[0].children.first, root.name == "svg" else {
      throw damage
    }
    self = root
  }

  private init(name: String) { self.name = name }

  private init(tag: Substring) throws {
    name = String(tag.prefix { !$0.isWhitespace && $0 != "/" })
    var rest = tag.dropFirst(name.count)
    while let equals = rest.firstIndex(of: "=") {
      let key = rest[..<equals].trimmed
      rest = rest[equals...].dropFirst().drop(while: \.isWhitespace)
      guard let quote = rest.popFirst(), "\"'".contains(quote), let end = rest.firstIndex(of: quote)
      else { throw VectorFile.Failure.damaged("the attribute '\(key)' has no value in quotes") }
      attributes[key] = rest[..<end].trimmed
      rest = rest[end...].dropFirst()
    }
    for declaration in (attributes.removeValue(forKey: "style") ?? "").split(separator: ";") {
      let parts = declaration.split(separator: ":", maxSplits: 1)
      if parts.count == 2 { attributes[parts[0].trimmed] = parts[1].trimmed }
    }
  }

  var tree: [SVGElement] { [self] + children.flatMap(\.tree) }

  func number(_ key: String) throws -> Double? { try attributes[key].map(Double.init(svg:)) }

  /// Nil for an element that is no shape.
  func shape() throws -> Path? {
    func length(_ key: String) throws -> Double { try number(key) ?? 0 }
    switch name {
    case "path":
      guard let path = try? Path(svg: attributes["d"] ?? "") else {
        throw VectorFile.Failure.damaged("the data of a path cannot be read")
      }
      return path
    case "rect":
      let rect = try Rect(
        x: length("x"), y: length("y"), width: length("width"), height: length("height"))
      let radius = try number("rx") ?? length("ry")
      guard try number("ry") ?? radius == radius,
        2 * radius <= min(rect.width, rect.height) || rect.width == rect.height
      else { throw VectorFile.Failure.unread("a rectangle with elliptical corners") }
      return Path(roundedRect: rect, cornerRadius: radius)
    case "circle", "ellipse":
      let radii = try Point(x: number("r") ?? length("rx"), y: number("r") ?? length("ry"))
      let corner = try Point(x: length("cx"), y: length("cy")) - radii
      return Path(
        ellipseIn: Rect(x: corner.x, y: corner.y, width: 2 * radii.x, height: 2 * radii.y))
    case "line":
      let start = try Point(x: length("x1"), y: length("y1"))
      return try Path([.move(to: start), .line(to: Point(x: length("x2"), y: length("y2")))])
    case "polyline", "polygon":
      var path = SVGElement(name: "path")
      path.attributes["d"] = "M" + (attributes["points"] ?? "") + (name == "polygon" ? "z" : "")
      return try path.shape()
    default:
      return nil
    }
  }

  func transform() throws -> Transform {
    try (attributes["transform"] ?? "").split(separator: ")").reduce(.identity) { outer, step in
      let parts = step.split(separator: "(")
      let numbers = try [Double](svg: String(parts.last ?? ""))
      let (first, last) = (numbers.first ?? 0, numbers.last ?? 0)
      let turn = Transform.rotation(first * .pi / 180)
      let inner: Transform
      switch (parts.first?.filter(\.isLetter), numbers.count) {
      case ("matrix", _): inner = try Transform(matrix: numbers)
      case ("translate", 1): inner = .translation(Point(x: first, y: 0))
      case ("translate", 2): inner = .translation(Point(x: first, y: last))
      case ("scale", 1...2): inner = .scale(x: first, y: last)
      case ("rotate", 1): inner = turn
      case ("rotate", 3):
        let pivot = Point(x: numbers[1], y: last)
        inner = Transform.translation(pivot * -1).then(turn).then(.translation(pivot))
      default: throw VectorFile.Failure.unread("the transform '\(step.trimmed))'")
      }
      return inner.then(outer)
    }
  }
}

/// Draws an SVG file, as far as it is shapes in plain colours, in groups and clips.
struct SVGPainter {
  private typealias Failure = VectorFile.Failure

  /// The attributes that an element passes on to those inside it.
  private static let inherited = words(
    "fill fill-opacity fill-rule clip-rule color stroke stroke-opacity stroke-width stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset"
  )
  /// The others that are read, and those that do not change the picture.
  private static let known = inherited.union(
    words(
      "d points x y width height rx ry r cx cy x1 y1 x2 y2 viewBox transform opacity clip-path id class version xmlns role focusable enable-background baseProfile"
    ))
  private static let undrawn = words("title desc metadata defs clipPath")
  private static let namedColors = [
    "black": "000000", "white": "ffffff", "red": "ff0000", "lime": "00ff00", "blue": "0000ff",
    "green": "008000", "yellow": "ffff00", "gray": "808080", "grey": "808080", "orange": "ffa500",
  ]

  private let clipPaths: [SVGElement]

  private static func words(_ text: String) -> Set<String> {
    Set(text.split(separator: " ").map(String.init))
  }

  static func read(_ bytes: [UInt8]) throws -> VectorFile {
    let root = try SVGElement(file: bytes)
    let all = root.tree
    if all.contains(where: { $0.name == "style" }) { throw Failure.unread("a style sheet") }
    let viewBox = try root.attributes["viewBox"].map([Double].init(svg:))
    guard viewBox?.count ?? 4 == 4, let width = try root.number("width") ?? viewBox?[2],
      let height = try root.number("height") ?? viewBox?[3]
    else { throw Failure.damaged("it has no size") }
    let box = viewBox ?? [0, 0, width, height]
    let fit = Transform.translation(Point(x: -box[0] - box[2] / 2, y: -box[1] - box[3] / 2))
      .then(.scale(min(width / box[2], height / box[3])))
      .then(.translation(Point(x: width / 2, y: height / 2)))
    let painter = SVGPainter(clipPaths: all.filter { $0.name == "clipPath" })
    let drawing = try painter.drawing(of: root, inheriting: nil)
    return try VectorFile(drawing.applying(fit), size: CGSize(width: width, height: height))
  }

  /// - Parameter outer: The attributes of the parent; nil for the root.
  private func drawing(of element: SVGElement, inheriting outer: [String: String]?) throws
    -> Drawing
  {
    // A name with a prefix belongs to the program that wrote the file.
    if Self.undrawn.contains(element.name) || element.name.contains(":") { return Drawing() }
    if element.attributes["display"] == "none" { return Drawing() }
    for key in element.attributes.keys.sorted() where !Self.known.contains(key) {
      guard key.contains(":") || key.hasPrefix("data-") || key.hasPrefix("aria-") else {
        throw Failure.unread("the attribute '\(key)' in a <\(element.name)>")
      }
    }
    let passedOn = outer?.filter { Self.inherited.contains($0.key) } ?? [:]
    let style = passedOn.merging(element.attributes) { $1 == "inherit" ? $0 : $1 }
    var content = Drawing()
    if let path = try element.shape() {
      try paint(path, style: style, into: &content)
    } else if element.name == "g" || outer == nil {
      for child in element.children { content.draw(try drawing(of: child, inheriting: style)) }
    } else {
      throw Failure.unread("the element <\(element.name)>")
    }
    let mask = try element.attributes["clip-path"].map(mask(named:))
    let transform = try element.transform()
    let opacity = try element.number("opacity") ?? 1
    return Drawing { $0.draw(content, transform: transform, opacity: opacity, mask: mask) }
  }

  private func mask(named reference: String) throws -> Drawing {
    let clipPath = clipPaths.first { reference == "url(#\($0.attributes["id"] ?? ""))" }
    guard let clipPath, clipPath.attributes.keys.allSatisfy({ $0 == "id" || $0 == "transform" })
    else { throw Failure.unread("the clip path '\(reference)'") }
    var mask = Drawing()
    for child in clipPath.children {
      guard let path = try child.shape(), child.attributes["clip-path"] == nil else {
        throw Failure.unread("a <\(child.name)> in a clip path")
      }
      let rule: FillRule = child.attributes["clip-rule"] == "evenodd" ? .evenOdd : .nonZero
      mask.fill(path.applying(try child.transform()), with: .black, rule: rule)
    }
    return mask.applying(try clipPath.transform())
  }

  private func paint(_ path: Path, style: [String: String], into drawing: inout Drawing) throws {
    func number(_ key: String, else usual: Double) throws -> Double {
      try style[key].map(Double.init(svg:)) ?? usual
    }
    func color(_ key: String, else usual: String) throws -> Color? {
      let text = style[key] == "currentColor" ? style["color"] ?? "black" : style[key] ?? usual
      return try Self.color(text)?.faded(by: number(key + "-opacity", else: 1))
    }
    if let fill = try color("fill", else: "black") {
      drawing.fill(path, with: fill, rule: style["fill-rule"] == "evenodd" ? .evenOdd : .nonZero)
    }
    guard let stroke = try color("stroke", else: "none") else { return }
    let caps: [String?: StrokeStyle.Cap] = ["round": .round, "square": .square]
    let joins: [String?: StrokeStyle.Join] = ["round": .round, "bevel": .bevel]
    let dashes = style["stroke-dasharray"].flatMap { $0 == "none" ? nil : $0 }
    let pen = try StrokeStyle(
      width: number("stroke-width", else: 1), cap: caps[style["stroke-linecap"]] ?? .butt,
      join: joins[style["stroke-linejoin"]] ?? .miter,
      miterLimit: number("stroke-miterlimit", else: 4), dashes: [Double](svg: dashes ?? ""),
      dashPhase: number("stroke-dashoffset", else: 0))
    drawing.stroke(path, with: stroke, style: pen)
  }

  private static func color(_ text: String) throws -> Color? {
    if text == "none" || text == "transparent" { return nil }
    if text.hasPrefix("rgb("), text.hasSuffix(")") {
      let levels = try [Double](svg: String(text.dropFirst(4).dropLast())).map { $0 / 255 }
      if levels.count == 3 { return Color(red: levels[0], green: levels[1], blue: levels[2]) }
    }
    var digits =
      text.hasPrefix("#") ? String(text.dropFirst()) : namedColors[text.lowercased()] ?? ""
    if digits.count == 3 { digits = String(digits.flatMap { [$0, $0] }) }
    guard let color = Color(hex: digits) else { throw Failure.unread("the paint '\(text)'") }
    return color
  }
}

extension Substring {
  fileprivate var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }
}

extension Double {
  /// A number, or a length in `px`.
  fileprivate init(svg text: String) throws {
    guard let number = Double(text.hasSuffix("px") ? text.dropLast(2) : text[...]), number.isFinite
    else { throw VectorFile.Failure.unread("the length '\(text)'") }
    self = number
  }
}

extension [Double] {
  fileprivate init(svg text: String) throws {
    self = try text.split { $0.isWhitespace || $0 == "," }.map { try Double(svg: String($0)) }
  }
}
