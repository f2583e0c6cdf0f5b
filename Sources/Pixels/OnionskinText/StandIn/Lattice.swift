import OnionskinSupport

/// The glyph of a character that has no skeleton: some of the edges of a grid, one for each bit
/// of a code.
struct Lattice {
  private let code: UInt64
  /// How many points the grid has across and down.
  private let columns: Int, rows: Int
  private let box: Rect
  private let isFramed: Bool

  /// - Parameters:
  ///   - scalars: The character. A single scalar has a pattern that no other has. A longer
  ///     sequence has 38 bits of a hash, on a finer grid.
  ///   - box: What the ink must fill, in ems.
  ///   - isFramed: Whether it has a ring round it, which marks an emoji.
  init(_ scalars: [Unicode.Scalar], in box: Rect, isFramed: Bool) {
    self.box = box
    self.isFramed = isFramed
    if scalars.count == 1 {
      (columns, rows) = (3, 5)
      code = Self.scrambled(UInt64(scalars[0].value) + 1)
    } else {
      (columns, rows) = (4, 6)
      var random = SeededRandom(seed: Fingerprint.hash(scalars.flatMap { String($0).utf8 }))
      code = random.next() | 1
    }
  }

  /// Makes neighbouring scalars look unlike. Each step is one-to-one on the 22 bits that the
  /// coarse grid shows, and keeps 0 to itself, so no pattern is shared or empty.
  private static func scrambled(_ number: UInt64) -> UInt64 {
    let mask: UInt64 = (1 << 22) - 1
    var bits = number
    for oddFactor: UInt64 in [0x27_8DDF, 0x1B_54A5] {
      bits = (bits &* oddFactor) & mask
      bits ^= bits >> 11
    }
    return bits
  }

  func outline(pen: Pen, greatestStem: Double) -> Path {
    // A heavy pen would fill the grid in, so all weights share a narrower range.
    let stem = greatestStem * (0.4 + 3.5 * pen.width) * (rows > 5 ? 0.8 : 1)
    let pen = pen.limited(to: stem)
    var path = Path()
    var grid = box.inset(by: pen.width / 2)
    if isFramed {
      let ring = Rect(x: box.center.x - 0.5, y: box.center.y - 0.5, width: 1, height: 1)
      path.append(pen.stroke(Path(ellipseIn: ring).contours[0]))
      grid = ring.inset(by: 0.22)
    }
    for (bit, edge) in edges.enumerated() where (code >> UInt64(bit)) & 1 == 1 {
      let line = Path([.move(to: grid.point(at: edge.from)), .line(to: grid.point(at: edge.to))])
      path.append(pen.stroke(line.contours[0], start: .square, end: .square))
    }
    return path
  }

  /// In the unit square.
  private var edges: [(from: Point, to: Point)] {
    func point(_ column: Int, _ row: Int) -> Point {
      Point(x: Double(column) / Double(columns - 1), y: Double(row) / Double(rows - 1))
    }
    var edges: [(from: Point, to: Point)] = []
    for row in 0..<rows {
      for column in 0..<columns {
        if column > 0 { edges.append((point(column - 1, row), point(column, row))) }
        if row > 0 { edges.append((point(column, row - 1), point(column, row))) }
      }
    }
    return edges
  }
}
