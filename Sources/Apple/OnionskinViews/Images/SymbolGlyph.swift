import OnionskinDrawing
import OnionskinGeometry

/// The lines of one symbol's stand-in. They are our own, and only the sizes are Apple's.
struct SymbolGlyph: Sendable {
  /// The size of the image at 17 points.
  let size: Point
  /// Outlined, or filled in the symbol's `.fill` form.
  let body: Path
  /// Always drawn.
  private let lines: Path
  /// Lines inside the body, which are cut out of it when it is filled.
  private let details: Path

  /// The glyph in white, as large as fits in a box.
  func drawing(in box: Rect, with pen: SymbolPen, isFilled: Bool) -> Drawing {
    guard let bounds = Path(body.elements + lines.elements).bounds else { return Drawing() }
    let zoom = min(box.width / bounds.width, box.height / bounds.height)
    let fit = Transform.translation(bounds.center * -1).then(.scale(zoom)).then(
      .translation(box.center))
    let inner = pen.stroke(details.applying(fit))
    var drawing = isFilled ? pen.fill(body.applying(fit)).erasing(inner) : inner
    if !isFilled { drawing.draw(pen.stroke(body.applying(fit))) }
    drawing.draw(pen.stroke(lines.applying(fit)))
    return drawing
  }

  static let all: [String: SymbolGlyph] = Dictionary(
    rows.filter { $0.paths.count > 0 }.map { ($0.name, SymbolGlyph($0)) }
  ) { first, _ in first }

  /// The sizes at 17 points that are known, also of symbols that have no glyph.
  static let sizes: [String: Point] = Dictionary(rows.map { ($0.name, $0.size) }) { first, _ in
    first
  }

  private struct Row {
    let name: String
    let size: Point
    let paths: [Path]
  }

  private init(_ row: Row) {
    let paths = row.paths + [Path(), Path()]
    size = row.size
    body = paths[0]
    lines = paths[1]
    details = paths[2]
  }

  private static let rows: [Row] = table.split(separator: "\n").map { line in
    let fields = line.split(separator: "|", omittingEmptySubsequences: false)
    let head = fields[0].split(separator: " ")
    let size = Point(x: Double(head[1]) ?? 0, y: Double(head[2]) ?? 0)
    return Row(name: String(head[0]), size: size, paths: fields.dropFirst().map(path(from:)))
  }

  /// SVG path data, after which each `O x y radius` adds a circle.
  private static func path(from text: Substring) -> Path {
    let parts = text.split(separator: "O", omittingEmptySubsequences: false)
    var path = (try? Path(svg: String(parts[0]))) ?? Path()
    for part in parts.dropFirst() {
      let numbers = part.split(separator: " ").compactMap { Double($0) }
      let center = Rect(x: numbers[0], y: numbers[1], width: 0, height: 0)
      path.append(Path(ellipseIn: center.inset(by: -numbers[2])))
    }
    return path
  }

