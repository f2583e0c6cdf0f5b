/// The lines that a pen follows to draw a glyph, whatever the weight.
///
/// The em is 20 units. Capitals run from y = 0 to the baseline at 14, and small letters from 4.
struct Skeleton {
  static let unit = 1.0 / 20
  static let capLine = 0.0, meanLine = 4.0, baseline = 14.0, descenderLine = 18.0
  static let ascenderLine = -0.6
  /// The heights at which a straight stroke is cut off level.
  static let guides = [ascenderLine, capLine, meanLine, baseline, descenderLine]

  /// A glyph of the table.
  struct Row {
    let room: CharacterForm.Room
    /// The gaps at its sides, in ems; nil if it keeps its proportions, in the middle of its room.
    let bearings: (left: Double, right: Double)?
    let data: Substring
  }

  /// A contour without segments is a dot.
  var strokes: [Contour]
  /// Shapes that are filled, as well as drawn round.
  let fills: [Contour]

  /// - Parameter data: The strokes as SVG path data, and after a semicolon any fills.
  init(_ data: Substring) {
    let parts = data.split(separator: ";", omittingEmptySubsequences: false)
    let contours = parts.map { (try? Path(svg: String($0)))?.contours ?? [] }
    strokes = contours[0]
    fills = contours.count > 1 ? contours[1] : []
  }

  var bounds: Rect { Path(strokes + fills).bounds ?? Rect(width: 0, height: 0) }

  static let rows = rows(in: asciiGlyphs + "\n" + otherGlyphs)
  static let monospacedRows = rows(in: monospacedGlyphs)

  /// An accent lies round x = 0. One that goes above has negative y, and ends at 0.
  static let marks: [Unicode.Scalar: Substring] = {
    var marks: [Unicode.Scalar: Substring] = [:]
    for line in accents.split(separator: "\n") {
      let fields = line.split(separator: " ", maxSplits: 1)
      if let scalar = UInt32(fields[0], radix: 16).flatMap(Unicode.Scalar.init) {
        marks[scalar] = fields[1]
      }
    }
    return marks
  }()

  /// A line of a table has the character; the ASCII one whose advance it has, or "em"; its two
  /// bearings in hundredths of an em, or "--"; and its data.
  private static func rows(in table: String) -> [Character: Row] {
    var rows: [Character: Row] = [:]
    for line in table.split(separator: "\n") {
      let fields = line.split(separator: " ", maxSplits: 3)
      let model = Character(String(fields[1].prefix(1))).asciiValue ?? 0
      let gaps = fields[2].compactMap(\.wholeNumberValue).map { Double($0) / 100 }
      rows[Character(String(fields[0]))] = Row(
        room: fields[1] == "em" ? .ems(1) : .like(model, count: 1),
        bearings: gaps.isEmpty ? nil : (gaps[0], gaps[1]), data: fields[3])
    }
    return rows
  }
}
