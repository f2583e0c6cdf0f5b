import OnionskinDrawing
import OnionskinGeometry
import OnionskinPNG

/// Draws the first page of a PDF file (ISO 32000, section 8), as far as it is paths, gradients and
/// bitmaps.
struct PDFPainter {
  private typealias Failure = VectorFile.Failure

  private struct Ink {
    var space = CGColorSpace.deviceGray
    var color = Color.black
    var alpha = 1.0
  }

  private struct State {
    var transform: Transform
    var fill = Ink()
    var stroke = Ink()
    var style = StrokeStyle()
    /// In the coordinates of the page.
    var clips: [Drawing.Shape] = []
  }

  /// Operators and keys that leave the picture as it is on a screen.
  private static let idleOperators = ["i", "ri", "BMC", "BDC", "EMC", "MP", "DP", "BX", "EX"]
  private static let idleKeys = ["Type", "SA", "SM", "OP", "op", "OPM", "AIS", "RI", "FL", "TK"]

  private let document: PDFDocument
  private let filePath: String
  private let page: Rect
  private var state: State
  private var saved: [State] = []
  private var path = Path()
  /// How the path is to clip, once it has been painted.
  private var clipRule: FillRule?
  private var drawing = Drawing()
  private var flaws: [Flaw] = []
  private var steps = 0
  private var bitmapBytes = 0

  static func read(_ bytes: [UInt8], path: String) throws -> VectorFile {
    let document = try PDFDocument(bytes)
    let lineage = sequence(first: document[document.trailer, "Root", "Pages"]) {
      document[$0, "Kids"].elements.first
    }
    // A page inherits from the nodes above it.
    let nodes = Array(lineage.prefix(VectorFile.greatestDepth).reversed())
    func attribute(_ key: String) -> PDFValue {
      nodes.map { document[$0, key] }.first { !$0.isNull } ?? .null
    }
    guard document[nodes[0], "Type"].name == "Page" else { throw Failure.damaged("it has no page") }
    guard attribute("Rotate").number ?? 0 == 0, attribute("UserUnit").number ?? 1 == 1 else {
      throw Failure.unread("a page that is turned or scaled")
    }
    let box = try rect(attribute("CropBox").isNull ? attribute("MediaBox") : attribute("CropBox"))
    let upright = Transform(a: 1, b: 0, c: 0, d: -1, tx: -box.x, ty: box.y + box.height)
    var painter = PDFPainter(
      document: document, filePath: path, page: Rect(width: box.width, height: box.height),
      state: State(transform: upright))
    let contents = document[nodes[0], "Contents"]
    var streams = contents.isNull ? [] : [contents]
    if case .array(let parts) = contents { streams = parts }
    let operators = try streams.flatMap { try document.data(of: $0) + [UInt8(ascii: " ")] }
    try painter.run(operators, resources: attribute("Resources"), depth: 0)
    var file = try VectorFile(painter.drawing, size: box.size)
    file.flaws = painter.flaws
    return file
  }

  private init(document: PDFDocument, filePath: String, page: Rect, state: State) {
    self.document = document
    self.filePath = filePath
    self.page = page
    self.state = state
  }

  private static func rect(_ value: PDFValue) throws -> Rect {
    let sides = value.numbers
    guard sides.count == 4 else { throw Failure.damaged("a box is not four numbers") }
    return Rect(
      x: min(sides[0], sides[2]), y: min(sides[1], sides[3]), width: abs(sides[2] - sides[0]),
      height: abs(sides[3] - sides[1]))
  }

  private mutating func run(_ bytes: [UInt8], resources: PDFValue, depth: Int) throws {
    var scanner = PDFScanner(bytes[...])
    var operands: [PDFValue] = []
    while let value = try scanner.next() {
      steps += 1
      guard steps < VectorFile.mostSteps, max(depth, state.clips.count) < VectorFile.greatestDepth
      else { throw Failure.unread("too many shapes, or too many inside one another") }
      guard let name = value.keyword else {
        operands.append(value)
        continue
      }
      let numbers = operands.compactMap(\.number)
      if !buildPath(name, numbers), !paintPath(name), try !setColor(name, operands, in: resources) {
        try perform(name, operands, resources: resources, depth: depth)
      }
      operands = []
    }
  }

