import OnionskinSupport

extension Typeface.Weight {
  /// The thickness of a stem, in ems.
  var stem: Double { [0.024, 0.04, 0.062, 0.084, 0.103, 0.119, 0.138, 0.16, 0.18][rawValue - 1] }
}

extension StandIn {
  private struct Key: Hashable {
    let font: StandIn
    let character: Character
    let spread: Double
  }

  static let italicLean = 0.2
  private static let cache = Locked<[Key: Path]>([:])
  private static let mostCachedGlyphs = 5000

  /// What to fill for a character, in ems from its origin on the baseline, with y pointing down.
  func outline(of character: Character, spread: Double) -> Path {
    var untracked = self
    untracked.tracking = 0
    let key = Key(font: untracked, character: character, spread: spread)
    if let known = Self.cache.withLock({ $0[key] }) { return known }
    let outline = GlyphMaker(untracked, spread: spread).outline(of: character)
    Self.cache.withLock { cache in
      if cache.count >= Self.mostCachedGlyphs { cache = [:] }
      cache[key] = outline
    }
    return outline
  }
}

/// Fits skeletons to a font's room and weight.
private struct GlyphMaker {
  private static let descender = 0.2
  /// The most that a skeleton is stretched to fill its room.
  private static let greatestStretch = 1.25
  /// The space between a letter and its accent or dot.
  private static let accentGap = 0.06
  private static let serifRoom = 0.015
  /// A slanted foot is given this share of a pen more, on a side whose bearing is not roomy.
  private static let footShare = 0.2
  private static let roomyBearing = 0.055
  private static let accentStem = 0.085
  private static let symbolStem = 0.09
  /// These would fill in under a heavy pen, so they have a symbol's.
  private static let crowdedGlyphs = "*@™“”„″½¼₿"
  private static let latticeStem = 0.07

  private let font: StandIn
  private var pen: Pen
  private var xHeight: Double
  /// How much of the gaps beside a glyph is kept.
  private var looseness: Double

  init(_ font: StandIn, spread: Double) {
    self.font = font
    let stem = font.traits.weight.stem * min(1, mix(1, font.widthFactor, by: 0.6))
    pen = Pen(width: stem, height: stem * mix(0.9, 0.68, by: font.boldness / 2), spread: spread)
    xHeight = font.xHeight
    looseness = mix(1, 0.55, by: font.boldness / 2) * mix(1, 0.7, by: font.display)
    looseness *= min(1, font.widthFactor)
    switch font.design {
    case .plain, .monospaced: break
    case .rounded:
      pen.isRound = true
      pen.height *= 1.1
    case .serif:
      pen.hasSerifs = true
      pen.height *= 0.55
    }
    if !font.isSystem { varyByName() }
  }

  /// Gives each named font proportions of its own, so that a change of font changes the picture.
  private mutating func varyByName() {
    var random = SeededRandom(seed: Fingerprint.hash(Array(font.name.utf8)))
    xHeight *= random.uniform(0.92, 1.04)
    looseness *= random.uniform(0.7, 1.1)
    pen.width *= random.uniform(0.94, 1.08)
    pen.height *= random.uniform(0.82, 1.05)
  }

  func outline(of character: Character) -> Path {
    let advance = font.advance(of: character)
    let upright: Path
    switch CharacterForm(character).look {
    case .blank:
      return Path()
    case .drawn(let base, let marks):
      upright = outline(of: base, marks: marks, advance: advance)
    case .lattice(let scalars):
      let height = character.isLowercase ? xHeight : font.heights.capHeight
      let margin = 0.1 * min(1, advance)
      let box = Rect(x: margin, y: -height, width: advance - 2 * margin, height: height)
      let lattice = Lattice(scalars, in: box, isFramed: character.isEmoji)
      upright = lattice.outline(pen: pen, greatestStem: Self.latticeStem)
    }
    let fitted = keptWithinLine(upright)
    guard font.traits.isItalic else { return fitted }
    // It leans about the middle of the small letters, and so stays over its room.
    let shift = Point(x: -StandIn.italicLean * xHeight / 2, y: 0)
    return fitted.applying(Transform.slant(StandIn.italicLean).then(.translation(shift)))
  }

  /// An accent that a label cut off would leave two characters alike, so the glyph gives way.
  private func keptWithinLine(_ path: Path) -> Path {
    guard let box = path.controlBounds?.inset(by: pen.spread) else { return path }
    let above = font.heights.ascent / max(font.heights.ascent, -box.y)
    let below = font.heights.descent / max(font.heights.descent, box.y + box.height)
    guard above < 1 || below < 1 else { return path }
    return Path(
      path.elements.map { $0.mapPoints { Point(x: $0.x, y: $0.y * ($0.y < 0 ? above : below)) } })
  }

  // MARK: Letters