  /// A name, a width and a height, and then the body, the lines and the details.
  private static let table = """
    arrow.backward 19 15.5||M16 6H0M5 0 0 6l5 6
    arrow.clockwise 18 20||M14 10a7 7 0 1 1-7-7h3M7-.5 10.5 3 7 6.5
    arrow.counterclockwise 18 20||M0 10a7 7 0 1 0 7-7H4M7-.5 3.5 3 7 6.5
    arrow.down 17 18||M6 0v15M0 9l6 6 6-6
    arrow.forward 19 15.5||M0 6h16M11 0l5 6-5 6
    arrow.left 19 15.5||M15 6H0M6 0 0 6l6 6
    arrow.right 19 15.5||M0 6h15M9 0l6 6-6 6
    arrow.up 17 18||M6 15V0M0 6l6-6 6 6
    arrow.up.arrow.down 24 18.5||M4 15V0M0 4l4-4 4 4M15 0v15M11 11l4 4 4-4
    arrow.uturn.down 19.5 18||M15 9V5.5a5.5 5.5 0 0 0-11 0V15M0 11l4 4 4-4
    backward 25 15|M10 0v11L0 5.5zM20 0v11L10 5.5z
    bell 20 19.5|M0 13c3-3 2-5 2.5-8a5 5 0 0 1 10 0c.5 3-.5 5 2.5 8z|M5 14a2.6 2.6 0 0 0 5 0
    bolt 17 21.5|M9 0 0 10.5h5.5L3 18l9-10.5H6.5z
    bookmark 17.5 20|M0 2q0-2 2-2h7q2 0 2 2v14.5l-5.5-5-5.5 5z
    briefcase 23.5 18.5|M2 3h15q2 0 2 2v8q0 2-2 2H2q-2 0-2-2V5q0-2 2-2z|M6 3V0h7v3|M0 8h19
    bubble.left.and.bubble.right 28 21|M2 0h12q2 0 2 2v7q0 2-2 2H7l-4 4v-4q-3 0-3-2V2q0-2 2-2z|M19 5h2q2 0 2 2v6q0 2-3 2v3l-4-3h-5
    calendar 21 17.5||M2 0h12q2 0 2 2v10q0 2-2 2H2q-2 0-2-2V2q0-2 2-2zM0 3.5h16M4 7h.1M8 7h.1M12 7h.1M4 10.5h.1M8 10.5h.1
    camera 24.5 18|M2 2.5h3.5L7.5 0h5l2 2.5H18q2 0 2 2v8q0 2-2 2H2q-2 0-2-2v-8q0-2 2-2z||O10 8.2 3.4
    cart 24 19|M4.5 3H19l-1.5 7.5H5.7z|M0 0h4l2.2 13.5H17O7.5 16.5 .6O15.5 16.5 .6
    checkmark 18.5 16.5||M0 7.5 5 13 14 0
    chevron.backward 12.5 16.5||M7.5 0 0 6.5 7.5 13
    chevron.down 18.5 10.5||M0 0l7 7 7-7
    chevron.forward 12.5 16.5||M0 0l7.5 6.5L0 13
    chevron.left 12.5 16.5||M6.3 0 0 6.5 6.3 13
    chevron.right 12.5 16.5||M0 0l6.3 6.5L0 13
    chevron.up 18.5 10.5||M0 7l7-7 7 7
    chevron.up.chevron.down 15.5 18||M0 5l5-5 5 5M0 10l5 5 5-5
    circle 20 19|O0 0 8
    clock 20 19|O0 0 8||M0-5v5.5h-4
    doc 18 20|M2 0h4.5L13 6.5v8q0 2-2 2H2q-2 0-2-2V2q0-2 2-2z||M6.5 0v6.5H13
    doc.on.doc 21 23|M2 5h4l6 6v7q0 2-2 2H2q-2 0-2-2V7q0-2 2-2z|M5 3V2q0-2 2-2h4l6 6v7q0 2-2 2
    doc.text 18 20|M2 0h4.5L13 6.5v8q0 2-2 2H2q-2 0-2-2V2q0-2 2-2z||M6.5 0v6.5H13M3.5 10h6M3.5 13h6
    ellipsis 18.5 5.5||O0 0 .7O6 0 .7O12 0 .7
    envelope 24.5 16.5|M2 0h15q2 0 2 2v9q0 2-2 2H2q-2 0-2-2V2q0-2 2-2z||M1 1l8.5 7L18 1
    exclamationmark 8 17||M0 0v9O0 13.5 .3
    exclamationmark.triangle 20.5 18|M8 0l8 14.5H0z||M8 5.5v3.5M8 12v.1
    eye 26 16.5|M0 6.5Q10.5-6.5 21 6.5 10.5 19.5 0 6.5z||O10.5 6.5 3
    flag 19 19|M0 1c5-3 8 3 14 0v9c-6 3-9-3-14 0z|M0 1v15
    flame 17 20|M4 0c5 1 8.5 5 8.5 10a6.25 6.25 0 0 1-12.5 0c0-2 1-4 2-5l1.5 2Q6 4 4 0z
    folder 23 17.5|M2 0h4l2 2h8.5q2 0 2 2v8q0 2-2 2H2q-2 0-2-2V2q0-2 2-2z||M0 5h18.5
    forward 25 15|M0 0v11l10-5.5zM10 0v11l10-5.5z
    gear 21.5 20.5||M0-9v2M0 9V7M-9 0h2M9 0H7M-6.4-6.4-5-5M6.4 6.4 5 5M-6.4 6.4-5 5M6.4-6.4 5-5O0 0 6.5O0 0 2
    gearshape 21 20|M-1.6-9h3.2l.7 2.7 2 1.2 2.7-.8 1.6 2.8-2 2v2.3l2 2L7 5.9l-2.7-.8-2 1.2L1.6 9h-3.2l-.7-2.7-2-1.2-2.7.8-1.6-2.8 2-2v-2.3l-2-2L-7-5.9l2.7.8 2-1.2z||O0 0 2.7
    globe 20 19||M-8 0H8M0-8c-5.5 4-5.5 12 0 16 5.5-4 5.5-12 0-16O0 0 8
    heart 21 18|M8 15C3 11.5 0 8.5 0 4.7 0-.5 6-2 8 2.8 10-2 16-.5 16 4.7c0 3.8-3 6.8-8 10.3z
    house 24 19.5|M3 6.2 9.5.5 16 6.2V16h-4.3v-5.5H7.3V16H3z|M0 8.5 9.5 0 19 8.5
    info 10 17||M-2 5h2v8M-2.5 13h5O0 .3 .3
    line.3.horizontal 21 12||M0 0h16M0 4h16M0 8h16
    line.3.horizontal.decrease 21 12||M0 0h16M2 4h12M4 8h8
    link 22 21||M7.5 4.5 10.5 1.5a3.5 3.5 0 0 1 5 5l-3 3M9.5 12.5l-3 3a3.5 3.5 0 0 1-5-5l3-3M5.5 11.5l6-6
    list.bullet 21 14.5||M4.5 0h12M4.5 5.2h12M4.5 10.4h12O0 0 .4O0 5.2 .4O0 10.4 .4
    location 20 18.5|M15 0 8 15V7H0z
    lock 16 19|M1.5 7h8q1.5 0 1.5 1.5v6q0 1.5-1.5 1.5h-8Q0 16 0 14.5v-6Q0 7 1.5 7z|M2 7V3.5a3.5 3.5 0 0 1 7 0V7
    magnifyingglass 20.5 18.5||M10.5 10.5 15 15O6 6 6
    message 22.5 18.5|M3.5 12C-4 6 2 0 9 0c12 0 12 14-1.5 13.5Q5 15.5 2 15.5 3.5 14 3.5 12z
    mic 17 21|M3 3a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0z|M0 7v1a6 6 0 0 0 12 0V7M6 14v3.5M2.5 17.5h7
    minus 18 5.5||M0 0h13
    moon 19 18.5|M6 0a8 8 0 1 0 9.5 10.5A7.5 7.5 0 0 1 6 0z
    multiply 15.5 13.5||M0 0l10.8 10M10.8 0 0 10
    number 19 18.5||M6 0 3 15M12 0 9 15M1 4.5h14M0 10.5h14
    paperplane 21 20|M16 0 9.5 16 7 9 0 6.5z||M7 9l6-6
    pause 14.5 16|M0 0h2.6v12.5H0zM6.8 0h2.6v12.5H6.8z
    pencil 17.5 15.5||M0 12l1-3.5L9.5 0 12 2.5 3.5 11z
    person 19 17.5|M0 15c0-7 14-7 14 0zO7 3.3 3.3
    person.crop.circle 20 19|O0 0 8||M-5.5 5.7q5.5-5 11 0O0 -2 2.5
    person.fill 18 17
    phone 20 18.5|M3 0l3 4-1.5 2.5q1.5 3 4 4L11 9l4 3c-2 5-7 3-11-1S-2 2 3 0z
    photo 24 17.5|M2 0h15q2 0 2 2v10q0 2-2 2H2q-2 0-2-2V2q0-2 2-2z||M0 12l5-3.5 3 2 5-4.5 6 5O5.5 4.2 .8
    photo.on.rectangle 25 19|M6 4h12q2 0 2 2v7q0 2-2 2H6q-2 0-2-2V6q0-2 2-2z|M2 11q-2 0-2-2V2q0-2 2-2h12q2 0 2 2|M4 13l4-3 2.5 2 4-4 5.5 4
    photo.on.rectangle.angled 25.5 20|M7 5h12q2 0 2 2v7q0 2-2 2H7q-2 0-2-2V7q0-2 2-2z|M2 13 0 3l15-3 .5 2.5|M5 14l4-3 2.5 2 4-4 5.5 4
    play 15 16|M0 0l10.5 6.25L0 12.5z
    plus 18 16||M0 6h12M6 0v12
    questionmark 13 17||M0 3.3C.5-1.1 7.5-1.1 7.5 3.2c0 3-3.8 2.8-3.8 6.3O3.7 13.5 .3
    safari 20 19|O0 0 8||M4-4 1.5 1.5-4 4-1.5-1.5z
    sparkles 18.5 21||M8.5 5q.7 5.3 6 6-5.3.7-6 6-.7-5.3-6-6 5.3-.7 6-6zM2.5 0v5M0 2.5h5
    speaker 15 17|M0 4h3.5L9 0v13L3.5 9H0z
    square 19 18|M2.5 0h9Q14 0 14 2.5v9q0 2.5-2.5 2.5h-9Q0 14 0 11.5v-9Q0 0 2.5 0z
    square.and.arrow.down 19 22||M4 6H2Q0 6 0 8v8q0 2 2 2h10q2 0 2-2V8q0-2-2-2h-2M7 0v12.5M4 9.5l3 3 3-3
    square.and.arrow.up 19 22||M4 6H2Q0 6 0 8v8q0 2 2 2h10q2 0 2-2V8q0-2-2-2h-2M7 12V0M4 3l3-3 3 3
    star 22 20|M0-9l2.2 6.1 6.4.1-5.1 4 1.8 6.1L0 3.7l-5.3 3.6 1.8-6.1-5.1-4 6.4-.1z
    stop 16.5 15.5|M1 0h10q1 0 1 1v10q0 1-1 1H1q-1 0-1-1V1q0-1 1-1z
    sun.max 21 20|O0 0 3.5|M0-8.5v2M0 8.5v-2M-8.5 0h2M8.5 0h-2M-6-6l1.4 1.4M6 6 4.6 4.6M-6 6l1.4-1.4M6-6 4.6-4.6
    trash 19.5 20.5|M1.5 3.5h12L12.7 17H2.3z|M0 3.5h15M4.8 3V0h5.4v3|M5.6 7v6.5M9.4 7v6.5
    wifi 22 16||M0 4c5-5.3 13-5.3 18 0M3.5 8c3-3.2 8-3.2 11 0O9 11.5 .8
    xmark 17.5 15.5||M0 0l12 12M12 0 0 12
    """
}