  // MARK: Operators

  /// - Returns: Whether the operator is of this kind, as do the next two methods.
  private mutating func buildPath(_ name: String, _ numbers: [Double]) -> Bool {
    let points = stride(from: 1, to: numbers.count, by: 2).map {
      Point(x: numbers[$0 - 1], y: numbers[$0])
    }
    switch (name, numbers.count) {
    case ("m", 2): path.move(to: points[0])
    case ("l", 2): path.addLine(to: points[0])
    case ("c", 6): path.addCurve(to: points[2], control1: points[0], control2: points[1])
    case ("v", 4):
      path.addCurve(to: points[1], control1: path.currentPoint ?? .zero, control2: points[0])
    case ("y", 4): path.addCurve(to: points[1], control1: points[0], control2: points[1])
    case ("h", 0): path.close()
    case ("re", 4):
      path.append(
        Path(rect: Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])))
    case ("W", 0): clipRule = .nonZero
    case ("W*", 0): clipRule = .evenOdd
    default: return false
    }
    return true
  }

  private mutating func paintPath(_ name: String) -> Bool {
    guard ["f", "F", "f*", "S", "s", "B", "B*", "b", "b*", "n"].contains(name) else { return false }
    if name == "s" || name.hasPrefix("b") { path.close() }
    let letter = name.prefix(1).lowercased()
    if letter == "f" || letter == "b" {
      let color = state.fill.color.faded(by: state.fill.alpha)
      paint(.fill(path, name.hasSuffix("*") ? .evenOdd : .nonZero), with: .color(color))
    }
    if letter == "s" || letter == "b" {
      paint(
        .stroke(path, state.style), with: .color(state.stroke.color.faded(by: state.stroke.alpha)))
    }
    if let clipRule { state.clips.append(.fill(path.applying(state.transform), clipRule)) }
    path = Path()
    clipRule = nil
    return true
  }

  private mutating func setColor(_ name: String, _ operands: [PDFValue], in resources: PDFValue)
    throws -> Bool
  {
    let isFill = name == name.lowercased()
    var ink = isFill ? state.fill : state.stroke
    switch name.lowercased() {
    case "g": ink.space = .deviceGray
    case "rg": ink.space = .deviceRGB
    case "k": throw Failure.unread("colours in CMYK")
    case "cs":
      let named = document[resources, "ColorSpace", operands.first?.name ?? ""]
      ink.space = try colorSpace(named.isNull ? operands.first ?? .null : named)
    case "sc", "scn": break
    default: return false
    }
    ink.color =
      name.lowercased() == "cs" ? .black : try color(operands.compactMap(\.number), in: ink.space)
    if isFill { state.fill = ink } else { state.stroke = ink }
    return true
  }

  private mutating func perform(
    _ name: String, _ operands: [PDFValue], resources: PDFValue, depth: Int
  ) throws {
    func resource(_ kind: String) throws -> PDFValue {
      let value = document[resources, kind, operands.first?.name ?? ""]
      guard !value.isNull else { throw Failure.damaged("a resource is missing") }
      return value
    }
    let styleKeys = ["w": "LW", "J": "LC", "j": "LJ", "M": "ML"]
    switch name {
    case "q": saved.append(state)
    case "Q": state = saved.popLast() ?? state
    case "cm":
      state.transform = try Transform(matrix: operands.compactMap(\.number)).then(state.transform)
    case "d": try set("D", to: .array(operands))
    case "w", "J", "j", "M": try set(styleKeys[name] ?? name, to: operands.first ?? .null)
    case "gs":
      for (key, value) in try resource("ExtGState").fields.sorted(by: { $0.key < $1.key }) {
        try set(key, to: document.resolved(value))
      }
    case "Do" where try document[resource("XObject"), "Subtype"].name == "Image":
      try drawImage(try resource("XObject"))
    case "Do": try drawForm(try resource("XObject"), outerResources: resources, depth: depth)
    case "sh": try shade(try resource("Shading"))
    case "BT": throw Failure.unread("text")
    case "BI": throw Failure.unread("an inline bitmap")
    default:
      // Optional content may be hidden.
      guard Self.idleOperators.contains(name), operands.first?.name != "OC" else {
        throw Failure.unread("a use of the operator '\(name.prefix(20))'")
      }
    }
  }

  /// Sets a part of the state, by its key in a dictionary of graphics state.
  private mutating func set(_ key: String, to value: PDFValue) throws {
    switch (key, value.number) {
    case ("ca", let alpha?): state.fill.alpha = alpha
    case ("CA", let alpha?): state.stroke.alpha = alpha
    case ("LW", let width?) where width > 0: state.style.width = width
    case ("ML", let limit?): state.style.miterLimit = limit
    case ("LC", let cap?): state.style.cap = cap == 0 ? .butt : (cap == 1 ? .round : .square)
    case ("LJ", let join?): state.style.join = join == 0 ? .miter : (join == 1 ? .round : .bevel)
    case ("D", nil):
      state.style.dashes = value.elements.first?.numbers ?? []
      state.style.dashPhase = value.elements.last?.number ?? 0
    case ("BM", nil) where value.name == "Normal" || value.name == "Compatible": break
    case ("SMask", nil) where value.name == "None": break
    case ("SMask", nil): throw Failure.unread("a soft mask")
    case ("BM", nil): throw Failure.unread("a blend mode")
    case _ where Self.idleKeys.contains(key): break
    default: throw Failure.unread("a use of the setting '\(key)'")
    }
  }

  // MARK: Painting

  private mutating func paint(_ shape: Drawing.Shape, with paint: Paint) {
    add(Drawing { $0.draw(shape, with: paint) }.applying(state.transform))
  }

  private mutating func add(_ mark: Drawing) {
    drawing.draw(
      state.clips.reduce(mark) { mark, clip in Drawing { $0.draw(mark, clippedTo: clip) } })
  }

  private mutating func drawForm(_ form: PDFValue, outerResources: PDFValue, depth: Int) throws {

    guard document[form, "Group", "K"].keyword != "true", document[form, "OC"].isNull else {
      throw Failure.unread("a knockout group or optional content")
    }
    let outer = (state: state, saved: saved, drawing: drawing)
    let matrix = document[form, "Matrix"]
    if !matrix.isNull {
      state.transform = try Transform(matrix: matrix.numbers).then(state.transform)
    }
    let box = Path(rect: try Self.rect(document[form, "BBox"]))
    state.clips = [.fill(box.applying(state.transform), .nonZero)]
    // A group is faded as one, and any other form shape by shape.
    let isGroup = !document[form, "Group"].isNull
    if isGroup {
      state.fill.alpha = 1
      state.stroke.alpha = 1
    }
    saved = []
    drawing = Drawing()
    let own = document[form, "Resources"]
    try run(document.data(of: form), resources: own.isNull ? outerResources : own, depth: depth + 1)
    let content = drawing
    (state, saved, drawing) = outer
    add(isGroup ? content.faded(to: state.fill.alpha) : content)
  }

  /// Design tools write a bitmap for what PDF cannot say, such as an angular gradient or a blur.
  private mutating func drawImage(_ object: PDFValue) throws {
    guard state.fill.alpha > 0 else { return }
    var image = try bitmap(object)
    let softMask = document[object, "SMask"]
    if !softMask.isNull { image = image.masking(try bitmap(softMask)) ?? image }
    var bitmap = ImagePaint(image.texture, in: Rect(x: 0, y: 1, width: 1, height: -1))
    bitmap.tint = Color.white.faded(by: state.fill.alpha)
    paint(.fill(Path(rect: Rect(width: 1, height: 1)), .nonZero), with: .image(bitmap))
  }

  private mutating func bitmap(_ object: PDFValue) throws -> CGImage {
    guard document[object, "BitsPerComponent"].number == 8,
      ["Mask", "Decode", "Matte", "OC"].allSatisfy({ document[object, $0].isNull })
    else { throw Failure.unread("a bitmap of an unusual kind") }
    func side(_ key: String) -> Int {
      Int((document[object, key].number ?? 0).clamped(0, Double(VectorFile.mostBytes)))
    }
    let space = try colorSpace(document[object, "ColorSpace"])
    let bytes = try document.data(of: object)
    bitmapBytes += bytes.count
    guard bitmapBytes <= VectorFile.mostBytes else { throw Failure.unread("too many bitmaps") }
    let image = CGDataProvider(data: NSData(data: Data(bytes))).flatMap {
      CGImage(
        width: side("Width"), height: side("Height"), bitsPerComponent: 8,
        bitsPerPixel: 8 * space.numberOfComponents,
        bytesPerRow: side("Width") * space.numberOfComponents, space: space, bitmapInfo: [],
        provider: $0, decode: nil, shouldInterpolate: true, intent: .defaultIntent)
    }
    guard let image else { throw Failure.damaged("a bitmap lacks some of its pixels") }
    return image
  }

  /// Fills the clip with an axial or radial gradient.
  private mutating func shade(_ shading: PDFValue) throws {
    let coordinates = document[shading, "Coords"].numbers
    let type = document[shading, "ShadingType"].number
    guard (type, coordinates.count) == (2, 4) || (type, coordinates.count) == (3, 6),
      document[shading, "BBox"].isNull
    else { throw Failure.unread("a shading that is neither axial nor radial") }
    let space = try colorSpace(document[shading, "ColorSpace"])
    let function = try PDFFunction(document[shading, "Function"], in: document)
    let domain = document[shading, "Domain"].numbers
    let stopCount = 256
    let stops = try (0..<stopCount).map { index in
      let share = Double(index) / Double(stopCount - 1)
      let levels = function.value(at: PDFFunction.place(share, in: domain))
      return Gradient.Stop(try color(levels, in: space).faded(by: state.fill.alpha), at: share)
    }
    let half = coordinates.count / 2
    var gradient = Gradient(
      stops: stops, start: Point(x: coordinates[0], y: coordinates[1]),
      end: Point(x: coordinates[half], y: coordinates[half + 1]))
    if type == 3 { gradient.radii = Gradient.Radii(start: coordinates[2], end: coordinates[5]) }
    let extends = document[shading, "Extend"].elements
    gradient.extendsBefore = extends.first?.keyword == "true"
    gradient.extendsAfter = extends.last?.keyword == "true"
    guard let inverse = state.transform.inverse else { return }
    paint(.fill(Path(rect: page).applying(inverse), .nonZero), with: .gradient(gradient))
  }

  // MARK: Colours

  private mutating func colorSpace(_ value: PDFValue) throws -> CGColorSpace {
    let family = value.name ?? value.elements.first?.name ?? "an unnamed space"
    if family == "DeviceGray" { return .deviceGray }
    if family == "DeviceRGB" { return .deviceRGB }
    let profile = value.elements.last ?? .null
    guard family == "ICCBased", let count = document[profile, "N"].number, count < 4 else {
      throw Failure.unread(family == "Pattern" ? "a pattern" : "colours in \(family)")
    }
    let name = ColorProfile(bytes: try document.data(of: profile)).name
    let space = CGColorSpace.named(byProfile: name)
    let flaw = Flaw(unknownProfile: name, in: filePath)
    if space == nil, !flaws.contains(flaw) { flaws.append(flaw) }
    if let space, Double(space.numberOfComponents) == count { return space }
    return count == 1 ? .deviceGray : .deviceRGB
  }

  private func color(_ levels: [Double], in space: CGColorSpace) throws -> Color {
    guard levels.count == space.numberOfComponents else {
      throw Failure.damaged("a colour has the wrong number of components")
    }
    return CGColor(
      SIMD4(levels[0], levels[levels.count / 2], levels[levels.count - 1], 1), in: space
    )
    .color
  }
}