  private func outline(of base: Character, marks: [Unicode.Scalar], advance: Double) -> Path {
    let alternative = font.design == .monospaced ? Skeleton.monospacedRows[base] : nil
    guard let row = alternative ?? Skeleton.rows[base] else { return Path() }
    let accents = marks.compactMap { Skeleton.marks[$0] }.map(Skeleton.init)
    var skeleton = Skeleton(row.data)
    let place = placement(of: skeleton, row: row, isSmall: base.isLowercase, advance: advance)
    if accents.contains(where: { $0.bounds.y < 0 }) {
      // An accent takes the place of the dot of an i.
      skeleton.strokes.removeAll(where: \.segments.isEmpty)
    }
    let isSymbol = row.bearings == nil && !base.isASCII && !base.isLetter
    var pen = pen
    if isSymbol || Self.crowdedGlyphs.contains(base) {
      pen = pen.limited(to: mix(pen.width, Self.symbolStem, by: 0.6))
    }
    if !base.isLetter { pen.hasSerifs = false }
    var path = Path()
    for contour in skeleton.strokes {
      if contour.segments.isEmpty && base.isLowercase {
        let y = -(xHeight + Self.accentGap + pen.dotDiameter / 2)
        path.append(pen.dot(at: Point(x: place(contour.start).x, y: y)))
      } else {
        let (start, end) = (ending(atStartOf: contour), ending(atStartOf: contour.reversed))
        path.append(pen.stroke(contour.mapped(by: place), start: start, end: end))
      }
    }
    for contour in skeleton.fills { path.append(pen.fill(contour.mapped(by: place))) }
    for accent in accents { path.append(outline(of: accent, on: path, advance: advance)) }
    return path
  }

  /// Maps a skeleton to ems. It is set in by half a pen, so that the ink ends on the guides.
  private func placement(of skeleton: Skeleton, row: Skeleton.Row, isSmall: Bool, advance: Double)
    -> (Point) -> Point
  {
    let bounds = skeleton.bounds
    let bearings = row.bearings ?? (left: 0.02, right: 0.02)
    let hasSlantedFoot = skeleton.strokes.contains { contour in
      Pen.hasSlantedFoot(
        contour, start: ending(atStartOf: contour), end: ending(atStartOf: contour.reversed))
    }
    func margin(_ bearing: Double) -> Double {
      let footRoom = hasSlantedFoot && bearing < Self.roomyBearing ? Self.footShare * pen.width : 0
      return bearing * looseness + footRoom + (pen.hasSerifs ? Self.serifRoom : 0) + pen.width / 2
    }
    let left = margin(bearings.left)
    let right = advance - margin(bearings.right)
    let stretch = row.bearings == nil ? 1 : Self.greatestStretch * max(1, font.widthFactor)
    let scale = min(Skeleton.unit * stretch, max(0, right - left) / max(bounds.width, 1e-3))
    return { point in
      let x = (left + right) / 2 + (point.x - bounds.center.x) * scale
      return Point(x: x, y: height(at: point.y, isSmall: isSmall))
    }
  }

  private func height(at y: Double, isSmall: Bool) -> Double {
    let inset = pen.height / 2
    let top = inset - font.heights.capHeight
    let middle = inset - xHeight
    func line(_ from: Double, _ to: Double, _ start: Double, _ end: Double) -> Double {
      mix(start, end, by: (y - from) / (to - from))
    }
    if y > Skeleton.baseline {
      return line(Skeleton.baseline, Skeleton.descenderLine, -inset, Self.descender - inset)
    }
    guard isSmall else { return line(Skeleton.capLine, Skeleton.baseline, top, -inset) }
    return y < Skeleton.meanLine
      ? line(Skeleton.capLine, Skeleton.meanLine, top, middle)
      : line(Skeleton.meanLine, Skeleton.baseline, middle, -inset)
  }

  private func ending(atStartOf contour: Contour) -> Pen.Ending {
    guard let first = contour.segments.first, first.isLine, !contour.isClosed else { return .flush }
    let step = first.curve.p3 - first.curve.p0
    if step.y == 0 { return .square }
    let isSteep = abs(step.y) > abs(step.x) / 2
    return isSteep && Skeleton.guides.contains(contour.start.y) ? .level : .flush
  }

  /// An accent that is clear of all that has been drawn of its letter.
  private func outline(of accent: Skeleton, on letter: Path, advance: Double) -> Path {
    let pen = pen.limited(to: mix(pen.width * 0.85, Self.accentStem, by: font.boldness / 2.5))
    let box = letter.controlBounds?.inset(by: pen.spread) ?? Rect(width: advance, height: 0)
    let y = accent.bounds.y < 0 ? box.y - Self.accentGap - pen.height / 2 : box.y + box.height
    let origin = Point(x: box.center.x, y: y)
    var path = Path()
    for contour in accent.strokes {
      path.append(pen.stroke(contour.mapped { origin + $0 * Skeleton.unit }))
    }
    return path
  }
}

extension Contour {
  fileprivate func mapped(by place: (Point) -> Point) -> Contour {
    Path(Path([self]).elements.map { $0.mapPoints(place) }).contours[0]
  }
}
