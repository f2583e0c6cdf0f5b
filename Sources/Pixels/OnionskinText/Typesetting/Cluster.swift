import OnionskinSupport

/// What a line cannot be broken inside: a character, or the characters of a ligature.
struct Cluster {
  /// The first character.
  let character: Character
  /// The index of its style, which is that of its run.
  let style: Int
  /// Its depth in Unicode's bidirectional algorithm. It runs right to left if that is odd.
  var level = 0
  var advance = 0.0
  var glyphs: [Glyph] = []

  /// Whether it is a space that a line may end with.
  var isSpace: Bool {
    character.isWhitespace && !"\u{A0}\u{2007}\u{202F}".contains(character)
  }

  var isAttachment: Bool { character == "\u{FFFC}" }
}

extension Sequence<Cluster> {
  var width: Double { reduce(0) { $0 + $1.advance } }
}

extension TextStyle {
  /// Gives glyphs and advances to clusters of this style and of one level, in the order of reading.
  func shape(_ clusters: ArraySlice<Cluster>) -> [Cluster] {
    var shaped = font.face.file.map { shape(clusters, in: $0) } ?? shapeStandIns(clusters)
    for index in shaped.indices {
      if shaped[index].isAttachment {
        shaped[index].glyphs = []
        shaped[index].advance = attachment?.bounds.width ?? 0
      } else if shaped[index].advance != 0 {
        shaped[index].advance = shaped[index].advance * widening + spacing
      }
    }
    return shaped
  }

  private func shapeStandIns(_ clusters: ArraySlice<Cluster>) -> [Cluster] {
    let standIn = StandIn(font)
    var shaped = Array(clusters)
    for index in shaped.indices {
      let character = shaped[index].character
      var ems = standIn.advance(of: character)
      if kernsPairs, index + 1 < shaped.count {
        ems += standIn.kerning(character, shaped[index + 1].character)
      }
      shaped[index].advance = ems * font.size
      let isMirrored = !shaped[index].level.isMultiple(of: 2)
      shaped[index].glyphs = [.standIn(isMirrored ? character.mirrored : character)]
    }
    return shaped
  }

  /// HarfBuzz shapes one script at a time.
  private func shape(_ clusters: ArraySlice<Cluster>, in file: FontFile) -> [Cluster] {
    var shaped: [Cluster] = []
    var start = clusters.startIndex
    var current: UInt32?
    for index in clusters.indices {
      guard let script = clusters[index].character.unicodeScalars.first.flatMap(file.script) else {
        continue
      }
      if current != nil, script != current {
        shaped += shapeScript(clusters[start..<index], in: file)
        start = index
      }
      current = script
    }
    return shaped + shapeScript(clusters[start...], in: file)
  }

  private func shapeScript(_ clusters: ArraySlice<Cluster>, in file: FontFile) -> [Cluster] {
    var scalars: [UInt32] = []
    var owners: [Int] = []
    for index in clusters.indices {
      let own = clusters[index].character.unicodeScalars.map(\.value)
      scalars += own
      owners += own.map { _ in index }
    }
    var features: [(tag: String, isOn: Bool)] = []
    if !kernsPairs { features.append(("kern", false)) }
    if !hasLigatures || spacing != 0 { features += [("liga", false), ("clig", false)] }
    if font.hasMonospacedDigits { features.append(("tnum", true)) }
    let isRightToLeft = clusters.first?.level.isMultiple(of: 2) == false
    var shaped = clusters
    var lacking: Set<Int> = []
    for glyph in file.shape(scalars, isRightToLeft: isRightToLeft, features: features) {
      let owner = owners[min(glyph.scalarIndex, owners.count - 1)]
      let pen = Point(x: shaped[owner].advance, y: 0)
      shaped[owner].glyphs.append(.real(index: glyph.index, offset: pen + glyph.offset))
      shaped[owner].advance += glyph.advance
      if glyph.index == 0 { lacking.insert(owner) }
    }
    // A character with no glyphs has become part of a ligature.
    return clusters.indices.filter { !shaped[$0].glyphs.isEmpty }.flatMap { index -> [Cluster] in
      if lacking.contains(index) { return shapeStandIns(clusters[index...index]) }
      shaped[index].advance *= font.size
      return [shaped[index]]
    }
  }
}
